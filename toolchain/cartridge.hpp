// From a project to a ROM file.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "toolchain/project.hpp"

namespace msx2kit::toolchain {

struct Cartridge {
    std::filesystem::path rom;
    /// The ROM's name with ".noi". Each line is "DEF name 0xBBAAAA": address AAAA, and bank BB for 0x8000-0xBFFF.
    std::filesystem::path symbols;
    std::vector<std::filesystem::path> includes;  // what the game's own code takes in, or would if it were there
    std::string warnings;                         // the compiler's on that code, and files that were set aside
    std::string usage;                            // ROM, RAM and VRAM, a line each
};

/// out/NAME.rom.
std::filesystem::path usual_rom(const Project& project);

/// Builds in the project's out/. An empty `rom` stands for the usual one. Prints nothing.
/// Throws asmgen::LoadError.
Cartridge build_cartridge(const Project& project, const std::filesystem::path& rom = {});

}  // namespace msx2kit::toolchain
