// Memory is compared as the keys are read, since no save is half done then.
#include "cli/verify_saves.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/openmsx.hpp"

namespace msx2kit::cli {
namespace {

constexpr std::string_view report_saves = R"tcl(
# The clock chip has a little too.
foreach name [debug list] { if {[string match "* SRAM" $name] && [debug size $name] > 8000} { set memory $name } }
set last ""
debug set_bp $keys_routine {} {
    set now [debug read_block $::memory 0 [debug size $::memory]]
    if {$now ne $::last} { report [binary encode hex [set ::last $now]] }
}
each_frame { if {$frame == $frames} finish }
)tcl";

/// What the memory holds at the first tick, and after each change.
using SaveStages = std::vector<sim::SaveBytes>;

/// Runs until either limit, and gives the count of ticks too.
std::pair<SaveStages, std::size_t> watch_saves(sim::Machine& machine, std::span<const sim::Keys> keys,
                                               std::size_t most_ticks, int most_frames) {
    SaveStages stages;
    std::size_t ticks = 0;
    machine.set_drawing(false);
    machine.set_tick_hooks({[&] {
        if (ticks < most_ticks && (stages.empty() || stages.back() != machine.saves()))
            stages.push_back(machine.saves());
        return ticks++ < keys.size() ? keys[ticks - 1] : sim::Keys{0};
    }});
    for (int frame = 0; frame < most_frames && ticks < most_ticks; ++frame) machine.run_frame(0);
    return {stages, ticks};
}

SaveStages watch_saves_in_openmsx(OpenMsxRun run, std::span<const sim::Keys> keys, int frames) {
    run.max_seconds = frames / 50 + 2;
    SaveStages stages;
    for (const std::string& line :
         run_in_openmsx(run, fmt::format("set frames {}\n{}{}", frames, hold_by_tick(run.rom, keys), report_saves))) {
        sim::SaveBytes& bytes = stages.emplace_back(run.saves.value_or(sim::blank_saves));
        for (std::size_t at = 0; at < std::min(line.size() / 2, bytes.size()); ++at)
            bytes[at] = std::stoi(line.substr(2 * at, 2), nullptr, 16);
    }
    return stages;
}

/// A record's check differs whenever the rest does, so it is the last place to name.
std::string describe_difference(const sim::SaveBytes& one, const sim::SaveBytes& other) {
    constexpr std::size_t check_at = sizeof(SaveBlockHead), sections_at = check_at + sizeof(SaveRecordHead);
    constexpr std::size_t bytes_at = sections_at + sizeof(SaveSectionHead) + sizeof(Digest);
    std::size_t first = 0;
    for (std::size_t at = one.size(); at-- > 0;)
        if (one[at] != other[at] && (first == 0 || at % SAVE_BLOCK_SIZE - check_at >= sizeof(Word))) first = at;
    const std::size_t offset = first % SAVE_BLOCK_SIZE;
    const std::uint8_t* block = &one[first - offset];
    const std::size_t count = block[sections_at + 1] + 256 * block[sections_at + 2] - sizeof(Digest);
    const bool is_own = block[check_at - 1] == SAVE_SEALED && offset >= bytes_at && offset - bytes_at < count;
    return fmt::format("{} is 0x{:02X} in one and 0x{:02X} in the other",
                       is_own ? fmt::format("byte {} of the game's own", offset - bytes_at)
                              : fmt::format("byte 0x{:04X} of the memory", first),
                       one[first], other[first]);
}

void compare_saves(const SaveStages& one, const SaveStages& other, std::string_view names, const char* help) {
    const auto [here, there] = std::ranges::mismatch(one, other);
    if (here == one.end() && there == other.end()) return;
    throw Error({},
                fmt::format("{} differ in what the game saves: {}", names,
                            here != one.end() && there != other.end()
                                ? describe_difference(*here, *there)
                                : fmt::format("the memory changes {} times in one and {} in the other", one.size() - 1,
                                              other.size() - 1)),
                help);
}

}  // namespace

std::string verify_saves(const sim::Game& native, const std::filesystem::path& rom, const sim::MachineOptions& options,
                         std::span<const sim::Keys> keys, int frames) {
    const OpenMsxRun run = openmsx_like(rom, options);
    if (run.save_device == sim::SaveDevice::none || !native.assets->saves.uses_slots) return {};
    const auto [on_z80, ticks] = watch_saves(*sim::make_rom_machine(rom, options), keys, SIZE_MAX, frames);
    compare_saves(watch_saves(*native.start({}), keys, ticks, 2 * frames).first, on_z80, "native and ROM mode",
                  "save only the types of <stdint.h> and bool, each with a value: an int or a pointer has another "
                  "size on the MSX");
    compare_saves(on_z80, watch_saves_in_openmsx(run, keys, frames), "ROM mode and openMSX",
                  "watch it with: msx2kit run");
    if (on_z80.size() <= 1) return "the game saves nothing in this script\n";
    return fmt::format("all three agree on what is saved, at each of {} changes\n", on_z80.size() - 1);
}

}  // namespace msx2kit::cli
