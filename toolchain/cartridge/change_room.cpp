#include "toolchain/cartridge/change_room.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "asmgen/files.hpp"
#include "asmgen/story/outline.hpp"
#include "toolchain/cartridge/memory_map.hpp"
#include "toolchain/kit.hpp"

namespace msx2kit::toolchain {
namespace {

void set_figures(const Workshop& workshop, Module& room, const std::map<std::string, std::size_t>& figures) {
    std::string text = asmgen::read_file(kit_folder() / room.source);
    for (const auto& [name, figure] : figures)
        text = std::regex_replace(text, std::regex(fmt::format(R"(\n{} += \d+)", name)),
                                  fmt::format("\n{} = {}", name, figure));
    room.name += "_sized";
    workshop.write_assembly(room.name, text);
    if (const Finished finished = workshop.make({room.name + ".rel"}); finished.status != 0)
        throw_tool_failure("assemble the runtime", finished);
    const std::string object =
        rename_in_object(workshop.read(room.name + ".rel"), {{std::string(library_area), std::string(fixed_area)}});
    room.name += "_fixed";
    workshop.write(room.name + ".rel", object);
    room.object = parse_object(object);
}

}  // namespace

std::vector<Module> with_room_for_changes(const Workshop& workshop, const Project& project,
                                          std::vector<Module> runtime) {
    const auto module = [&](const char* name) -> Module& { return *std::ranges::find(runtime, name, &Module::name); };
    const asmgen::Assets& assets = project.assets;
    const auto& story = project.tables.story;
    const bool changes_cells = !assets.code.sources.empty() || (story && story->header.lays_tiles != 0);
    set_figures(workshop, module("map_change_room"),
                {{"changes", changes_cells ? assets.most_changes : 0}, {"maps", assets.maps.size()}});
    if (story) set_figures(workshop, module("story_story_room"), {{"bytes", WORD_VALUE(story->header.size)}});
    return runtime;
}

}  // namespace msx2kit::toolchain
