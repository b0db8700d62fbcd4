#include "asmgen/tabulate/cycles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "asmgen/fit/motions.hpp"
#include "asmgen/tabulate/palette.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

using CycleMembers = std::vector<const MovingEntry*>;

/// The times at which a step ends.
std::set<int> step_ends(const CycleMembers& members) {
    constexpr int longest_ms = CYCLE_LONGEST_STEP / CYCLE_UNITS_A_MS;
    std::set<int> ends;
    for (const MovingEntry* member : members)
        for (int now = 0; const Tint& tint : member->motion) ends.insert(now += tint.ms);
    for (int now = longest_ms; now < *ends.rbegin(); now += longest_ms) ends.insert(now);
    return ends;
}

/// Entries of one period turn together, which is quicker.
std::vector<CycleMembers> group_into_cycles(const Map& map) {
    std::vector<CycleMembers> cycles;
    for (const MovingEntry& entry : map.moving) {
        const auto cycle = std::ranges::find_if(cycles, [&](CycleMembers members) {
            members.push_back(&entry);
            return period_of(members.front()->motion) == period_of(entry.motion) &&
                   (step_ends(members).size() + 1) * (members.size() + 1) * sizeof(Word) <= BANK_SIZE;
        });
        (cycle == cycles.end() ? cycles.emplace_back() : *cycle).push_back(&entry);
    }
    return cycles;
}

Table cycle_table(const Map& map, const CycleMembers& members, std::size_t number) {
    Table table{fmt::format("{}_cycle_{}", map.name, number),
                "How many palette entries turn together, and which. Then each step: its length in thirds of a\n"
                "millisecond, and their colours as the chip takes them. A length of 0 leads back to the first.",
                {{{static_cast<std::uint8_t>(members.size())}, "entries"}}};
    for (const MovingEntry* member : members) table.rows[0].bytes.push_back(*member->entry);
    for (int start = 0; const int end : step_ends(members)) {
        Row row = row_of(to_word((end - start) * CYCLE_UNITS_A_MS), fmt::format("from {} ms", start));
        Palette colours{};
        for (std::size_t n = 0; n < members.size(); ++n)
            colours[n] = step_at(members[n]->motion, start).colour.value_or(map.palette[map.border]);
        std::ranges::copy_n(bytes_of(palette_table({}, colours)).begin(), 2 * std::ssize(members),
                            std::back_inserter(row.bytes));
        table.rows.push_back(std::move(row));
        start = end;
    }
    table.rows.push_back(row_of(Word{}, "again"));
    return table;
}

}  // namespace

Far tabulate_cycles(const Map& map, TableSet& tables) {
    if (map.moving.empty()) return {};
    std::vector<std::uint8_t> still;
    for (int entry = 0; entry < palette_size; ++entry)
        if (std::ranges::count(map.moving, entry, &MovingEntry::entry) == 0) still.push_back(entry);
    const auto [paper, ink] = std::ranges::minmax(still, {}, [&](int entry) {
        const Colour colour = map.palette[entry];
        return 3 * colour.red + 6 * colour.green + colour.blue;  // as the runtime picks them on other maps
    });
    const std::vector<CycleMembers> cycles = group_into_cycles(map);
    Table table{map.name + "_cycles",
                "A CyclesHeader of map_tables.h, then where each cycle is: a bank and a 16-bit offset.",
                {row_of(CyclesHeader{ink, paper, static_cast<std::uint8_t>(cycles.size())}, "ink, paper, cycles")}};
    for (std::size_t number = 0; number < cycles.size(); ++number)
        table.rows.push_back(row_of(tables.add_once(map.name, cycle_table(map, cycles[number], number)), {}));
    return tables.add_once(map.name, std::move(table));
}

}  // namespace msx2kit::asmgen
