#include "asmgen/read/sheet/placement.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace msx2kit::asmgen::sheet_files {
namespace {

Rectangle overlap(const Rectangle& one, const Rectangle& other) {
    const int x = std::max(one.x, other.x), y = std::max(one.y, other.y);
    return {x, y, std::min(one.x + one.width, other.x + other.width) - x,
            std::min(one.y + one.height, other.y + other.height) - y};
}

/// Images of one size, and a box in them, that change together.
class Figures {
public:
    Figures(std::vector<Image> images, Rectangle box) : images_(std::move(images)), box_(box) {}

    Point size() const { return {images_.front().width, images_.front().height}; }
    bool fit() const { return size().x <= max_frame_side && size().y <= max_frame_side; }
    const Rectangle& box() const { return box_; }
    const Image& operator[](std::size_t number) const { return images_[number]; }
    std::vector<Image> images() && { return std::move(images_); }

    /// Of all that is drawn in any. If nothing is, the point at the bottom middle.
    Rectangle bounds() const {
        Point least{size().x, size().y}, most{-1, -1};
        for (const Image& image : images_) {
            for (int y = 0; y < image.height; ++y) {
                for (int x = 0; x < image.width; ++x) {
                    if (image.at(x, y).alpha == 0) continue;
                    least = {std::min(least.x, x), std::min(least.y, y)};
                    most = {std::max(most.x, x), std::max(most.y, y)};
                }
            }
        }
        if (most.x < 0) return {size().x / 2, size().y - 1, 1, 1};
        return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
    }

    /// The largest factor by which all are enlarged, from no less than 16 pixels.
    int enlargement() const {
        for (int factor = std::max(size().x, size().y) / tile_pixels; factor > 1; --factor) {
            if (size().x % factor == 0 && size().y % factor == 0 &&
                std::ranges::all_of(images_, [&](const Image& image) { return is_enlarged(image, factor); }))
                return factor;
        }
        return 1;
    }

    void scale(double factor) {
        for (Image& image : images_) image = resize(image, scaled(image.width, factor), scaled(image.height, factor));
        box_ = scaled(box_, factor, size());
    }

    /// `window` may reach outside them.
    void reframe(const Rectangle& window) {
        for (Image& image : images_) {
            Image moved = filled_image(window.width, window.height);
            draw(moved, image, -window.x, -window.y);
            image = std::move(moved);
        }
        box_ = overlap(box_, window);
        box_.x -= window.x, box_.y -= window.y;
    }

    static int scaled(int length, double factor) { return std::max(1, static_cast<int>(std::lround(length * factor))); }

    static Rectangle scaled(const Rectangle& box, double factor, Point within) {
        const int x = std::min(static_cast<int>(std::lround(box.x * factor)), within.x - 1);
        const int y = std::min(static_cast<int>(std::lround(box.y * factor)), within.y - 1);
        return overlap({x, y, scaled(box.width, factor), scaled(box.height, factor)}, {0, 0, within.x, within.y});
    }

private:
    std::vector<Image> images_;
    Rectangle box_;
};

Rectangle box_in_cell(const Grid& grid, const SheetSpec& sheet) {
    if (!sheet.box) return {0, 0, grid.cell_size.x, grid.cell_size.y};
    const Rectangle& box = *sheet.box;
    const Image drawn{Figures::scaled(grid.cell_size.x, 1 / grid.scale_done),
                      Figures::scaled(grid.cell_size.y, 1 / grid.scale_done)};
    if (!drawn.holds(box))
        throw Error(sheet.place_of("box"),
                    fmt::format("the box [{}, {}, {}, {}] is empty or reaches outside the frame of {}x{}", box.x, box.y,
                                box.width, box.height, drawn.width, drawn.height),
                    "give [x, y, width, height] from the frame's top left");
    return Figures::scaled(box, grid.scale_done, grid.cell_size);
}

Figures cut_out(const std::vector<int>& cells, const Grid& grid, const SheetSpec& sheet) {
    const Point size{Figures::scaled(grid.cell_size.x, grid.scale_to_do),
                     Figures::scaled(grid.cell_size.y, grid.scale_to_do)};
    if (std::int64_t{size.x} * size.y * std::ssize(cells) > max_image_pixels)
        throw Error(sheet.place_of("scale"), fmt::format("this makes each frame {}x{}", size.x, size.y),
                    "use a smaller scale");
    std::vector<Image> images;
    for (const int cell : cells) {
        Image& image = images.emplace_back(crop(grid.image, grid.area_of(cell)));
        image.palette.reset();
        for (Pixel& pixel : image.pixels)
            pixel = pixel.alpha < 128 ? Pixel{} : Pixel{pixel.red, pixel.green, pixel.blue, 255};
    }
    Figures figures(std::move(images), box_in_cell(grid, sheet));
    if (grid.scale_to_do != 1) figures.scale(grid.scale_to_do);
    return figures;
}

/// Only in ways that lose no pixel.
void make_fit(Figures& figures, const Grid& grid, const SheetSpec& sheet, std::vector<std::string>& remarks) {
    if (figures.fit()) return;
    double scale = grid.scale_to_do;
    if (const int factor = figures.enlargement(); factor > 1) {
        figures.scale(1.0 / factor);
        scale /= factor;
        remarks.push_back(fmt::format("its frames are exact enlargements, and were shrunk to {}x{}", figures.size().x,
                                      figures.size().y));
        if (figures.fit()) return;
    }
    const Rectangle bounds = figures.bounds();
    const Point size = figures.size();
    if (const int longer = std::max(bounds.width, bounds.height); longer > max_frame_side)
        throw Error(
            sheet.place_of("frame"),
            fmt::format("the frames are {0}x{1}, the art in them spans {2}x{3}, and the limit is {4}x{4}", size.x,
                        size.y, bounds.width, bounds.height, max_frame_side),
            fmt::format(
                "give scale = {} or less, or {}", std::floor(100 * scale * max_frame_side / (longer + 1)) / 100,
                grid.tags.empty() ? "a smaller frame" : "leave out the largest tags, as in animations.attack = false"));
    Rectangle window{0, 0, std::min(size.x, max_frame_side), std::min(size.y, max_frame_side)};
    window.x = std::clamp((size.x - window.width) / 2, bounds.x + bounds.width - window.width, bounds.x);
    if (size.y > window.height) window.y = bounds.y + bounds.height - window.height;
    figures.reframe(window);
    remarks.push_back(fmt::format("blank edges were cut from its frames of {}x{}", size.x, size.y));
    if (figures.box().width < 1 || figures.box().height < 1)
        throw Error(sheet.place_of("box"), "the box lies in the blank edges that are cut from the frames",
                    "put it on the figure");
}

Image mirror_image(Image image) {
    for (int y = 0; y < image.height; ++y) std::ranges::reverse(std::span(&image.at(0, y), image.width));
    return image;
}

/// Art that keeps to the middle 16 columns, or the lower 16 rows, needs half the sprites and shows the same.
Rectangle parts_in_use(const Figures& figures, bool keeps_box) {
    const auto holds_all = [&, bounds = figures.bounds()](const Rectangle& window) {
        return overlap(bounds, window) == bounds && (!keeps_box || overlap(figures.box(), window) == figures.box());
    };
    const Point size = figures.size();
    Rectangle window{0, 0, size.x, size.y};
    if (const Rectangle middle{(size.x - tile_pixels) / 2, 0, tile_pixels, size.y}; holds_all(middle)) window = middle;
    if (const Rectangle lower{window.x, size.y - tile_pixels, window.width, tile_pixels}; holds_all(lower))
        window = lower;
    return window;
}

}  // namespace

PlacedFrames place_frames(std::span<const Step> steps, const Grid& grid, const SheetSpec& sheet,
                          std::vector<std::string>& remarks) {
    std::vector<int> cells;
    for (const Step& step : steps)
        if (std::ranges::count(cells, step.cell) == 0) cells.push_back(step.cell);
    Figures figures = cut_out(cells, grid, sheet);
    if (grid.scale_to_do != 1)
        remarks.push_back(fmt::format("its frames were scaled to {}x{}", figures.size().x, figures.size().y));
    make_fit(figures, grid, sheet, remarks);

    std::vector<Image> images;
    for (const Step& step : steps) {
        const Image& image = figures[std::ranges::find(cells, step.cell) - cells.begin()];
        images.push_back(step.mirrored ? mirror_image(image) : image);
    }
    Figures frames(std::move(images), figures.box());
    const Point size = frames.size();
    const auto whole_parts = [](int length) { return (length + tile_pixels - 1) / tile_pixels * tile_pixels; };
    const Point parts{whole_parts(size.x), whole_parts(size.y)};
    frames.reframe({-((parts.x - size.x) / 2), size.y - parts.y, parts.x, parts.y});
    frames.reframe(parts_in_use(frames, sheet.box.has_value()));
    const Rectangle box = frames.box();
    return {std::move(frames).images(), box};
}

}  // namespace msx2kit::asmgen::sheet_files
