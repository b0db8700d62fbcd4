// Pictures that show the user what was done to their art, or where it passes a limit.
#pragma once

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

constexpr Pixel marker_colour = opaque(0xFF00FF);

Image side_by_side(const Image& left, const Image& right);
/// So that what is marked stands out.
Pixel dimmed(Pixel pixel);
void outline(Image& image, const Rectangle& area);

Illustration illustrate(const std::string& name, std::string caption, const Image& image);
LoadError illustrated(const Error& error, Illustration illustration);

}  // namespace msx2kit::asmgen
