// The keyboard and game controllers, as the MSX's keys and joysticks.
#pragma once

#include <SDL.h>

#include <set>
#include <vector>

#include "host-sim/keys.hpp"

namespace msx2kit::sim {

class PlayerInput {
public:
    void observe(const SDL_Event& event);
    /// What is held, or was tapped since the last call. Short of the whole keyboard, it has the KEY_ keys.
    Keys take(bool whole_keyboard);

private:
    std::set<SDL_Scancode> held_, tapped_;
    std::vector<SDL_GameController*> controllers_;
};

}  // namespace msx2kit::sim
