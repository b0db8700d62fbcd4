// The pixels of one picture line in each screen mode, sprites included.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "vdp/settings.hpp"
#include "vdp/sprite_unit.hpp"
#include "vdp/vram.hpp"

namespace msx2kit::vdp {

/// The colours of even and odd pixels of the border, which differ only in GRAPHIC 5.
std::array<Colour, 2> border_colours(const Settings& settings);

class PictureLine {
public:
    /// Call when the palette, the backdrop, TP or the mode changes.
    void forget_colours() { colours_known_ = false; }

    /// Each makes at least the pixels from `from` up to `to`, counted in the mode's own width.
    void draw_bitmap(std::uint32_t row_address, int from, int to, const Settings& settings, Vram& vram);
    void draw_cells(int y, bool blink_on, int from, int to, const Settings& settings, Vram& vram);
    void draw_sprites(std::span<const SpriteRow> rows, const Settings& settings);

    std::span<const Colour> pixels(int from, int to) const { return {&pixels_[from], &pixels_[to]}; }

private:
    void learn_colours(const Settings& settings);
    void draw_text(int y, bool blink_on, int from, int to, const Settings& settings, Vram& vram);

    /// With room for a sprite that hangs over the right edge.
    std::array<Colour, 2 * (256 + 32)> pixels_{};

    bool colours_known_ = false;
    /// The palette as the picture sees it: the backdrop shows through colour 0.
    std::array<Colour, 16> colours_{};
    /// The two pixels of each byte at four bits a pixel; in GRAPHIC 5, of each nibble.
    std::array<std::array<Colour, 2>, 256> pairs_{};
};

}  // namespace msx2kit::vdp
