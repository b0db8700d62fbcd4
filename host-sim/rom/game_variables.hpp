// The variables of a msx2kit game's runtime, in the Z80's memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/world/resume.h"
#include "host-sim/rom/symbols.hpp"

namespace msx2kit::sim {

/// For another cartridge, or for a game with no map, it knows nothing and does nothing.
class GameVariables {
public:
    GameVariables() = default;
    explicit GameVariables(const Symbols& symbols);

    std::optional<GamePlace> place(const Memory& memory) const;
    /// Whether only the scroller changes the picture.
    bool map_moves(const Memory& memory) const;
    /// Call as game_main is entered.
    void resume_at(const GamePlace& place, Memory& memory) const;
    std::vector<std::uint8_t> story_bytes(int count, const Memory& memory) const;
    void set_story_bytes(const std::vector<std::uint8_t>& bytes, Memory& memory) const;

private:
    struct Addresses {
        std::uint16_t world_map_number, scroll_x, scroll_y, actor_states, screen_shows, resume_wanted, resume_place;
    };
    std::optional<Addresses> at_;
    std::optional<Symbol> story_state_, story_is_stale_;
};

}  // namespace msx2kit::sim
