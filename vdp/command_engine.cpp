#include "vdp/command_engine.hpp"

#include <algorithm>

namespace msx2kit::vdp {
namespace {

constexpr int y_mask = 1023;
/// What the expansion RAM, which no MSX2 has, reads as.
constexpr std::uint8_t open_bus = 0xFF;

void set_byte(int& pair, int number, std::uint8_t value, int mask) {
    pair = (number % 2 == 0 ? (pair & 0xFF00) | value : (pair & 0xFF) | value << 8) & mask;
}

/// The logical operation in R#46, on the bits of one pixel.
std::uint8_t combine(int operation, int source, int destination, int mask) {
    const bool transparent = operation & 8;
    if (transparent && source == 0) return destination;
    switch (operation & 7) {
        case 0:
            return (destination & ~mask) | source;
        case 1:
            return destination & (source | ~mask);
        case 2:
            return destination | source;
        case 3:
            return destination ^ source;
        case 4:
            return (destination & ~mask) | (~source & mask);
        default:
            return destination;
    }
}

}  // namespace

/// Steps from slot to slot. It counts from the start of the line, so that a step is one look-up.
class CommandEngine::Pacer {
public:
    Pacer(CommandEngine& engine, Cycles line_start, Cycles limit, const Slots& slots)
        : engine_(engine),
          slots_(slots),
          slow_(engine.slow_percent_ > 0),
          line_start_(line_start),
          cycle_(engine.next_access_ - line_start),
          limit_(limit - line_start) {}

    bool due() const { return cycle_ < limit_; }
    Cycles now() const { return line_start_ + cycle_; }

    void wait(int gap) {
        const Cycles before = cycle_;
        cycle_ = slots_.next[cycle_ + gap];
        if (slow_) [[unlikely]]
            cycle_ = engine_.slow_down(before, cycle_, slots_);
    }

private:
    CommandEngine& engine_;
    const Slots& slots_;
    bool slow_;
    Cycles line_start_, cycle_, limit_;
};

CommandEngine::CommandEngine(Options options)
    : timing_(&timing_of(options.chip)), slow_percent_(std::clamp(options.slow_commands_percent, 0, 1000)) {}

/// Lets slots go by until the step from `before` to `slot` has taken its extra share.
Cycles CommandEngine::slow_down(Cycles before, Cycles slot, const Slots& slots) {
    delay_owed_ += (slot - before) * slow_percent_;
    while (delay_owed_ > 0) {
        const Cycles later = slots.first_from(slot + 1);
        delay_owed_ -= (later - slot) * 100;
        slot = later;
    }
    return slot;
}

void CommandEngine::write_register(int number, std::uint8_t value, Cycles now, const Slots& slots) {
    switch (number) {
        case 32:
        case 33:
            return set_byte(sx_, number, value, 511);
        case 34:
        case 35:
            return set_byte(sy_, number, value, y_mask);
        case 36:
        case 37:
            return set_byte(dx_, number, value, 511);
        case 38:
        case 39:
            return set_byte(dy_, number, value, y_mask);
        case 40:
        case 41:
            return set_byte(nx_, number, value, 1023);
        case 42:
        case 43:
            return set_byte(ny_, number, value, y_mask);
        case 44:
            colour_ = value;
            return request_transfer();
        case 45:
            argument_ = value;
            return;
        case 46:
            finish(now);
            command_ = value;
            return start(now, slots);
        default:
            return;
    }
}

std::uint8_t CommandEngine::peek_register(int number) const {
    if (number >= 44) return std::array{colour_, argument_, command_}[number - 44];
    return std::array{sx_, sy_, dx_, dy_, nx_, ny_}[(number - 32) / 2] >> number % 2 * 8;
}

void CommandEngine::set_mode(Mode mode, Cycles now) {
    mode_has_commands_ = has_commands(mode);
    if (!mode_has_commands_) return finish(now);
    layout_ = {.width = is_wide(mode) ? 512 : 256,
               .pixels_per_byte_log2 = mode == Mode::graphic5   ? 2
                                       : mode == Mode::graphic7 ? 0
                                                                : 1,
               .interleaved = is_interleaved(mode)};
}

void CommandEngine::start(Cycles now, const Slots& slots) {
    if (!mode_has_commands_ || kind() < CommandKind::point) {
        command_ = 0;
        return;
    }
    log_.push_back({kind(), command_ & 0x0F, sx_, sy_, dx_, dy_, nx_, ny_, argument_, now, never});
    next_access_ = is_transfer() ? never : slots.first_from(now);
    phase_ = Phase::source;
    switch (kind()) {
        case CommandKind::point:
            break;
        case CommandKind::pset:
            destination_x_ = dx_;
            break;
        case CommandKind::srch:
            source_x_ = sx_;
            break;
        case CommandKind::line:
            source_x_ = (nx_ - 1) >> 1;
            destination_x_ = dx_;
            count_ = 0;
            break;
        default:
            start_row();
    }
    if (is_transfer()) transfer_ready_ = true;
    if (kind() == CommandKind::lmcm) transfer_requested_ = true;
}

void CommandEngine::finish(Cycles now) {
    if (command_ == 0) return;
    log_.back().end = now;
    busy_cycles_ += now - log_.back().start;
    command_ = 0;
    next_access_ = never;
}

bool CommandEngine::has_source() const {
    return kind() == CommandKind::lmmm || kind() == CommandKind::lmcm || kind() == CommandKind::hmmm ||
           kind() == CommandKind::ymmm;
}

void CommandEngine::start_row() {
    const bool vertical = kind() == CommandKind::ymmm;
    if (has_source() && !vertical) source_x_ = sx_;
    destination_x_ = dx_;

    const int unit_log2 = moves_bytes() ? layout_.pixels_per_byte_log2 : 0;
    const int row_units = layout_.width >> unit_log2;
    const auto room = [&](int x) {
        const int unit = x >> unit_log2;
        if (unit >= row_units) return 1;
        return x_step() < 0 ? unit + 1 : row_units - unit;
    };
    count_ = vertical || nx_ >> unit_log2 == 0 ? row_units : nx_ >> unit_log2;
    if (has_source() && !vertical) count_ = std::min(count_, room(sx_));
    if (has_destination()) count_ = std::min(count_, room(dx_));
}

bool CommandEngine::is_last_row() const {
    const bool at_top = (has_source() && sy_ == 0) || (has_destination() && dy_ == 0);
    return ny_ == 1 || (y_step() < 0 && at_top);
}

void CommandEngine::end_row(Cycles now) {
    const bool last = is_last_row();
    if (has_source()) sy_ = (sy_ + y_step()) & y_mask;
    if (has_destination()) dy_ = (dy_ + y_step()) & y_mask;
    ny_ = (ny_ - 1) & y_mask;
    start_row();
    if (last) finish(now);
}

int CommandEngine::pixel_shift(int x) const {
    return (~x & ((1 << layout_.pixels_per_byte_log2) - 1)) * (8 >> layout_.pixels_per_byte_log2);
}

std::uint8_t CommandEngine::read_pixel(int x, Fault::Kind if_unwritten, Vram& vram) const {
    if (source_is_missing_ram()) return open_bus;
    return vram.read(address(x, sy_), if_unwritten) >> pixel_shift(x) & pixel_mask();
}

void CommandEngine::write_pixel(int colour, Vram& vram) const {
    if (destination_is_missing_ram()) return;
    const int shift = pixel_shift(destination_x_);
    vram.write(address(destination_x_, dy_),
               combine(command_, (colour & pixel_mask()) << shift, destination_, pixel_mask() << shift));
}

void CommandEngine::run_row(Cycles line_start, Cycles limit, const Slots& slots, Vram& vram) {
    const Pacer pacer(*this, line_start, limit, slots);
    switch (kind()) {
        case CommandKind::hmmv:
            return run_rectangle<false, false>(timing_->hmmv, pacer, vram);
        case CommandKind::hmmm:
            return run_rectangle<true, false>(timing_->hmmm, pacer, vram);
        case CommandKind::ymmm:
            return run_rectangle<true, false>(timing_->ymmm, pacer, vram);
        case CommandKind::lmmv:
            return run_rectangle<false, true>(timing_->lmmv, pacer, vram);
        case CommandKind::lmmm:
            return run_rectangle<true, true>(timing_->lmmm, pacer, vram);
        case CommandKind::line:
        case CommandKind::pset:
            return run_line(pacer, vram);
        case CommandKind::srch:
            return run_search(pacer, vram);
        default:
            colour_ = read_pixel(sx_, Fault::Kind::read_unwritten, vram);
            return finish(pacer.now());
    }
}

template <bool copies, bool logical>
void CommandEngine::run_rectangle(Gaps gaps, Pacer pacer, Vram& vram) {
    const bool vertical = kind() == CommandKind::ymmm;
    const int step = logical ? x_step() : x_step() * (1 << layout_.pixels_per_byte_log2);
    const int first_gap = copies ? gaps.source : logical ? gaps.destination : gaps.write;
    while (pacer.due()) {
        if (copies && phase_ == Phase::source) {
            constexpr auto fault = Fault::Kind::copied_unwritten;
            if (logical)
                source_ = read_pixel(source_x_, fault, vram);
            else if (vertical)
                source_ = vram.read(address(destination_x_, sy_), fault);
            else
                source_ = source_is_missing_ram() ? open_bus : vram.read(address(source_x_, sy_), fault);
            phase_ = Phase::destination;
            pacer.wait(logical ? gaps.destination : gaps.write);
            if (!pacer.due()) break;
        }
        if (logical && phase_ != Phase::write) {
            destination_ = vram.peek(address(destination_x_, dy_));
            phase_ = Phase::write;
            pacer.wait(gaps.write);
            if (!pacer.due()) break;
        }
        if (logical)
            write_pixel(copies ? source_ : colour_, vram);
        else if (!destination_is_missing_ram())
            vram.write(address(destination_x_, dy_), copies ? source_ : colour_);
        phase_ = Phase::source;
        if (copies && !vertical) source_x_ += step;
        destination_x_ += step;
        if (--count_ == 0) {
            end_row(pacer.now());
            if (command_ == 0) return;
            pacer.wait(first_gap + gaps.row);
            break;
        }
        pacer.wait(first_gap);
    }
    next_access_ = pacer.now();
}

/// One access of LINE, or of PSET, which is its first pixel.
void CommandEngine::run_line(Pacer pacer, Vram& vram) {
    const Gaps& gaps = timing_->line;
    if (phase_ != Phase::write) {
        destination_ = vram.peek(address(destination_x_, dy_));
        phase_ = Phase::write;
        pacer.wait(gaps.write);
        next_access_ = pacer.now();
        return;
    }
    write_pixel(colour_, vram);
    phase_ = Phase::source;
    if (kind() == CommandKind::pset) return finish(pacer.now());

    int& error = source_x_;
    const bool diagonal = error >= 0 && error < ny_;
    const bool all_drawn = count_++ == nx_;
    if (diagonal || !y_is_long_side()) destination_x_ += x_step();
    const bool done = all_drawn || (destination_x_ & layout_.width) != 0;
    // Along x the chip tests for the end before it steps down.
    if (done && !y_is_long_side()) return finish(pacer.now());

    const int y = diagonal || y_is_long_side() ? dy_ + y_step() : dy_;
    dy_ = y & y_mask;
    error = (error + (diagonal ? nx_ : 0) - ny_) & 1023;
    if (done || (y < 0 && timing_->line_stops_at_top)) return finish(pacer.now());
    pacer.wait(gaps.destination + (diagonal ? gaps.row : 0));
    next_access_ = pacer.now();
}

void CommandEngine::run_search(Pacer pacer, Vram& vram) {
    for (; pacer.due(); pacer.wait(timing_->srch.source)) {
        const bool same = read_pixel(source_x_, Fault::Kind::read_unwritten, vram) == (colour_ & pixel_mask());
        const bool found = same != stop_on_other_colour();
        if (!found) source_x_ += x_step();
        if (found || (source_x_ & layout_.width) != 0) {
            border_found_ = found;
            return finish(pacer.now());
        }
    }
    next_access_ = pacer.now();
}

void CommandEngine::yield_slot_to_cpu(Cycles now, const Slots& slots) {
    if (next_access_ == never) return;
    if (timing_->cpu_stalls_commands)
        next_access_ = std::max(next_access_, slots.first_from(slots.first_from(now + cpu_access_delay) + 1));
    else if (next_access_ <= now)
        next_access_ = slots.first_from(now + 1);
}

void CommandEngine::request_transfer() {
    if (command_ == 0) transfer_ready_ = false;
    transfer_requested_ = true;
}

void CommandEngine::transfer(Cycles now, Vram& vram) {
    transfer_requested_ = false;
    if (kind() == CommandKind::lmcm) {
        colour_ = read_pixel(source_x_, Fault::Kind::read_unwritten, vram);
        source_x_ += x_step();
    } else if (kind() == CommandKind::lmmc) {
        destination_ = vram.peek(address(destination_x_, dy_));
        write_pixel(colour_, vram);
        destination_x_ += x_step();
    } else {
        if (!destination_is_missing_ram()) vram.write(address(destination_x_, dy_), colour_);
        destination_x_ += x_step() * (1 << layout_.pixels_per_byte_log2);
    }
    if (--count_ == 0) end_row(now);
}

bool CommandEngine::running() const {
    const bool last_transfer_waiting = transfer_waiting() && count_ == 1 && is_last_row();
    return command_ != 0 && !last_transfer_waiting;
}

Cycles CommandEngine::busy_cycles(Cycles now) const {
    return busy_cycles_ + (command_ != 0 ? now - log_.back().start : 0);
}

void CommandEngine::end_frame() {
    log_.swap(last_frame_log_);
    log_.clear();
    if (command_ != 0) log_.push_back(last_frame_log_.back());
}

}  // namespace msx2kit::vdp
