// `msx2kit new`: starts a project from the template or an example.
#pragma once

#include <filesystem>
#include <string>

namespace msx2kit::cli {

/// Throws Error, with nothing written, if any of its files is there already.
void create_project(const std::filesystem::path& folder, const std::string& example = {});

}  // namespace msx2kit::cli
