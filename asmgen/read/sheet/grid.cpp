#include "asmgen/read/sheet/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "asmgen/read/art.hpp"

namespace msx2kit::asmgen::sheet_files {
namespace {

constexpr Pixel gb_studio_key = opaque(0x65FF00);
constexpr int gb_studio_side = 16, lpc_side = 64;

bool is_drawn(const Pixel& pixel) {
    return pixel.alpha >= 128;
}

bool has_drawing(const Image& image, const Rectangle& area) {
    for (int y = area.y; y < area.y + area.height; ++y) {
        for (int x = area.x; x < area.x + area.width; ++x)
            if (is_drawn(image.at(x, y))) return true;
    }
    return false;
}

/// How much of the drawing the cuts into so many equal columns, or rows, go through: 0 if they miss it, and about 1
/// if they are no better than any other lines. With `stride` 2, only every other cut counts, from the first.
double share_cut(const Image& image, bool columns, int count, int stride = 1) {
    const int length = columns ? image.width : image.height, breadth = columns ? image.height : image.width;
    const auto drawn = [&](int along, int at) { return is_drawn(columns ? image.at(along, at) : image.at(at, along)); };
    double crossed = 0, cuts = 0;
    for (int cut = 1; cut < count; cut += stride, ++cuts) {
        const int along = cut * (length / count);
        for (int at = 0; at < breadth; ++at) crossed += drawn(along - 1, at) && drawn(along, at);
    }
    const double usual = static_cast<double>(std::ranges::count_if(image.pixels, is_drawn)) / length;
    return crossed == 0 ? 0 : crossed / cuts / usual;
}

bool cuts_cleanly(const Image& image, bool columns, int count) {
    return (columns ? image.width : image.height) % count == 0 && share_cut(image, columns, count) < 0.2;
}

Image in_a_row(const std::vector<Image>& frames) {
    const int width = frames.front().width;
    Image row = filled_image(width * static_cast<int>(frames.size()), frames.front().height);
    for (int number = 0; const Image& frame : frames) draw(row, frame, width * number++, 0);
    return row;
}

class GridFinder {
public:
    GridFinder(const CharacterSpec& spec, std::vector<std::string>& remarks)
        : spec_(spec), sheet_(spec.sheet), frame_(sheet_.frame), remarks_(remarks) {}

    Grid find(Reel reel) {
        take_image(std::move(reel));
        const bool is_plain = sheet_.layout == Layout::rows || sheet_.layout == Layout::columns;
        const bool guesses = is_plain && !frame_ && sheet_.margin == Point{} && sheet_.spacing == Point{};
        if (spec_.art.scale) (guesses ? grid_.scale_done : grid_.scale_to_do) = spec_.art.scale->value;
        if (guesses) image_ = scaled(std::move(image_), spec_.art);
        if (sheet_.layout == Layout::gb_studio) make_transparent(image_, gb_studio_key);
        if (!image_.has_transparency() && !spec_.art.transparent) key_out_background(guesses);
        if (guesses) shrink_enlargement();
        lay_cells(frame_ ? *frame_ : usual_frame());
        if (guesses) check_guess();
        if (sheet_.layout == Layout::rpg_maker) pick_of_eight();
        if (sheet_.layout == Layout::lpc && !spec_.art.scale && grid_.cell_size.x > max_frame_side)
            grid_.scale_to_do = static_cast<double>(max_frame_side) / grid_.cell_size.x;
        return std::move(grid_);
    }

private:
    /// The canvas of an animated file is its frame, unless it is cut up like any sheet.
    void take_image(Reel reel) {
        const Point canvas{reel.frames.front().width, reel.frames.front().height};
        const bool is_small = canvas.x <= max_frame_side && canvas.y <= max_frame_side;
        const bool is_animated = reel.frames.size() > 1 || (!reel.tags.empty() && (is_small || frame_));
        const bool is_cut =
            frame_ ? *frame_ != canvas : sheet_.layout == Layout::rpg_maker || sheet_.layout == Layout::lpc;
        // Only Aseprite gives a lone frame a time. At 32x16 it is a row of two, as its PNG would be.
        const bool is_one_figure =
            !reel.milliseconds.empty() && is_small && canvas != Point{2 * tile_pixels, tile_pixels};
        if (is_cut || (!is_animated && !is_one_figure)) {
            if (reel.frames.size() > 1)
                remarks_.push_back(
                    fmt::format("only the first of the file's {} frames was cut up", reel.frames.size()));
            image_ = std::move(reel.frames.front());
            return;
        }
        image_ = in_a_row(reel.frames);
        frame_ = canvas;
        is_timeline_ = true;
        if (!is_animated) return;
        grid_.milliseconds = std::move(reel.milliseconds);
        grid_.tags = std::move(reel.tags);
    }

    void key_out_background(bool guesses) {
        const bool one_cell = guesses ? image_.width == image_.height && image_.height % (4 * tile_pixels) != 0
                                      : frame_ == Point{image_.width, image_.height};
        const bool by_entry = image_.palette && one_cell;
        const Point corner = image_.holds({sheet_.margin.x, sheet_.margin.y, 1, 1}) ? sheet_.margin : Point{};
        const Pixel key = image_.at(corner.x, corner.y);
        const auto is_key = [&](const Pixel& pixel) { return by_entry ? pixel.entry == 0 : pixel.same_colour(key); };
        if (!guesses && std::ranges::all_of(image_.pixels, is_key)) return;  // a plain block, such as a shot
        if (key.same_colour(gb_studio_key) && guesses && image_.height == gb_studio_side && sheet_.directions.empty() &&
            (image_.width == 3 * gb_studio_side || image_.width == 6 * gb_studio_side))
            remarks_.emplace_back(R"(if it is from GB Studio, as its green suggests, add layout = "gb-studio")");
        std::ranges::replace_if(image_.pixels, is_key, Pixel{});
    }

    /// Art that was saved at a whole multiple of its size.
    void shrink_enlargement() {
        const bool by_rows = sheet_.layout == Layout::rows;
        const int strips = sheet_.directions.empty() ? 4 : static_cast<int>(sheet_.directions.size());
        const int extent = by_rows ? image_.height : image_.width, other = by_rows ? image_.width : image_.height;
        const bool has_strips = extent % (strips * tile_pixels) == 0 && other % (extent / strips) == 0;
        const int side = has_strips ? extent / strips : extent, factor = side / tile_pixels;
        if (factor < 2 || side % tile_pixels != 0 || other % side != 0 || !is_enlarged(image_, factor)) return;
        remarks_.push_back(fmt::format("its {0}x{0} cells are exact enlargements, and were shrunk to 16x16", side));
        image_ = resize(image_, image_.width / factor, image_.height / factor);
        grid_.scale_done /= factor;
    }

    Point usual_frame() const {
        if (sheet_.layout == Layout::rpg_maker) return rpg_maker_frame();
        if (sheet_.layout != Layout::lpc) return {tile_pixels, tile_pixels};
        // The whole sheet is 13 frames wide, and the walk by itself is 9x4.
        for (const int columns : {13, 9}) {
            const int side = image_.width / columns;
            if (side != 0 && side < lpc_side && side % 8 == 0 && side * columns == image_.width &&
                image_.height % side == 0 && (columns == 13 || image_.height == 4 * side))
                return {side, side};
        }
        return {lpc_side, lpc_side};
    }

    /// One character is 3x4 frames, or 4x4 in RPG Maker XP, and eight are 12x8. A name with $ marks a single one.
    Point rpg_maker_frame() const {
        const int width = image_.width - 2 * sheet_.margin.x + sheet_.spacing.x;
        const int height = image_.height - 2 * sheet_.margin.y + sheet_.spacing.y;
        const bool is_single = spec_.art.file.file.filename().string().substr(0, 2).find('$') != std::string::npos;
        const bool may_be_eight = width % 12 == 0 && height % 8 == 0;
        Point cells{3, 4};
        if (may_be_eight && (sheet_.index.value_or(0) > 0 ||
                             (!is_single && (sheet_.index || width > height || cuts_cleanly(image_, true, 12))))) {
            cells = {12, 8};
            // Twelve columns of a single character would be mere strips.
            if (sheet_.index.value_or(0) == 0 && width / 12 < 8) cells = {3, 4};
        } else if (width % 3 != 0 || (cuts_cleanly(image_, true, 4) && !cuts_cleanly(image_, true, 3))) {
            cells = {4, 4};
        }
        const Point frame{width / cells.x - sheet_.spacing.x, height / cells.y - sheet_.spacing.y};
        if (width % cells.x != 0 || height % cells.y != 0 || frame.x < 1 || frame.y < 1)
            throw Error(sheet_.place_of("layout"),
                        fmt::format("the image is {}x{}, which is not 3x4, 4x4 or 12x8 frames as in RPG Maker",
                                    image_.width, image_.height),
                        "give frame = [width, height], or a region");
        return frame;
    }

    void lay_cells(Point size) {
        grid_.cell_size = size;
        if (!is_timeline_) grid_.origin = sheet_.margin, grid_.spacing = sheet_.spacing;
        const Point origin = grid_.origin, spacing = grid_.spacing;
        grid_.columns = std::max(0, image_.width - origin.x + spacing.x) / (size.x + spacing.x);
        grid_.rows = std::max(0, image_.height - origin.y + spacing.y) / (size.y + spacing.y);
        if (grid_.count() == 0)
            throw Error(sheet_.place_of("frame"),
                        fmt::format("the image is {}x{}, and has no room for a frame of {}x{}{}", image_.width,
                                    image_.height, size.x, size.y, origin == Point{} ? "" : " after its margin"),
                        "give the size of one frame as frame = [width, height]");
        if (grid_.count() > max_sheet_cells)
            throw Error(sheet_.place_of("frame"),
                        fmt::format("the image has {} cells, and the limit is {}", grid_.count(), max_sheet_cells),
                        "take the character's part of it with region");
        const Rectangle last = grid_.area_of(grid_.count() - 1);
        const Point end{last.x + size.x + std::max(origin.x, spacing.x),
                        last.y + size.y + std::max(origin.y, spacing.y)};
        if (has_drawing(image_, {end.x, 0, image_.width - end.x, image_.height}) ||
            has_drawing(image_, {0, end.y, image_.width, image_.height - end.y}))
            remarks_.push_back(fmt::format("its frames end at {}x{} of {}x{}, and the art beyond them is left out",
                                           last.x + size.x, last.y + size.y, image_.width, image_.height));
    }

    /// Without a key to say otherwise, only a plain sheet of 16x16 is taken.
    void check_guess() {
        const std::string size = fmt::format("the image is {}x{}", image_.width, image_.height);
        if (image_.width % tile_pixels != 0 || image_.height % tile_pixels != 0)
            throw Error(spec_.art.file.place, size + ", which is no whole number of 16x16 frames",
                        "give the size of a frame as frame = [width, height], and any margin and spacing; or a layout, "
                        "a region or a scale");
        if (sheet_.layout != Layout::rows || !sheet_.directions.empty()) return;
        if (grid_.rows != 1 && grid_.rows != 4 && !sheet_.mirror.value_or(false) && sheet_.animations.empty())
            throw Error(
                spec_.art.file.place,
                fmt::format("{}: that is {} rows of 16x16 frames, and a sheet has one row, or four (down, left, "
                            "right, up), unless a key says what they are",
                            size, grid_.rows),
                R"(name the rows, as in directions = ["down", "right", "up"]; or give a layout or animations; )"
                "or, if the frames have another size, frame = [width, height]");
        const Point doubled{halves(true, grid_.columns) ? 32 : 16, halves(false, grid_.rows) ? 32 : 16};
        if (doubled != grid_.cell_size) {
            remarks_.push_back(
                fmt::format("these frames cut through its figures; if each is {0}x{1}, add frame = [{0}, {1}]",
                            doubled.x, doubled.y));
        } else if (grid_.columns == 3 && grid_.rows == 4) {
            remarks_.emplace_back(R"(if it should stand on the middle frame of a row, add layout = "rpg-maker")");
        }
    }

    bool halves(bool columns, int count) const {
        return count % 2 == 0 && count > 2 && share_cut(image_, columns, count, 2) > 0.8 &&
               cuts_cleanly(image_, columns, count / 2);
    }

    void pick_of_eight() {
        const bool is_eight = grid_.columns == 12 && grid_.rows == 8;
        const int index = sheet_.index.value_or(0);
        if (!is_eight && (grid_.rows != 4 || grid_.columns < 3 || grid_.columns > 4 || index > 0))
            throw Error(sheet_.place_of(index > 0 ? "index" : "layout"),
                        fmt::format("the image is {}x{} frames of {}x{}, and {}", grid_.columns, grid_.rows,
                                    grid_.cell_size.x, grid_.cell_size.y,
                                    index > 0 ? "a sheet of eight is 12x8" : "RPG Maker's are 3x4, 4x4 or 12x8"),
                        index > 0 ? "delete index, or correct frame" : "correct frame, or give a region");
        if (!is_eight) return;
        const Rectangle first = grid_.area_of(index / 4 * 4 * 12 + index % 4 * 3);
        grid_.origin = {first.x, first.y}, grid_.columns = 3, grid_.rows = 4;
        remarks_.push_back(fmt::format("it is index = {} of a sheet of eight, which count from 0", index));
    }

    const CharacterSpec& spec_;
    const SheetSpec& sheet_;
    std::optional<Point> frame_;
    std::vector<std::string>& remarks_;
    Grid grid_;
    Image& image_ = grid_.image;
    bool is_timeline_ = false;
};

}  // namespace

Rectangle Grid::area_of(int cell) const {
    return {origin.x + cell % columns * (cell_size.x + spacing.x),
            origin.y + cell / columns * (cell_size.y + spacing.y), cell_size.x, cell_size.y};
}

bool Grid::is_blank(int cell) const {
    return !has_drawing(image, area_of(cell));
}

Grid find_grid(Reel reel, const CharacterSpec& spec, std::vector<std::string>& remarks) {
    return GridFinder(spec, remarks).find(std::move(reel));
}

}  // namespace msx2kit::asmgen::sheet_files
