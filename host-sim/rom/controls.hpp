// Everything that a player can hold down. 1 is pressed throughout.
#pragma once

#include <array>
#include <cstdint>

namespace msx2kit::sim {

namespace joystick {
constexpr std::uint8_t up = 0x01, down = 0x02, left = 0x04, right = 0x08, button_a = 0x10, button_b = 0x20;
}

struct Controls {
    std::array<std::uint8_t, 11> keyboard{};  // the rows of the matrix
    std::array<std::uint8_t, 2> joysticks{};

    bool operator==(const Controls&) const = default;
};

}  // namespace msx2kit::sim
