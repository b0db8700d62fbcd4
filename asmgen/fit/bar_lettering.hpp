// Digits, letters and icons for the status bar, from a font or from the frames of an image.
#pragma once

#include <map>
#include <string_view>

#include "asmgen/read/status_bar_keys.hpp"

namespace msx2kit::asmgen {

/// Stands for the lightest entry of whichever palette the bar is shown in.
constexpr Pixel lightest_ink{255, 255, 255, 255, 0xFE};

/// Of one height. Those from a font are as wide as each needs.
using Lettering = std::map<char32_t, Image>;

/// Row by row. Without the field's `frame`, they are `usual_size`. Throws Error.
std::vector<Image> frames_of_field(const BarFieldSpec& field, const Image& image, Point usual_size);

/// Those of `wanted` that there are: in `image` if the field has one, else in the font. Throws Error.
Lettering lettering_of(const BarFieldSpec& field, const Image& image, const std::optional<Font>& font,
                       std::u32string_view wanted);

}  // namespace msx2kit::asmgen
