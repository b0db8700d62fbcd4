// The digests here are in players' saves. Whatever changes one of them makes those saves unreadable.
#include "asmgen/tabulate/saves.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <map>

#include "asmgen/read/words.hpp"
#include "asmgen/story/outline.hpp"
#include "asmgen/write/names.hpp"

namespace msx2kit::asmgen {
namespace {

std::uint32_t hash_for_saves(std::string_view text) {
    return XXH32(text.data(), text.size(), 0);
}

/// The code may keep the numbers of maps, strings and so on in its bytes, and indices into its data.
Digest digest_of_code(const Assets& assets, const TableSet& tables) {
    std::map<std::string, int> named;
    UniqueNames names;
    for (const auto& [name, value] : tables.constants())
        if (std::string macro = upper_case(names.take(name)); assets.saves.words.contains(macro)) named[macro] = value;
    std::string text = assets.saves.code;
    for (const auto& [macro, value] : named) text += fmt::format("{}={}\n", macro, value);
    for (const DataFile& file : assets.code.data) text.append(file.bytes.begin(), file.bytes.end());
    return save_digest(text);
}

/// All that a place or a changed cell depends on, which leaves out the pixels.
Digest digest_of_layout(const Map& map) {
    std::string text = fmt::format("{}x{}\n", map.columns, map.rows);
    for (const int tile : map.cells) text += map.tiles[tile].solid ? '#' : '.';
    if (map.facts)
        for (const int kind : map.facts->cells) text += fmt::format(" {}", map.facts->kinds[kind].number);
    return save_digest(text);
}

Far add_map_keys(const Assets& assets, TableSet& tables) {
    if (assets.maps.empty()) return {};
    Table table{.label = "save_maps", .layout = "A SaveMap of save_tables.h for each map."};
    std::map<std::uint32_t, std::string> names;
    for (const Map& map : assets.maps) {
        if (const auto [twin, is_new] = names.emplace(hash_for_saves(map.name), map.name); !is_new)
            throw Error(map.place,
                        fmt::format("a save could not tell the map {} from {}: their names have the same digest",
                                    in_quotes(map.name), in_quotes(twin->second)),
                        "rename the newer one");
        table.rows.push_back(row_of(SaveMap{{save_digest(map.name), digest_of_layout(map)},
                                            static_cast<std::uint8_t>(map.columns - 1),
                                            static_cast<std::uint8_t>(map.rows - 1)},
                                    map.name));
    }
    return tables.add("world", std::move(table));
}

Far add_sheet_names(const Assets& assets, TableSet& tables) {
    Table table{.label = "save_sheets",
                .layout = "The Digest of each character's name.",
                .rows = {row_of(save_digest("player"), "player")}};
    for (const std::string& name : assets.characters) table.rows.push_back(row_of(save_digest(name), name));
    return tables.add("world", std::move(table));
}

}  // namespace

Digest save_digest(std::string_view text) {
    const std::uint32_t hash = hash_for_saves(text);
    Digest digest{};
    for (int n = 0; n < 4; ++n) digest.bytes[n] = hash >> 8 * n;
    return digest;
}

Far tabulate_saves(const Assets& assets, TableSet& tables) {
    const Saves& saves = assets.saves;
    const bool story_saves = tables.story && tables.story->has_group(STORY_SAVES);
    if (!saves.uses_slots && !saves.uses_passwords && !story_saves) return {};
    const SaveHeader header{.game = save_digest(saves.name),
                            .code = digest_of_code(assets, tables),
                            .version = to_word(saves.version.value_or(1)),
                            .trusts_version = saves.version.has_value(),
                            .maps = add_map_keys(assets, tables),
                            .sheets = add_sheet_names(assets, tables)};
    return tables.add("world", {.label = "saves",
                                .layout = "Which saved games are this build's.",
                                .rows = {row_of(header, "a SaveHeader of save_tables.h")}});
}

}  // namespace msx2kit::asmgen
