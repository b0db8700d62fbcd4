#include "game/hardware/host_entries.h"
#include "game/story/story_machine.h"
#include "game/world/inspect.h"
#include "host-sim/native/native_machine.hpp"

// host-sim/CMakeLists.txt gathers the runtime's variables in one section, and the linker marks its ends.
extern "C" std::byte __start_game_statics[], __stop_game_statics[];

namespace msx2kit::sim {

RuntimeCode built_in_runtime() {
    return {game_main,     game_interrupt, inspect_own_place, &resume_wanted,
            &resume_place, story_state,    &story_is_stale,   {__start_game_statics, __stop_game_statics}};
}

}  // namespace msx2kit::sim
