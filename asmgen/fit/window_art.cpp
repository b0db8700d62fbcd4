#include "asmgen/fit/window_art.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/tables/text_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr Colour darkest_colour{}, lightest_colour{7, 7, 7};

void check_art_size(const Image& image, const Place& place, std::string_view what) {
    if (image.width <= TEXT_LARGEST_ART && image.height <= TEXT_LARGEST_ART) return;
    throw Error(
        place,
        fmt::format("the {0} is {1}x{2}, and the limit is {3}x{3}", what, image.width, image.height, TEXT_LARGEST_ART),
        "crop it, or add region = [x, y, width, height] or a scale such as 0.5");
}

Image all_or_nothing(Image image) {
    forget_entries(image);
    for (Pixel& pixel : image.pixels)
        pixel = pixel.alpha < 128 ? Pixel{} : Pixel{pixel.red, pixel.green, pixel.blue, 255};
    return image;
}

/// The commonest colour comes first.
WindowArt numbered(Image image, const std::string& name, Assets& assets) {
    const auto count_colours = [&] {
        std::vector<std::pair<int, Colour>> counts;
        for (const Pixel& pixel : image.pixels) {
            if (pixel.alpha == 0) continue;
            const auto known = std::ranges::find(counts, nearest_colour(pixel), &std::pair<int, Colour>::second);
            ++(known != counts.end() ? *known : counts.emplace_back(0, nearest_colour(pixel))).first;
        }
        std::ranges::stable_sort(counts, std::greater{}, &std::pair<int, Colour>::first);
        return counts;
    };
    if (const auto counts = count_colours(); counts.size() > TEXT_ART_COLORS) {
        ColourSpec with_one_twice;
        with_one_twice.fixed[0] = with_one_twice.fixed[1] = counts[0].second;
        image = recoloured(image, FittedPalette(histogram_of(image), std::nullopt, with_one_twice));
        assets.notes.push_back(fmt::format("{}: {} colours were reduced to {}", name, counts.size(), TEXT_ART_COLORS));
    }
    WindowArt art{.bitmap = {image.width, image.height}};
    for (const auto& [count, colour] : count_colours()) art.colours.push_back(colour);
    for (const Pixel& pixel : image.pixels) {
        const auto number = std::ranges::find(art.colours, nearest_colour(pixel)) - art.colours.begin() + 1;
        art.bitmap.pixels.push_back(pixel.alpha == 0 ? 0 : number);
    }
    return art;
}

int border_of_skin(const Image& image, const WindowSpec& spec) {
    constexpr int widest = 16;
    const int side = std::min(image.width, image.height);
    const int border = spec.border ? spec.border->value : std::min(side / 3, widest);
    if (border > 0 && 2 * border < side) return border;
    throw Error(spec.border ? spec.border->place : spec.skin->file.place,
                fmt::format("the skin is {}x{}, which leaves no middle inside a border of {}", image.width,
                            image.height, std::max(border, 1)),
                "give a smaller border, or a larger picture of three by three slices");
}

/// A frame with nothing in it gets a black inside.
void fill_inside(Image& image, Point from) {
    for (std::vector<Point> open{from}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (!image.holds({x, y, 1, 1}) || image.at(x, y).alpha != 0) continue;
        image.at(x, y) = to_pixel(darkest_colour);
        open.insert(open.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
    }
}

/// Longer slices take fewer commands to draw. A wider skin leaves less room for what windows cover.
Image with_longer_middle(const Image& image, int border) {
    const Point best{std::max(32, 2 * border + 16), TEXT_LARGEST_ART};
    const Point middle{image.width - 2 * border, image.height - 2 * border};
    const auto longer = [](int size, int period, int most) {
        return size + std::max(0, most - size) / period * period;
    };
    Image result = filled_image(longer(image.width, middle.x, best.x), longer(image.height, middle.y, best.y));
    const auto source = [&](int at, int size, int old_size, int period) {
        return at < border ? at : at >= size - border ? at - size + old_size : border + (at - border) % period;
    };
    for (int y = 0; y < result.height; ++y) {
        for (int x = 0; x < result.width; ++x) {
            result.at(x, y) = image.at(source(x, result.width, image.width, middle.x),
                                       source(y, result.height, image.height, middle.y));
        }
    }
    return result;
}

std::vector<Colour> colours_of_look(const WindowLook& look) {
    std::vector<Colour> colours;
    const auto add = [&](Colour colour) {
        if (std::ranges::count(colours, colour) == 0) colours.push_back(colour);
    };
    if (look.skin) add(look.skin->ink), std::ranges::for_each(look.skin->art.colours, add);
    for (std::size_t rank = 0; rank < TEXT_ART_COLORS; ++rank) {
        for (const Portrait& portrait : look.portraits)
            if (rank < portrait.art.colours.size()) add(portrait.art.colours[rank]);
    }
    return colours;
}

}  // namespace

Skin fit_skin(Image image, const WindowSpec& spec, Assets& assets) {
    check_art_size(image, spec.skin->file.place, "skin");
    Skin skin{.border = border_of_skin(image, spec)};
    image = with_longer_middle(all_or_nothing(std::move(image)), skin.border);
    fill_inside(image, {image.width / 2, image.height / 2});
    skin.art.bitmap = {image.width, image.height};
    // What is drawn in a window could not be erased from a transparent pixel. Arrows come to four pixels from its edge.
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool is_used = skin.is_within({x, y}, TEXT_PADDING) ||
                                 (skin.is_within({x, y}, 4) && skin.is_within({x, image.height / 2}, skin.border));
            if (is_used && image.at(x, y).alpha == 0) image.at(x, y) = to_pixel(darkest_colour);
        }
    }
    skin.art = numbered(image, "the window's skin", assets);

    std::array<int, TEXT_ART_COLORS + 1> counts{};
    for (int at = 0; const std::uint8_t pixel : skin.art.bitmap.pixels)
        counts[pixel] += skin.is_within({at % image.width, at / image.width}, skin.border), ++at;
    skin.paper = static_cast<std::uint8_t>(std::ranges::max_element(counts) - counts.begin());
    const Colour paper = skin.art.colours[skin.paper - 1];
    const bool is_light = 3 * paper.red + 6 * paper.green + paper.blue > 38;
    skin.ink = spec.ink.value_or(is_light ? darkest_colour : lightest_colour);
    return skin;
}

Portrait fit_portrait(const Image& image, const PortraitSpec& spec, Assets& assets) {
    check_art_size(image, spec.art.file.place, "portrait");
    return {spec.name, numbered(all_or_nothing(image), spec.name, assets)};
}

void offer_look_colours(Histogram& histogram, const std::optional<Palette>& own, const ColourSpec& colours,
                        const WindowLook& look) {
    for (const Colour colour : colours_of_look(look)) {
        Histogram more = histogram;
        more.add(to_pixel(colour), 1);
        if (FittedPalette::holds_exactly(more, own, colours)) histogram = std::move(more);
    }
}

void note_lacking_look_colours(Assets& assets) {
    const std::vector<Colour> colours = colours_of_look(assets.look);
    std::vector<std::string> lacking;
    for (const Map& map : assets.maps) {
        const auto count =
            std::ranges::count_if(colours, [&](Colour colour) { return std::ranges::count(map.palette, colour) == 0; });
        if (count > 0) lacking.push_back(fmt::format("{} on {}", count, map.name));
    }
    if (lacking.empty()) return;
    assets.notes.push_back(
        fmt::format("windows: of the {} colours of the skin and the portraits, the palette's nearest stand for {}",
                    colours.size(), fmt::join(lacking, ", ")));
}

}  // namespace msx2kit::asmgen
