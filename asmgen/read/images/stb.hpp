// The one call of stb_image. It trusts a file's sizes and gives no palette indices, so its callers see to those.
#pragma once

#include "asmgen/read/images/bytes.hpp"

namespace msx2kit::asmgen::image_files {

/// `size` is what the header says, and within the limit. Refuses through `in`.
Image decode_with_stb(std::string_view bytes, Point size, const ByteReader& in);

}  // namespace msx2kit::asmgen::image_files
