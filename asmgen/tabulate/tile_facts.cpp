#include "asmgen/tabulate/tile_facts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace {

using Words = std::vector<int>;
using SortedPairs = std::map<int, int>;

std::optional<double> as_number(const std::string& value) {
    if (value == "true") return 1;
    if (value == "false" || value.empty()) return 0;
    if (value.find_first_not_of("0123456789.+-e") != std::string::npos) return {};
    char* end = nullptr;
    const double number = std::strtod(value.c_str(), &end);
    return *end == '\0' ? std::optional{number} : std::nullopt;
}

int as_word(double number) {
    return static_cast<int>(std::lround(std::clamp<double>(number, INT16_MIN, INT16_MAX)));
}

/// Numbers the properties of all maps, and the values that are no numbers. The class is property 0.
class PropertyNumbers {
public:
    explicit PropertyNumbers(const Assets& assets) : words_{{"", {}}} {
        for (const Map& map : assets.maps) {
            if (!map.facts) continue;
            for (const Traits& traits : map.facts->traits) {
                for (const auto& [name, value] : traits) {
                    std::set<std::string>& words = words_[name];
                    const std::optional<double> number = name.empty() ? std::nullopt : as_number(value);
                    if (!number) words.insert(value);
                    if (number && as_word(*number) != *number) rounded_.insert(name);
                }
            }
        }
    }

    SortedPairs pairs_of(const Traits& traits) const {
        SortedPairs pairs;
        for (const auto& [name, value] : traits) {
            const auto property = words_.find(name);
            const auto word = property->second.find(value);
            pairs[static_cast<int>(std::distance(words_.begin(), property))] =
                word == property->second.end() ? as_word(as_number(value).value())
                                               : 1 + static_cast<int>(std::distance(property->second.begin(), word));
        }
        return pairs;
    }

    void define(TableSet& tables) const {
        for (int property = 0; const auto& [name, words] : words_) {
            const std::string constant = name.empty() ? "tile_class" : "tile_property_" + name;
            if (!name.empty()) tables.define(constant, ++property);
            for (int value = 0; const std::string& word : words)
                tables.define(fmt::format("{}_{}", constant, word), ++value);
        }
        for (const std::string& name : rounded_)
            tables.note(fmt::format("tile_property rounds {} to a whole number from -32768 to 32767", in_quotes(name)));
    }

private:
    std::map<std::string, std::set<std::string>> words_;  // by property
    std::set<std::string> rounded_;
};

void append_pairs(const SortedPairs& pairs, Words& words) {
    words.push_back(static_cast<int>(pairs.size()));
    for (const auto& [key, value] : pairs) words.insert(words.end(), {key, value});
}

/// They run on from bank to bank, in a table for each.
Far add_words(const std::string& file, const std::string& label, const Words& words, TableSet& tables) {
    std::vector<Table> parts;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (index % (BANK_SIZE / 2) == 0)
            parts.push_back({fmt::format("{}_{}", label, parts.size()),
                             "Words of a CellFacts of map_tables.h, running on into the next such table.",
                             {{.words = true}},
                             2});
        const Word word = to_word(words[index]);
        Bytes& bytes = parts.back().rows[0].bytes;
        bytes.insert(bytes.end(), {word.low, word.high});
    }
    return parts.size() == 1 ? tables.add_once(file, std::move(parts[0]))
                             : tables.add_together(file, std::move(parts)).front();
}

class FactTabulator {
public:
    FactTabulator(const Assets& assets, int number, const TileTabulator& tiles)
        : map_(assets.maps[number]), facts_(map_.facts.value()), number_(number), tiles_(tiles), properties_(assets) {}

    CellFacts tabulate(TableSet& tables) {
        CellFacts header{.exceptions = add_exceptions(choose_kinds(), tables)};
        header.numbers = add_array([](const TileFacts::Kind& kind) { return kind.number; }, true);
        header.grounds = add_array([&](const TileFacts::Kind& kind) {
            return std::min(kind.ground, GROUND_NUMBERS) | facts_.grounds[kind.ground].shape;
        });
        header.upper_traits = add_array([&](const TileFacts::Kind& kind) { return traits_list(kind.traits); });
        header.ground_traits =
            add_array([&](const TileFacts::Kind& kind) { return traits_list(facts_.grounds[kind.ground].traits); });
        header.tiles = to_word(add_list(add_records()));
        header.changes = to_word(add_list(numbers_of_changes_));
        if (words_.size() > UINT16_MAX) {
            throw Error(map_.place,
                        fmt::format("what the code can ask of this map's cells takes {} words, and the limit is {}",
                                    words_.size(), UINT16_MAX),
                        "split the map, or give its tiles fewer properties");
        }
        header.words = add_words(map_.name, map_.name + "_facts", words_, tables);
        return header;
    }

private:
    int entry_of(int tile) const { return is_wide(map_) ? tiles_.cell_of(number_, tile) / TILE_LINE_BYTES : tile; }

    /// Each tile's commonest kind comes first, in the tiles' order. Returns the other cells' kinds, row by row.
    std::vector<SortedPairs> choose_kinds() {
        std::map<int, std::map<TileFacts::Kind, int>> uses;
        const auto kind_of = [&](std::size_t cell) { return facts_.kinds[facts_.cells[cell]]; };
        for (std::size_t cell = 0; cell < map_.cells.size(); ++cell) ++uses[entry_of(map_.cells[cell])][kind_of(cell)];
        kinds_.resize(uses.rbegin()->first + 1);
        for (const auto& [entry, counts] : uses)
            kinds_[entry] = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
        std::vector<SortedPairs> rows(map_.rows);
        std::map<TileFacts::Kind, int> others;
        for (int cell = 0; cell < std::ssize(map_.cells); ++cell) {
            if (kinds_[entry_of(map_.cells[cell])] == kind_of(cell)) continue;
            const auto [other, is_new] = others.try_emplace(kind_of(cell), kinds_.size());
            if (is_new) kinds_.push_back(kind_of(cell));
            rows[cell / map_.columns][cell % map_.columns] = other->second;
        }
        return rows;
    }

    Far add_exceptions(const std::vector<SortedPairs>& rows, TableSet& tables) const {
        if (std::ranges::all_of(rows, &SortedPairs::empty)) return {};
        Words words{0};
        std::vector<std::size_t> starts;
        for (const SortedPairs& row : rows) {
            starts.push_back(row.empty() ? 0 : words.size());
            if (!row.empty()) append_pairs(row, words);
        }
        const Far first = add_words(map_.name, map_.name + "_exceptions", words, tables);
        Table table{map_.name + "_exception_offsets", "For each row, the place of its list of exceptions.", {{}}};
        for (const std::size_t start : starts) {
            const int offset = WORD_VALUE(first.offset) + 2 * static_cast<int>(start);
            const Word in_bank = to_word(offset % BANK_SIZE);
            Bytes& bytes = table.rows[0].bytes;
            bytes.insert(bytes.end(),
                         {static_cast<std::uint8_t>(first.bank + offset / BANK_SIZE), in_bank.low, in_bank.high});
        }
        return tables.add(map_.name, std::move(table));
    }

    int add_once(const Words& words) {
        const auto [known, is_new] = starts_.try_emplace(words, words_.size());
        if (is_new) words_.insert(words_.end(), words.begin(), words.end());
        return known->second;
    }

    int add_list(const SortedPairs& pairs) {
        Words words;
        append_pairs(pairs, words);
        return add_once(words);
    }

    int traits_list(int traits) {
        const auto [known, is_new] = traits_lists_.try_emplace(traits);
        if (is_new) known->second = add_list(properties_.pairs_of(facts_.traits[traits]));
        return known->second;
    }

    Word add_array(const std::function<int(const TileFacts::Kind&)>& word_of, bool is_needed = false) {
        Words words;
        for (const TileFacts::Kind& kind : kinds_) words.push_back(word_of(kind));
        if (!is_needed && std::ranges::count(words, 0) == std::ssize(words)) return {};
        words_.insert(words_.end(), words.begin(), words.end());
        return to_word(static_cast<int>(words_.size() - words.size()));
    }

    /// What a changed cell holds: its tile, and in the spare bits which of the numbers that make that tile it has.
    std::optional<int> changed_cell(int tile, int number) {
        for (int twin = 1; twin < (is_wide(map_) ? 16 : 256); ++twin) {
            const int cell =
                tiles_.cell_of(number_, tile) | (is_wide(map_) ? twin % 4 << 1 | twin / 4 << 14 : twin << 8);
            if (numbers_of_changes_.try_emplace(cell, number).first->second == number) return cell;
        }
        return {};
    }

    SortedPairs add_records() {
        SortedPairs records;
        for (const auto& [number, tile] : facts_.tiles) {
            SortedPairs cells;
            for (const auto& [ground, made] : tile.on_ground)
                if (const std::optional<int> cell = changed_cell(made, number)) cells[ground] = *cell;
            if (cells.empty() && facts_.traits.size() == 1) continue;
            Words record{tile.shows, traits_list(tile.traits)};
            append_pairs(cells, record);
            records[number] = add_once(record);
        }
        return records;
    }

    const Map& map_;
    const TileFacts& facts_;
    const int number_;
    const TileTabulator& tiles_;
    const PropertyNumbers properties_;
    std::vector<TileFacts::Kind> kinds_;
    Words words_{0};
    std::map<Words, int> starts_{{{0}, 0}};
    std::map<int, int> traits_lists_;
    SortedPairs numbers_of_changes_;
};

}  // namespace

void define_tile_constants(const Assets& assets, const TileTabulator& tiles, TableSet& tables) {
    for (int number = 0; const Map& map : assets.maps) {
        // A program of the user's own gives them to scroll_set_tile.
        for (const auto& [name, tile] : map.named_tiles)
            tables.define(fmt::format("tile_{}_{}", map.name, name),
                          map.facts ? map.facts->names.at(name) : tiles.cell_of(number, tile));
        ++number;
    }
    PropertyNumbers(assets).define(tables);
}

CellFacts tabulate_tile_facts(const Assets& assets, int map, const TileTabulator& tiles, TableSet& tables) {
    return assets.maps[map].facts ? FactTabulator(assets, map, tiles).tabulate(tables) : CellFacts{};
}

}  // namespace msx2kit::asmgen
