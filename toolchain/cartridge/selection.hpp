// Which of the runtime's modules a cartridge holds, and what each name in it stands for.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "asmgen/table.hpp"
#include "toolchain/cartridge/workshop.hpp"

namespace msx2kit::toolchain {

/// The last words of game/modules.txt that hold for a cartridge with these table banks.
std::set<std::string> conditions_of(const asmgen::Bytes& tables);

/// The modules of `runtime` that are needed, in their order, and then `users`. A name that both define is the runtime's
/// in the runtime and the game's in the game, unless it is a default's.
std::vector<Module> select_modules(std::vector<Module> runtime, std::vector<Module> users,
                                   const std::map<std::string, std::string>& hooks,
                                   const std::set<std::string>& conditions);

}  // namespace msx2kit::toolchain
