// Which function an instruction belongs to. A function starts at each symbol, and at each address that has been
// called: sdcc gives static functions no symbol, and a cartridge may have none at all.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "host-sim/rom/symbols.hpp"

namespace msx2kit::sim {

class FunctionMap {
public:
    using Index = std::size_t;
    struct Function {
        std::string name;
        Location start;
    };
    /// All of the BIOS counts as one function.
    static constexpr Index bios = 0;

    explicit FunctionMap(Symbols symbols);

    /// Notes that a function starts at `location`.
    void add_entry(Location location);
    Index at(Location location);
    const Function& operator[](Index index) const { return functions_[index]; }
    std::size_t size() const { return functions_.size(); }
    const Symbols& symbols() const { return *symbols_; }

private:
    using Key = std::uint64_t;
    static Key key_of(Location location);
    Index look_up(Location location);
    Index add(Location start);

    std::shared_ptr<const Symbols> symbols_;
    std::vector<Function> functions_{{"(BIOS)", {}}};
    std::map<Key, Index> starts_;
    struct Known {
        Key key = ~Key{0};
        Index function = 0;
    };
    std::vector<Known> cache_ = std::vector<Known>(4096);  // by the low bits of the address
};

/// Such as "scroll_tick+0x1A", or "0x4020" with no symbol near.
std::string describe(const Symbols& symbols, Location location);

}  // namespace msx2kit::sim
