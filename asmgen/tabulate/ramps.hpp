// What each colour of a picture shows at each level of its fade.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// The palette entry shown for each true colour.
using Shades = std::array<std::uint8_t, 16>;

struct FadeColours {
    /// The picture's own, with shades for the derived ramps in entries that were mere padding.
    Palette palette;
    std::vector<Shades> levels;
};

/// Follows the picture's ramps. Each colour that they leave out, but for 0, gets a ramp to itself, which climbs from
/// dark through cool to that colour. The last level shows every colour of the picture as it is.
FadeColours plan_colours(const Picture& picture);

}  // namespace msx2kit::asmgen
