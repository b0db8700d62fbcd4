// R#32 to R#46: the commands, done one VRAM access at a time in the slots that the display leaves free.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "vdp/inspection.hpp"
#include "vdp/timing.hpp"
#include "vdp/vram.hpp"

namespace msx2kit::vdp {

class CommandEngine {
public:
    explicit CommandEngine(Options options);

    void write_register(int number, std::uint8_t value, Cycles now, const Slots& slots);
    std::uint8_t peek_register(int number) const;
    void set_mode(Mode mode, Cycles now);

    /// `never` unless a command is running by itself, without the CPU to feed it.
    Cycles next_access() const { return next_access_; }
    /// The VRAM address of the row that the next write goes to.
    std::uint32_t destination_row() const { return address(0, dy_); }
    /// Makes the accesses before `limit`, but stops at the end of a row. All must fall in the line at `line_start`.
    void run_row(Cycles line_start, Cycles limit, const Slots& slots, Vram& vram);
    void yield_slot_to_cpu(Cycles now, const Slots& slots);

    /// HMMC, LMMC and LMCM move one unit for each access of the CPU to R#44 or S#7.
    bool transfer_waiting() const { return transfer_requested_ && is_transfer(); }
    void transfer(Cycles now, Vram& vram);
    void request_transfer();

    bool running() const;                                             // CE
    bool transfer_ready() const { return transfer_ready_; }           // TR
    bool border_found() const { return border_found_; }               // BD
    std::uint8_t colour() const { return colour_; }                   // S#7
    int border_x() const { return source_x_; }                        // S#8 and S#9
    bool cpu_uses_expansion_ram() const { return argument_ & 0x40; }  // MXC

    Cycles busy_cycles(Cycles now) const;
    void end_frame();
    std::span<const CommandRecord> last_frame_log() const { return last_frame_log_; }

private:
    enum class Phase { source, destination, write };

    /// How a mode packs pixels.
    struct Layout {
        int width = 256;
        int pixels_per_byte_log2 = 1;
        bool interleaved = false;
    };

    class Pacer;

    CommandKind kind() const { return static_cast<CommandKind>(command_ >> 4); }
    bool is_transfer() const {
        return kind() == CommandKind::hmmc || kind() == CommandKind::lmmc || kind() == CommandKind::lmcm;
    }
    bool moves_bytes() const { return kind() >= CommandKind::hmmv; }
    bool has_source() const;
    bool has_destination() const { return kind() != CommandKind::lmcm; }

    // R#45.
    bool y_is_long_side() const { return argument_ & 0x01; }              // MAJ
    bool stop_on_other_colour() const { return argument_ & 0x02; }        // EQ
    int x_step() const { return argument_ & 0x04 ? -1 : 1; }              // DIX
    int y_step() const { return argument_ & 0x08 ? -1 : 1; }              // DIY
    bool source_is_missing_ram() const { return argument_ & 0x10; }       // MXS
    bool destination_is_missing_ram() const { return argument_ & 0x20; }  // MXD

    void start(Cycles now, const Slots& slots);
    void finish(Cycles now);
    void start_row();
    bool is_last_row() const;
    void end_row(Cycles now);
    Cycles slow_down(Cycles before, Cycles slot, const Slots& slots);

    template <bool copies, bool logical>
    void run_rectangle(Gaps gaps, Pacer pacer, Vram& vram);
    void run_line(Pacer pacer, Vram& vram);
    void run_search(Pacer pacer, Vram& vram);

    std::uint32_t address(int x, int y) const {
        const unsigned column = (x & (layout_.width - 1)) >> layout_.pixels_per_byte_log2;
        return layout_.interleaved ? (column & 1) << 16 | (y & 511) << 7 | column >> 1 : (y & 1023) << 7 | column;
    }
    int pixel_mask() const { return 0xFF >> (8 - (8 >> layout_.pixels_per_byte_log2)); }
    int pixel_shift(int x) const;
    std::uint8_t read_pixel(int x, Fault::Kind if_unwritten, Vram& vram) const;
    void write_pixel(int colour, Vram& vram) const;

    const Timing* timing_;
    int slow_percent_;
    /// In hundredths of a cycle.
    Cycles delay_owed_ = 0;

    int sx_ = 0, sy_ = 0, dx_ = 0, dy_ = 0, nx_ = 0, ny_ = 0;
    std::uint8_t colour_ = 0, argument_ = 0, command_ = 0;
    bool mode_has_commands_ = false;
    Layout layout_;

    Cycles next_access_ = never;
    Phase phase_ = Phase::source;
    /// LINE keeps its error term in `source_x_`, as S#8 shows.
    int source_x_ = 0, destination_x_ = 0;
    /// Bytes or pixels left in the row; for LINE, pixels done.
    int count_ = 0;
    std::uint8_t source_ = 0, destination_ = 0;
    bool transfer_requested_ = false, transfer_ready_ = false, border_found_ = false;

    Cycles busy_cycles_ = 0;
    std::vector<CommandRecord> log_, last_frame_log_;
};

}  // namespace msx2kit::vdp
