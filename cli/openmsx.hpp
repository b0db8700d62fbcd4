// Runs a cartridge in openMSX with no window, no sound and none of the user's settings.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "host-sim/machine.hpp"
#include "host-sim/rom/mapper.hpp"
#include "host-sim/rom/music_rom.hpp"

namespace msx2kit::cli {

struct OpenMsxRun {
    std::filesystem::path rom;
    int hz = 60;
    std::optional<sim::Mapper> mapper;  // without it openMSX guesses
    int max_seconds = 300;              // of the MSX's time; a script that has not finished by then has failed
    sim::FmChip fm = sim::FmChip::built_in;
    std::string machine;  // an openMSX machine file, in place of the C-BIOS MSX2 for `hz`
    int slot = 1;         // the primary slot of that machine's first cartridge
    sim::SaveDevice save_device = sim::SaveDevice::none;
    std::optional<sim::SaveBytes> saves;  // at the start of a script
    std::filesystem::path save_file;      // gets openMSX's file after a script; a player's saves are kept there
};

/// On the machine that ROM mode is with these options.
OpenMsxRun openmsx_like(const std::filesystem::path& rom, const sim::MachineOptions& options);

/// Runs `script`, which is Tcl, as the cartridge's INIT routine is entered, and returns what it reported.
/// The script has these besides openMSX's own commands:
///     report TEXT        adds a line to the result
///     finish             ends the run; the script must see that it is called
///     each_frame BODY    runs BODY as frame 0, 1, ... begins, with that number in $::frame
///     shoot FILE         only if `pictures`: saves the last whole frame as a PNG, for sim::read_png
/// FILE, like any relative path, is in `folder`. Throws Error if the script fails or the cartridge never starts.
std::vector<std::string> run_in_openmsx(const OpenMsxRun& run, const std::string& script,
                                        const std::filesystem::path& folder = {}, bool pictures = false);

/// Starts openMSX as the user has it set up, with a window, and waits for it to end.
void play_in_openmsx(const OpenMsxRun& run);

/// What -ext or -machine takes for a file of ours, given without its ".xml".
std::string extension_name(const std::filesystem::path& file);

/// Tcl that defines `hold N`, which holds the Nth of `keys`, or none when they run out.
std::string define_keys(std::span<const sim::Keys> keys);
/// The same, and calls it at each tick of a msx2kit game. Throws Error if `rom` has no symbols for that.
std::string hold_by_tick(const std::filesystem::path& rom, std::span<const sim::Keys> keys);

/// Writes a film with one frame for each of `keys` into `folder`, which must exist.
void film_in_openmsx(const OpenMsxRun& run, std::span<const sim::Keys> keys, const std::filesystem::path& folder);

/// The same for a msx2kit game, with `keys` given out one a tick, and none when they run out. Counts the ticks.
std::size_t film_ticks_in_openmsx(const OpenMsxRun& run, std::span<const sim::Keys> keys, int frames,
                                  const std::filesystem::path& folder);

}  // namespace msx2kit::cli
