#include "asmgen/tabulate/picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/tabulate/fade.hpp"

namespace msx2kit::asmgen {
namespace {

Row picture_row(const Picture& picture, int y) {
    const int width = picture.bitmap.width;
    const auto shows = [&](int x) { return x < width && !picture.is_clear[y * width + x]; };
    const auto colour = [&](int x) { return shows(x) ? picture.bitmap.pixels[y * width + x] : 0; };
    Bytes runs;
    PictureRow head{};
    for (int first = 0; first < width; ++first) {
        if (!shows(first)) continue;
        int last = first;
        while (shows(last + 1)) ++last;
        runs.insert(runs.end(), {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(last)});
        for (int x = first & ~1; x <= last; x += 2) runs.push_back(colour(x) << 4 | colour(x + 1));
        ++head.run_count;
        first = last;
    }
    head.to_next = to_word(static_cast<int>(sizeof head - 1 + runs.size()));
    Row row = row_of(head, fmt::format("row {}", y));
    std::ranges::copy(runs, std::back_inserter(row.bytes));
    return row;
}

Far add_bands(const Picture& picture, TableSet& tables) {
    Table bands{picture.name + "_bands", "The place of each 16 rows: a bank, then a 16-bit offset."};
    for (int top = 0; top < picture.bitmap.height; top += PICTURE_BAND_ROWS) {
        Table band{fmt::format("{}_rows_{}", picture.name, top),
                   "A row is its size less one, in 16 bits, the number of its runs, and the runs.\n"
                   "A run is its first x, its last x, and the bytes that hold those pixels."};
        for (int y = top; y < std::min(top + PICTURE_BAND_ROWS, picture.bitmap.height); ++y)
            band.rows.push_back(picture_row(picture, y));
        bands.rows.push_back(row_of(tables.add(picture.name, std::move(band)), fmt::format("from row {}", top)));
    }
    return tables.add(picture.name, std::move(bands));
}

}  // namespace

WorldPicture tabulate_picture(const Picture& picture, bool has_code, int fade_reserve, TableSet& tables) {
    const bool has_half_bytes = picture.position.x % 2 != 0 || picture.bitmap.width % 2 != 0;
    return {.fade = tabulate_fade(picture, fade_reserve, tables),
            .bands = has_code && picture.is_drawn_anywhere ? add_bands(picture, tables) : Far{},
            .has_gaps = has_half_bytes || std::ranges::count(picture.is_clear, true) > 0};
}

}  // namespace msx2kit::asmgen
