#include "vdp/v9938.hpp"

namespace msx2kit::vdp {

Cycles V9938::now() const {
    return now_;
}
Cycles V9938::frame_start() const {
    return raster_.frame_start();
}
std::span<const std::uint8_t> V9938::vram() const {
    return vram_.bytes();
}

std::uint8_t V9938::peek_vram(std::uint32_t address) const {
    return vram_.peek(Vram::physical(address, is_interleaved(mode())));
}

void V9938::poke_vram(std::uint32_t address, std::uint8_t value) {
    paint();
    vram_.write(Vram::physical(address, is_interleaved(mode())), value);
}

std::uint8_t V9938::peek_register(int number) const {
    if (number < 0 || number > 46) return 0xFF;
    return number < 32 ? settings_.r[number] : commands_.peek_register(number);
}

Colour V9938::peek_palette(int entry) const {
    return settings_.palette[entry & 15];
}
std::uint32_t V9938::vram_address() const {
    return settings_.r[14] << 14 | data_port_.address;
}
bool V9938::control_half_written() const {
    return control_half_written_;
}
bool V9938::palette_half_written() const {
    return palette_half_written_;
}
Mode V9938::mode() const {
    return settings_.mode;
}
bool V9938::command_running() const {
    return commands_.running();
}
Cycles V9938::command_busy_cycles() const {
    return commands_.busy_cycles(now_);
}
std::span<const CommandRecord> V9938::command_log() const {
    return commands_.last_frame_log();
}
std::vector<Sprite> V9938::sprites() const {
    return SpriteUnit::list(settings_, vram_);
}
std::span<const LineSprites> V9938::sprite_lines() const {
    return sprites_.last_frame_lines();
}
void V9938::watch_for_faults() {
    vram_.watch();
}
std::vector<Fault> V9938::take_faults() {
    return vram_.take_faults();
}
std::int64_t V9938::lost_accesses() const {
    return data_port_.lost;
}

}  // namespace msx2kit::vdp
