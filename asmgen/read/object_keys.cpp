#include "asmgen/read/object_keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "asmgen/read/words.hpp"
#include "game/tables/map_tables.h"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {
namespace {

/// A chest or a door with none of the keys is left alone: many a map has such for another program's sake.
std::optional<std::uint8_t> known_kind_of(const MapObject& object) {
    static const std::map<std::string, std::uint8_t> kinds{{"start", WORLD_SPOT}, {"spot", WORLD_SPOT},
                                                           {"warp", WORLD_WARP},  {"character", WORLD_CHARACTER},
                                                           {"sign", WORLD_SIGN},  {"event", WORLD_EVENT}};
    const auto has = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::any_of(keys, [&](std::string_view key) { return !property(object, key).empty(); });
    };
    const std::string type = lower_case(object.type);
    if (kinds.contains(type)) return kinds.at(type);
    if (type == "chest" && has({"item", "open_tile", "text", "node"})) return WORLD_CHEST;
    if (type == "door" && has({"key", "open_tile", "locked_text", "node", "if"})) return WORLD_DOOR;
    return has({"node"}) ? std::optional<std::uint8_t>(WORLD_EVENT) : std::nullopt;
}

void fill_in(std::string& text, std::string_view gap, const std::string& value) {
    for (std::size_t at = text.find(gap); at != std::string::npos; at = text.find(gap, at + value.size()))
        text.replace(at, gap.size(), value);
}

}  // namespace

std::string property(const MapObject& object, std::string_view name) {
    for (const auto& [key, value] : object.properties) {
        if (key.size() == name.size() && lower_case(key) == name) return value;
    }
    return {};
}

std::string describe_object(const MapObject& object) {
    const std::string type = object.type.empty() ? "object" : lower_case(object.type);
    if (object.name.empty()) return fmt::format("the {} at column {}, row {}", type, object.cell.x, object.cell.y);
    return fmt::format("the {} \"{}\"", type, object.name);
}

bool has_known_type(const MapObject& object) {
    return known_kind_of(object).has_value();
}

std::uint8_t kind_of(const MapObject& object) {
    return known_kind_of(object).value_or(WORLD_SPOT);
}

bool is_chest_or_door(const MapObject& object) {
    return kind_of(object) >= WORLD_CHEST;
}

bool is_part_of_story(const MapObject& object) {
    return is_chest_or_door(object) ||
           (kind_of(object) != WORLD_SPOT && !(property(object, "node").empty() && property(object, "if").empty()));
}

std::string with_breaks(std::string text) {
    for (std::size_t at = text.find('\\'); at < text.size(); at = text.find('\\', at + 1)) {
        const std::size_t kind = std::string_view("nf\\").find(text[at + 1]);
        if (kind != std::string_view::npos) text.replace(at, 2, 1, "\n\f\\"[kind]);
    }
    return text;
}

std::string text_of(const MapObject& object, std::string_view name) {
    std::string text = with_breaks(property(object, name));
    if (!is_chest_or_door(object)) return text;
    std::string item = property(object, kind_of(object) == WORLD_CHEST ? "item" : "key");
    std::erase(item, '$');
    std::ranges::replace(item, '_', ' ');
    fill_in(text, "{item}", item);
    fill_in(text, "{amount}", std::to_string(amount_of(object)));
    return text;
}

int amount_of(const MapObject& chest) {
    const std::string written = property(chest, "amount");
    const std::optional<int> amount = written.empty() ? 1 : parse_number(written);
    if (!amount || *amount > INT16_MAX)
        throw Error(chest.place, fmt::format("amount is {} for {}", in_quotes(written), describe_object(chest)),
                    "give a whole number from 0 to 32767");
    return *amount;
}

std::string open_tile_name(const MapObject& object) {
    const std::string name = is_chest_or_door(object) ? property(object, "open_tile") : "";
    return name.empty() && kind_of(object) == WORLD_DOOR ? "none" : name;
}

std::vector<std::string> tiles_wanted_by(const MapObject& object) {
    std::vector<std::string> tiles;
    if (std::string open = open_tile_name(object); !open.empty()) tiles.push_back(std::move(open));
    const bool is_drawn = is_chest_or_door(object) || (object.shows_tile && kind_of(object) != WORLD_SPOT);
    if (is_drawn && !property(object, "if").empty()) tiles.emplace_back("none");
    return tiles;
}

std::optional<int> tile_named(const TileFacts& facts, const std::string& name) {
    if (name == "none") return NO_TILE_NUMBER;
    const auto found = facts.names.find(name);
    return found == facts.names.end() ? std::nullopt : std::optional(found->second);
}

Rectangle cells_within(const MapObject& object, int columns, int rows) {
    const int left = std::clamp(object.cell.x, 0, columns - 1), top = std::clamp(object.cell.y, 0, rows - 1);
    return {left, top, std::clamp(object.cell.x + object.size.x, left + 1, columns) - left,
            std::clamp(object.cell.y + object.size.y, top + 1, rows) - top};
}

}  // namespace msx2kit::asmgen
