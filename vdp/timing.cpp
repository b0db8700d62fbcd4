#include "vdp/timing.hpp"

#include <initializer_list>

namespace msx2kit::vdp {
namespace {

constexpr Timing openmsx_timing{
    .hmmv = {0, 0, 48, 56},
    .ymmm = {40, 0, 24, 0},
    .hmmm = {64, 0, 24, 64},
    .lmmv = {0, 72, 24, 64},
    .lmmm = {64, 32, 24, 64},
    .line = {0, 88, 24, 32},
    .srch = {88, 0, 0, 0},
    .blanking_frees_tile_modes = true,
    .cpu_stalls_commands = true,
    .line_stops_at_top = false,
};

constexpr Timing openmsx_19_timing = [] {
    Timing timing = openmsx_timing;
    timing.cpu_stalls_commands = false;
    return timing;
}();

constexpr Timing openmsx_21_timing = [] {
    Timing timing = openmsx_19_timing;
    timing.blanking_frees_tile_modes = false;
    timing.line_stops_at_top = true;
    return timing;
}();

/// Fitted to counts published for a Sony HB-F1XD (bengalack's vdpcmdx).
constexpr Timing real_timing{
    .hmmv = {0, 0, 48, 56},
    .ymmm = {36, 0, 24, 68},
    .hmmm = {64, 0, 24, 64},
    .lmmv = {0, 72, 24, 64},
    .lmmm = {64, 48, 24, 64},
    .line = {0, 88, 24, 32},
    .srch = {88, 0, 0, 0},
    .blanking_frees_tile_modes = false,
    .cpu_stalls_commands = false,
    .line_stops_at_top = true,
};

/// The cycles first, first + step, and so on up to last.
struct Run {
    int first, last = first, step = 1;
};

constexpr Slots make_slots(int safe_t_states, std::initializer_list<Run> runs, Run except = {0, -1}) {
    std::array<bool, cycles_per_line> free{};
    for (const Run& run : runs)
        for (int cycle = run.first; cycle <= run.last; cycle += run.step) free[cycle] = true;
    for (int cycle = except.first; cycle <= except.last; cycle += except.step) free[cycle] = false;

    Slots slots{.next = {}, .safe_gap = safe_t_states * cycles_per_t_state};
    int slot = 0;
    for (int cycle = 0; cycle < 2 * cycles_per_line; ++cycle) {
        while (slot < cycle || !free[slot % cycles_per_line]) ++slot;
        slots.next[cycle] = static_cast<std::uint16_t>(slot);
    }
    return slots;
}

// From Wouter Vermaelen's measurements, "V9938 VRAM timings".
constexpr Run refresh{284, 1180, 128};
constexpr Run between_pixels{188, 1212, 32};
constexpr Slots blank =
    make_slots(10, {{0, 120, 8}, {164, 1228, 8}, {1268, 1324, 8}, {1334}, {1344, 1360, 8}}, refresh);
constexpr Slots bitmap_alone = make_slots(
    13, {{6, 118, 8}, {162}, {170}, {182, 1206, 32}, between_pixels, {1266, 1322, 8}, {1332}, {1342, 1366, 8}},
    refresh);
constexpr Slots bitmap_with_sprites =
    make_slots(15, {{28}, {92}, {162}, {170}, between_pixels, {1264}, {1330}}, refresh);
constexpr Slots tiles = make_slots(15, {{32}, {96}, {166}, {174}, between_pixels, {1268}, {1334}}, refresh);
constexpr Slots text =
    make_slots(20, {{2, 66, 8}, {166, 222, 8}, {312, 1176, 96}, {1206, 1326, 8}, {1336}, {1346, 1362, 8}});

}  // namespace

const Slots& Timing::slots(const Settings& settings, bool in_picture) const {
    const bool displaying = in_picture && settings.display_on;
    if (is_bitmap(settings.mode)) {
        if (!displaying) return blank;
        return settings.sprites_on ? bitmap_with_sprites : bitmap_alone;
    }
    if (!displaying && blanking_frees_tile_modes) return blank;
    return is_text(settings.mode) ? text : tiles;
}

const Timing& timing_of(Chip chip) {
    if (chip == Chip::openmsx_21) return openmsx_21_timing;
    if (chip == Chip::openmsx_19) return openmsx_19_timing;
    return chip == Chip::real ? real_timing : openmsx_timing;
}

}  // namespace msx2kit::vdp
