// Everything that a player can hold down: the keyboard and two joysticks.
#pragma once

#include <cstdint>
#include <utility>

#include "game/hardware/key_names.h"

namespace msx2kit::sim {

/// A byte for each row of the keyboard and for each joystick, with 1 for pressed.
using Keys = __uint128_t;

constexpr int keyboard_rows = 11;
/// The joysticks count as two more rows.
constexpr int joystick_row(int number) {
    return keyboard_rows + number;
}
constexpr int key_row_count = joystick_row(2);

/// Row 8, with the cursor keys and space, is the lowest byte.
constexpr Keys keys_in_row(int row, std::uint8_t bits) {
    return Keys{bits} << (row ^ 8) * 8;
}
constexpr std::uint8_t row_of(Keys keys, int row) {
    return static_cast<std::uint8_t>(keys >> (row ^ 8) * 8);
}
/// Of a KEYBOARD_ number.
constexpr Keys keyboard_key(int number) {
    return keys_in_row(number / 8, 1 << number % 8);
}

namespace key {
constexpr Keys space = keyboard_key(KEYBOARD_SPACE), left = keyboard_key(KEYBOARD_LEFT), up = keyboard_key(KEYBOARD_UP),
               down = keyboard_key(KEYBOARD_DOWN), right = keyboard_key(KEYBOARD_RIGHT), m = keyboard_key(KEYBOARD_M),
               esc = keyboard_key(KEYBOARD_ESC), enter = keyboard_key(KEYBOARD_RETURN);
}

namespace joystick {
constexpr std::uint8_t up = 0x01, down = 0x02, left = 0x04, right = 0x08, button_a = 0x10, button_b = 0x20;
/// Joystick 1 is number 0.
constexpr Keys keys(int number, std::uint8_t pins) {
    return keys_in_row(joystick_row(number), pins);
}
}  // namespace joystick

/// Turns the keys of frames into those of ticks, as a game's runtime does: see KeyLatch in game/hardware/key_chores.h.
class PressKeeper {
public:
    void see(Keys now) { owed_ |= now & ~std::exchange(seen_, now); }
    Keys take() {
        const Keys held = seen_ | owed_;
        owed_ &= given_;
        return given_ = held ^ owed_;
    }

private:
    Keys seen_ = 0, owed_ = 0, given_ = 0;
};

}  // namespace msx2kit::sim
