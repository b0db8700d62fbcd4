#include "toolchain/video_use.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "asmgen/fit/tile_limits.hpp"
#include "asmgen/read/words.hpp"
#include "game/hardware/memory_map.h"
#include "game/tables/map_tables.h"

namespace msx2kit::toolchain {
namespace {

constexpr int vram_bytes = 128 * 1024, vram_row_bytes = 128, rows_a_page = 256;

int tile_count(const asmgen::Map& map) {
    return static_cast<int>(asmgen::count_looks(map));
}

int tiles_in_vram(const asmgen::Map& map) {
    return is_wide(map) ? WIDE_SLOTS : static_cast<int>(map.tiles.size());
}

/// The scroller's two pages, or else the screen and the copy from which a picture fades out.
int screen_rows(const asmgen::Assets& assets) {
    if (!assets.maps.empty()) return 2 * rows_a_page;
    int tallest = assets.title ? assets.title->bitmap.height : 0;
    for (const asmgen::Picture& picture : assets.pictures) tallest = std::max(tallest, picture.bitmap.height);
    return VIEW_HEIGHT + tallest;
}

bool has_windows(const asmgen::Assets& assets) {
    const auto speaks = [](const asmgen::MapObject& object) {
        return std::ranges::any_of(object.properties,
                                   [](const auto& entry) { return asmgen::lower_case(entry.first) == "text"; });
    };
    return asmgen::is_programmed(assets) ||
           std::ranges::any_of(assets.maps, [&](const auto& map) { return std::ranges::any_of(map.objects, speaks); });
}

}  // namespace

std::string describe_video_use(const asmgen::Assets& assets) {
    std::string text;
    std::vector<std::string> parts;
    int total = 0;
    const auto add = [&](int rows, std::string_view purpose) {
        total += rows * vram_row_bytes;
        parts.push_back(fmt::format("{} {}", purpose, rows * vram_row_bytes));
    };
    add(screen_rows(assets), "screen");
    if (!assets.maps.empty()) {
        const asmgen::Map& fullest = *std::ranges::max_element(assets.maps, {}, tile_count);
        text =
            fmt::format("Tiles: {} of {}, on the map {}\n", tile_count(fullest), asmgen::max_tiles_a_map, fullest.name);
        add(tiles_in_vram(*std::ranges::max_element(assets.maps, {}, tiles_in_vram)), "tiles");  // a row for each
        add(vram_bytes / vram_row_bytes - SPRITE_TABLES_ROW, "sprites");
        if (fullest.status_bar) add(SPRITE_TABLES_ROW - BAR_ROW, "status bar");
    }
    if (has_windows(assets)) add(VIEW_HEIGHT, "windows");
    return text + fmt::format("VRAM: {} of {} bytes: {}\n", total, vram_bytes, fmt::join(parts, ", "));
}

}  // namespace msx2kit::toolchain
