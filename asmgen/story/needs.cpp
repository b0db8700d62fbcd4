#include "asmgen/story/needs.hpp"

#include <algorithm>

#include "asmgen/read/object_keys.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::story {
namespace {

void want_tile(const std::string& name, const MapObject& object, Rectangle cells, MapSpec& spec) {
    spec.wanted_tiles.push_back({name, cells});
    const std::optional<int> id = parse_number(name);
    if (id && std::ranges::count(spec.spare_tiles, *id, &Given<int>::value) == 0)
        spec.spare_tiles.push_back({*id, object.place});
}

/// A cell that is worked out in play gets what any tile_set would.
void want_for_command(const Statement& command, const SourceMap& map, MapSpec& spec) {
    using enum Expression::Kind;
    const std::vector<Expression>& words = command.arguments;
    if (words.size() < 2 || !(words.back().is_literal() || words.back().kind == word)) return;
    const std::string name = words.back().kind == number ? std::to_string(words.back().number) : words.back().text;
    if (words.size() == 3 && words[0].kind == number && words[1].kind == number)
        spec.wanted_tiles.push_back(
            {name, cells_within({.cell = {words[0].number, words[1].number}}, map.columns, map.rows)});
    for (const MapObject& object : map.objects) {
        const std::string& place = words[0].text;
        const bool is_meant = place == "this" ? !property(object, "node").empty() && !parse_number(name)
                                              : place == object.name || place == spec.name + '.' + object.name;
        if (words.size() == 2 && is_meant) want_tile(name, object, cells_within(object, map.columns, map.rows), spec);
    }
}

}  // namespace

bool ask_for_tiles(const Source& source, const SourceMap& map, MapSpec& spec) {
    for (const MapObject& object : map.objects)
        for (const std::string& name : tiles_wanted_by(object))
            want_tile(name, object, cells_within(object, map.columns, map.rows), spec);
    const std::vector<const Statement*> commands = source.uses_of("tile");
    for (const Statement* command : commands) want_for_command(*command, map, spec);
    if (spec.wanted_tiles.empty() && commands.empty()) return false;
    spec.tile_use.numbers = spec.tile_use.changes = spec.keeps_named_tiles = true;
    return true;
}

bool may_follow(const Source& source, const std::string& sheet) {
    return std::ranges::any_of(source.uses_of("follow"), [&](const Statement* command) {
        return !command->arguments.empty() && command->arguments[0].text == sheet;
    });
}

int cells_for_objects(const std::vector<Map>& maps) {
    int most = 0;
    for (const Map& map : maps) {
        int count = 0;
        for (const MapObject& object : map.objects) {
            const Rectangle cells = cells_within(object, map.columns, map.rows);
            if (!tiles_wanted_by(object).empty()) count += cells.width * cells.height;
        }
        most = std::max(most, count);
    }
    return most;
}

}  // namespace msx2kit::asmgen::story
