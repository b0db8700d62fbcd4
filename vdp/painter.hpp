// Follows the beam. It paints late and in whole lines, unless something is about to change what the beam has passed.
#pragma once

#include <cstdint>
#include <span>

#include "vdp/canvas.hpp"
#include "vdp/picture_line.hpp"
#include "vdp/raster.hpp"

namespace msx2kit::vdp {

/// All that decides the pixels.
struct Scene {
    const Settings& settings;
    const Raster& raster;
    std::span<const SpriteRow> sprites;
    Vram& vram;
};

class Painter {
public:
    /// Paints the current line up to `cycle`.
    void paint_until(int cycle, const Scene& scene);
    void next_line(const Settings& settings, const Raster& raster);
    void end_frame();
    void forget_colours() { picture_.forget_colours(); }

    /// Whether the current line may be made from this byte of VRAM.
    bool may_show(std::uint32_t address, const Settings& settings, const Raster& raster) const;
    /// Counted from the vertical sync.
    int line() const { return line_; }

    void set_drawing(bool on) { drawing_ = on; }
    const Frame& frame() const { return canvas_.finished(); }

private:
    void paint_border(int y, int from_cycle, int to_cycle, const Settings& settings);
    void paint_picture(int y, int from_cycle, int to_cycle, const Scene& scene);
    int scrolled_line(const Settings& settings, const Raster& raster) const;
    std::uint32_t bitmap_row(const Settings& settings, const Raster& raster) const;

    bool drawing_ = true;
    int line_ = 0;
    int cycle_ = 0;
    /// Text modes count their rows as they show them, instead of working them out from the line.
    int text_row_ = 0;
    PictureLine picture_;
    Canvas canvas_;
};

}  // namespace msx2kit::vdp
