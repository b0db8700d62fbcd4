// A project in memory: what every command starts from.
#pragma once

#include <filesystem>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::cli {

struct Project {
    asmgen::Assets assets;
    asmgen::TableSet tables;
};

/// Reads, fits and tabulates a folder or a project file, and writes nothing. Throws Error.
Project load_project(const std::filesystem::path& project);

/// The out/ beside the project file.
std::filesystem::path out_folder(const Project& project);

}  // namespace msx2kit::cli
