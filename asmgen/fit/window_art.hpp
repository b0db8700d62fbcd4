// Fits the windows' skin and the portraits. They keep their own colours, for which the runtime finds the nearest
// entries.
#pragma once

#include "asmgen/fit/palette.hpp"

namespace msx2kit::asmgen {

/// These add their notes to `assets`, and throw Error.
Skin fit_skin(Image image, const WindowSpec& spec, Assets& assets);
Portrait fit_portrait(const Image& image, const PortraitSpec& spec, Assets& assets);

/// Adds their colours for as long as the palette has entries to spare: the skin's first, and the commonest first.
void offer_look_colours(Histogram& histogram, const std::optional<Palette>& own, const ColourSpec& colours,
                        const WindowLook& look);

/// Says which maps lack some of those colours.
void note_lacking_look_colours(Assets& assets);

}  // namespace msx2kit::asmgen
