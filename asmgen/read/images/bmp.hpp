// BMP files. Indexed ones keep their indices, and may be run-length packed.
#pragma once

#include <string_view>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen::image_files {

/// Throws Error, which names `file`.
Image parse_bmp(std::string_view bytes, const std::filesystem::path& file);

}  // namespace msx2kit::asmgen::image_files
