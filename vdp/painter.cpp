#include "vdp/painter.hpp"

#include <algorithm>
#include <utility>

namespace msx2kit::vdp {
namespace {

/// The line of the signal that is the top of a `Frame`.
int top_line(const Raster& raster) {
    return raster.pal() ? 45 : 18;
}

/// The x in a `Frame` of a cycle of the line.
int frame_x(int cycle, bool wide) {
    return wide ? cycle / 2 - 65 : cycle / 4 - 32;
}

bool displaying(const Settings& settings, const Raster& raster) {
    return settings.display_on && raster.in_picture();
}

}  // namespace

void Painter::paint_until(int cycle, const Scene& scene) {
    const int from = std::exchange(cycle_, cycle);
    const int y = line_ - top_line(scene.raster);
    if (y < 0 || y >= Frame::height || !(drawing_ || scene.vram.watching())) return;
    if (!displaying(scene.settings, scene.raster)) return paint_border(y, from, cycle, scene.settings);

    const int left = picture_left(scene.settings);
    const int right = picture_right(scene.settings);
    if (from < left) paint_border(y, from, std::min(cycle, left), scene.settings);
    if (from < right && cycle > left) paint_picture(y, std::max(from, left), std::min(cycle, right), scene);
    if (cycle > right) paint_border(y, std::max(from, right), cycle, scene.settings);
}

void Painter::paint_border(int y, int from_cycle, int to_cycle, const Settings& settings) {
    const bool wide = is_wide(settings.mode);
    const auto [even, odd] = border_colours(settings);
    const int to_x = to_cycle == cycles_per_line ? 2 * Frame::width : frame_x(to_cycle, wide);
    canvas_.fill(y, frame_x(from_cycle, wide), to_x, wide, even, odd);
}

void Painter::paint_picture(int y, int from_cycle, int to_cycle, const Scene& scene) {
    const Settings& settings = scene.settings;
    const bool wide = is_wide(settings.mode);
    const int left = picture_left(settings);
    const int from = (from_cycle - left) >> (wide ? 1 : 2);
    const int to = (to_cycle - left) >> (wide ? 1 : 2);
    if (from == to) return;

    if (is_bitmap(settings.mode)) {
        picture_.draw_bitmap(bitmap_row(settings, scene.raster), from, to, settings, scene.vram);
    } else {
        const int line = is_text(settings.mode)
                             ? (text_row_ * 8 + ((line_ - scene.raster.first_picture_line()) & 7)) & 0xFF
                             : scrolled_line(settings, scene.raster);
        picture_.draw_cells(line, scene.raster.blink_on(), from, to, settings, scene.vram);
    }
    if (!scene.sprites.empty() && settings.sprites_on && sprite_mode(settings.mode) != 0)
        picture_.draw_sprites(scene.sprites, settings);
    canvas_.copy(y, frame_x(left, wide) + from, wide, picture_.pixels(from, to));
}

void Painter::next_line(const Settings& settings, const Raster& raster) {
    cycle_ = 0;
    const int shown = ++line_ - raster.first_picture_line();
    if (is_text(settings.mode) && displaying(settings, raster) && shown > 0 && shown % 8 == 0) ++text_row_;
}

void Painter::end_frame() {
    line_ = text_row_ = 0;
    if (drawing_) canvas_.finish();
}

bool Painter::may_show(std::uint32_t address, const Settings& settings, const Raster& raster) const {
    if (!displaying(settings, raster)) return false;
    if (!is_bitmap(settings.mode)) return true;
    const std::uint32_t row_bits = is_interleaved(settings.mode) ? 0xFF80 : 0x1FF80;
    return (address & row_bits) == bitmap_row(settings, raster);
}

int Painter::scrolled_line(const Settings& settings, const Raster& raster) const {
    return (line_ - raster.first_picture_line() + settings.scroll()) & 0xFF;
}

std::uint32_t Painter::bitmap_row(const Settings& settings, const Raster& raster) const {
    const bool even_page = raster.blink_on() || (settings.alternate_pages() && !raster.odd_field());
    const int page_bits = (is_interleaved(settings.mode) ? 0 : 2) | (even_page ? 0 : 1);
    return settings.names(17).at((page_bits * 256 + scrolled_line(settings, raster)) * 128);
}

}  // namespace msx2kit::vdp
