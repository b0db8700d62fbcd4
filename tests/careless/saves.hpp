// The model of saved games. The arguments are those of the helpers in game.c.
#pragma once

#include <array>
#include <optional>

#include "tests/careless/field.hpp"

namespace msx2kit::careless {

class Model;

class Saves {
public:
    bool write(Model& game, int slot, int first, int count);
    /// The sum of the bytes plus one, or 0.
    int read(Model& game, int slot, int count);
    int state(Model& game, int slot, int count);
    bool erase(Model& game, int slot);
    bool write_world(Model& game, int slot, int first, int count);
    int read_world(Model& game, int slot, int count);

private:
    struct World {
        int map;
        Point place;
        int facing;
        Field::Changes changes;
        std::vector<Follower> party;
        StoryMemory story;
    };
    /// The bytes count up from `first`.
    struct Slot {
        int first, count;
        std::optional<World> world;
    };
    std::array<std::optional<Slot>, 3> slots_;
};

/// Random keys never spell a right one.
bool ask_password(Model& game, int prompt, int mistyped, int count);
int sum_of_ramp(int first, int count);

}  // namespace msx2kit::careless
