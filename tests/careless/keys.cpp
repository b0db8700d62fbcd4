// The model's keys.
#include <utility>

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

constexpr sim::Keys menu_keys = sim::key::m | sim::key::enter;

sim::Keys joystick_as_keys(sim::Keys keys, int number) {
    const auto gives = [&](std::uint8_t pin, sim::Keys key) {
        return keys & sim::joystick::keys(number, pin) ? key : 0;
    };
    return gives(sim::joystick::up, sim::key::up) | gives(sim::joystick::down, sim::key::down) |
           gives(sim::joystick::left, sim::key::left) | gives(sim::joystick::right, sim::key::right) |
           gives(sim::joystick::button_a, sim::key::space) | gives(sim::joystick::button_b, sim::key::m);
}

sim::Keys cursor_keys(int mask) {
    return sim::keys_in_row(8, mask & 0xF1);
}

sim::Keys named_by(int mask) {
    return cursor_keys(mask) | (mask & KEY_M ? sim::key::m : 0) | (mask & KEY_RETURN ? sim::key::enter : 0);
}

sim::Keys as_game_keys(sim::Keys keys) {
    return (keys & named_by(0xFF)) | joystick_as_keys(keys, 0) | (keys & sim::key::esc ? sim::key::m : 0);
}

}  // namespace

void Model::read_keys() {
    last_down_ = std::exchange(down_, await(Event::keys_read).keys);
    const sim::Keys keys = as_game_keys(down_) & ~(reads_menu_keys_ ? 0 : menu_keys);
    pressed = keys & ~std::exchange(held, keys);
    ++tick;
    if (pressed != 0 && repeats_from_) repeats_from_ = tick;
}

sim::Keys Model::ask_about(int mask) {
    constexpr int no_key = 0x08;
    if (mask & no_key) return cursor_keys(mask);
    if (named_by(mask) & menu_keys && !std::exchange(reads_menu_keys_, true)) held = as_game_keys(down_);
    return named_by(mask);
}

bool Model::key_held(int mask) {
    const sim::Keys keys = ask_about(mask);
    return (held & keys) != 0;
}

bool Model::key_pressed(int mask) {
    return (pressed & ask_about(mask)) != 0;
}

bool Model::key_repeated(int mask) {
    constexpr int delay = 20, period = 5;
    if (!repeats_from_) repeats_from_ = tick;
    const int waited = tick - *repeats_from_;
    return waited >= delay && (waited - delay) % period == 0 ? key_held(mask) : key_pressed(mask);
}

/// Nothing counts as pressed in the tick in which a row is first asked about.
bool Model::was_read_before(int row) {
    return rows_read_from_.try_emplace(row, tick).first->second != tick;
}

bool Model::keyboard(int key, bool newly) {
    if (key >= KEYBOARD_KEYS) return false;
    const sim::Keys before = was_read_before(key / 8) ? last_down_ : down_;
    return (down_ & ~(newly ? before : 0) & sim::keyboard_key(key)) != 0;
}

bool Model::joystick2(int mask, bool newly) {
    const sim::Keys before = was_read_before(sim::joystick_row(1)) ? last_down_ : down_;
    return (joystick_as_keys(down_ & ~(newly ? before : 0), 1) & named_by(mask)) != 0;
}

}  // namespace msx2kit::careless
