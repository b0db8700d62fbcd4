// The four ports, and the registers behind them.
#include <algorithm>
#include <array>
#include <utility>

#include "vdp/v9938.hpp"

namespace msx2kit::vdp {
namespace {

enum Port { data_port, control_port, palette_port, indirect_port };

/// The bits that exist in R#0 to R#31.
constexpr std::array<std::uint8_t, 32> register_bits{0x7E, 0x7F, 0x7F, 0xFF, 0x3F, 0xFF, 0x3F, 0xFF,
                                                     0xFB, 0xBF, 0x07, 0x03, 0xFF, 0xFF, 0x07, 0x0F,
                                                     0x0F, 0xBF, 0xFF, 0xFF, 0x3F, 0x3F, 0x3F, 0xFF};

/// The bits of a register that wait for the next line: the mode, BL, SPD and the horizontal position.
constexpr int latched_bits(int number) {
    switch (number) {
        case 0:
            return 0x0E;
        case 1:
            return 0x58;
        case 8:
            return 0x02;
        case 18:
            return 0x0F;
        default:
            return 0;
    }
}

/// Whether a register can change the pixels of the line that the beam is on.
constexpr bool acts_at_once(int number) {
    return (number >= 2 && number <= 13) || number == 23;
}

constexpr Cycles latch_cycle = 144;
constexpr std::uint32_t bank_size = 0x4000;

}  // namespace

std::uint8_t V9938::read(unsigned port, Cycles now) {
    run_until(now);
    if (port % 4 >= palette_port) return 0xFF;
    control_half_written_ = false;
    if (port % 4 == control_port) return read_status();
    // The chip reads ahead, so a byte counts as read only when the CPU takes it.
    if (vram_.watching() && data_port_.reading) {
        vram_.set_context(now_, is_interleaved(settings_.mode));
        vram_.read(data_port_.fetched_from, Fault::Kind::read_unwritten);
    }
    request_access(true);
    return data_port_.buffer;
}

void V9938::write(unsigned port, std::uint8_t value, Cycles now) {
    run_until(now);
    switch (port % 4) {
        case data_port:
            control_half_written_ = false;
            data_port_.buffer = value;
            return request_access(false);
        case control_port:
            return write_control(value);
        case palette_port:
            return write_palette(value);
        default:
            return write_indirect(value);
    }
}

void V9938::write_control(std::uint8_t value) {
    control_half_written_ = !control_half_written_;
    if (control_half_written_) {
        first_byte_ = value;
    } else if (value & 0x80) {
        if (!(value & 0x40)) write_register(value & 0x3F, first_byte_);
    } else {
        data_port_.address = (value & 0x3F) << 8 | first_byte_;
        if (!(value & 0x40)) request_access(true);
    }
}

void V9938::write_palette(std::uint8_t value) {
    palette_half_written_ = !palette_half_written_;
    if (palette_half_written_) {
        first_byte_ = value;
        return;
    }
    std::uint8_t& entry = settings_.r[16];
    const auto colour = static_cast<Colour>((first_byte_ >> 4 & 7) << 6 | (value & 7) << 3 | (first_byte_ & 7));
    if (colour != settings_.palette[entry]) {
        complete_transfer();
        paint();
        settings_.palette[entry] = colour;
        painter_.forget_colours();
    }
    entry = (entry + 1) % 16;
}

void V9938::write_indirect(std::uint8_t value) {
    first_byte_ = value;
    const std::uint8_t pointer = settings_.r[17];
    if ((pointer & 0x3F) != 17) write_register(pointer & 0x3F, value);
    if (!(pointer & 0x80)) settings_.r[17] = (pointer + 1) & 0x3F;
}

void V9938::write_register(int number, std::uint8_t value) {
    if (number >= 32) {
        complete_transfer();
        return commands_.write_register(number, value, now_, slots());
    }
    const int changed = (value & register_bits[number]) ^ settings_.r[number];
    // Any write to R#13 starts the blinking afresh.
    if (changed == 0 && number != 13) return;
    if (acts_at_once(number)) {
        complete_transfer();
        paint();
    }
    settings_.r[number] ^= changed;

    if (changed & latched_bits(number)) {
        latch_at_ = line_start_ + latch_cycle + 4 * settings_.shift;
        if (latch_at_ <= now_) latch_at_ += cycles_per_line;
    }
    switch (number) {
        case 0:
            if (changed & 0x10) raster_.plan_line_interrupt(now_, settings_);  // IE1
            break;
        case 7:
        case 8:
            painter_.forget_colours();
            break;
        case 9:
            if (changed & 0x80) raster_.plan_picture(now_, settings_);  // LN
            break;
        case 13:
            raster_.restart_blinking(settings_);
            break;
        case 16:
            palette_half_written_ = false;
            break;
        case 19:
        case 23:
            raster_.plan_line_interrupt(now_, settings_);
            break;
        default:
            break;
    }
    plan_next_event();
}

std::uint8_t V9938::peek_status(int number) const {
    switch (number) {
        case 0:
            return raster_.frame_flag() << 7 | sprites_.status();
        case 1:
            return raster_.line_flag(now_, settings_);
        case 2:
            return commands_.transfer_ready() << 7 | raster_.vertical_blank(now_) << 6 |
                   Raster::horizontal_blank(now_, settings_) << 5 | commands_.border_found() << 4 | 0x0C |
                   raster_.odd_field() << 1 | commands_.running();
        case 3:
            return sprites_.collision_x();
        case 4:
            return sprites_.collision_x() >> 8 | 0xFE;
        case 5:
            return sprites_.collision_y();
        case 6:
            return sprites_.collision_y() >> 8 | 0xFC;
        case 7:
            return commands_.colour();
        case 8:
            return commands_.border_x();
        case 9:
            return commands_.border_x() >> 8 | 0xFE;
        default:
            return 0xFF;
    }
}

std::uint8_t V9938::read_status() {
    const int number = settings_.r[15];
    if (number == 2 || number >= 7) complete_transfer();
    const std::uint8_t value = peek_status(number);
    switch (number) {
        case 0:
            raster_.clear_frame_flag();
            sprites_.clear_flags();
            break;
        case 1:
            raster_.clear_line_flag(now_);
            break;
        case 5:
            sprites_.clear_collision_place();
            break;
        case 7:
            commands_.request_transfer();
            break;
        default:
            break;
    }
    return value;
}

/// The chip cannot make the CPU wait: an access that comes before the last was served takes its place.
void V9938::request_access(bool reading) {
    const Cycles gap = now_ - std::exchange(data_port_.requested_at, now_);
    if (vram_.watching()) {
        const Cycles safe_gap = timing_of(Chip::real).slots(settings_, raster_.in_picture()).safe_gap;
        if (gap < safe_gap) vram_.report({Fault::Kind::too_fast_access, now_, vram_address(), gap, safe_gap});
    }
    data_port_.reading = reading;
    if (data_port_.served_at != never) {
        ++data_port_.lost;
        return;
    }
    data_port_.served_at = line_start_ + slots().next[now_ - line_start_ + cpu_access_delay];
    next_event_ = std::min(next_event_, data_port_.served_at);
}

void V9938::serve_access() {
    data_port_.served_at = never;
    const std::uint32_t address = Vram::physical(vram_address(), is_interleaved(settings_.mode));
    if (commands_.cpu_uses_expansion_ram()) {
        if (data_port_.reading) data_port_.buffer = 0xFF;
    } else {
        complete_transfer();
        if (data_port_.reading) {
            data_port_.buffer = vram_.peek(address);
            data_port_.fetched_from = address;
        } else {
            if (painter_.may_show(address, settings_, raster_)) paint();
            vram_.write(address, data_port_.buffer);
        }
        commands_.yield_slot_to_cpu(now_, slots());
    }
    data_port_.address = (data_port_.address + 1) % bank_size;
    if (data_port_.address == 0 && carries_into_bank(settings_.mode)) settings_.r[14] = (settings_.r[14] + 1) % 8;
}

}  // namespace msx2kit::vdp
