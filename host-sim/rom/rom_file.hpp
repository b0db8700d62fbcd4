// A cartridge image, checked and ready to be put in a slot.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "host-sim/rom/mapper.hpp"

namespace msx2kit::sim {

/// The unit in which memory is switched. A page, which belongs to one slot, is two windows.
constexpr std::size_t window_size = 0x2000;
constexpr std::size_t page_size = 0x4000;
constexpr std::size_t max_rom_size = std::size_t{64} << 20;

struct RomFile {
    std::filesystem::path file;
    std::vector<std::uint8_t> bytes;  // a whole number of windows
    Mapper mapper = Mapper::plain;
    std::uint16_t plain_base = 0;  // where a ROM without a mapper has its first byte
    std::uint16_t init = 0;        // the routine that the BIOS calls
};

/// Without `mapper` it is read from the type signature, or else guessed.
/// Throws Error, which names `file`, if the bytes are no cartridge.
RomFile make_rom_file(std::vector<std::uint8_t> bytes, const std::filesystem::path& file,
                      std::optional<Mapper> mapper = {});
RomFile read_rom_file(const std::filesystem::path& file, std::optional<Mapper> mapper = {});

}  // namespace msx2kit::sim
