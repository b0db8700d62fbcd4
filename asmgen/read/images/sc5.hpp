// SCREEN 5's VRAM as BASIC's BSAVE ,S writes it.
#pragma once

#include <string_view>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen::image_files {

/// The colours are those in `palette_file`, the contents of a .pl5, or else the file's own, or else an MSX2's first.
/// Throws Error, which names `file`.
Image parse_sc5(std::string_view bytes, std::string_view palette_file, const std::filesystem::path& file);

}  // namespace msx2kit::asmgen::image_files
