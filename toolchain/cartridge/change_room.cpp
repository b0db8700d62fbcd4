#include "toolchain/cartridge/change_room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "asmgen/files.hpp"
#include "toolchain/cartridge/memory_map.hpp"
#include "toolchain/kit.hpp"

namespace msx2kit::toolchain {

std::vector<Module> with_room_for_changes(const Workshop& workshop, const asmgen::Assets& assets,
                                          std::vector<Module> runtime) {
    Module& room = *std::ranges::find(runtime, "map_change_room", &Module::name);
    std::string text = asmgen::read_file(kit_folder() / room.source);
    const auto set = [&](const char* name, std::size_t figure) {
        text = std::regex_replace(text, std::regex(fmt::format(R"(\n{} += \d+)", name)),
                                  fmt::format("\n{} = {}", name, figure));
    };
    set("changes", assets.code.sources.empty() ? 0 : assets.most_changes);
    set("maps", assets.maps.size());
    room.name += "_sized";
    workshop.write_assembly(room.name, text);
    if (const Finished finished = workshop.make({room.name + ".rel"}); finished.status != 0)
        throw_tool_failure("assemble the runtime", finished);
    const std::string object =
        rename_in_object(workshop.read(room.name + ".rel"), {{std::string(library_area), std::string(fixed_area)}});
    room.name += "_fixed";
    workshop.write(room.name + ".rel", object);
    room.object = parse_object(object);
    return runtime;
}

}  // namespace msx2kit::toolchain
