#include "asmgen/read/collage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <unordered_map>

#include "asmgen/read/motion.hpp"
#include "asmgen/read/over.hpp"
#include "asmgen/read/stacks.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

/// Far past the tiles that a map may have: there is no use in counting on.
constexpr std::int64_t most_block_pixels = 4 << 20;
constexpr std::int64_t most_drawn_pixels = 250'000'000;

template <typename Item>
std::string_view bytes_in(const Item* items, std::size_t count) {
    return {reinterpret_cast<const char*>(items), count * sizeof(Item)};
}

int floor_div(int value, int by) {
    return value / by - (value % by < 0 ? 1 : 0);
}

int ceil_div(int value, int by) {
    return floor_div(value + by - 1, by);
}

void check_tile_count(const MapSpec& spec, std::int64_t columns, std::int64_t rows) {
    if (columns <= max_map_tiles && rows <= max_map_tiles) return;
    throw Error({spec.art.file.file},
                fmt::format("the map comes to {}x{} tiles of 16x16 pixels, and the limit is {}x{}", columns, rows,
                            max_map_tiles, max_map_tiles),
                "split it into several maps, or give its [[map]] a region");
}

/// The distinct squares of a collage. Two with the same stamps in the same places are drawn only once.
class Blocks {
public:
    Blocks(const Collage& collage, int side, const std::filesystem::path& file, MotionFinder& motions, Stacks* stacks)
        : size(side),
          columns(ceil_div(collage.width, side)),
          rows(ceil_div(collage.height, side)),
          collage_(collage),
          file_(file),
          motions_(motions) {
        std::vector<std::size_t> ends(static_cast<std::size_t>(columns) * rows);
        std::size_t total = 0;
        for_each_overlap([&](int block, const Placement&) {
            ++ends[block];
            if (++total > 2 * max_placements) throw too_deep();
        });
        std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
        std::vector<Placement> pieces(total);
        for_each_overlap([&](int block, const Placement& piece) { pieces[ends[block]++] = piece; });

        std::unordered_map<std::string_view, int> by_pieces;
        std::vector<int> blocks;  // of each distinct stack
        std::size_t start = 0;
        for (const std::size_t end : ends) {
            const auto [known, is_new] =
                by_pieces.try_emplace(bytes_in(pieces.data() + start, end - start), blocks.size());
            const auto stack = std::span(pieces).subspan(start, end - start);
            if (is_new) blocks.push_back(add(stack));
            cells.push_back(blocks[known->second]);
            if (stacks && is_new) stacks->distinct.emplace_back(stack.begin(), stack.end());
            if (stacks) stacks->squares.push_back(known->second);
            start = end;
        }
    }

    /// A source tile by itself, repeated to fill the block.
    int add_alone(int stamp) {
        std::vector<Placement> pieces;
        const Image& image = collage_.stamps[stamp];
        for (int y = 0; y < size; y += image.height)
            for (int x = 0; x < size; x += image.width) pieces.push_back({stamp, x, y});
        return add(pieces);
    }

    int add(std::span<const Placement> pieces) {
        const auto flatten = [this](std::span<const Placement> stack) {
            drawn_pixels_ += std::ssize(stack) * size * size;
            if (drawn_pixels_ > most_drawn_pixels) throw too_deep();
            return flattened(stack);
        };
        Image image = flatten(pieces);
        motions_.mark(image, pieces, flatten);
        const auto [known, is_new] =
            by_pixels_.try_emplace(bytes_in(image.pixels.data(), image.pixels.size()), images.size());
        if (is_new) images.push_back(std::move(image));
        if (std::ssize(images) * size * size > most_block_pixels) {
            throw Error({file_},
                        fmt::format("the map has over {} different tiles, and the limit is {}", images.size() - 1,
                                    max_tiles_a_map),
                        "build it from fewer tiles, with layers that line up with the 16-pixel grid");
        }
        return known->second;
    }

    const int size, columns, rows;
    std::vector<int> cells;
    std::vector<Image> images;

private:
    /// Most blocks have an opaque tile that fills them, and what lies under that need not be drawn.
    Image flattened(std::span<const Placement> pieces) const {
        const auto cover = std::find_if(pieces.rbegin(), pieces.rend(), [&](const Placement& piece) {
            const Image& stamp = collage_.stamps[piece.stamp];
            return piece.x == 0 && piece.y == 0 && stamp.width == size && stamp.height == size &&
                   !stamp.has_transparency();
        });
        Image image = cover == pieces.rend() ? filled_image(size, size, collage_.background)
                                             : Image{size, size, collage_.stamps[cover->stamp].pixels};
        for (const Placement& piece : std::span(cover.base(), pieces.end()))
            draw(image, collage_.stamps[piece.stamp], piece.x, piece.y);
        return image;
    }

    template <typename Action>
    void for_each_overlap(const Action& action) const {
        for (const auto& [stamp, x, y] : collage_.placements) {
            const int right = std::min(columns, ceil_div(x + collage_.stamps[stamp].width, size));
            const int bottom = std::min(rows, ceil_div(y + collage_.stamps[stamp].height, size));
            for (int row = std::max(0, floor_div(y, size)); row < bottom; ++row) {
                for (int column = std::max(0, floor_div(x, size)); column < right; ++column)
                    action(row * columns + column, Placement{stamp, x - column * size, y - row * size});
            }
        }
    }

    Error too_deep() const {
        return {{file_},
                "the map has too many layers, or too many large tiles that overlap, to be flattened",
                "merge layers, or pick some with the layers key"};
    }

    const Collage& collage_;
    const std::filesystem::path& file_;
    MotionFinder& motions_;
    std::unordered_map<std::string_view, int> by_pixels_;  // views of `images`
    std::int64_t drawn_pixels_ = 0;
};

/// Shrinks each block to one tile, or cuts it into `parts` x `parts`.
class Cutter {
public:
    Cutter(const Blocks& blocks, int parts, SourceMap& map) : blocks_(blocks), parts_(parts), map_(map) {}

    int tile(int block, int column, int row, bool solid) {
        const int part = row % parts_ * parts_ + column % parts_;
        const auto [known, is_new] =
            tiles_.try_emplace((block * parts_ * parts_ + part) * 2 + solid, map_.tiles.size());
        if (!is_new) return known->second;
        const int side = blocks_.size / parts_;
        Image piece = crop(blocks_.images[block], {column % parts_ * side, row % parts_ * side, side, side});
        map_.tiles.push_back({side == tile_pixels ? std::move(piece) : resize(piece, tile_pixels, tile_pixels), solid});
        return known->second;
    }

private:
    const Blocks& blocks_;
    int parts_;
    SourceMap& map_;
    std::unordered_map<int, int> tiles_;
};

/// Those outside the project's region belong to another part of the file.
void add_objects(const Collage& collage, const MapSpec& spec, CellFinder& finder, SourceMap& map) {
    for (auto [object, shape] : collage.objects) {
        object.pieces = finder.cells_of(shape);
        Point first{object.pieces[0].x, object.pieces[0].y}, end = first;
        bool is_on_map = false;
        for (const auto [x, y, width, height] : object.pieces) {
            first = {std::min(first.x, x), std::min(first.y, y)};
            end = {std::max(end.x, x + width), std::max(end.y, y + height)};
            is_on_map = is_on_map || (x < map.columns && y < map.rows && x + width > 0 && y + height > 0);
        }
        object.cell = first;
        object.size = {end.x - first.x, end.y - first.y};
        if (is_on_map || !spec.art.region) map.objects.push_back(std::move(object));
    }
}

bool outside_shows(const MapSpec& spec, const SourceMap& map) {
    const bool small = map.columns * tile_pixels < VIEW_WIDTH || map.rows * tile_pixels < VIEW_HEIGHT;
    return spec.edge == Edge::default_tile || (spec.edge == Edge::clamp && small);
}

}  // namespace

int block_size(const MapSpec& spec, int tile_width, int tile_height) {
    if (!spec.art.scale) return tile_width == tile_height && tile_width % tile_pixels == 0 ? tile_width : tile_pixels;
    const double size = tile_pixels / spec.art.scale->value;
    if (std::abs(size - std::round(size)) > 0.05) {
        throw Error(spec.art.scale->place, fmt::format("at this scale a tile would come from {:.2f} pixels", size),
                    "give 16 over a whole number, such as 0.5 for 32-pixel tiles or 2 for 8-pixel ones");
    }
    return static_cast<int>(std::lround(size));
}

void check_map_size(const MapSpec& spec, std::int64_t width, std::int64_t height, int tile_width, int tile_height) {
    const int size = block_size(spec, tile_width, tile_height);
    check_tile_count(spec, (width + size - 1) / size, (height + size - 1) / size);
}

SourceMap cut_into_tiles(const Collage& collage, const MapSpec& spec) {
    MotionFinder motions(collage, spec);
    Stacks stacks;
    Blocks blocks(collage, block_size(spec, collage.tile_width, collage.tile_height), spec.art.file.file, motions,
                  spec.tile_use.numbers ? &stacks : nullptr);
    const int outside = collage.outside ? blocks.add_alone(collage.outside->stamp) : blocks.add({});
    std::map<std::string, int> named;
    for (const auto& [name, spare] : collage.named) named[name] = blocks.add_alone(spare.stamp);

    SourceMap map{.palette = collage.palette, .notes = collage.notes};
    int parts = spec.art.scale ? 1 : blocks.size / tile_pixels;
    if (parts > 1) {
        const bool enlarged =
            std::ranges::all_of(blocks.images, [&](const Image& image) { return is_enlarged(image, parts); });
        map.notes.push_back(
            enlarged ? fmt::format("its {0}x{0} tiles are exact enlargements, and were shrunk to 16x16", blocks.size)
                     : fmt::format("each {0}x{0} tile was cut into {1} of 16x16", blocks.size, parts * parts));
        if (enlarged) parts = 1;
    }
    if (collage.width % blocks.size != 0 || collage.height % blocks.size != 0)
        map.notes.push_back(fmt::format("its {}x{} pixels were padded to whole tiles", collage.width, collage.height));
    map.columns = blocks.columns * parts;
    map.rows = blocks.rows * parts;
    check_tile_count(spec, map.columns, map.rows);

    const int cell = blocks.size / parts;
    CellFinder finder(cell, map.columns, map.rows, {spec.art.file.file});
    const std::vector<bool> solid = finder.solid_cells(collage.solids);
    Cutter cutter(blocks, parts, map);
    for (int row = 0; row < map.rows; ++row) {
        for (int column = 0; column < map.columns; ++column) {
            const int block = blocks.cells[row / parts * blocks.columns + column / parts];
            map.cells.push_back(cutter.tile(block, column, row, solid[map.cells.size()]));
        }
    }
    for (int part = 0; outside_shows(spec, map) && part < parts * parts; ++part)
        map.outside.push_back(
            cutter.tile(outside, part % parts, part / parts, collage.outside && collage.outside->solid));
    for (const auto& [name, block] : named)
        if (parts == 1) map.named[name] = cutter.tile(block, 0, 0, collage.named.at(name).solid);
    map.own_tiles = map.needed_tiles = map.tiles.size();
    stacks.size = blocks.size, stacks.parts = parts;
    const auto make_tile = [&](std::span<const Placement> stack, bool is_solid) {
        return cutter.tile(blocks.add(stack), 0, 0, is_solid);
    };
    if (spec.tile_use.numbers) add_tile_facts(collage, spec, stacks, make_tile, map);
    add_objects(collage, spec, finder, map);
    map.over = cut_over_masks(collage, cell, map.columns, map.rows);
    motions.settle(map);
    return map;
}

}  // namespace msx2kit::asmgen
