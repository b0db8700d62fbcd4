// The linker's areas and marks. game/hardware/memory_map.h has the addresses.
#pragma once

#include <string_view>

#include "game/hardware/memory_map.h"
#include "game/tables/tables.h"

namespace msx2kit::toolchain {

constexpr int first_code_bank = TABLES_FIRST_BANK - 1;

constexpr std::string_view fixed_area = "_FIXED";
/// Low RAM holds the runtime's assembly, and after it sdcc's library with the game's constants and assembly.
constexpr std::string_view low_area = "_LOW";
constexpr std::string_view library_area = "_CODE";
constexpr std::string_view variables_area = "_DATA";
/// Those that the assembly walks by their low byte. They come first, and each module has whole pages of 256 bytes.
constexpr std::string_view pages_area = "_PAGES";
/// Those of them that have given way to the game's variables. They come first in low RAM.
constexpr std::string_view low_pages_area = "_LOW_PAGES";
/// Those of the runtime's variables that lie above the stack.
constexpr std::string_view high_area = "_HIGH";
/// How the name of each piece of banked code begins. The symbol "bank" + its name is the piece's bank.
constexpr std::string_view banked_area = "_BANKED_";

/// A function's own code is exported as its name + this + its module's name, for the sake of the symbol file.
constexpr std::string_view body_mark = "__body_";
/// Follows a name of the game's own that the runtime has too.
constexpr std::string_view games_own_mark = "__game";

}  // namespace msx2kit::toolchain
