// ROM mode with the profiler and the hardware check watching every instruction.
#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "host-sim/machine.hpp"
#include "host-sim/profile/idle_watch.hpp"
#include "host-sim/profile/profile.hpp"
#include "host-sim/rom/rom_machine.hpp"

namespace msx2kit::sim {

/// A clone is a ProfiledMachine too, with the figures so far.
class ProfiledMachine : public Machine {
public:
    using Machine::run_frame;
    /// The same, with `observer` seeing every instruction too.
    virtual void run_frame(Keys held, const RomMachine::Observer& observer) = 0;
    /// Counts this code as idle from now on.
    virtual void name_idle(IdleCode code) = 0;
    /// Call before the first frame. `trace` is empty without it.
    virtual void keep_trace() = 0;
    virtual Trace trace() const = 0;
    /// Of the frames from `first_frame` to the last one run.
    virtual Profile profile() const = 0;
    /// Of the last frame run.
    virtual const FrameCost& frame_cost() const = 0;
    virtual const Timeline& timeline() const = 0;
    virtual const std::vector<Finding>& findings() const = 0;
    /// The function that changed the palette in the middle of the last frame's picture, if that shows, and its callers.
    virtual const std::vector<std::string>& torn_by() const = 0;
    /// Whether a map was on show all through the last frame, with only the scroller to change it.
    virtual bool map_moved_throughout() const = 0;
    virtual std::optional<Stall> stall() const = 0;
    /// Runs on with no keys until the game has shown that it still ticks, or has stopped, and until VRAM that shows
    /// unwritten has been cleared or `starting_frames` are over.
    virtual void run_past_script() = 0;
    /// For its memory and its controls. Running it directly would go unseen.
    virtual RomMachine& rom_machine() = 0;
};

std::unique_ptr<ProfiledMachine> make_profiled_machine(RomFile rom, Symbols symbols, const MachineOptions& options,
                                                       int first_frame = 0);
std::unique_ptr<ProfiledMachine> make_profiled_machine(const RomMachine& at_init, Symbols symbols, int first_frame);

/// Runs a frame for each of `keys`, with the symbols beside `rom` if there are any. Throws Error.
Profile profile_rom(const std::filesystem::path& rom, std::span<const Keys> keys, const MachineOptions& options = {},
                    int first_frame = 0);

}  // namespace msx2kit::sim
