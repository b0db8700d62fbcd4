#include "asmgen/text/font_file.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftbitmap.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "asmgen/files.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int smallest_size = 4;
constexpr int largest_size = 32;  // some small pixel fonts stand in a square much larger than their letters
constexpr int widest_glyph = 32;

/// FreeType gives most lengths in 64ths of a pixel.
int whole_pixels(FT_Pos length) {
    return static_cast<int>((length + 32) / 64);
}

class FontFile {
public:
    explicit FontFile(const Font& font) : font_(font), bytes_(read_file(font.file, max_file_size, font.place)) {
        FT_Library library = nullptr;
        check(FT_Init_FreeType(&library));
        library_.reset(library);
        check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                                 static_cast<FT_Long>(bytes_.size()), 0, &face_));
        if (FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0) {
            refuse("does not list its characters by Unicode", "use the font's Unicode (ISO 10646) edition");
        }
    }

    bool has(char32_t character) const { return FT_Get_Char_Index(face_, character) != 0; }

    void choose_size(const std::set<char32_t>& characters) {
        std::vector<int> sizes;
        for (const auto& strike : std::span(face_->available_sizes, face_->num_fixed_sizes)) {
            sizes.push_back(whole_pixels(strike.y_ppem));
        }
        const int size = font_.size ? *font_.size : sizes.empty() ? outline_size(characters) : sizes.front();
        if (size < smallest_size || size > largest_size) {
            refuse(fmt::format("cannot be used at size {}: sizes run from {} to {}", size, smallest_size, largest_size),
                   "set size in [font] to the one that the font was drawn for");
        }
        if (!FT_IS_SCALABLE(face_) && std::ranges::count(sizes, size) == 0) {
            refuse(fmt::format("has no size {}, only {}", size, fmt::join(sizes, ", ")), "leave out size in [font]");
        }
        check(FT_Set_Pixel_Sizes(face_, 0, size));
    }

    Glyph draw(char32_t character) const {
        check(FT_Load_Char(face_, character, FT_LOAD_RENDER | FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT));
        const FT_GlyphSlotRec& slot = *face_->glyph;
        FT_Bitmap grey{};  // a byte a pixel, whatever the font holds
        check(FT_Bitmap_Convert(library_.get(), &slot.bitmap, &grey, 1));
        Glyph glyph{.width = std::max(1, whole_pixels(slot.advance.x))};
        for (int y = 0; y < static_cast<int>(grey.rows); ++y) {
            for (int x = 0; x < static_cast<int>(grey.width); ++x) {
                if (2 * grey.buffer[y * grey.pitch + x] < grey.num_grays) continue;
                glyph.ink.push_back({slot.bitmap_left + x, y - slot.bitmap_top});
            }
        }
        FT_Bitmap_Done(library_.get(), &grey);
        widen_to_ink(glyph);
        if (glyph.width > widest_glyph) {
            refuse(fmt::format("has a glyph {} pixels wide, and the limit is {}", glyph.width, widest_glyph),
                   "use a smaller size or font");
        }
        return glyph;
    }

private:
    /// Glyphs are drawn side by side, so none may reach into its neighbour.
    static void widen_to_ink(Glyph& glyph) {
        int overhang = 0;
        for (const Point dot : glyph.ink) overhang = std::max(overhang, -dot.x);
        glyph.width += overhang;
        for (Point& dot : glyph.ink) {
            dot.x += overhang;
            glyph.width = std::max(glyph.width, dot.x + 1);
        }
    }

    /// The smallest size at which the outlines' edges are whole numbers of pixels long.
    int outline_size(const std::set<char32_t>& characters) const {
        std::vector<double> lengths;  // in ems
        for (const char32_t character : characters) {
            if (!has(character)) continue;
            check(FT_Load_Char(face_, character, FT_LOAD_NO_SCALE));
            const std::span points(face_->glyph->outline.points, face_->glyph->outline.n_points);
            for (const FT_Vector point : points) {
                lengths.push_back(static_cast<double>(point.x - points.front().x) / face_->units_per_EM);
                lengths.push_back(static_cast<double>(point.y - points.front().y) / face_->units_per_EM);
            }
        }
        for (int size = smallest_size; size <= largest_size; ++size) {
            const auto is_off_grid = [&](double length) { return std::abs(std::remainder(length * size, 1)) > 0.1; };
            if (std::ranges::count_if(lengths, is_off_grid) * 20 <= std::ssize(lengths)) return size;
        }
        refuse("is not drawn in whole pixels, so it has no size of its own", "set one in [font], such as size = 12");
    }

    void check(FT_Error error) const {
        if (error == 0) return;
        refuse(fmt::format("is damaged or is no font (FreeType error {})", error),
               "name a whole TrueType, OpenType, BDF or PCF file");
    }

    [[noreturn]] void refuse(std::string_view fault, std::string help) const {
        throw Error(font_.place, fmt::format("the font {} {}", font_.file.filename().string(), fault), std::move(help));
    }

    const Font& font_;
    std::string bytes_;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;  // the library owns it
};

}  // namespace

Glyphs read_font(const Font& font, const std::set<char32_t>& characters) {
    FontFile file(font);
    file.choose_size(characters);
    Glyphs glyphs;
    for (const char32_t character : characters) {
        if (file.has(character)) glyphs[character] = file.draw(character);
    }
    return glyphs;
}

}  // namespace msx2kit::asmgen
