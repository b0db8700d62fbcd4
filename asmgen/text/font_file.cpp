#include "asmgen/text/font_file.hpp"

#include <fmt/format.h>
#include <freetype/freetype.h>
#include <freetype/ftbdf.h>
#include <freetype/ftbitmap.h>
#include <freetype/ftwinfnt.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>

#include "asmgen/files.hpp"
#include "asmgen/read/images/image_file.hpp"
#include "asmgen/text/font_encoding.hpp"
#include "asmgen/text/font_grid.hpp"
#include "asmgen/text/unicode.hpp"
#include "game/tables/text_tables.h"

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
    FontFile(const Font& font, std::string bytes) : font_(font), bytes_(std::move(bytes)) {
        if (font.cell || font.characters || font.ink || font.proportional)
            refuse("is no image, so it has no use for cell, characters, ink or proportional", "delete them in [font]");
        if (bytes_.starts_with("info ") || bytes_.starts_with("BMF") || bytes_.find("<font>") < 80) {
            refuse("is a BMFont file, which is not read",
                   "name the font that it was made from, or a PNG with the letters in cells of one size");
        }
        FT_Library library = nullptr;
        check(FT_Init_FreeType(&library));
        library_.reset(library);
        check(FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes_.data()),
                                 static_cast<FT_Long>(bytes_.size()), 0, &face_));
        if (FT_Select_Charmap(face_, FT_ENCODING_UNICODE) != 0) choose_older_encoding();
    }

    bool has(char32_t character) const { return index_of(character) != 0; }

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
        check(FT_Load_Glyph(face_, index_of(character), FT_LOAD_RENDER | FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT));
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
        return glyph;
    }

private:
    void choose_older_encoding() {
        if (face_->num_charmaps == 0) refuse("does not say which character each glyph is", "use another font");
        check(FT_Set_Charmap(face_, face_->charmaps[0]));
        const char *encoding = nullptr, *registry = nullptr;
        if (FT_WinFNT_HeaderRec header{}; FT_Get_WinFNT_Header(face_, &header) == 0) {
            encoding_ = FontEncoding::of_windows(header.charset);
        } else if (FT_Get_BDF_Charset_ID(face_, &encoding, &registry) == 0 && registry && encoding) {
            encoding_ = FontEncoding::of_x11(registry, encoding);
        } else {
            encoding_ = FontEncoding(face_->charmap->encoding == FT_ENCODING_APPLE_ROMAN ? "MACINTOSH" : "ASCII");
        }
    }

    FT_UInt index_of(char32_t character) const {
        constexpr unsigned first_symbol = 0xF000;
        if (!encoding_) return FT_Get_Char_Index(face_, character);
        const std::optional<unsigned> code = encoding_->code_of(character);
        if (!code) return 0;
        const FT_UInt index = FT_Get_Char_Index(face_, *code);
        return index != 0 || !FT_IS_SFNT(face_) ? index : FT_Get_Char_Index(face_, first_symbol + *code);
    }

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
            check(FT_Load_Glyph(face_, index_of(character), FT_LOAD_NO_SCALE));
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
               "name a whole TrueType, OpenType, WOFF2, BDF, PCF or Windows .fon or .fnt file, or a PNG");
    }

    [[noreturn]] void refuse(std::string_view fault, std::string help) const {
        throw Error(font_.place, fmt::format("the font {} {}", font_.file.filename().string(), fault), std::move(help));
    }

    const Font& font_;
    std::string bytes_;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;                // the library owns it
    std::optional<FontEncoding> encoding_;  // none for Unicode
};

/// Pyxel's BDF files are a font of kanji and one of Latin letters, one after the other.
std::vector<std::string> fonts_within(const std::string& bytes) {
    constexpr std::size_t most_fonts = 16;
    std::vector<std::string> fonts;
    for (std::size_t start = 0, end = 0; fonts.size() < most_fonts; start = end + 1) {
        end = bytes.starts_with("STARTFONT") ? bytes.find("\nSTARTFONT", start) : std::string::npos;
        fonts.push_back(bytes.substr(start, end == std::string::npos ? end : end + 1 - start));
        if (end == std::string::npos) break;
    }
    return fonts;
}

char32_t at_full_width(char32_t ascii) {
    return ascii == U' ' ? U'\u3000' : ascii + (U'！' - U'!');
}

Glyphs draw_characters(const Font& font, const std::set<char32_t>& characters) {
    const std::string bytes = read_file(font.file, max_file_size, font.place);
    if (bytes.starts_with("\x89PNG") || is_image_name(font.file))
        return read_font_grid(font, parse_image(bytes, font.file).frames.front());
    Glyphs glyphs;
    for (std::string& part : fonts_within(bytes)) {
        FontFile file(font, std::move(part));
        file.choose_size(characters);
        for (const char32_t character : characters) {
            if (file.has(character)) {
                glyphs[character] = file.draw(character);
            } else if (character <= U'~' && file.has(at_full_width(character))) {
                glyphs.try_emplace(character, file.draw(at_full_width(character)));
            }
        }
    }
    return glyphs;
}

/// The rows that some glyphs cover, and always the one above the baseline.
struct InkRows {
    int top = -1, bottom = -1;

    InkRows with(const Glyph& glyph) const {
        InkRows rows = *this;
        for (const Point dot : glyph.ink) rows = {std::min(rows.top, dot.y), std::max(rows.bottom, dot.y)};
        return rows;
    }
};

}  // namespace

Glyphs read_font(const Font& font, const std::set<char32_t>& needed, const std::set<char32_t>& spare) {
    std::set<char32_t> all = needed;
    all.insert(spare.begin(), spare.end());
    Glyphs glyphs;
    InkRows rows;
    const Glyphs drawn = draw_characters(font, all);
    for (const auto& [character, glyph] : drawn) {
        if (!needed.contains(character)) continue;
        if (glyph.width > widest_glyph) {
            throw Error(font.place,
                        fmt::format("the font {} has {} {} pixels wide, and the limit is {}",
                                    font.file.filename().string(), describe(character), glyph.width, widest_glyph),
                        "use a smaller size or font");
        }
        rows = rows.with(glyphs[character] = glyph);
    }
    for (const auto& [character, glyph] : drawn) {
        const InkRows more = rows.with(glyph);
        if (!spare.contains(character) || glyph.width > widest_glyph || more.bottom - more.top >= TEXT_TALLEST_LINE)
            continue;
        glyphs[character] = glyph;
        rows = more;
    }
    return glyphs;
}

}  // namespace msx2kit::asmgen
