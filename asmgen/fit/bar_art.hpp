// Cuts the status bar's fields into cells, paints all that each can show, and puts that in a map's palette.
#pragma once

#include <functional>

#include "asmgen/fit/palette.hpp"
#include "asmgen/read/status_bar_keys.hpp"
#include "asmgen/status_bar.hpp"

namespace msx2kit::asmgen {

/// As a StatusBar, but in true colour.
struct BarArt {
    std::vector<BarFieldPlan> fields;
    Image image;
    std::vector<Image> cells;
    Histogram colours;
};

/// Throws Error.
BarArt prepare_bar(const BarSpec& spec, const std::optional<Font>& font,
                   const std::function<Image(const ArtSpec&)>& read_image);

StatusBar fit_bar(const BarArt& art, const FittedPalette& palette);

}  // namespace msx2kit::asmgen
