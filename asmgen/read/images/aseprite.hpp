// Aseprite's and LibreSprite's files, after docs/ase-file-specs.md of Aseprite. Colour profiles are ignored.
#pragma once

#include <string_view>

#include "asmgen/read/images/reel.hpp"

namespace msx2kit::asmgen::image_files {

bool is_aseprite(std::string_view bytes);

/// Throws Error, which names `file`.
Reel parse_aseprite(std::string_view bytes, const std::filesystem::path& file, std::size_t most_frames);

}  // namespace msx2kit::asmgen::image_files
