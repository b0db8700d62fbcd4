// Which mapper a ROM file is taken to have. A file does not say, so emulators guess; this guess is openMSX's.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace msx2kit::sim {

/// `generic8` is the guess when nothing points to a real mapper: a write anywhere in an 8 KB window switches it.
enum class Mapper { plain, generic8, ascii8, ascii16, konami, konami_scc };

/// The names that openMSX's -romtype takes.
constexpr std::array<std::pair<std::string_view, Mapper>, 6> mapper_names{{
    {"Mirrored", Mapper::plain},
    {"8kB", Mapper::generic8},
    {"ASCII8", Mapper::ascii8},
    {"ASCII16", Mapper::ascii16},
    {"Konami", Mapper::konami},
    {"KonamiSCC", Mapper::konami_scc},
}};

constexpr std::string_view name_of(Mapper mapper) {
    return mapper_names[static_cast<std::size_t>(mapper)].first;
}

/// Points for each `ld (nn),a`, in code or in data, whose address is one of a mapper's bank registers.
struct MapperScores {
    int ascii8 = 0;  // the only one to score for the bytes 32 00 68
    int ascii16 = 0;
    int konami = 0;
    int konami_scc = 0;
};

constexpr MapperScores score_mappers(std::span<const std::uint8_t> rom) {
    constexpr std::uint8_t ld_nn_a = 0x32;
    MapperScores scores;
    for (std::size_t at = 0; at + 3 < rom.size(); ++at) {
        if (rom[at] != ld_nn_a) continue;
        const int nn = rom[at + 1] | rom[at + 2] << 8;
        scores.ascii8 += nn == 0x6000 || nn == 0x6800 || nn == 0x7000 || nn == 0x7800;
        scores.ascii16 += nn == 0x6000 || nn == 0x7000 || nn == 0x77FF;
        scores.konami += nn == 0x4000 || nn == 0x6000 || nn == 0x8000 || nn == 0xA000;
        scores.konami_scc += nn == 0x5000 || nn == 0x7000 || nn == 0x9000 || nn == 0xB000;
    }
    if (scores.ascii8 > 0) --scores.ascii8;
    return scores;
}

constexpr Mapper guess_mapper(std::span<const std::uint8_t> rom) {
    constexpr std::size_t address_space = 0x10000;
    if (rom.size() < address_space) return Mapper::plain;
    if (rom.size() == address_space && (rom[0] != 'A' || rom[1] != 'B')) return Mapper::plain;

    const MapperScores scores = score_mappers(rom);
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
