#include "toolchain/module_list.hpp"

#include <map>
#include <sstream>

#include "asmgen/files.hpp"
#include "toolchain/kit.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {

std::set<std::string> ModuleList::defaults() const {
    std::set<std::string> names;
    for (const ListedModule& module : modules)
        if (module.when == "default") names.insert(module.file.stem().string());
    return names;
}

ModuleList read_module_list() {
    const std::map<std::string, Home> homes{
        {"fixed", Home::fixed}, {"low", Home::low}, {"spare", Home::spare}, {"banked", Home::banked}};
    Place place{kit_folder() / "game/modules.txt"};
    const std::string text = asmgen::read_file(place.file);
    ModuleList list;
    for (const std::string_view line : lines_of(text)) {
        ++place.line;
        std::istringstream words{std::string(line.substr(0, line.find('#')))};
        std::string first, home, when;
        if (!(words >> first)) continue;
        if (first == "hook") {
            for (std::string name; words >> name;) {
                const std::size_t equals = name.find('=');
                list.hooks[name.substr(0, equals)] =
                    equals == std::string::npos ? "unfilled_hook" : '_' + name.substr(equals + 1);
            }
            continue;
        }
        words >> home >> when;
        if (!homes.contains(home)) throw Error(place, "'" + home + "' is no place", "give fixed, low, spare or banked");
        list.modules.push_back({"game/" + first, homes.at(home), when});
    }
    return list;
}

}  // namespace msx2kit::toolchain
