#include "asmgen/tabulate/fade_runs.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int bytes_a_line = 128;
constexpr int stride = FADE_PLANES_A_PASS;
/// Drawing this many blank bytes is quicker than starting another run, and takes no more room.
constexpr int longest_gap = 3;

std::array<std::uint8_t, bytes_a_line> pack_line(const Bitmap& bitmap, int row, int left, std::uint8_t blank) {
    const auto pixel = [&](int screen_x) {
        const int x = screen_x - left;
        return x >= 0 && x < bitmap.width ? bitmap.pixels[row * bitmap.width + x] : blank;
    };
    std::array<std::uint8_t, bytes_a_line> bytes{};
    for (int column = 0; column < bytes_a_line; ++column) {
        bytes[column] = pixel(2 * column) << 4 | pixel(2 * column + 1);
    }
    return bytes;
}

}  // namespace

std::array<Plane, FADE_PLANES> cut_into_planes(const Bitmap& bitmap, Point position,
                                               std::optional<std::uint8_t> blank) {
    std::array<Plane, FADE_PLANES> planes;
    const std::uint8_t blank_byte = blank.value_or(0) * 0x11;
    const int end_column = (position.x + bitmap.width + 1) / 2;
    for (int row = 0; row < bitmap.height; ++row) {
        const int line = position.y + row;
        const auto bytes = pack_line(bitmap, row, position.x, blank.value_or(0));
        for (int column = position.x / 2; column < end_column; ++column) {
            if (blank && bytes[column] == blank_byte) continue;
            Plane& plane = planes[plane_of({2 * column, line})];
            const auto place_in = [&](const Run& run) { return std::size_t(column - run.first_column) / stride; };
            if (plane.empty() || plane.back().line != line ||
                place_in(plane.back()) > plane.back().bytes.size() + longest_gap) {
                plane.push_back({.line = line, .first_column = column});
            }
            Run& run = plane.back();
            run.bytes.resize(place_in(run), blank_byte);
            run.bytes.push_back(bytes[column]);
        }
    }
    return planes;
}

}  // namespace msx2kit::asmgen
