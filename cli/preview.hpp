// `msx2kit preview`: plays a project or a cartridge, in a window or headless.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/games.hpp"

namespace msx2kit::cli {

struct PreviewOptions {
    std::filesystem::path target = ".";  // a project or a ROM file
    std::string language;
    bool rom = false;     // builds a project's cartridge, and runs that
    bool native = false;  // even if the project has assembly
    PlayOptions play;
    bool headless = false;
    std::filesystem::path input;
    std::filesystem::path saves;
    std::optional<int> frames;
    std::filesystem::path film;
    std::filesystem::path gif;
    std::filesystem::path wav;  // headless only
};

/// Throws Error.
void preview(PreviewOptions options);

}  // namespace msx2kit::cli
