#include "vdp/canvas.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace msx2kit::vdp {
namespace {

constexpr int wide_width = 2 * Frame::width;

/// The mean of two levels. openMSX takes it of their 8-bit values, which decides the way that halves go.
constexpr auto mean_levels = [] {
    std::array<std::array<Colour, 8>, 8> means{};
    for (int a = 0; a < 8; ++a)
        for (int b = 0; b < 8; ++b)
            means[a][b] = static_cast<Colour>(((a * 255 / 7 + b * 255 / 7 + 1) / 2 * 7 + 127) / 255);
    return means;
}();

Colour mean(Colour a, Colour b) {
    if (a == b) return a;
    return mean_levels[a >> 6][b >> 6] << 6 | mean_levels[a >> 3 & 7][b >> 3 & 7] << 3 | mean_levels[a & 7][b & 7];
}

void stretch(std::span<const Colour> pixels, Colour* to) {
    for (std::size_t x = 0; x < pixels.size(); ++x) to[2 * x] = to[2 * x + 1] = pixels[x];
}

}  // namespace

/// Once a line has a wide part, all of it is kept wide.
Colour* Canvas::wide_line(int y) {
    painting_.wide_pixels.resize(wide_width * Frame::height);
    Colour* line = &painting_.wide_pixels[y * wide_width];
    if (!is_wide_[y]) stretch({narrow_line(y), Frame::width}, line);
    is_wide_[y] = true;
    return line;
}

void Canvas::fill(int y, int from_x, int to_x, bool wide, Colour even, Colour odd) {
    from_x = std::max(from_x, 0);
    to_x = std::min(to_x, wide ? wide_width : Frame::width);
    if (from_x >= to_x) return;
    if (wide || is_wide_[y]) {
        const int scale = wide ? 1 : 2;
        Colour* line = wide_line(y);
        for (int x = from_x * scale; x < to_x * scale; ++x) line[x] = x % 2 == 0 ? even : odd;
    } else {
        std::fill(narrow_line(y) + from_x, narrow_line(y) + to_x, even);
    }
}

void Canvas::copy(int y, int x, bool wide, std::span<const Colour> pixels) {
    if (wide)
        std::ranges::copy(pixels, wide_line(y) + x);
    else if (is_wide_[y])
        stretch(pixels, wide_line(y) + 2 * x);
    else
        std::ranges::copy(pixels, narrow_line(y) + x);
}

void Canvas::finish() {
    if (is_wide_.none()) {
        painting_.wide_pixels.clear();
    } else {
        for (int y = 0; y < Frame::height; ++y) {
            const Colour* wide = wide_line(y);
            Colour* narrow = narrow_line(y);
            for (int x = 0; x < Frame::width; ++x) narrow[x] = mean(wide[2 * x], wide[2 * x + 1]);
        }
    }
    is_wide_.reset();
    std::swap(painting_, finished_);
}

}  // namespace msx2kit::vdp
