// A game's own C with the runtime, built by the host compiler as a shared library.
#pragma once

#include "cli/project.hpp"
#include "host-sim/native/native_machine.hpp"

namespace msx2kit::cli {

struct Library {
    std::filesystem::path file;
    std::vector<std::filesystem::path> inputs;  // the sources, and the headers that they include
    bool sanitized = false;
};

/// Builds in the project's out/, unless the code is as it was. Throws Error, which points at the user's file and line.
Library build_library(const Project& project, bool sanitize);

/// Into this process, for good. Throws Error.
sim::RuntimeCode load_library(const std::filesystem::path& file);

}  // namespace msx2kit::cli
