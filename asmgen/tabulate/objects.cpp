#include "asmgen/tabulate/objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string_view>
#include <utility>

#include "asmgen/read/object_keys.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/start.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t most_objects = WORLD_NONE;
constexpr int most_characters = WORLD_MOST_ACTORS - 1;

bool leads_to_id(const MapObject& warp) {
    return warp.references.contains("to");
}

template <typename Items>
std::string list_names(const Items& items, auto name) {
    std::set<std::string> names;
    for (const auto& item : items) names.insert(std::invoke(name, item));
    names.erase("");
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

std::optional<int> portrait_of(const MapObject& object, std::span<const Portrait> portraits) {
    const std::string name = property(object, "portrait");
    if (name.empty() || portraits.empty()) return std::nullopt;
    const auto found = std::ranges::find(portraits, name, &Portrait::name);
    if (found != portraits.end()) return found - portraits.begin();
    throw Error(object.place,
                fmt::format("{} names the portrait \"{}\", and there is none", describe_object(object), name),
                "the [[portrait]] tables are: " + list_names(portraits, &Portrait::name));
}

bool is_inside(const Map& map, Point cell) {
    return cell.x >= 0 && cell.x < map.columns && cell.y >= 0 && cell.y < map.rows;
}

/// The first of the object's cells that is on the map. A zone drawn by hand often sticks out over the edge.
Point cell_of(const Map& map, const MapObject& object) {
    for (const auto [x, y, width, height] : object.pieces) {
        const Point cell{std::clamp(0, x, x + width - 1), std::clamp(0, y, y + height - 1)};
        if (is_inside(map, cell)) return cell;
    }
    return object.cell;
}

bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other) {
    std::error_code missing;
    return std::filesystem::equivalent(one, other, missing);
}

Point start_of(const Assets& assets, const Map& map) {
    if (&map == &assets.maps.front()) return assets.player.start;
    for (const MapObject& object : map.objects) {
        if (lower_case(object.type) == "start") return cell_of(map, object);
    }
    return default_start(map, assets.player.collides);
}

class ObjectTabulator {
public:
    ObjectTabulator(const Assets& assets, const Map& map, std::span<const std::string> sheet_names,
                    std::vector<Text>& strings)
        : assets_(assets), map_(map), sheet_names_(sheet_names), strings_(strings) {}

    WorldObject entry_for(const MapObject& object) {
        const Point cell = cell_of(map_, object);
        if (!is_inside(map_, cell)) {
            throw Error(object.place,
                        fmt::format("{} is outside the map, which has {} columns and {} rows", describe_object(object),
                                    map_.columns, map_.rows),
                        "move it onto the map, or delete it");
        }
        WorldObject entry{.kind = kind_of(object),
                          .column = static_cast<std::uint8_t>(cell.x),
                          .row = static_cast<std::uint8_t>(cell.y),
                          .text = to_word(add_text(object))};
        if (entry.kind == WORLD_WARP) set_destination(object, entry);
        if (entry.kind == WORLD_CHARACTER) set_character(object, entry);
        return entry;
    }

private:
    int add_text(const MapObject& object) {
        const std::string text = text_of(object, "text");
        if (text.empty() && kind_of(object) == WORLD_SIGN && property(object, "node").empty()) {
            throw Error(object.place, describe_object(object) + " has nothing to say",
                        "give it a custom property named text or node, or make it an event");
        }
        if (text.empty() || kind_of(object) == WORLD_SPOT) return WORLD_NO_STRING;
        const std::optional<int> portrait = portrait_of(object, assets_.look.portraits);
        const auto same = std::ranges::find_if(
            strings_, [&](const Text& other) { return other.text == text && other.portrait == portrait; });
        if (same != strings_.end()) return static_cast<int>(same - strings_.begin());
        strings_.push_back(
            {fmt::format("{}_{}_{}", map_.name, object.name, strings_.size()), text, object.place, portrait});
        return static_cast<int>(strings_.size()) - 1;
    }

    /// By its name, or else by its file, of which several maps may each have a region. The warp's own is first.
    std::vector<const Map*> maps_named_by(const MapObject& warp) const {
        const std::string name = property(warp, "map");
        const auto named = std::ranges::find(assets_.maps, name, &Map::name);
        if (!name.empty() && named != assets_.maps.end()) return {&*named};
        std::vector<const Map*> maps;
        for (const Map& map : assets_.maps) {
            if (is_same_file(map.file, name.empty() ? map_.file : warp.map_as_file))
                maps.insert(&map == &map_ ? maps.begin() : maps.end(), &map);
        }
        if (!maps.empty()) return maps;
        throw Error(warp.place,
                    fmt::format("{} leads to the map \"{}\", and the project has none of that name or file",
                                describe_object(warp), name),
                    "add a [[map]] for it, or name one of: " + list_names(assets_.maps, &Map::name));
    }

    void set_destination(const MapObject& warp, WorldObject& entry) const {
        // Tiled writes 0 for a reference to nothing.
        const std::string to = leads_to_id(warp) && property(warp, "to") == "0" ? "" : property(warp, "to");
        if (property(warp, "map").empty() && to.empty()) {
            throw Error(warp.place, describe_object(warp) + " leads nowhere",
                        "give it the custom properties map (a [[map]]'s name) and to (an object's name on that map)");
        }
        const std::vector<const Map*> maps = maps_named_by(warp);
        const auto holder = std::ranges::find_if(maps, [&](const Map* map) {
            return to.empty() || std::ranges::count(map->objects, to, key_of_arrival(warp)) > 0;
        });
        const Map& map = holder != maps.end() ? **holder : *maps.front();
        const Point cell = to.empty() ? start_of(assets_, map) : arrival(warp, map, to);
        entry.to_map = static_cast<std::uint8_t>(&map - assets_.maps.data());
        entry.to_column = static_cast<std::uint8_t>(cell.x);
        entry.to_row = static_cast<std::uint8_t>(cell.y);
    }

    static std::string MapObject::*key_of_arrival(const MapObject& warp) {
        return leads_to_id(warp) ? &MapObject::id : &MapObject::name;
    }

    static Point arrival(const MapObject& warp, const Map& map, const std::string& to) {
        const auto count = std::ranges::count(map.objects, to, key_of_arrival(warp));
        if (count != 1) {
            throw Error(
                warp.place,
                fmt::format("{} leads to \"{}\", and the map \"{}\" has {} objects of that {}", describe_object(warp),
                            to, map.name, count == 0 ? "no" : std::to_string(count), leads_to_id(warp) ? "ID" : "name"),
                leads_to_id(warp)
                    ? "pick the object again in Tiled; for one on another map, make to a string with its name"
                : count == 0 ? "add a spot of that name, or name one of: " + list_names(map.objects, &MapObject::name)
                             : "rename all but one of them");
        }
        const Point cell = cell_of(map, *std::ranges::find(map.objects, to, key_of_arrival(warp)));
        if (!is_inside(map, cell)) {
            throw Error(
                warp.place,
                fmt::format("{} leads to \"{}\", which is outside the map \"{}\"", describe_object(warp), to, map.name),
                "move that object onto its map");
        }
        return cell;
    }

    void set_character(const MapObject& character, WorldObject& entry) {
        if (++characters_ > most_characters) {
            throw Error(character.place,
                        fmt::format("{} is number {} on the map \"{}\", which holds {}", describe_object(character),
                                    characters_, map_.name, most_characters),
                        "move some characters to another map");
        }
        const std::string sheet = property(character, "sheet");
        if (std::ranges::find(map_.sheets, sheet, &Sheet::name) == map_.sheets.end()) {
            throw Error(character.place,
                        sheet.empty() ? describe_object(character) + " has no sheet"
                                      : fmt::format("{} has the sheet \"{}\", which the map \"{}\" does not have",
                                                    describe_object(character), sheet, map_.name),
                        "set its custom property sheet to the name of a [[character]]; this map has: " +
                            list_names(map_.sheets, &Sheet::name));
        }
        const std::string wander = lower_case(property(character, "wander"));
        if (!wander.empty() && wander != "true" && wander != "false") {
            throw Error(character.place, fmt::format("wander is \"{}\" for {}", wander, describe_object(character)),
                        "make it a bool property: true or false");
        }
        entry.sheet = static_cast<std::uint8_t>(std::ranges::find(sheet_names_, sheet) - sheet_names_.begin());
        entry.wanders = wander == "true";
    }

    const Assets& assets_;
    const Map& map_;
    std::span<const std::string> sheet_names_;
    std::vector<Text>& strings_;
    int characters_ = 0;
};

bool is_zone(const MapObject& object) {
    return kind_of(object) != WORLD_SPOT && kind_of(object) != WORLD_CHARACTER;
}

/// Where two overlap, the later in the file is on top in Tiled, so it comes first.
Bytes zones_of_row(const Map& map, const std::vector<MapObject>& objects, int row) {
    Bytes list;
    for (std::size_t number = objects.size(); number-- > 0;) {
        const MapObject& object = objects[number];
        if (row < object.cell.y || row >= object.cell.y + object.size.y || !is_zone(object)) continue;
        std::vector<bool> taken(map.columns + 1);
        for (const auto [x, y, width, height] : object.pieces) {
            for (int column = std::max(0, x); row >= y && row < y + height && column < std::min(x + width, map.columns);
                 ++column)
                taken[column] = true;
        }
        for (int first = 0, column = 0; column < map.columns; ++column) {
            if (!taken[column]) first = column + 1;
            if (!taken[column] || taken[column + 1]) continue;
            const Zone zone{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(first),
                            static_cast<std::uint8_t>(column)};
            std::ranges::copy(row_of(zone, {}).bytes, std::back_inserter(list));
        }
    }
    list.push_back(WORLD_NONE);
    return list;
}

Table zone_table(const Map& map, const std::vector<MapObject>& objects) {
    Table table{.label = map.name + "_zones",
                .layout =
                    "For each row of the map, where its list starts. A list has the object, the first column and\n"
                    "the last column of each warp, sign and event in the row, and ends with 0xFF.",
                .rows = {{.comment = "row by row", .words = true}}};
    std::map<Bytes, std::size_t> offsets;
    std::size_t size = map.rows * sizeof(Word);
    for (int row = 0; row < map.rows; ++row) {
        const auto [list, is_new] = offsets.try_emplace(zones_of_row(map, objects, row), size);
        if (is_new) {
            table.rows.push_back({list->first, fmt::format("row {}", row)});
            size += list->first.size();
        }
        std::ranges::copy(row_of(to_word(static_cast<int>(list->second)), {}).bytes,
                          std::back_inserter(table.rows.front().bytes));
    }
    if (size > BANK_SIZE) {
        throw Error(map.place,
                    fmt::format("the warps, signs and events of the map \"{}\" take {} bytes, and the limit is {}",
                                map.name, size, BANK_SIZE),
                    "use fewer of them, or make the tall ones shorter");
    }
    return table;
}

}  // namespace

/// Objects of other types, which a map may have for another program's sake, are kept only as named places: the first
/// of each name, and none if there is no room for them all.
std::vector<MapObject> objects_in_use(const Map& map, std::vector<std::string>& notes) {
    std::vector<MapObject> objects;
    std::set<std::string> other_types, names{""};
    for (const MapObject& object : map.objects) {
        if (!has_known_type(object) && !object.is_scenery && !(object.type.empty() && object.properties.empty())) {
            other_types.insert(fmt::format("\"{}\"", object.type));
        }
        const bool is_named_place = is_inside(map, cell_of(map, object)) && names.insert(object.name).second;
        if (has_known_type(object) || is_named_place) objects.push_back(object);
    }
    if (objects.size() > most_objects) {
        notes.push_back(
            fmt::format("{}: {} named objects that do nothing get no constants, as a map holds {} objects; make "
                        "those that the code needs spots",
                        map.name, std::erase_if(objects, std::not_fn(has_known_type)), most_objects));
    }
    if (!other_types.empty()) {
        notes.push_back(
            fmt::format("{}: objects of class {} do nothing; those that act are start, warp, character, sign, "
                        "event, and a chest or a door with the properties of docs/story.md",
                        map.name, fmt::join(other_types, ", ")));
    }
    if (objects.size() > most_objects) {
        throw Error(objects[most_objects].place,
                    fmt::format("the map \"{}\" has {} objects that act, and the limit is {}", map.name, objects.size(),
                                most_objects),
                    "delete some, or split the map in two");
    }
    return objects;
}

WorldMap tabulate_objects(const Assets& assets, const Map& map, std::span<const std::string> sheet_names,
                          std::vector<Text>& strings, TableSet& tables) {
    std::vector<std::string> notes;
    const std::vector<MapObject> objects = objects_in_use(map, notes);
    for (std::string& note : notes) tables.note(std::move(note));
    const auto map_number = static_cast<int>(&map - assets.maps.data());
    ObjectTabulator tabulator(assets, map, sheet_names, strings);
    Table table{.label = map.name + "_objects", .layout = "A WorldObject of world_tables.h for each Tiled object."};
    std::set<std::string> named;
    for (const MapObject& object : objects) {
        if (!object.name.empty() && named.insert(object.name).second) {
            tables.define(fmt::format("object_{}_{}", map.name, object.name),
                          map_number << 8 | static_cast<int>(table.rows.size()));
        }
        table.rows.push_back(row_of(tabulator.entry_for(object), object.name));
    }

    const Point start = start_of(assets, map);
    WorldMap entry{.start_column = static_cast<std::uint8_t>(start.x),
                   .start_row = static_cast<std::uint8_t>(start.y),
                   .object_count = static_cast<std::uint8_t>(objects.size())};
    if (!objects.empty()) entry.objects = tables.add("objects", std::move(table));
    if (std::ranges::any_of(objects, is_zone)) entry.zones = tables.add("objects", zone_table(map, objects));
    return entry;
}

}  // namespace msx2kit::asmgen
