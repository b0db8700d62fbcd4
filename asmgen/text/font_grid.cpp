#include "asmgen/text/font_grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/text/unicode.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int clear_shade = -1, magenta_shade = 0xFF00FF;
constexpr char32_t no_character = 0;

/// 0xRRGGBB, or clear_shade.
int shade_of(const Pixel& pixel) {
    return pixel.alpha < 128 ? clear_shade : pixel.red << 16 | pixel.green << 8 | pixel.blue;
}

int lightness_of(int shade) {
    return (3 * (shade >> 16) + 6 * (shade >> 8 & 0xFF) + (shade & 0xFF)) / 10;
}

int shades_apart(int one, int other) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) sum += std::abs((one >> shift & 0xFF) - (other >> shift & 0xFF));
    return sum;
}

class GlyphGrid {
public:
    GlyphGrid(const Font& font, const Image& image) : font_(font), image_(image) {
        if (font.size) refuse("is a picture, so it has no sizes", "delete size in [font]");
        if (!font.cell) refuse("is a grid of letters, and the size of one is not given", "add cell = [width, height]");
        cell_ = *font.cell;
        if (image.width % cell_.x != 0 || image.height % cell_.y != 0) {
            refuse(fmt::format("is {}x{}, which is no whole number of {}x{} cells", image.width, image.height, cell_.x,
                               cell_.y),
                   "correct cell, counting any gap between letters as part of them, or crop the picture");
        }
        columns_ = image.width / cell_.x;
        cell_count_ = columns_ * (image.height / cell_.y);
        has_width_marks_ = magenta_marks_widths();
        find_ink();
    }

    Glyphs glyphs() const {
        Glyphs glyphs;
        const std::u32string characters = font_.characters ? listed_characters() : usual_characters();
        for (int cell = 0; cell < std::ssize(characters); ++cell) {
            const char32_t character = characters[cell];
            if (character == no_character || glyphs.contains(character)) continue;
            Glyph glyph = glyph_at(cell);
            if (glyph.ink.empty() != (character == U' ' || character == U'\u3000')) continue;
            glyphs[character] = std::move(glyph);
        }
        glyphs.try_emplace(U' ', Glyph{.width = has_width_marks_ || font_.proportional ? narrow_space() : cell_.x});
        int lowest = 0;
        for (const auto& [character, glyph] : glyphs)
            for (const Point dot : glyph.ink) lowest = std::max(lowest, dot.y);
        for (auto& [character, glyph] : glyphs)
            for (Point& dot : glyph.ink) dot.y -= lowest + 1;
        return glyphs;
    }

private:
    /// As in GB Studio's fonts: it fills whole columns of cells, and nothing else. Otherwise it is just a colour.
    bool magenta_marks_widths() const {
        bool is_used = false;
        for (int y = 0; y < image_.height; ++y) {
            for (int x = 0; x < image_.width; ++x) {
                const bool is_magenta = shade_of(image_.at(x, y)) == magenta_shade;
                if (is_magenta != (shade_of(image_.at(x, y - y % cell_.y)) == magenta_shade)) return false;
                is_used |= is_magenta;
            }
        }
        return is_used;
    }

    /// Text has one colour, so shadows, outlines and soft edges count as paper.
    void find_ink() {
        std::map<int, int> counts;
        for (const Pixel& pixel : image_.pixels) ++counts[shade_of(pixel)];
        if (has_width_marks_) counts.erase(magenta_shade);
        if (font_.ink) {
            if (!counts.contains(*font_.ink))
                refuse(fmt::format("has no pixel of the ink #{:06X}", *font_.ink), "correct ink, or delete it");
            inks_ = {*font_.ink};
            return;
        }
        if (counts.size() < 2) refuse("has no letters: it is all one colour", "draw them in another");
        const int paper = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
        counts.erase(paper);
        counts.erase(clear_shade);
        const bool is_keyed = paper == clear_shade || paper == magenta_shade;
        const auto strength = [&](int shade) { return is_keyed ? lightness_of(shade) : shades_apart(shade, paper); };
        int strongest = 0;
        for (const auto& [shade, count] : counts) strongest = std::max(strongest, strength(shade));
        for (const auto& [shade, count] : counts)
            if (5 * strength(shade) >= 3 * strongest) inks_.push_back(shade);
        if (inks_.empty()) inks_ = {clear_shade};  // the letters are cut out of the paper
    }

    int narrow_space() const { return (cell_.x + 1) / 2; }

    Glyph glyph_at(int cell) const {
        const Point corner{cell % columns_ * cell_.x, cell / columns_ * cell_.y};
        Glyph glyph;
        for (int x = 0; x < cell_.x; ++x) {
            if (has_width_marks_ && shade_of(image_.at(corner.x + x, corner.y)) == magenta_shade) continue;
            for (int y = 0; y < cell_.y; ++y) {
                if (std::ranges::binary_search(inks_, shade_of(image_.at(corner.x + x, corner.y + y))))
                    glyph.ink.push_back({glyph.width, y});
            }
            ++glyph.width;
        }
        if (glyph.width == 0 || (font_.proportional && glyph.ink.empty())) return {.width = narrow_space()};
        if (!font_.proportional) return glyph;
        const int left = glyph.ink.front().x;
        for (Point& dot : glyph.ink) dot.x -= left;
        glyph.width = glyph.ink.back().x + 2;
        return glyph;
    }

    /// A line break goes on to the next row of cells.
    std::u32string listed_characters() const {
        std::u32string cells;
        std::size_t line_start = 0;
        for (const char32_t character : characters_of({"characters", *font_.characters, font_.place})) {
            if (character != U'\n') {
                cells += character;
                continue;
            }
            if (cells.size() == line_start) cells += no_character;
            cells.resize(line_start = (cells.size() + columns_ - 1) / columns_ * columns_, no_character);
        }
        cells.erase(cells.find_last_not_of(no_character) + 1);
        if (std::ssize(cells) > cell_count_) {
            refuse(
                fmt::format("has {} cells in rows of {}, and characters needs {}", cell_count_, columns_, cells.size()),
                "correct cell or characters");
        }
        return cells;
    }

    /// Where the blank cell of the space lies tells the code of the first.
    std::u32string usual_characters() const {
        constexpr int ascii_end = 0x7F, latin_1_end = 0x100;
        const auto is_space = [&](int cell) {
            return cell + 1 < cell_count_ && glyph_at(cell).ink.empty() && !glyph_at(cell + 1).ink.empty();
        };
        const bool starts_at_0 = cell_count_ >= ascii_end && is_space(U' ');
        if (!starts_at_0 && !is_space(0)) {
            refuse("is not in the order of ASCII: neither its first cell nor its 33rd is a space before a letter",
                   "list what its cells show, row by row: characters = [\"ABCDEFGH\", \"IJKLMNOP\"]");
        }
        const int first = starts_at_0 ? 0 : U' ';
        const int end = !starts_at_0 && first + cell_count_ == latin_1_end ? latin_1_end : ascii_end;
        std::u32string cells;
        for (int code = first; code < std::min(end, first + cell_count_); ++code) cells += static_cast<char32_t>(code);
        return cells;
    }

    [[noreturn]] void refuse(std::string_view fault, std::string help) const {
        throw Error(font_.place, fmt::format("the font {} {}", font_.file.filename().string(), fault), std::move(help));
    }

    const Font& font_;
    const Image& image_;
    Point cell_;
    int columns_ = 0, cell_count_ = 0;
    bool has_width_marks_ = false;
    std::vector<int> inks_;  // in order
};

}  // namespace

Glyphs read_font_grid(const Font& font, const Image& image) {
    return GlyphGrid(font, image).glyphs();
}

}  // namespace msx2kit::asmgen
