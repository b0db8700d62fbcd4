// The part of a random project that is for windows.
#include <fmt/core.h>

#include "tests/careless/plan.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"

namespace msx2kit::careless {
namespace {

std::string random_words(test::Dice& dice, int count) {
    constexpr std::array joints{" ", " ",   " ",   " ",  " ",  "  ",   ", ", " ! ",
                                "-", " - ", " ( ", ") ", "\n", "\n\n", "\f"};
    std::string text;
    for (int word = 0; word < count; ++word) {
        if (word > 0) text += joints[dice.below(joints.size())];
        for (int left = dice.one_in(15) ? 50 : dice.between(1, 8); left > 0; --left)
            text += static_cast<char>('a' + dice.below(26));
    }
    return text;
}

Art random_art(test::Dice& dice, int width, int height, int holes_one_in) {
    Art art{width, height};
    std::vector<int> colours(dice.one_of({2, 5, 13}));
    for (int& colour : colours) colour = dice.one_in(4) ? dice.one_of({black, white}) : dice.below(white);
    for (int left = width * height; left > 0; --left)
        art.pixels.push_back(dice.one_in(holes_one_in) ? none : colours[dice.below(static_cast<int>(colours.size()))]);
    return art;
}

void add_skin(test::Dice& dice, WindowStyle& style) {
    const int border = style.border = dice.one_of({3, 8, 8, 16});
    Art& skin = style.skin.emplace(random_art(dice, 2 * border + dice.one_of({1, 5, 16}),
                                              2 * border + dice.one_of({2, 8, 15}), dice.one_of({5, 9999})));
    style.ink = dice.below(white + 1), style.paper = dice.below(white + 1);
    const bool is_patterned = dice.one_in(3), has_wide_frame = dice.one_in(2);
    for (int y = 0; y < skin.height; ++y) {
        for (int x = 0; x < skin.width; ++x) {
            const int inset = std::min({x, y, skin.width - 1 - x, skin.height - 1 - y});
            int& pixel = skin.pixels[y * skin.width + x];
            const bool is_pattern = is_patterned && (x + y) % 3 == 0 && inset > border;
            if (pixel == none && inset >= std::min(border, 3)) pixel = style.paper;
            if (inset >= (has_wide_frame ? border : std::min(border, 8)) && !is_pattern) pixel = style.paper;
        }
    }
}

void write_art(const Art& art, const std::filesystem::path& file) {
    const auto byte = [](int level) { return static_cast<std::uint32_t>(((level & 7) * 255 + 3) / 7); };
    std::vector<std::uint32_t> pixels;
    pixels.reserve(art.pixels.size());
    for (const int colour : art.pixels)
        pixels.push_back(colour == none ? 0
                                        : byte(colour >> 6) << 24 | byte(colour >> 3) << 16 | byte(colour) << 8 | 0xFF);
    test::write_rgba_png(file, art.width, art.height, pixels);
}

}  // namespace

void add_prose(Plan& plan, unsigned seed) {
    test::Dice dice(seed + 1000);
    plan.strings.push_back(random_words(dice, 2) + " {v0}" + random_words(dice, 4) + "{V1} ");
    plan.strings.push_back("{v2}" + random_words(dice, dice.one_of({1, 9})) + " {v0}.");
    plan.strings.push_back(random_words(dice, 30));
    // Such glyphs are drawn in a quicker way.
    if (dice.one_in(2)) {
        for (Glyph& glyph : plan.glyphs)
            for (int& row : glyph.rows) row &= ~(0x10000 >> glyph.width);
    }
    if (dice.one_in(2)) add_skin(dice, plan.style);
    for (int n = 0; n < 2; ++n)
        plan.style.portraits.push_back(random_art(dice, dice.one_of({1, 31, 48}), dice.one_of({7, 48}), 6));
    plan.style.speed = dice.one_of({0, 0, 0, 255});
}

std::string write_style(const WindowStyle& style, const std::filesystem::path& folder) {
    std::string tables = fmt::format("[window]\nspeed = {}\n", style.speed);
    if (style.skin) {
        const auto byte = [&](int shift) { return ((style.ink >> shift & 7) * 255 + 3) / 7; };
        write_art(*style.skin, folder / "skin.png");
        tables += fmt::format("skin = 'skin.png'\nborder = {}\nink = '#{:02x}{:02x}{:02x}'\n", style.border, byte(6),
                              byte(3), byte(0));
    }
    for (int number = 0; const Art& portrait : style.portraits) {
        write_art(portrait, folder / fmt::format("face{}.png", number));
        tables += fmt::format("[[portrait]]\nimage = 'face{}.png'\n", number++);
    }
    return tables;
}

}  // namespace msx2kit::careless
