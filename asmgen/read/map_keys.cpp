#include "asmgen/read/map_keys.hpp"

#include <fmt/core.h>

#include <set>

namespace msx2kit::asmgen {
namespace {

/// The border and the windows need two that stand still.
constexpr int most_moving_entries = palette_size - 2;

CycleSpec read_cycle(const TomlValue& value, std::set<int>& taken) {
    const char* form = "two entries or more, such as [9, 10, 11] or { entries = [9, 10, 11], ms = 200 }";
    CycleSpec cycle{.place = value.place()};
    if (!value.is_list() && !value.is_table()) value.refuse(form);
    if (value.is_table()) {
        value.allow_keys({"entries", "ms"});
        if (const auto ms = value.find("ms")) cycle.ms = ms->integer(10, 10'000);
    }
    for (const TomlValue& entry : (value.is_table() ? value.need("entries") : value).list()) {
        cycle.entries.push_back(entry.integer(0, palette_size - 1));
        if (!taken.insert(cycle.entries.back()).second)
            throw Error(entry.place(), fmt::format("cycle names entry {} twice", cycle.entries.back()), "name it once");
    }
    if (cycle.entries.size() < 2) value.refuse(form);
    return cycle;
}

}  // namespace

Selection read_selection(const TomlValue& table, const std::string& key) {
    constexpr int largest_tile = 1'000'000;
    Selection selection;
    const auto value = table.find(key);
    for (const TomlValue& item : value ? value->list() : std::vector<TomlValue>{}) {
        if (item.is_text()) {
            selection.names.push_back({item.text(), item.place()});
        } else {
            selection.tiles.push_back({item.integer(0, largest_tile), item.place()});
        }
    }
    return selection;
}

void read_moving_colours(const TomlValue& table, MapSpec& map) {
    if (const auto animate = table.find("animate"))
        map.animate = {animate->integer(0, most_moving_entries), animate->place()};
    const auto cycle = table.find("cycle");
    if (!cycle || cycle->list().empty()) return;
    const bool is_one = cycle->is_list() && !cycle->list().front().is_list() && !cycle->list().front().is_table();
    std::set<int> taken;
    for (const TomlValue& value : is_one ? std::vector{*cycle} : cycle->list())
        map.cycles.push_back(read_cycle(value, taken));
    if (const auto count = std::ssize(taken) + (map.animate ? map.animate->value : 0); count > most_moving_entries) {
        throw Error(cycle->place(),
                    fmt::format("this makes {} entries move, and the limit is {}", count, most_moving_entries),
                    "leave two for the border and the windows");
    }
}

}  // namespace msx2kit::asmgen
