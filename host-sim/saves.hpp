// The memory in which a game keeps its saves, and the file in which the preview and openMSX keep that.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <span>

#include "game/tables/save_format.h"

namespace msx2kit::sim {

/// SRAM in an ASCII8 cartridge, or a PAC in slot 2.
enum class SaveDevice : std::uint8_t { none, sram, pac };

/// A PAC has no use for the last two.
using SaveBytes = std::array<std::uint8_t, SAVE_MEMORY_SIZE>;

constexpr SaveBytes blank_saves = [] {
    SaveBytes bytes{};
    bytes.fill(SAVE_BLANK);
    return bytes;
}();

/// What a msx2kit cartridge that saves needs; none for any other.
SaveDevice usual_save_device(std::span<const std::uint8_t> rom);

/// Where a project in `folder`, or a ROM file there, keeps the saves of the cartridge `rom`.
std::filesystem::path usual_save_file(const std::filesystem::path& folder, const std::filesystem::path& rom);

/// Takes openMSX's files of either device. One that is missing is blank. Throws Error for any other file.
SaveBytes read_save_file(const std::filesystem::path& file);
/// Whole or not at all, as openMSX has it for the device; with none, as the file is now. Throws as reading does.
void write_save_file(const std::filesystem::path& file, const SaveBytes& bytes, SaveDevice device = SaveDevice::none);

}  // namespace msx2kit::sim
