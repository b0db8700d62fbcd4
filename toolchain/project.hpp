// A project in memory: what every command starts from.
#pragma once

#include <filesystem>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::toolchain {

struct Project {
    asmgen::Assets assets;
    asmgen::TableSet tables;
};

/// Reads, fits and tabulates a folder or a project file, and writes nothing. Throws asmgen::LoadError.
Project load_project(const std::filesystem::path& project, const std::string& language = {});

/// The same, but an error that comes with a picture has that written to `folder`, by default the project's out/.
Project load_or_explain(const std::filesystem::path& project, const std::string& language,
                        const std::filesystem::path& folder = {});

/// What was shrunk, reduced and so on, in lines. Writes the pictures that go with it.
std::string write_report(const Project& project, const std::filesystem::path& folder);

/// The game's own, and the C through which its story calls them, which is written under `folder`.
std::vector<asmgen::NamedFile> sources_to_compile(const Project& project, const std::filesystem::path& folder);

/// The out/ beside the project file.
std::filesystem::path out_folder(const Project& project);

}  // namespace msx2kit::toolchain
