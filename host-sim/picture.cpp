#include "host-sim/picture.hpp"

#include <algorithm>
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

std::optional<IndexedPicture> index_colours(std::span<const Rgb> pixels) {
    IndexedPicture picture;
    picture.pixels.reserve(pixels.size());
    for (const Rgb pixel : pixels) {
        const std::size_t index = std::ranges::find(picture.colours, pixel) - picture.colours.begin();
        if (index == 256) return std::nullopt;
        if (index == picture.colours.size()) picture.colours.push_back(pixel);
        picture.pixels.push_back(static_cast<std::uint8_t>(index));
    }
    return picture;
}

std::vector<Rgb> blend_pairs(std::span<const vdp::Colour> wide_pixels) {
    std::vector<Rgb> pixels(wide_pixels.size() / 2);
    for (std::size_t at = 0; at < pixels.size(); ++at) {
        const auto channel = [&](int shift) {
            const int left = wide_pixels[2 * at] >> shift & 7, right = wide_pixels[2 * at + 1] >> shift & 7;
            return left == right ? to_rgb(left).blue
                                 : static_cast<std::uint8_t>((left * 255 / 7 + right * 255 / 7 + 1) / 2);
        };
        pixels[at] = {channel(6), channel(3), channel(0)};
    }
    return pixels;
}

}  // namespace msx2kit::sim
