// The control registers and the palette, with their fields by name.
// Not simulated: light pen, mouse, digitising, external sync, grey output (BW) and 16K DRAM addressing (VR = 0).
#pragma once

#include <array>
#include <cstdint>

#include "vdp/frame.hpp"
#include "vdp/mode.hpp"

namespace msx2kit::vdp {

/// A table in VRAM. Register bits that overlap the index mask it.
struct Table {
    /// The register's bits with ones below them.
    std::uint32_t base;
    int index_bits;

    constexpr std::uint32_t at(std::uint32_t index) const { return base & (index | ~0U << index_bits); }
};

struct Settings {
    /// R#0 to R#31.
    std::array<std::uint8_t, 32> r{};
    std::array<Colour, 16> palette{0000, 0000, 0161, 0373, 0117, 0237, 0511, 0267,
                                   0711, 0733, 0661, 0664, 0141, 0625, 0555, 0777};

    // These four follow their registers at the start of the next line.
    Mode mode = Mode::graphic1;
    bool display_on = false;
    bool sprites_on = true;
    /// Pixels to the right.
    int shift = 0;

    void latch() {
        mode = static_cast<Mode>((r[0] & 0x0E) << 1 | (r[1] & 0x08) >> 2 | (r[1] & 0x10) >> 4);
        display_on = r[1] & 0x40;     // BL
        sprites_on = !(r[8] & 0x02);  // SPD
        shift = adjustment(r[18]);
    }

    bool line_interrupt_enabled() const { return r[0] & 0x10; }    // IE1
    bool frame_interrupt_enabled() const { return r[1] & 0x20; }   // IE0
    bool large_sprites() const { return r[1] & 0x02; }             // SI
    bool magnified_sprites() const { return r[1] & 0x01; }         // MAG
    bool colour0_solid() const { return r[8] & 0x20; }             // TP
    int picture_lines() const { return r[9] & 0x80 ? 212 : 192; }  // LN
    bool interlaced() const { return r[9] & 0x08; }                // IL
    bool alternate_pages() const { return r[9] & 0x04; }           // EO
    bool pal() const { return r[9] & 0x02; }                       // NT
    int text_colour() const { return r[7] >> 4; }
    int backdrop() const { return r[7] & 0x0F; }
    int blink_text_colour() const { return r[12] >> 4; }
    int blink_backdrop() const { return r[12] & 0x0F; }
    int blink_frames(bool on) const { return 10 * (on ? r[13] >> 4 : r[13] & 0x0F); }
    int lines_down() const { return adjustment(r[18] >> 4); }
    int interrupt_line() const { return (r[19] - r[23]) & 0xFF; }
    int scroll() const { return r[23]; }

    Table names(int index_bits) const { return {r[2] * 0x400U + 0x3FF, index_bits}; }
    Table colours(int index_bits) const { return {r[10] * 0x4000U + r[3] * 0x40U + 0x3F, index_bits}; }
    Table patterns(int index_bits) const { return {r[4] * 0x800U + 0x7FF, index_bits}; }
    Table sprite_attributes(int index_bits) const { return {r[11] * 0x8000U + r[5] * 0x80U + 0x7F, index_bits}; }
    Table sprite_patterns() const { return {r[6] * 0x800U + 0x7FF, 11}; }

private:
    /// A nibble of R#18 is a signed number, and the picture moves by minus that.
    static int adjustment(int nibble) { return ((nibble & 0x0F) ^ 7) - 7; }
};

}  // namespace msx2kit::vdp
