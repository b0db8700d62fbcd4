#include "asmgen/fit/illustration.hpp"

#include <algorithm>

#include "asmgen/read/png.hpp"
#include "asmgen/write/names.hpp"

namespace msx2kit::asmgen {

Image side_by_side(const Image& left, const Image& right) {
    constexpr int gap = 8;
    Image both = filled_image(left.width + gap + right.width, std::max(left.height, right.height));
    draw(both, left, 0, 0);
    draw(both, right, left.width + gap, 0);
    return both;
}

Pixel dimmed(Pixel pixel) {
    return blend({0, 0, 0, 150}, blend(pixel, opaque(0x404040)));
}

void outline(Image& image, const Rectangle& area) {
    for (int x = area.x; x < area.x + area.width; ++x)
        image.at(x, area.y) = image.at(x, area.y + area.height - 1) = marker_colour;
    for (int y = area.y; y < area.y + area.height; ++y)
        image.at(area.x, y) = image.at(area.x + area.width - 1, y) = marker_colour;
}

Illustration illustrate(const std::string& name, std::string caption, const Image& image) {
    return {identifier(name) + ".png", std::move(caption), encode_png(image)};
}

LoadError illustrated(const Error& error, Illustration illustration) {
    LoadError result(error);
    result.illustration = std::move(illustration);
    return result;
}

}  // namespace msx2kit::asmgen
