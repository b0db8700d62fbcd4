#include "asmgen/read/painted_map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "asmgen/read/tile_grid.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace {

class Painting {
public:
    Painting(const MapSpec& spec, Inputs& inputs)
        : spec_(spec), inputs_(inputs), image_(inputs.read_png(spec.art.file)) {
        if (!uses_only_16_entries(image_)) forget_entries(image_);
        region_ = region_of(spec.art, image_.width, image_.height);
        const int side = spec.tile_size ? spec.tile_size->value : tile_pixels;
        size_ = block_size(spec, side, side);
        check_map_size(spec, region_.width, region_.height, size_, size_);
        columns_ = (region_.width + size_ - 1) / size_, rows_ = (region_.height + size_ - 1) / size_;
    }

    Collage read() {
        Collage collage = cut();
        collage.width = region_.width, collage.height = region_.height;
        for (const auto& name : spec_.solid.names) add_barriers(name, true, collage);
        for (const auto& name : spec_.passable.names) add_barriers(name, false, collage);
        for (const auto& name : spec_.over) add_over(name, collage);
        return collage;
    }

private:
    /// Transparent where it reaches past the region.
    Image cell_of(const Image& image, int cell) const {
        const int x = cell % columns_ * size_, y = cell / columns_ * size_;
        Image square = filled_image(size_, size_);
        square.palette = image.palette;
        draw(square,
             crop(image, {region_.x + x, region_.y + y, std::min(size_, region_.width - x),
                          std::min(size_, region_.height - y)}),
             0, 0);
        return square;
    }

    /// A tile's number is that of the first cell that looks like it, counting row by row.
    Collage cut() const {
        TileGrid grid{.columns = columns_, .rows = rows_, .place_of = [&](int, int) { return spec_.place; }};
        std::unordered_multimap<std::size_t, int> by_hash;
        for (int cell = 0; cell < columns_ * rows_; ++cell) {
            const std::vector<Pixel> pixels = cell_of(image_, cell).pixels;
            const std::size_t hash = std::hash<std::string_view>{}(
                {reinterpret_cast<const char*>(pixels.data()), pixels.size() * sizeof(Pixel)});
            const auto [first, end] = by_hash.equal_range(hash);
            const auto same = std::find_if(
                first, end, [&](const auto& seen) { return cell_of(image_, seen.second).pixels == pixels; });
            grid.cells.push_back(same != end ? same->second : by_hash.emplace(hash, cell)->second);
        }
        MapSpec numbered = spec_;
        numbered.art.region.reset();
        numbered.over.clear();
        for (Selection* selection : {&numbered.solid, &numbered.passable}) {
            selection->names.clear();
            for (Given<int>& tile : selection->tiles)
                if (tile.value < std::ssize(grid.cells)) tile.value = grid.cells[tile.value];
        }
        return collage_of(grid,
                          {columns_ * rows_, size_, spec_.art.file.file.filename().string(),
                           [this](int cell) { return cell_of(image_, cell); }},
                          numbered);
    }

    Image read_overlay(const Given<std::string>& name) const {
        if (extension_of(name.value).empty()) {
            throw Error(name.place, fmt::format("a painted map has no layer {}", in_quotes(name.value)),
                        R"(name an image to lay on it, such as "walls.png")");
        }
        return inputs_.read_png(file_named_at(name.place, name.value));
    }

    Error wrong_size(const Given<std::string>& name, const Image& overlay, const char* way_out) const {
        return {name.place,
                fmt::format("{} is {}x{}, and the map is {}x{}", in_quotes(name.value), overlay.width, overlay.height,
                            image_.width, image_.height),
                way_out};
    }

    /// It marks the cells that are at least half painted. In an image with no transparency, black is bare.
    void add_barriers(const Given<std::string>& name, bool solid, Collage& collage) const {
        const Image marks = read_overlay(name);
        const int shrink = (image_.width + marks.width - 1) / marks.width;
        const auto fits = [&](int by) {
            return (image_.width + by - 1) / by == marks.width && (image_.height + by - 1) / by == marks.height;
        };
        const int by = fits(size_) ? size_ : shrink;
        if (!fits(by) || by > size_)
            throw wrong_size(name, marks, "make it as large as the map, or give it one pixel for each cell");
        const bool has_transparency = marks.has_transparency();
        int marked_cells = 0;
        for (int cell = 0; cell < columns_ * rows_; ++cell) {
            const int left = cell % columns_ * size_, top = cell / columns_ * size_;
            int balance = 0;
            for (int y = top; y < std::min(top + size_, region_.height); ++y) {
                for (int x = left; x < std::min(left + size_, region_.width); ++x) {
                    const Pixel& pixel = marks.at((region_.x + x) / by, (region_.y + y) / by);
                    balance += (has_transparency ? pixel.alpha != 0 : nearest_colour(pixel) != Colour{}) ? 1 : -1;
                }
            }
            if (balance < 0) continue;
            collage.solids.push_back({{{left, top, size_, size_}}, solid});
            ++marked_cells;
        }
        collage.notes.push_back(fmt::format("{} makes {} of its {} cells {}, where it is not {}", name.value,
                                            marked_cells, columns_ * rows_, solid ? "solid" : "passable",
                                            has_transparency ? "transparent" : "black"));
    }

    void add_over(const Given<std::string>& name, Collage& collage) const {
        Image roofs = read_overlay(name);
        if (roofs.width != image_.width || roofs.height != image_.height)
            throw wrong_size(name, roofs, "make it as large as the map");
        if (spec_.art.transparent) make_transparent(roofs, *spec_.art.transparent);
        if (!roofs.has_transparency())
            throw Error(name.place, in_quotes(name.value) + " has no transparency, so it would hide all actors",
                        "erase all but the roofs, or name their background with the key transparent");
        if (roofs.palette != image_.palette || !uses_only_16_entries(roofs)) forget_entries(roofs);
        for (int cell = 0; cell < columns_ * rows_; ++cell) {
            Image square = cell_of(roofs, cell);
            if (std::ranges::all_of(square.pixels, [](const Pixel& pixel) { return pixel.alpha == 0; })) continue;
            collage.over.push_back(
                {static_cast<int>(collage.stamps.size()), cell % columns_ * size_, cell / columns_ * size_});
            collage.placements.push_back(collage.over.back());
            collage.stamps.push_back(std::move(square));
        }
    }

    const MapSpec& spec_;
    Inputs& inputs_;
    Image image_;
    Rectangle region_;
    int size_ = 0, columns_ = 0, rows_ = 0;
};

}  // namespace

Collage read_painted_map(const MapSpec& spec, Inputs& inputs) {
    return Painting(spec, inputs).read();
}

}  // namespace msx2kit::asmgen
