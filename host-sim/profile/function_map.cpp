#include "host-sim/profile/function_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace msx2kit::sim {

std::string describe(const Symbols& symbols, Location location) {
    const Symbol* symbol = symbols.covering(location);
    if (symbol == nullptr) return fmt::format("0x{:04X}", location.address);
    const std::string name = symbol->name.substr(symbol->name.starts_with('_') ? 1 : 0);
    const int offset = location.address - symbol->address;
    return offset == 0 ? name : fmt::format("{}+0x{:X}", name, offset);
}

FunctionMap::FunctionMap(Symbols symbols) : symbols_(std::make_shared<const Symbols>(std::move(symbols))) {}

void FunctionMap::add_entry(Location location) {
    if (location.in_bios() || functions_[at(location)].start.address == location.address) return;
    add(location);
    std::ranges::fill(cache_, Known{});
}

FunctionMap::Index FunctionMap::at(Location location) {
    if (location.in_bios()) return bios;
    Known& known = cache_[location.address % cache_.size()];
    if (known.key != key_of(location)) known = {key_of(location), look_up(location)};
    return known.function;
}

FunctionMap::Key FunctionMap::key_of(Location location) {
    return Key{static_cast<std::uint8_t>(location.device)} << 32 | Key{location.bank} << 16 | location.address;
}

FunctionMap::Index FunctionMap::look_up(Location location) {
    // Fixed code may run on from one bank into the next, so the symbol's own bank is not asked for.
    Location start = location;
    const Symbol* symbol = symbols_->covering(location);
    start.address = symbol != nullptr ? symbol->address : 0;
    const auto after = starts_.upper_bound(key_of(location));
    if (after != starts_.begin() && std::prev(after)->first >= key_of(start)) return std::prev(after)->second;
    return add(symbol != nullptr ? start : location);
}

FunctionMap::Index FunctionMap::add(Location start) {
    Function function{describe(*symbols_, start), start};
    const Symbol* symbol = symbols_->covering(start);
    Index index = functions_.size();
    if (symbol != nullptr && symbol->bank == 0) {
        const auto same = [&](const Function& other) {
            return other.start.address == start.address && other.name == function.name;
        };
        index = std::ranges::find_if(functions_, same) - functions_.begin();
        function.start.bank = 0;
    }
    if (index == functions_.size()) functions_.push_back(std::move(function));
    return starts_[key_of(start)] = index;
}

}  // namespace msx2kit::sim
