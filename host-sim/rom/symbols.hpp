// The names that sdcc's linker, or an assembler, gives to a cartridge's addresses.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host-sim/rom/memory.hpp"

namespace msx2kit::sim {

struct Symbol {
    std::string name;  // as the linker has it: C's `main` is "_main"
    std::uint16_t address = 0;
    std::uint16_t bank = 0;  // 0 for what is not linked as banked
};

/// A stretch of addresses that the linker filled, such as _CODE or _DATA.
struct Area {
    std::string name;
    std::uint16_t address = 0;
    std::uint16_t bank = 0;
    std::uint32_t size = 0;

    bool holds(std::uint16_t at) const { return at >= address && at < address + size; }
};

class Symbols {
public:
    Symbols() = default;
    /// Parses a .noi file's "DEF name 0xBBAAAA", or the "name: equ 4010h" of sjasm and pasmo.
    /// Throws Error, which names `file`.
    Symbols(std::string_view text, const std::filesystem::path& file);

    std::optional<Symbol> find(std::string_view name) const;
    /// The symbol at `location`, or else the nearest before it in the same bank and area. Null if there is none.
    const Symbol* covering(Location location) const;
    const std::vector<Area>& areas() const { return areas_; }
    const std::vector<Symbol>& all() const { return symbols_; }

private:
    const Symbol* covering(std::uint16_t bank, std::uint16_t address) const;

    std::vector<Symbol> symbols_;  // by bank, then address
    std::vector<Area> areas_;
};

/// Such as 0x4010, $4010, #4010 or 4010h.
std::optional<std::uint32_t> parse_hex(std::string_view text);

/// Throws Error if the file has none.
Symbols read_symbols(const std::filesystem::path& file);
/// Reads NAME.noi beside NAME.rom, or else NAME.sym or NAME.symbol. Empty if there is no such file.
Symbols read_symbols_beside(const std::filesystem::path& rom);

}  // namespace msx2kit::sim
