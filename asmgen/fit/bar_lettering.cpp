#include "asmgen/fit/bar_lettering.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/words.hpp"
#include "asmgen/text/builtin_font.hpp"
#include "asmgen/text/font_file.hpp"
#include "asmgen/text/unicode.hpp"
#include "game/tables/bar_tables.h"

namespace msx2kit::asmgen {
namespace {

Lettering lettering_from_font(const BarFieldSpec& field, const std::optional<Font>& font, std::u32string_view wanted) {
    std::set<char32_t> characters(wanted.begin(), wanted.end());
    characters.insert(U'0');  // so that fields at the same y share a baseline
    Glyphs glyphs = font ? read_font(*font, {U'0'}, characters) : builtin_font();
    std::erase_if(glyphs, [&](const auto& glyph) { return !characters.contains(glyph.first); });
    int top = -1, bottom = 0;
    for (const auto& [character, glyph] : glyphs)
        for (const Point dot : glyph.ink) top = std::min(top, dot.y), bottom = std::max(bottom, dot.y + 1);
    Lettering lettering;
    for (const auto& [character, glyph] : glyphs) {
        Image& image = lettering[character] = filled_image(glyph.width, bottom - top);
        for (const Point dot : glyph.ink) image.at(dot.x, dot.y - top) = field.colour.value_or(lightest_ink);
    }
    return lettering;
}

Lettering lettering_from_image(const BarFieldSpec& field, const Image& image) {
    const bool is_number = field.kind == BarFieldSpec::Kind::number;
    std::u32string alphabet = is_number ? U"0123456789" : U"";
    if (field.alphabet) alphabet = characters_of({field.name, field.alphabet->value, field.alphabet->place});
    const bool is_one_row = !alphabet.empty() && image.width % alphabet.size() == 0 && image.height <= BAR_HEIGHT;
    const std::vector<Image> frames = frames_of_field(
        field, image, is_one_row ? Point{image.width / static_cast<int>(alphabet.size()), image.height} : Point{8, 8});
    if (frames.size() < alphabet.size())
        throw Error(
            field.art->file.place,
            fmt::format("the image of {} holds {} frames of {}x{}, and it needs {}", in_quotes(field.name),
                        frames.size(), frames[0].width, frames[0].height, alphabet.size()),
            is_number ? "draw the digits 0 to 9 side by side" : "give frame = [width, height], or mend alphabet");
    Lettering lettering;
    for (std::size_t n = 0; n < (alphabet.empty() ? frames.size() : alphabet.size()); ++n)
        lettering[alphabet.empty() ? BAR_FIRST_LETTER + n : alphabet[n]] = frames[n];
    lettering.try_emplace(U' ', filled_image(frames[0].width, frames[0].height));
    for (char32_t capital = U'A'; capital <= U'Z'; ++capital)
        if (lettering.contains(capital)) lettering.try_emplace(capital + U'a' - U'A', lettering[capital]);
    return lettering;
}

}  // namespace

std::vector<Image> frames_of_field(const BarFieldSpec& field, const Image& image, Point usual_size) {
    const Point size = field.size ? field.size->value : usual_size;
    if (image.width % size.x != 0 || image.height % size.y != 0)
        throw Error(field.size ? field.size->place : field.place,
                    fmt::format("the image of {} is {}x{}, which frames of {}x{} do not fill", in_quotes(field.name),
                                image.width, image.height, size.x, size.y),
                    "give the size of one as frame = [width, height]");
    std::vector<Image> frames;
    for (int y = 0; y < image.height; y += size.y)
        for (int x = 0; x < image.width; x += size.x) frames.push_back(crop(image, {x, y, size.x, size.y}));
    return frames;
}

Lettering lettering_of(const BarFieldSpec& field, const Image& image, const std::optional<Font>& font,
                       std::u32string_view wanted) {
    return field.art ? lettering_from_image(field, image) : lettering_from_font(field, font, wanted);
}

}  // namespace msx2kit::asmgen
