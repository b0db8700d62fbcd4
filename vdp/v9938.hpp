// The Yamaha V9938: ports and time in, scan lines and an interrupt line out.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "vdp/clock.hpp"
#include "vdp/command_engine.hpp"
#include "vdp/frame.hpp"
#include "vdp/inspection.hpp"
#include "vdp/mode.hpp"
#include "vdp/painter.hpp"
#include "vdp/raster.hpp"
#include "vdp/settings.hpp"
#include "vdp/sprite_unit.hpp"
#include "vdp/timing.hpp"
#include "vdp/vram.hpp"

namespace msx2kit::vdp {

/// A plain value: a copy is a snapshot.
class V9938 {
public:
    explicit V9938(Options options = {});

    /// Only the low two bits of `port` count, so 0x98 to 0x9B can be passed as they are.
    std::uint8_t read(unsigned port, Cycles now);
    void write(unsigned port, std::uint8_t value, Cycles now);
    void run_until(Cycles now);

    /// When /INT goes low, or went low, if no port is touched first. Far in the future if it never will.
    Cycles interrupt_time() const;
    /// The next vertical sync, at which `frame` becomes whole.
    Cycles frame_end() const;
    /// The last whole frame.
    const Frame& frame() const;
    /// With drawing off everything but `frame` stays exact, and time passes faster.
    void set_drawing(bool on);

    // Inspection. Each call tells the state at the last `run_until`, and changes nothing.

    Cycles now() const;
    Cycles frame_start() const;
    /// In the chip's own order, which GRAPHIC 6 and 7 interleave.
    std::span<const std::uint8_t> vram() const;
    /// These two address VRAM as a program does in the current mode.
    std::uint8_t peek_vram(std::uint32_t address) const;
    void poke_vram(std::uint32_t address, std::uint8_t value);
    /// R#0 to R#46.
    std::uint8_t peek_register(int number) const;
    Colour peek_palette(int entry) const;
    std::uint8_t peek_status(int number) const;
    /// Where port 0x98 points, R#14 included.
    std::uint32_t vram_address() const;
    /// Whether the next byte to port 0x99, or to port 0x9A, is the second of a pair.
    bool control_half_written() const;
    bool palette_half_written() const;
    Mode mode() const;

    bool command_running() const;
    /// For how long CE has been set since power-on.
    Cycles command_busy_cycles() const;
    /// The commands that ran during the last whole frame, in order.
    std::span<const CommandRecord> command_log() const;

    /// The attribute table up to its end marker.
    std::vector<Sprite> sprites() const;
    /// For each of the 192 or 212 picture lines of the last whole frame.
    std::span<const LineSprites> sprite_lines() const;

    /// Starts looking for faults, and from here on counts all VRAM as never written.
    void watch_for_faults();
    /// The first fault of each kind since the last call. Those of port 0x98 are there straight after the access.
    std::vector<Fault> take_faults();
    /// Accesses to port 0x98 that were overtaken by the next: what openMSX calls too fast.
    std::int64_t lost_accesses() const;

private:
    /// Port 0x98 and its single buffer.
    struct DataPort {
        /// A13 to A0.
        std::uint32_t address = 0;
        std::uint8_t buffer = 0;
        std::uint32_t fetched_from = 0;
        bool reading = false;
        /// The slot that the waiting access will get.
        Cycles served_at = never;
        Cycles requested_at = -never;
        std::int64_t lost = 0;
    };

    // Time passing: v9938.cpp.
    void plan_next_event();
    void handle_events(Cycles time);
    void latch_line_settings();
    void end_line();
    void end_frame();
    void run_commands(Cycles limit);
    void complete_transfer();
    void paint();
    const Slots& slots() const;

    // The ports: ports.cpp.
    void write_control(std::uint8_t value);
    void write_palette(std::uint8_t value);
    void write_indirect(std::uint8_t value);
    void write_register(int number, std::uint8_t value);
    std::uint8_t read_status();
    void request_access(bool reading);
    void serve_access();

    const Timing* timing_;
    Cycles now_ = 0;
    Cycles line_start_ = 0;
    Cycles next_event_ = 0;
    /// When the settings that wait for the next line take effect.
    Cycles latch_at_ = never;

    DataPort data_port_;
    /// The first byte of a pair, shared by ports 0x99 to 0x9B.
    std::uint8_t first_byte_ = 0;
    bool control_half_written_ = false;
    bool palette_half_written_ = false;

    Settings settings_;
    Vram vram_;
    Raster raster_;
    CommandEngine commands_;
    SpriteUnit sprites_;
    Painter painter_;
};

}  // namespace msx2kit::vdp
