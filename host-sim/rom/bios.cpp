#include "host-sim/rom/bios.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "asmgen/files.hpp"
#include "host-sim/rom/music_rom.hpp"
#include "host-sim/rom/rom_file.hpp"

namespace msx2kit::sim {
namespace {

constexpr const char* bios_help =
    "install the package cbios, or set MSX2KIT_CBIOS to the folder that has C-BIOS's ROMs";

std::filesystem::path find_bios_folder() {
    if (const char* named = std::getenv("MSX2KIT_CBIOS")) return named;
    constexpr std::array usual{"/usr/share/cbios", "/usr/share/openmsx/machines", "/opt/openMSX/share/machines"};
    for (const char* folder : usual)
        if (std::filesystem::exists(std::filesystem::path(folder) / "cbios_sub.rom")) return folder;
    return usual.front();
}

void append_rom(std::vector<std::uint8_t>& bytes, const std::filesystem::path& file, std::size_t size) {
    if (!std::filesystem::exists(file))
        throw Error({file}, "a cartridge needs C-BIOS, and this file of it is missing", bios_help);
    const std::string contents = asmgen::read_file(file);
    if (contents.size() != size) {
        throw Error({file}, fmt::format("the file has {} bytes, and C-BIOS's has {}", contents.size(), size),
                    bios_help);
    }
    bytes.insert(bytes.end(), contents.begin(), contents.end());
}

}  // namespace

Bios read_bios(int hz, bool fm) {
    const std::filesystem::path folder = find_bios_folder();
    Bios bios;
    append_rom(bios.sub, folder / "cbios_sub.rom", page_size);
    if (fm) bios.music = music_rom(FmChip::built_in);
    // The international one went from 50 to 60 Hz in C-BIOS 0.29.
    for (const char* name : {"cbios_main_msx2_jp.rom", "cbios_main_msx2.rom", "cbios_main_msx2_eu.rom"}) {
        if (!std::filesystem::exists(folder / name)) continue;
        bios.main.clear();
        append_rom(bios.main, folder / name, 2 * page_size);
        if (bios.hz() != hz) continue;
        append_rom(bios.main, folder / "cbios_logo_msx2.rom", page_size);
        return bios;
    }
    throw Error({folder}, fmt::format("this folder has no C-BIOS for an MSX2 at {} Hz", hz), bios_help);
}

}  // namespace msx2kit::sim
