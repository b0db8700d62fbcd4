// game/modules.txt, which explains itself.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace msx2kit::toolchain {

enum class Home { fixed, low, spare, banked };

struct ListedModule {
    std::filesystem::path file;  // within the kit
    Home home = Home::fixed;
    std::string when;  // may be empty
};

struct ModuleList {
    std::vector<ListedModule> modules;  // crt0 first
    std::map<std::string, std::string>
        hooks;  // with the symbol that is called where one is unfilled        // as C spells them

    /// The functions that a game may define for the runtime to call, as C spells them.
    std::set<std::string> defaults() const;
};

/// The kit's. Throws Error.
ModuleList read_module_list();

}  // namespace msx2kit::toolchain
