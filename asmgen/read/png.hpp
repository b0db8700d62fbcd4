// PNG files of every colour type and depth. Gamma and colour profiles are ignored, as pixel art needs.
#pragma once

#include <string_view>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

/// Throws Error, which names `file`.
Image parse_png(std::string_view bytes, const std::filesystem::path& file);

std::vector<std::uint8_t> encode_png(const Image& image);

}  // namespace msx2kit::asmgen
