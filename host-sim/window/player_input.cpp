#include "host-sim/window/player_input.hpp"

#include <algorithm>
#include <array>

namespace msx2kit::sim {
namespace {

constexpr Keys game_keys = key::space | key::left | key::up | key::down | key::right | key::m | key::esc | key::enter;

/// The international matrix from bit 0 up, by SDL's names for the keys. F1 to F5 are the window's, so they are on the
/// keypad.
constexpr std::array<std::array<const char*, 8>, 9> matrix{{
    {"0", "1", "2", "3", "4", "5", "6", "7"},
    {"8", "9", "-", "=", "\\", "[", "]", ";"},
    {"'", "`", ",", ".", "/", "", "A", "B"},
    {"C", "D", "E", "F", "G", "H", "I", "J"},
    {"K", "L", "M", "N", "O", "P", "Q", "R"},
    {"S", "T", "U", "V", "W", "X", "Y", "Z"},
    {"Left Shift", "Right Ctrl", "Left Alt", "CapsLock", "Right Alt", "Keypad 1", "Keypad 2", "Keypad 3"},
    {"Keypad 4", "Keypad 5", "Escape", "Tab", "End", "Backspace", "Keypad 0", "Return"},
    {"Space", "Home", "Insert", "Delete", "Left", "Up", "Down", "Right"},
}};

constexpr std::array<std::pair<SDL_Scancode, Keys>, 2> second_keys{
    {{SDL_SCANCODE_KP_ENTER, key::enter}, {SDL_SCANCODE_RSHIFT, keyboard_key(KEYBOARD_SHIFT)}}};

std::uint8_t read_joystick(SDL_GameController* controller) {
    constexpr int dead_zone = 12'000;
    const auto held = [&](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(controller, button) != 0;
    };
    const int x = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX),
              y = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY);
    return (held(SDL_CONTROLLER_BUTTON_DPAD_UP) || y < -dead_zone) * joystick::up |
           (held(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || y > dead_zone) * joystick::down |
           (held(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || x < -dead_zone) * joystick::left |
           (held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || x > dead_zone) * joystick::right |
           held(SDL_CONTROLLER_BUTTON_A) * joystick::button_a | held(SDL_CONTROLLER_BUTTON_B) * joystick::button_b;
}

}  // namespace

void PlayerInput::observe(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && !event.key.repeat && !(event.key.keysym.mod & KMOD_LCTRL))
        held_.insert(event.key.keysym.scancode), tapped_.insert(event.key.keysym.scancode);
    if (event.type == SDL_KEYUP) held_.erase(event.key.keysym.scancode);
    if (event.type == SDL_CONTROLLERDEVICEADDED)
        if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which))
            controllers_.push_back(controller);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED)
        std::erase(controllers_, SDL_GameControllerFromInstanceID(event.cdevice.which));
}

Keys PlayerInput::take(bool whole_keyboard) {
    Keys keys = 0;
    for (int row = 0; row < std::ssize(matrix); ++row) {
        for (int bit = 0; bit < 8; ++bit) {
            const SDL_Scancode code = SDL_GetScancodeFromName(matrix[row][bit]);
            if (code != SDL_SCANCODE_UNKNOWN && (held_.contains(code) || tapped_.contains(code)))
                keys |= keys_in_row(row, 1 << bit);
        }
    }
    for (const auto& [code, key] : second_keys)
        if (held_.contains(code) || tapped_.contains(code)) keys |= key;
    tapped_.clear();
    if (!whole_keyboard) keys &= game_keys;
    for (int n = 0; n < std::min<int>(std::ssize(controllers_), 2); ++n)
        keys |= joystick::keys(n, read_joystick(controllers_[n]));
    return keys;
}

}  // namespace msx2kit::sim
