#include "host-sim/picture.hpp"

#include <array>

namespace msx2kit::sim {

std::optional<IndexedPicture> index_colours(std::span<const vdp::Colour> pixels) {
    constexpr int all_colours = 512;
    std::array<bool, all_colours> used{};
    for (const vdp::Colour colour : pixels) used[colour] = true;

    IndexedPicture picture;
    std::array<std::uint8_t, all_colours> index{};
    for (vdp::Colour colour = 0; colour < all_colours; ++colour) {
        if (!used[colour]) continue;
        index[colour] = static_cast<std::uint8_t>(picture.colours.size());
        picture.colours.push_back(to_rgb(colour));
    }
    if (picture.colours.size() > 256) return std::nullopt;

    picture.pixels.resize(pixels.size());
    auto out = picture.pixels.begin();
    for (const vdp::Colour colour : pixels) *out++ = index[colour];
    return picture;
}

}  // namespace msx2kit::sim
