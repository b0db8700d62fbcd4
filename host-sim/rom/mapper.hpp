// The mappers of cartridges. Few files say which they need, so emulators guess; this guess is openMSX's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

#include "asmgen/mapper_scores.hpp"

namespace msx2kit::sim {

/// `generic8` is the guess when nothing points to a real mapper: a write anywhere in an 8 KB window switches it.
enum class Mapper {
    plain,
    generic8,
    ascii8,
    ascii16,
    konami,
    konami_scc,
    neo8,
    neo16,
    ascii16x,
    ascii8_sram2,
    ascii8_sram8,
    ascii16_sram2,
    ascii16_sram8,
};

struct MapperType {
    Mapper mapper{};
    std::string_view name;       // as openMSX's -romtype takes it
    std::string_view signature;  // the eight bytes after the header, if the type has any
    Mapper banking{};            // the same without SRAM
    std::size_t sram_size = 0;
};

constexpr std::array<MapperType, 13> mapper_types{{
    {Mapper::plain, "Mirrored", "", Mapper::plain},
    {Mapper::generic8, "8kB", "", Mapper::generic8},
    {Mapper::ascii8, "ASCII8", "ROM_ASC8", Mapper::ascii8},
    {Mapper::ascii16, "ASCII16", "ROM_AS16", Mapper::ascii16},
    {Mapper::konami, "Konami", "ROM_KON4", Mapper::konami},
    {Mapper::konami_scc, "KonamiSCC", "ROM_KON5", Mapper::konami_scc},
    {Mapper::neo8, "NEO-8", "ROM_NEO8", Mapper::neo8},
    {Mapper::neo16, "NEO-16", "ROM_NE16", Mapper::neo16},
    {Mapper::ascii16x, "ASCII16-X", "ASCII16X", Mapper::ascii16x},
    {Mapper::ascii8_sram2, "ASCII8SRAM2", "", Mapper::ascii8, 0x0800},
    {Mapper::ascii8_sram8, "ASCII8SRAM8", "", Mapper::ascii8, 0x2000},
    {Mapper::ascii16_sram2, "ASCII16SRAM2", "", Mapper::ascii16, 0x0800},
    {Mapper::ascii16_sram8, "ASCII16SRAM8", "", Mapper::ascii16, 0x2000},
}};

constexpr const MapperType& type_of(Mapper mapper) {
    return mapper_types[static_cast<std::size_t>(mapper)];
}

constexpr std::string_view name_of(Mapper mapper) {
    return type_of(mapper).name;
}

constexpr Mapper guess_mapper(std::span<const std::uint8_t> rom) {
    constexpr std::size_t address_space = 0x10000;
    if (rom.size() < address_space) return Mapper::plain;
    if (rom.size() == address_space && (rom[0] != 'A' || rom[1] != 'B')) return Mapper::plain;

    const asmgen::MapperScores scores = asmgen::score_mappers(rom);
    std::pair best{0, Mapper::generic8};
    // Of equal scores the first wins.
    for (const auto& candidate :
         {std::pair{scores.konami_scc, Mapper::konami_scc}, std::pair{scores.konami, Mapper::konami},
          std::pair{scores.ascii16, Mapper::ascii16}, std::pair{scores.ascii8, Mapper::ascii8}}) {
        if (candidate.first > best.first) best = candidate;
    }
    return best.second;
}

}  // namespace msx2kit::sim
