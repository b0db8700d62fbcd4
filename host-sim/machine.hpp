// What the preview, `verify` and the window know of a running game, whichever way it runs.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "game/world/resume.h"
#include "host-sim/keys.hpp"
#include "host-sim/saves.hpp"
#include "host-sim/sound/sound_ports.hpp"
#include "vdp/v9938.hpp"

namespace msx2kit::sim {

struct MachineOptions {
    int hz = 60;
    vdp::Options vdp;
    /// Native mode only: skips the title and starts here. ROM mode has RomMachine::resume_at.
    std::optional<GamePlace> resume;
    /// Whether MSX-MUSIC is built in.
    bool fm = true;
    /// By default what the cartridge needs, and SRAM in native mode.
    std::optional<SaveDevice> save_device;
    /// What that holds at first, unless it is blank.
    std::optional<SaveBytes> saves;
};

/// Points in a msx2kit game that come in the same order however fast it runs.
struct TickHooks {
    /// Gives the keys as each tick starts. They stay until the next, and those passed to `run_frame` are ignored.
    std::function<Keys()> keys;
    /// Says that the frame being run shows the whole result of a tick or of a fade step.
    std::function<void()> checkpoint;
    /// Native mode only: is called on the game's own stack as each frame ends.
    std::function<void()> frame_ends;
};

/// A new machine stands at the start of frame 0, the first to begin after the game's code is entered.
class Machine {
public:
    virtual ~Machine() = default;

    /// Runs from one vertical sync to the next. The picture is then in `vdp().frame()`.
    virtual void run_frame(Keys held) = 0;
    virtual const vdp::V9938& vdp() const = 0;
    /// What the last frame told the sound chips.
    virtual const FrameSound& sound() const = 0;
    virtual void set_drawing(bool on) = 0;
    virtual void set_tick_hooks(TickHooks hooks) = 0;
    /// What the SRAM or the PAC holds. A keys hook may ask too.
    virtual const SaveBytes& saves() const { return blank_saves; }
    virtual void set_saves(const SaveBytes& /*bytes*/) {}
    /// The first bytes of a msx2kit game's story_state, or none if it has no story.
    virtual std::vector<std::uint8_t> story_bytes(int /*count*/) const { return {}; }
    virtual void set_story_bytes(const std::vector<std::uint8_t>& /*bytes*/) {}
    /// A copy that runs on by itself, or null if this machine can only go back by replaying.
    virtual std::unique_ptr<Machine> clone() const = 0;
    /// Gives up a game that does not tick. Throws Error with its place in the game's C, if this machine can tell that.
    virtual void report_hang() {}
    /// Where the player and the camera are. Known for a msx2kit game, while a map is loaded.
    virtual std::optional<GamePlace> place() const { return std::nullopt; }
};

/// Whether the player stands on the same spot and faces the same way.
bool same_place(const GamePlace& one, const GamePlace& other);

/// How long the frame that `run_frame` runs next lasts.
double next_frame_seconds(const Machine& machine);

}  // namespace msx2kit::sim
