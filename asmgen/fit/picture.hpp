// Fits the title, or another picture, to the screen and to 16 colours.
#pragma once

#include <span>

#include "asmgen/fit/character.hpp"

namespace msx2kit::asmgen {

/// A picture that has yet to get its palette.
struct PictureArt {
    PictureSpec spec;
    Image image;
    Point position;
    std::vector<bool> is_faint;  // for each pixel: it was over half transparent
    std::vector<const Character*> cast;
};

/// Adds its notes to `assets`. Throws Error.
PictureArt prepare_picture(Image image, const PictureSpec& spec, Assets& assets);

/// For indexed art in another's palette: its pixels and its ramps name colours instead.
void forget_entries(PictureArt& art);

/// Makes every pixel opaque. What is transparent becomes colour 0, which is black unless `own` or `colours` says.
void stand_on_colour_0(PictureArt& art, const std::optional<Palette>& own, ColourSpec& colours);

/// For a histogram that includes the pictures, if any. A ramp's colours get entries of their own while any are free,
/// but never at the cost of the art's.
FittedPalette choose_palette(Histogram histogram, const std::optional<Palette>& own, ColourSpec colours,
                             std::span<PictureArt* const> pictures);

Picture fit_picture(const PictureArt& art, const FittedPalette& palette);

}  // namespace msx2kit::asmgen
