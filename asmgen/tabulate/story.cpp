#include "asmgen/tabulate/story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "asmgen/read/object_keys.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/story/expressions.hpp"
#include "asmgen/story/outline.hpp"
#include "asmgen/tabulate/saves.hpp"
#include "asmgen/write/names.hpp"
#include "game/tables/map_tables.h"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr int no_sound = 0xFF;

bool code_says(const Assets& assets, std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) { return assets.saves.words.contains(word); });
}

/// The $ may be left out.
std::string variable_named_by(const MapObject& object) {
    const std::string written = property(object, kind_of(object) == WORLD_CHEST ? "item" : "key");
    if (written.empty() || !is_chest_or_door(object)) return {};
    std::string name = written.starts_with('$') ? written : '$' + written;
    if (story::Scanner{name, object.place}.take_name() != name || name == "$")
        throw Error(object.place,
                    fmt::format("{} of {} is no variable's name", in_quotes(written), describe_object(object)),
                    "use letters, digits and _, such as iron_key");
    return name;
}

std::optional<story::Expression> condition_of(const MapObject& object) {
    const std::string written = property(object, "if");
    if (written.empty() || kind_of(object) == WORLD_SPOT) return {};
    return story::parse_expression(written, object.place);
}

story::Variables variables_of(const story::Source& source, const story::Cast& cast, const story::GameStage& stage) {
    using Kind = story::ObjectUse::Kind;
    std::vector<story::ObjectUse> uses;
    for (const story::CastMember& member : cast.members()) {
        const MapObject& object = member.object;
        if (const auto condition = condition_of(object)) uses.push_back({Kind::condition, *condition, object.place});
        if (const std::string name = variable_named_by(object); !name.empty())
            uses.push_back({kind_of(object) == WORLD_CHEST ? Kind::item : Kind::key, {.text = name}, object.place});
    }
    return story::find_variables(
        source.script, uses, [&](const story::Expression& call) { return stage.result_of(call); }, nullptr);
}

/// Whether the cell would be solid with that top tile.
bool is_solid_with(const Map& map, Point cell, int tile, const MapObject& object) {
    const TileFacts& facts = map.facts.value();
    if (facts.has_own_numbers)
        throw Error(object.place, describe_object(object) + " changes its tiles, and this map's are not 16x16",
                    "use tiles of that size");
    const TileFacts::Kind& kind = facts.kinds[facts.cells[cell.y * map.columns + cell.x]];
    const auto numbered = facts.tiles.find(tile);
    if (numbered == facts.tiles.end() || numbered->second.on_ground.empty())
        throw Error(object.place, "the open_tile of " + describe_object(object) + " does not fit a cell",
                    "give one of 16x16 pixels");
    const std::map<int, int>& made = numbered->second.on_ground;
    const bool shows_ground = (facts.grounds[kind.ground].shape & numbered->second.shows) != 0;
    const auto found = made.find(shows_ground ? kind.ground : 0);
    return map.tiles[(found == made.end() ? made.begin() : found)->second].solid;
}

int open_tile_of(const story::CastMember& member) {
    const Map& map = *member.map;
    const MapObject& object = member.object;
    const std::string name = open_tile_name(object);
    if (name.empty()) return STORY_SAME_TILE;
    const std::optional<int> tile = tile_named(map.facts.value(), name);
    if (!tile)
        throw Error(
            object.place,
            fmt::format("{} has the open_tile {}, and no tile has that name", describe_object(object), in_quotes(name)),
            "give a tile that as its property name, or write a tile's ID");
    const Rectangle cells = cells_within(object, map.columns, map.rows);
    const bool stays_solid = is_solid_with(map, {cells.x, cells.y}, *tile, object);
    if (kind_of(object) != WORLD_DOOR) return *tile;
    if (!map.tiles[map.cells[cells.y * map.columns + cells.x]].solid)
        throw Error(object.place, describe_object(object) + " is not solid, so it keeps nobody out",
                    "draw a solid tile there");
    if (stays_solid)
        throw Error(object.place, describe_object(object) + " would still be solid when it is open",
                    "give it an open_tile that is passable, or put floor under it");
    return *tile;
}

Word word_or(const int* later, int otherwise) {
    return to_word(later != nullptr ? *later : otherwise);
}

}  // namespace

bool needs_story(const Assets& assets) {
    if (!assets.story) return false;
    const auto has_any = [](const Map& map) { return std::ranges::any_of(map.objects, is_part_of_story); };
    return !assets.story->script.empty() || assets.story->start || !assets.story->map_nodes.empty() ||
           std::ranges::any_of(assets.maps, has_any) ||
           code_says(assets, {"object_flag", "object_set_flag", "object_property"});
}

StoryTabulator::StoryTabulator(const Assets& assets, std::vector<Text>& strings)
    : assets_(assets),
      source_(*assets.story),
      strings_(strings),
      cast_(assets),
      stage_(assets, source_, cast_),
      compiler_(source_.script, variables_of(source_, cast_, stage_), stage_, strings) {
    compiler_.place = {assets.project_file};
    compiler_.add_nodes();
    entries_.reserve(cast_.members().size());
    for (const story::CastMember& member : cast_.members()) entries_.push_back(entry_for(member));
    add_properties();
    if (stage_.flags_all || code_says(assets, {"object_flag", "object_set_flag"}))
        for (const story::CastMember& member : cast_.members())
            compiler_.code.slot(member.flag_key, story::Slot::Kind::bit);
    storable_ = strings_in_variables();
}

StoryTabulator::Entry StoryTabulator::entry_for(const story::CastMember& member) {
    const MapObject& object = member.object;
    compiler_.place = object.place;
    Entry entry{.known = {.open_tile = to_word(STORY_SAME_TILE), .other_text = to_word(WORLD_NO_STRING)}};
    if (const auto condition = condition_of(object))
        entry.condition = compiler_.add_routine(*condition, story::Type::boolean, object.place);
    if (const std::string node = property(object, "node"); !node.empty() && kind_of(object) != WORLD_SPOT)
        entry.node = compiler_.node_named(node, object.place);
    if (is_chest_or_door(object)) add_opening(member, entry);
    if (!tiles_wanted_by(object).empty()) {
        const Rectangle cells = cells_within(object, member.map->columns, member.map->rows);
        is_solid_with(*member.map, {cells.x, cells.y}, NO_TILE_NUMBER, object);
        entry.known.width = static_cast<std::uint8_t>(std::min(cells.width, UINT8_MAX));
        entry.known.height = static_cast<std::uint8_t>(std::min(cells.height, UINT8_MAX));
    }
    return entry;
}

void StoryTabulator::add_opening(const story::CastMember& member, Entry& entry) {
    const MapObject& object = member.object;
    compiler_.code.slot(member.flag_key, story::Slot::Kind::bit);
    entry.known.open_tile = to_word(open_tile_of(member));
    entry.known.amount = to_word(amount_of(object));
    if (const std::string name = variable_named_by(object); !name.empty()) {
        if (compiler_.variables().at(name).type == story::Type::string)
            throw Error(object.place, fmt::format("{} of {} is a string", name, describe_object(object)),
                        "use a variable that is a number, or true or false");
        entry.variable = &compiler_.slot_of(name).number;
    }
    if (const std::string sound = property(object, "sound"); !sound.empty())
        entry.sound = stage_.asset("sound", sound, compiler_);
    const std::string text = text_of(object, kind_of(object) == WORLD_CHEST ? "empty_text" : "locked_text");
    if (!text.empty()) entry.known.other_text = to_word(compiler_.add_text(text, member.map->name + '_' + object.name));
}

/// Only those that the story or the code names: a map may have others, for another program's sake.
void StoryTabulator::add_properties() {
    const std::set<std::string>& words = assets_.saves.words;
    const auto macro_of = [](const std::string& name) { return upper_case(identifier("object_property_" + name)); };
    for (const std::string& name : cast_.property_names())
        if (words.contains(macro_of(name))) stage_.use_property(name, {});
    std::map<std::string, int> named_values;
    std::map<std::map<int, int>, story::Later> lists;
    for (std::size_t n = 0; n < entries_.size(); ++n) {
        std::map<int, int> list;
        for (const auto& [name, about] : stage_.properties) {
            const std::optional<int> value = cast_.value_of_property(cast_.members()[n], name, about.type, compiler_);
            if (value) list[about.number] = *value;
            const std::string full_name = name + '_' + property(cast_.members()[n].object, name);
            if (value && about.type == story::Type::string && words.contains(macro_of(full_name)))
                named_values[full_name] = *value;
        }
        story::Later& address = lists[list];
        if (address == nullptr) {
            address = compiler_.code.here();
            compiler_.code.word(static_cast<int>(list.size()));
            for (const auto& [number, value] : list) compiler_.code.word(number), compiler_.code.word(value);
        }
        entries_[n].properties = address;
    }
    for (const auto& [name, about] : stage_.properties) named_values[name] = about.number;
    for (const auto& [name, value] : named_values) property_constants_.push_back({"object_property_" + name, value});
}

/// A variable that is set to a property or by C may hold any string but a line.
std::map<int, std::string> StoryTabulator::strings_in_variables() const {
    bool takes_any = false;
    story::for_each_statement(source_.script, [&](const story::Statement& statement) {
        if (statement.kind != story::Statement::Kind::set) return;
        const story::Expression& value = statement.arguments[0];
        const bool is_plain = value.is_literal() || (value.kind == story::Expression::Kind::variable &&
                                                     !compiler_.variables().at(value.text).is_smart());
        takes_any = takes_any || (!is_plain && compiler_.variables().at(statement.name).type == story::Type::string);
    });
    std::map<int, std::string> texts;
    for (const int number : compiler_.stored_strings()) texts[number] = strings_[number].text;
    if (!takes_any) return texts;
    for (const auto& [text, number] : compiler_.constants()) texts[number] = text;
    for (int number = 0; const Text& text : assets_.strings) texts[number++] = text.text;
    return texts;
}

void StoryTabulator::define_constants(TableSet& tables) const {
    for (int number = 0; const story::Node& node : source_.script) tables.define("node_" + node.title, number++);
    for (const auto& [name, value] : property_constants_) tables.define(name, value);
}

Far StoryTabulator::add_maps(TableSet& tables) {
    if (assets_.maps.empty()) return {};
    std::map<const Map*, Table> objects;
    for (std::size_t n = 0; n < entries_.size(); ++n) {
        const Entry& entry = entries_[n];
        const story::CastMember& member = cast_.members()[n];
        const auto flag = compiler_.code.slots().find(member.flag_key);
        StoryObject object = entry.known;
        object.condition = word_or(entry.condition, 0);
        object.flag = to_word(flag == compiler_.code.slots().end() ? STORY_NO_VARIABLE : flag->second.number);
        object.node = word_or(entry.node, 0);
        object.properties = word_or(entry.properties, 0);
        object.variable = word_or(entry.variable, STORY_NO_VARIABLE);
        object.sound = word_or(entry.sound, no_sound).low;
        objects[member.map].rows.push_back(row_of(object, member.object.name));
    }
    Table table{.label = "story_maps", .layout = "A StoryMap of story_tables.h for each map."};
    for (const Map& map : assets_.maps) {
        StoryMap entry{};
        if (const auto node = source_.map_nodes.find(map.name); node != source_.map_nodes.end())
            entry.node = to_word(*compiler_.node_named(node->second.value, node->second.place));
        if (objects.contains(&map))
            entry.objects = tables.add(
                "story", {map.name + "_story", "A StoryObject of story_tables.h for each object.", objects[&map].rows});
        table.rows.push_back(row_of(entry, map.name));
    }
    return tables.add("story", std::move(table));
}

Far StoryTabulator::tabulate(TableSet& tables) {
    auto outline = std::make_shared<story::Outline>();
    StoryHeader& header = outline->header;
    define_constants(tables);
    stage_.resolve(tables);
    compiler_.finish(header, tables);
    header.maps = add_maps(tables);
    if (source_.start) header.start = to_word(*compiler_.node_named(source_.start->value, source_.start->place));
    for (const auto& [name, value] : tables.constants()) {
        const std::optional<int> index = name.starts_with("value_") ? parse_number(name.substr(6)) : std::nullopt;
        if (index && *index < STORY_MOST_VALUES && name.size() == 6 + std::to_string(*index).size())
            header.values[*index] = static_cast<std::uint8_t>(value);
    }
    header.groups = static_cast<std::uint8_t>(stage_.groups);
    header.has_lines = compiler_.has_lines();
    header.lays_tiles = stage_.changes_tiles ||
                        std::ranges::any_of(entries_, [](const Entry& entry) { return entry.known.width != 0; });

    std::string meaning;
    for (const auto& [key, slot] : compiler_.code.slots()) {
        if (key.starts_with('$')) tables.define("variable_" + key.substr(1), slot.number);
        if (slot.kind != story::Slot::Kind::times_seen)
            meaning += fmt::format("{} {}\n", static_cast<int>(slot.kind), key);
    }
    for (const auto& [number, text] : storable_) meaning += fmt::format("{}={}\n", number, text);
    header.layout = save_digest(meaning);

    outline->slots = compiler_.code.slots();
    outline->strings = storable_;
    if (!stage_.called.empty()) outline->calls = story::write_story_call(stage_.called);
    tables.story = outline;
    return tables.add("story", {"story", "Leads to the story.", {row_of(header, "a StoryHeader of story_tables.h")}});
}

}  // namespace msx2kit::asmgen
