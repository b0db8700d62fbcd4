#include "host-sim/rom/clock_chip.hpp"

namespace msx2kit::sim {
namespace {

// Block 0. Each but the weekday is a units digit followed by a tens digit.
constexpr unsigned second = 0, minute = 2, hour = 4, weekday = 6, day = 7, month = 9, year = 11;
constexpr unsigned leap_counter = 11;  // block 1; 0 in a leap year
constexpr unsigned mode_register = 13;
constexpr std::uint8_t mode_running = 0x08, mode_block = 0x03;

/// The bits that exist. Blocks 2 and 3 are plain memory.
constexpr std::array<std::array<std::uint8_t, 13>, 2> masks{{
    {15, 7, 15, 7, 15, 3, 7, 15, 3, 15, 1, 15, 15},
    {0, 0, 15, 7, 15, 3, 7, 15, 3, 0, 1, 3, 0},
}};

int days_in(int month_number, bool leap) {
    if (month_number == 2) return leap ? 29 : 28;
    return month_number == 4 || month_number == 6 || month_number == 9 || month_number == 11 ? 30 : 31;
}

}  // namespace

ClockChip::ClockChip() : mode_(mode_running) {
    blocks_[0] = {0, 0, 0, 0, 2, 1, 1, 1, 0, 1, 0, 0, 1};  // years count from 1980
    blocks_[1] = masks[1];
    blocks_[1][leap_counter] = 2;
    blocks_[2].fill(0x0F);
    blocks_[3].fill(0x0F);
}

std::uint8_t ClockChip::read(std::int64_t seconds) {
    run_until(seconds);
    if (selected_ > mode_register) return 0xFF;
    return 0xF0 | (selected_ == mode_register ? mode_ : blocks_[mode_ & mode_block][selected_]);
}

void ClockChip::write(std::uint8_t value, std::int64_t seconds) {
    run_until(seconds);
    const unsigned block = mode_ & mode_block;
    if (selected_ == mode_register) mode_ = value & 0x0F;
    if (selected_ < mode_register)
        blocks_[block][selected_] = value & (block < masks.size() ? masks[block][selected_] : 0x0F);
}

void ClockChip::run_until(std::int64_t seconds) {
    for (; seconds_ < seconds; ++seconds_) {
        if ((mode_ & mode_running) != 0) tick();
    }
}

void ClockChip::tick() {
    if (!count(second, 0, 59) || !count(minute, 0, 59) || !count(hour, 0, 23)) return;
    blocks_[0][weekday] = (blocks_[0][weekday] + 1) % 7;
    std::uint8_t& leap = blocks_[1][leap_counter];
    if (!count(day, 1, days_in(digits(month), leap == 0)) || !count(month, 1, 12)) return;
    count(year, 0, 99);
    leap = (leap + 1) % 4;
}

bool ClockChip::count(unsigned units, int first, int last) {
    const bool round = digits(units) >= last;
    const int next = round ? first : digits(units) + 1;
    blocks_[0][units] = next % 10;
    blocks_[0][units + 1] = next / 10;
    return round;
}

int ClockChip::digits(unsigned units) const {
    return blocks_[0][units] + 10 * blocks_[0][units + 1];
}

}  // namespace msx2kit::sim
