// A game's own C and assembly, compiled by sdcc.
#pragma once

#include "toolchain/cartridge/workshop.hpp"
#include "toolchain/includes.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::toolchain {

/// The runtime's headers and assets.h, by name.
std::map<std::string, std::string> headers_for(const Project& project);

/// Adds the compiler's warnings to `warnings`, and the files that the code takes in to `includes`, also if it fails.
/// Throws Error, which points at the user's own file and line.
std::vector<Module> add_users_code(const Workshop& workshop, const Project& project, std::string& warnings,
                                   FileSet& includes);

/// For the output of a compiler that failed.
[[noreturn]] void throw_compile_error(const std::string& output);

}  // namespace msx2kit::toolchain
