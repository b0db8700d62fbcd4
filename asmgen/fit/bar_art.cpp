#include "asmgen/fit/bar_art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "asmgen/fit/bar_lettering.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/text/unicode.hpp"
#include "game/tables/bar_tables.h"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr int slice_width = 8, widest_bar_cell = 32;

constexpr int whole_bytes(int width) {
    return width + width % 2;
}

/// Paints one field after another.
class BarPainter {
public:
    BarPainter(BarArt& art, const std::optional<Font>& font) : art_(art), font_(font) {}

    void add(const BarFieldSpec& field, const Image& image) {
        field_ = &field;
        art_.fields.push_back({.name = field.name, .kind = BAR_LEVELS});
        if (field.position.value.x % 2 != 0)
            throw Error(field.position.place,
                        fmt::format("{} is at x = {}, and a field begins at an even x", in_quotes(field.name),
                                    field.position.value.x),
                        "move it by a pixel");
        switch (field.kind) {
            case BarFieldSpec::Kind::number:
                return add_digits(image);
            case BarFieldSpec::Kind::text:
                return field.texts.empty() ? add_letters(image) : add_texts(image);
            case BarFieldSpec::Kind::gauge:
                return add_gauge(image);
            case BarFieldSpec::Kind::icon:
                return add_icons(image);
        }
    }

private:
    BarFieldPlan& plan() { return art_.fields.back(); }

    /// The tails of a font's letters may hang out of the bar.
    Point frame_for(const Lettering& lettering) const {
        if (field_->size) return field_->size->value;
        Point size{2, 1};
        for (const auto& [character, image] : lettering) size = {std::max(size.x, image.width), image.height};
        constexpr int longest_tail = 2;
        if (const int over = field_->position.value.y + size.y - BAR_HEIGHT; !field_->art && over <= longest_tail)
            size.y -= std::clamp(over, 0, size.y - 1);
        return size;
    }

    /// One for each character, in the middle of a frame; an empty one where there is none.
    static std::vector<Image> framed(const Lettering& lettering, std::u32string_view characters, Point frame) {
        std::vector<Image> pictures;
        for (const char32_t character : characters) {
            Image& picture = pictures.emplace_back(filled_image(frame.x, frame.y));
            if (const auto found = lettering.find(character); found != lettering.end())
                stamp(picture, found->second, std::max(0, frame.x - found->second.width) / 2);
        }
        return pictures;
    }

    /// Cut off at the edges. Unlike `draw`, it keeps lightest_ink what it is.
    static void stamp(Image& image, const Image& top, int left) {
        for (int y = 0; y < std::min(image.height, top.height); ++y)
            for (int x = std::max(0, left); x < std::min(image.width, left + top.width); ++x)
                if (top.at(x - left, y).alpha != 0) image.at(x, y) = top.at(x - left, y);
    }

    void require(const Lettering& lettering, std::u32string_view characters, const Place& place) const {
        for (const char32_t character : characters) {
            if (lettering.contains(character)) continue;
            throw Error(place,
                        fmt::format("{} needs {}, which its {} lacks", in_quotes(field_->name), describe(character),
                                    field_->art ? "image" : "font"),
                        field_->art ? "add it to the image and to alphabet" : "name a font that has it in [font]");
        }
    }

    void add_digits(const Image& image) {
        constexpr std::u32string_view digits = U"0123456789";
        const Lettering lettering = lettering_of(*field_, image, font_, digits);
        require(lettering, digits, field_->place);
        const Point frame = frame_for(lettering);
        plan().kind = BAR_DIGITS;
        check_room(field_->count * whole_bytes(frame.x), frame.y, frame.x);
        for (int left = field_->count; left > 0; --left)
            add_cell(framed(lettering, field_->zeros || left == 1 ? U"00123456789" : U" 0123456789", frame));
    }

    void add_letters(const Image& image) {
        std::u32string characters(BAR_LETTER_COUNT, 0);
        std::iota(characters.begin(), characters.end(), BAR_FIRST_LETTER);
        const Lettering lettering = lettering_of(*field_, image, font_, characters);
        const Point frame = frame_for(lettering);
        plan().kind = BAR_LETTERS;
        check_room(field_->count * whole_bytes(frame.x), frame.y, frame.x);
        const std::vector<Image> pictures = framed(lettering, characters, frame);
        for (int n = 0; n < field_->count; ++n) add_cell(pictures);
    }

    void add_texts(const Image& image) {
        std::u32string all;
        for (const Text& text : field_->texts) all += characters_of(text);
        const Lettering lettering = lettering_of(*field_, image, font_, all);
        const int height = frame_for(lettering).y;
        std::vector<Image> lines{filled_image(VIEW_WIDTH, std::min(height, BAR_HEIGHT))};
        int width = 1;
        for (const Text& text : field_->texts) {
            const std::u32string characters = characters_of(text);
            require(lettering, characters, text.place);
            Image line = lines.front();
            int x = 0;
            for (const char32_t character : characters)
                stamp(line, lettering.at(character), x), x += lettering.at(character).width;
            lines.push_back(std::move(line));
            width = std::max(width, x);
        }
        check_room(width, height, slice_width);
        for (int x = 0; x < width; x += slice_width) {
            std::vector<Image> pictures;
            pictures.reserve(lines.size());
            for (const Image& line : lines)
                pictures.push_back(crop(line, {x, 0, std::min(slice_width, width - x), height}));
            add_cell(pictures);
            for (int value = 1; value < std::ssize(lines); ++value) plan().thresholds.push_back(value);
        }
    }

    /// Any value above 0 shows a pixel.
    void add_gauge(const Image& image) {
        const Point size = field_->size ? field_->size->value : Point{image.width, image.height};
        check_room(size.x, size.y, slice_width);
        const Image full = field_->art ? image : filled_image(size.x, size.y, field_->colour.value_or(lightest_ink));
        for (int x = 0; x < size.x; x += slice_width) {
            const int width = std::min(slice_width, size.x - x);
            std::vector<Image> pictures(slice_width + 1, filled_image(width, size.y));
            for (int step = 1; step <= slice_width; ++step) {
                const int shown = std::min(step, width);
                stamp(pictures[step], crop(full, {x, 0, shown, size.y}), 0);
                plan().thresholds.push_back((x + shown - 1) * field_->most.value_or(size.x) / size.x + 1);
            }
            add_cell(pictures);
        }
    }

    void add_icons(const Image& image) {
        const bool is_row_of_squares = image.height <= BAR_HEIGHT && image.width % image.height == 0;
        const Point usual = is_row_of_squares            ? Point{image.height, image.height}
                            : image.height <= BAR_HEIGHT ? Point{image.width, image.height}
                                                         : Point{BAR_HEIGHT, BAR_HEIGHT};
        std::vector<Image> pictures = frames_of_field(*field_, image, usual);
        const int frames = static_cast<int>(pictures.size()), width = pictures[0].width, height = pictures[0].height;
        if (frames > 0xFF)
            throw Error(field_->art->file.place,
                        fmt::format("the image of {} holds {} frames of {}x{}, and the limit is 255",
                                    in_quotes(field_->name), frames, width, height),
                        "take a part of it with region = [x, y, width, height]");
        check_room(field_->count * whole_bytes(width), height, width);
        pictures.insert(pictures.begin(), filled_image(width, height));
        for (int n = 0; n < field_->count; ++n) add_cell(pictures);
        plan().thresholds.resize(static_cast<std::size_t>(field_->count) * frames);
        std::iota(plan().thresholds.begin(), plan().thresholds.end(), 1);
    }

    void check_room(int width, int height, int cell_width) const {
        const auto [x, y] = field_->position.value;
        const std::string what =
            fmt::format("{} takes {}x{} pixels from [{}, {}]", in_quotes(field_->name), width, height, x, y);
        if (x + width > VIEW_WIDTH || y + height > BAR_HEIGHT)
            throw Error(field_->position.place,
                        fmt::format("{}, and the status bar is {}x{}", what, VIEW_WIDTH, BAR_HEIGHT),
                        "move it, or make it smaller");
        if (cell_width > widest_bar_cell)
            throw Error(field_->place,
                        fmt::format("the frames of {} are {} pixels wide, and the limit is {}", in_quotes(field_->name),
                                    cell_width, widest_bar_cell),
                        "give the size of one as frame = [width, height]");
        for (const BarFieldPlan& other : art_.fields) {
            if (other.cells.empty()) continue;
            const Rectangle &first = other.cells.front(), &last = other.cells.back();
            if (x >= last.x + last.width || first.x >= x + width || y >= first.y + first.height ||
                first.y >= y + height)
                continue;
            throw Error(field_->position.place,
                        fmt::format("{}, and {} takes {}x{} from [{}, {}]", what, in_quotes(other.name),
                                    last.x + last.width - first.x, first.height, first.x, first.y),
                        "move them apart, or give letters a smaller frame = [width, height]");
        }
    }

    /// To the right of the field's last.
    void add_cell(const std::vector<Image>& pictures) {
        if (art_.cells.size() == BAR_MOST_CELLS)
            throw Error(field_->place,
                        fmt::format("with {} the status bar has more than the limit of {} cells",
                                    in_quotes(field_->name), BAR_MOST_CELLS),
                        "each digit, letter and icon is one, and so are 8 pixels of a gauge or of texts: use fewer");
        std::vector<Rectangle>& cells = plan().cells;
        const Rectangle place{cells.empty() ? field_->position.value.x : cells.back().x + cells.back().width,
                              field_->position.value.y, whole_bytes(pictures[0].width), pictures[0].height};
        cells.push_back(place);
        Image& all = art_.cells.emplace_back(Image{.width = place.width});
        for (const Image& picture : pictures) {
            Image shown = crop(art_.image, place);
            for (int y = 0; y < picture.height; ++y)
                for (int x = 0; x < picture.width; ++x) paint(shown.at(x, y), picture.at(x, y), pictures.size());
            all.pixels.insert(all.pixels.end(), shown.pixels.begin(), shown.pixels.end());
            all.height += place.height;
        }
    }

    /// A picture is one of so many that its cell shows.
    void paint(Pixel& pixel, const Pixel& top, std::size_t pictures) {
        if (top.alpha == 0) return;
        pixel = top.alpha == 255 ? top : blend(top, pixel.alpha == 0 ? opaque(0) : pixel);
        if (pixel != lightest_ink) art_.colours.add(pixel, 1.0 / static_cast<double>(pictures));
    }

    BarArt& art_;
    const std::optional<Font>& font_;
    const BarFieldSpec* field_ = nullptr;
};

}  // namespace

BarArt prepare_bar(const BarSpec& spec, const std::optional<Font>& font,
                   const std::function<Image(const ArtSpec&)>& read_image) {
    const auto read = [&](const ArtSpec& art) {
        Image image = read_image(art);
        forget_entries(image);
        return image;
    };
    BarArt art{.image = read(spec.art)};
    if (art.image.width != VIEW_WIDTH || art.image.height != BAR_HEIGHT)
        throw Error(spec.art.file.place,
                    fmt::format("the status bar's image is {}x{}, and it must be {}x{}", art.image.width,
                                art.image.height, VIEW_WIDTH, BAR_HEIGHT),
                    "draw it at that size, or take a part with region = [0, 0, 240, 16], or set scale");
    for (Pixel& pixel : art.image.pixels)
        if (pixel.alpha != 0 && pixel.alpha != 255) pixel = blend(pixel, opaque(0));
    art.colours = histogram_of(art.image);
    BarPainter painter(art, font);
    for (const BarFieldSpec& field : spec.fields) painter.add(field, field.art ? read(*field.art) : Image{});
    return art;
}

StatusBar fit_bar(const BarArt& art, const FittedPalette& palette) {
    const auto lightest = std::ranges::max_element(palette.colours(), {}, [](Colour colour) {
        return 3 * colour.red + 6 * colour.green + colour.blue;  // as the runtime picks the ink of windows
    });
    const std::uint8_t ink = palette.entry_for(to_pixel(*lightest)), border = palette.darkest();
    const auto fitted = [&](const Image& image) {
        Bitmap bitmap{image.width, image.height};
        for (const Pixel& pixel : image.pixels)
            bitmap.pixels.push_back(pixel.alpha == 0 ? border : pixel == lightest_ink ? ink : palette.entry_for(pixel));
        return bitmap;
    };
    StatusBar bar{art.fields, fitted(art.image)};
    for (const Image& cell : art.cells) bar.cells.push_back(fitted(cell));
    return bar;
}

}  // namespace msx2kit::asmgen
