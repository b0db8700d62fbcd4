// A game whose keys move the view by up to four lines a tick, with no camera in between.
#pragma once

#include <fmt/core.h>

#include "tests/support/map_case.hpp"

namespace msx2kit::test {

/// Up and down go four lines, or with space held one to four in turn. `more` is run in each tick.
inline std::string falling_game(int sideways, const std::string& more = "") {
    return fmt::format(R"(#include "msx2kit.h"
        #include "scroll.h"
        static uint8_t turn;
        void game_start(void) {{ actor_set(PLAYER, ACTOR_STEERED, false); actor_set(PLAYER, ACTOR_HIDDEN, true); }}
        void game_frame(void) {{
            const int8_t lines = key_held(KEY_SPACE) ? 1 + (++turn & 3) : SCROLL_MOST_LINES;
            scroll_move(key_held(KEY_RIGHT) ? {0} : key_held(KEY_LEFT) ? -{0} : 0,
                        key_held(KEY_DOWN) ? lines : key_held(KEY_UP) ? -lines : 0);
            camera_pan_to(scroll_x, scroll_y);
            {1}
        }})",
                       sideways, more);
}

}  // namespace msx2kit::test
