#include "asmgen/fit/picture.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/fit/palette.hpp"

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

/// Makes every pixel opaque. What is transparent becomes colour 0, which is black unless the art or the project says.
void stand_on_colour_0(Image& image, ColourSpec& colours) {
    if (!colours.fixed[0] && image.palette) colours.fixed[0] = (*image.palette)[0];
    if (!colours.fixed[0] && image.has_transparency()) colours.fixed[0] = Colour{};
    Pixel ground = to_pixel(colours.fixed[0].value_or(Colour{}));
    ground.entry = 0;
    for (Pixel& pixel : image.pixels) pixel = blend(pixel, ground);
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

/// A ramp's colours get entries of their own while any are free, but never at the cost of the picture's.
FittedPalette choose_palette(const Image& image, const PictureSpec& spec, ColourSpec colours) {
    Histogram histogram;
    for (const Pixel& pixel : image.pixels) histogram.add(pixel, 1);
    FittedPalette palette(histogram, image.palette, colours);
    colours.fixed[0] = palette.colours()[0];
    for (const std::vector<Shade>& shades : spec.ramps.value) {
        for (const Shade& shade : shades)
            if (const int* entry = std::get_if<int>(&shade)) colours.fixed[*entry] = palette.colours()[*entry];
    }
    for (const std::vector<Shade>& shades : spec.ramps.value) {
        for (const Shade& shade : shades) {
            if (palette.is_reduced() || !std::holds_alternative<Colour>(shade)) continue;
            Histogram more = histogram;
            more.add(to_pixel(std::get<Colour>(shade)), 1);
            if (FittedPalette wider(more, image.palette, colours); !wider.is_reduced())
                palette = std::move(wider), histogram = std::move(more);
        }
    }
    return palette;
}

}  // namespace

Picture fit_picture(Image image, const PictureSpec& spec, Assets& assets) {
    Picture picture{.name = spec.name,
                    .bitmap = {image.width, image.height},
                    .position = position_of(image, spec),
                    .mesh = spec.mesh,
                    .place = spec.place};
    if (spec.frames_per_step)
        picture.frames_per_step = spec.frames_per_step->value, picture.place = spec.frames_per_step->place;
    if (image.palette && !uses_only_16_entries(image)) {
        assets.notes.push_back(spec.name + ": it uses palette indices above 15, so its colours were numbered afresh");
        forget_entries(image);
    }
    ColourSpec colours = spec.colours;
    stand_on_colour_0(image, colours);
    const FittedPalette palette = choose_palette(image, spec, colours);
    picture.palette = palette.colours();
    picture.ramps = ramps_of(spec, palette);
    if (spec.dither && palette.is_reduced()) {
        picture.bitmap.pixels = dither(image, palette);
    } else {
        for (const Pixel& pixel : image.pixels) picture.bitmap.pixels.push_back(palette.entry_for(pixel));
    }
    if (palette.is_reduced()) {
        Image after{image.width, image.height};
        for (const std::uint8_t entry : picture.bitmap.pixels) after.pixels.push_back(to_pixel(picture.palette[entry]));
        report_reduction(palette, spec.colours, spec.name, spec.art.file.place, image, after, assets);
    }
    return picture;
}

}  // namespace msx2kit::asmgen
