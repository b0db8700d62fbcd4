#include "asmgen/fit/picture.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace msx2kit::asmgen {
namespace {

constexpr int screen_width = 256, screen_height = 192;

Point position_of(const Image& image, const PictureSpec& spec) {
    if (image.width > screen_width || image.height > screen_height) {
        throw Error(spec.art.file.place,
                    fmt::format("the picture is {}x{}, and the screen is {}x{}", image.width, image.height,
                                screen_width, screen_height),
                    "crop it, or add region = [x, y, width, height] or scale = 0.5");
    }
    if (!spec.position) return {(screen_width - image.width) / 2, (screen_height - image.height) / 2};
    const Point at = spec.position->value;
    if (at.x + image.width > screen_width || at.y + image.height > screen_height) {
        throw Error(spec.position->place,
                    fmt::format("at [{}, {}] the {}x{} picture runs off the {}x{} screen", at.x, at.y, image.width,
                                image.height, screen_width, screen_height),
                    fmt::format("give at most [{}, {}]", screen_width - image.width, screen_height - image.height));
    }
    return at;
}

/// Floyd and Steinberg's error diffusion.
std::vector<std::uint8_t> dither(const Image& image, const FittedPalette& palette) {
    std::vector<std::array<int, 3>> owed((image.width + 2) * (image.height + 1));
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Pixel& pixel = image.at(x, y);
            const int at = y * (image.width + 2) + x + 1, below = at + image.width + 2;
            const auto add = [](int value, int sixteenths) {
                return static_cast<std::uint8_t>(std::clamp(value + sixteenths / 16, 0, 255));
            };
            // The ground stays clean.
            const Pixel wanted = pixel.entry == 0 ? pixel
                                                  : Pixel{add(pixel.red, owed[at][0]), add(pixel.green, owed[at][1]),
                                                          add(pixel.blue, owed[at][2]), 255};
            pixels.push_back(palette.entry_for(wanted));
            const Pixel shown = to_pixel(palette.colours()[pixels.back()]);
            const std::array error{wanted.red - shown.red, wanted.green - shown.green, wanted.blue - shown.blue};
            for (const auto& [to, share] : {std::pair{at + 1, 7}, {below - 1, 3}, {below, 5}, {below + 1, 1}})
                for (int channel = 0; channel < 3; ++channel) owed[to][channel] += error[channel] * share;
        }
    }
    return pixels;
}

std::vector<Ramp> ramps_of(const PictureSpec& spec, const FittedPalette& palette) {
    std::vector<Ramp> ramps;
    for (const std::vector<Shade>& shades : spec.ramps.value) {
        Ramp& ramp = ramps.emplace_back();
        for (const Shade& shade : shades) {
            const Colour* colour = std::get_if<Colour>(&shade);
            ramp.push_back(colour ? palette.entry_for(to_pixel(*colour))
                                  : static_cast<std::uint8_t>(std::get<int>(shade)));
        }
    }
    return ramps;
}

}  // namespace

PictureArt prepare_picture(Image image, const PictureSpec& spec, Assets& assets) {
    const Point position = position_of(image, spec);
    if (image.palette && !uses_only_16_entries(image)) {
        assets.notes.push_back(spec.name + ": it uses palette indices above 15, so its colours were numbered afresh");
        forget_entries(image);
    }
    std::vector<bool> is_faint;
    for (Pixel& pixel : image.pixels) {
        is_faint.push_back(pixel.alpha < 128);
        // It is meant for that one's backdrop, where a soft edge would be a dark fringe.
        if (is_faint.back() && spec.colours.palette_of) pixel = {};
    }
    return {spec, std::move(image), position, std::move(is_faint)};
}

void forget_entries(PictureArt& art) {
    if (!art.image.palette) return;
    for (std::vector<Shade>& shades : art.spec.ramps.value) {
        for (Shade& shade : shades)
            if (const int* entry = std::get_if<int>(&shade)) shade = (*art.image.palette)[*entry];
    }
    forget_entries(art.image);
}

void stand_on_colour_0(PictureArt& art, const std::optional<Palette>& own, ColourSpec& colours) {
    if (!colours.fixed[0] && own) colours.fixed[0] = (*own)[0];
    if (!colours.fixed[0] && art.image.has_transparency()) colours.fixed[0] = Colour{};
    Pixel ground = to_pixel(colours.fixed[0].value_or(Colour{}));
    ground.entry = 0;
    for (Pixel& pixel : art.image.pixels) pixel = blend(pixel, ground);
}

FittedPalette choose_palette(Histogram histogram, const std::optional<Palette>& own, ColourSpec colours,
                             std::span<PictureArt* const> pictures) {
    FittedPalette palette(histogram, own, colours);
    std::vector<Shade> shades;
    for (const PictureArt* picture : pictures) {
        shades.emplace_back(0);  // the ground
        for (const std::vector<Shade>& ramp : picture->spec.ramps.value)
            shades.insert(shades.end(), ramp.begin(), ramp.end());
    }
    for (const Shade& shade : shades) {
        const int* entry = std::get_if<int>(&shade);
        if (entry) colours.fixed[*entry] = palette.colours()[*entry], palette.pin(*entry);
    }
    for (const Shade& shade : shades) {
        if (palette.is_reduced() || !std::holds_alternative<Colour>(shade)) continue;
        Histogram more = histogram;
        more.add(to_pixel(std::get<Colour>(shade)), 1);
        if (FittedPalette::holds_exactly(more, own, colours))
            palette = FittedPalette(more, own, colours), histogram = std::move(more);
    }
    return palette;
}

Picture fit_picture(const PictureArt& art, const FittedPalette& palette) {
    const auto& [spec, image, position, is_faint, cast] = art;
    Picture picture{.name = spec.name,
                    .palette = palette.colours(),
                    .bitmap = {image.width, image.height},
                    .is_drawn_anywhere = spec.anywhere,
                    .position = position,
                    .ramps = ramps_of(spec, palette),
                    .mesh = spec.mesh,
                    .place = spec.place};
    if (spec.frames_per_step)
        picture.frames_per_step = spec.frames_per_step->value, picture.place = spec.frames_per_step->place;
    if (spec.dither && palette.is_reduced()) {
        picture.bitmap.pixels = dither(image, palette);
    } else {
        for (const Pixel& pixel : image.pixels) picture.bitmap.pixels.push_back(palette.entry_for(pixel));
    }
    for (std::size_t at = 0; at < is_faint.size(); ++at)
        picture.is_clear.push_back(is_faint[at] && picture.bitmap.pixels[at] == 0);
    return picture;
}

}  // namespace msx2kit::asmgen
