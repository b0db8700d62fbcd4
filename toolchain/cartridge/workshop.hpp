// A folder in which Makefile.msx runs.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "toolchain/cartridge/object_file.hpp"
#include "toolchain/folder_lock.hpp"
#include "toolchain/module_list.hpp"
#include "toolchain/process.hpp"

namespace msx2kit::toolchain {

/// What is linked: NAME.rel in the workshop.
struct Module {
    std::string name;
    std::filesystem::path source;  // as messages name it
    ObjectFile object;
    bool is_users = false;
    Home home = Home::fixed;                     // of a module of the runtime, as game/modules.txt says
    std::string when;                            // likewise
    std::map<std::string, std::string> renamed;  // the symbols and areas that are linked under another name
};

/// Holds the folder for itself while it lives. It trusts neither the dates nor the files that it finds there: a product
/// is taken from its memo if that is whole and was made from the same contents, and is made afresh otherwise.
class Workshop {
public:
    explicit Workshop(const std::filesystem::path& folder);

    const std::filesystem::path& folder() const { return folder_; }
    /// sdcc's version and the recipe.
    const std::string& tools() const { return tools_; }
    std::string read(const std::string& name) const;
    /// Every source of a goal must go through here first, and so must the headers in include/.
    void write(const std::string& name, std::string_view contents) const;
    void write_assembly(const std::string& module, std::string_view contents) const { write(module + ".s", contents); }
    /// `digest` stands for the files outside the workshop that the module's source includes.
    void depend_on(const std::string& module, const std::string& digest) const { outside_[module] = digest; }
    /// The next build makes this product afresh.
    void forget(const std::string& product) const;

    /// Each goal is a module's .asm, .sizes.rel, .rel or .asm.rel; or they are "link" and its variables.
    /// The output is only what sdcc's programs said.
    Finished make(const std::vector<std::string>& goals) const;

private:
    struct Job {
        std::string goal;
        std::string key;  // stands for all that it is made from
        std::vector<std::string> products;
        std::string memo_prefix;
    };

    /// Makes its .asm of its .raw, compiled again with other options if need be.
    void mend(const std::string& module) const;
    Job job_for(const std::string& module, std::string_view source, std::string_view product) const;
    Finished link(const std::vector<std::string>& variables) const;
    Finished complete(const std::vector<Job>& jobs, const std::vector<std::string>& variables = {}) const;
    bool restore(const Job& job) const;
    void keep(const Job& job) const;
    std::filesystem::path memo_of(const std::string& product) const;
    Finished run_make(const std::vector<std::string>& words) const;

    std::filesystem::path folder_;
    FolderLock lock_;
    std::string tools_;
    mutable std::map<std::string, std::string> written_, outside_;  // digests by name
    mutable int links_ = 0;
};

/// The error for a step that fails only if msx2kit or its installation is at fault.
[[noreturn]] void throw_tool_failure(std::string_view step, const Finished& finished);

}  // namespace msx2kit::toolchain
