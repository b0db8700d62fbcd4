// `msx2kit new`: starts a project from the template.
#pragma once

#include <filesystem>

namespace msx2kit::cli {

/// Throws Error, with nothing written, if any of its files is there already.
void create_project(const std::filesystem::path& folder);

}  // namespace msx2kit::cli
