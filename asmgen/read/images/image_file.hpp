// Reads an image of any kind that msx2kit knows, and says what the others are.
#pragma once

#include <string_view>

#include "asmgen/read/images/reel.hpp"

namespace msx2kit::asmgen {

/// By its extension: of a kind that is read, or of one that is refused by name.
bool is_image_name(const std::filesystem::path& file);
bool is_screen_5_name(const std::filesystem::path& file);

/// Goes by the contents, but for SCREEN 5, which has no mark of its own and may have a .pl5 as its `palette_file`.
/// Throws Error, which names `file`.
Reel parse_image(std::string_view bytes, const std::filesystem::path& file, std::size_t most_frames = 1,
                 std::string_view palette_file = {});

}  // namespace msx2kit::asmgen
