// Gives each piece of code its bank, and links the modules.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "asmgen/diagnostic.hpp"
#include "asmgen/table.hpp"
#include "toolchain/cartridge/workshop.hpp"

namespace msx2kit::toolchain {

struct Use {
    int used = 0;
    int room = 0;
};

struct Program {
    asmgen::Bytes image;  // whole banks from 0 on, with those of the tables left blank
    std::string symbols;  // the .noi file
    int code_bytes = 0;   // all that the image holds
    Use fixed;
    Use low_ram;
    Use ram;  // below the stack
    int runtimes_low_ram = 0;
    int users_ram = 0;
};

/// The fixed code has no room for the runtime to give way to the game's constants or variables.
struct NoRoomToGiveWay : Error {
    explicit NoRoomToGiveWay(const Error& error) : Error(error) {}
};

/// Throws Error for a name that is defined twice or not at all, and for memory that overflows.
Program link_program(const Workshop& workshop, std::vector<Module> modules, int table_banks);

}  // namespace msx2kit::toolchain
