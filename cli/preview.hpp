// `msx2kit preview`: plays a project or a cartridge, in a window or headless.
#pragma once

#include <filesystem>
#include <optional>

#include "host-sim/machine.hpp"
#include "host-sim/rom/mapper.hpp"

namespace msx2kit::cli {

struct PreviewOptions {
    std::filesystem::path target = ".";  // a project or a ROM file
    bool rom = false;                    // builds a project's cartridge, and runs that
    sim::MachineOptions machine;
    std::optional<sim::Mapper> mapper;
    bool headless = false;
    std::filesystem::path input;
    std::optional<int> frames;
    std::filesystem::path film;
    std::filesystem::path gif;
};

/// Throws Error.
void preview(const PreviewOptions& options);

}  // namespace msx2kit::cli
