// GIF files, still or animated.
#pragma once

#include <string_view>

#include "asmgen/read/images/reel.hpp"

namespace msx2kit::asmgen::image_files {

/// Throws Error, which names `file`.
Reel parse_gif(std::string_view bytes, const std::filesystem::path& file, std::size_t most_frames);

}  // namespace msx2kit::asmgen::image_files
