#include "host-sim/profile/port_check.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "host-sim/profile/command_arguments.hpp"

namespace msx2kit::sim {
namespace {

constexpr int adjust_register = 18;
constexpr std::uint8_t psg_mixer = 7;

/// What any BIOS has set up for SCREEN 1 by INIT, as start and size: patterns, names, sprites, colours.
constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 5> bios_tables{
    {{0x0000, 0x800}, {0x1800, 0x300}, {0x1B00, 0x80}, {0x2000, 0x20}, {0x3800, 0x800}}};

vdp::CommandKind kind_of(std::uint8_t r46) {
    return r46 < 0x40 ? vdp::CommandKind::stop : static_cast<vdp::CommandKind>(r46 >> 4);
}

bool chooses_picture(int number) {
    return number <= 6 || (number >= 8 && number <= 11) || number == 23;
}

void check_psg(const PortAccess& access, const Bus& bus, Violations& found) {
    if (access.port != port::psg_write || !access.write || bus.psg_selected() != psg_mixer) return;
    if (access.value >> 6 == 2) return;
    const bool drives_joystick = (access.value & 0x40) != 0;
    found.push_back({Rule::psg_directions,
                     fmt::format("PSG register 7 is set to 0x{:02X}, which {}", access.value,
                                 drives_joystick ? "drives the joystick lines and can damage a machine"
                                                 : "makes port B an input, so that no joystick can be selected"),
                     "keep bits 7-6 at 10: write (value & 0x3F) | 0x80"});
}

}  // namespace

PortCheck::PortCheck(vdp::V9938& chip) {
    chip.watch_for_faults();
    for (const auto& [start, size] : bios_tables) {
        for (std::uint32_t at = start; at < start + size; ++at) chip.poke_vram(at, chip.peek_vram(at));
    }
}

void PortCheck::observe(const Step& step, Location program, bool in_interrupt, Bus& bus, Violations& found) {
    if (!in_interrupt) open_pair_.reset();
    if (step.kind == Step::Kind::interrupt && (bus.vdp.control_half_written() || bus.vdp.palette_half_written())) {
        open_pair_ = {step.at.in_bios() ? program : step.at, !bus.vdp.control_half_written()};
    }
    if (!step.port) return;
    const PortAccess& access = *step.port;
    check_psg(access, bus, found);
    if (access.port < port::vram || access.port > port::vdp_indirect) return;

    check_split_pair(access, found);
    take_faults(bus.vdp, step.at.in_bios(), found);
    if (access.vdp_register) check_register(access, program, bus.vdp, found);
    if (access.port == port::vdp_control && access.write) latch_ = access.value;
}

void PortCheck::end_frame(vdp::V9938& chip, Violations& found) {
    take_faults(chip, false, found);
}

void PortCheck::check_split_pair(const PortAccess& access, Violations& found) {
    // Only a write takes the latch that holds the palette's first byte.
    if (!open_pair_ || (open_pair_->palette && (!access.write || access.port == port::vram))) return;
    found.push_back(
        {Rule::interrupt_splits_write,
         fmt::format("an interrupt came between the two bytes of a write to port 0x{:X}, and used port 0x{:X}",
                     open_pair_->palette ? port::palette : port::vdp_control, access.port),
         "put DI before the first byte and EI after the second", open_pair_->interrupted});
    open_pair_.reset();
}

void PortCheck::check_register(const PortAccess& access, Location program, const vdp::V9938& chip, Violations& found) {
    const int number = access.vdp_register.value_or(0);
    const std::uint8_t value = access.port == port::vdp_indirect ? access.value : latch_;
    const vdp::CommandKind running = kind_of(command_);
    const bool starts = number == command_register && kind_of(value) != vdp::CommandKind::stop;
    const bool takes_data = running == vdp::CommandKind::hmmc || running == vdp::CommandKind::lmmc;
    const bool disturbs =
        number >= first_command_register && number < command_register && !(number == colour_register && takes_data);
    constexpr std::string_view wait = "first wait until CE, bit 0 of S#2, is 0";

    if (access.command_running && starts) {
        found.push_back({Rule::command_while_busy,
                         fmt::format("{} is started while {} still runs", name(kind_of(value)), name(running)), wait});
    } else if (access.command_running && disturbs) {
        found.push_back({Rule::command_while_busy,
                         fmt::format("command register R#{} is written while {} still runs", number, name(running)),
                         wait});
    } else if (access.command_running && number == adjust_register) {
        found.push_back(
            {Rule::adjust_while_busy,
             fmt::format("R#18 is written while {} runs, which corrupts a byte on a real chip", name(running)), wait});
    } else if (number >= 25 && number <= 27 && value != 0) {
        found.push_back({Rule::v9958_only,
                         fmt::format("R#{} is set to 0x{:02X}, and only the V9958 has it", number, value),
                         "leave R#25 to R#27 alone on an MSX2; scroll sideways with R#18"});
    } else if (starts && !has_commands(chip.mode())) {
        found.push_back({Rule::v9958_only,
                         fmt::format("{} is started in {}, where only the V9958 has commands", name(kind_of(value)),
                                     name(chip.mode())),
                         "set one of SCREEN 5 to 8 first, or write through port 0x98"});
    }
    if (number == command_register) {
        command_ = value;
        command_start_ = program;
    }
    if (chooses_picture(number)) display_change_ = program;
}

void PortCheck::take_faults(vdp::V9938& chip, bool by_bios, Violations& found) {
    using enum vdp::Fault::Kind;
    constexpr std::string_view write_first = "write it first: a real machine starts with rubbish in VRAM";
    for (const vdp::Fault& fault : chip.take_faults()) {
        const auto unwritten = [&](std::string_view use) {
            return fmt::format("VRAM 0x{:05X} is {} before it was written", fault.address, use);
        };
        if (fault.kind == too_fast_access && !by_bios) {
            found.push_back(
                {Rule::vram_too_fast,
                 fmt::format("VRAM is accessed {} T-states after the last access, and {} needs {} here",
                             to_t_states(fault.gap), name(chip.mode()), to_t_states(fault.safe_gap)),
                 "add a NOP between the accesses, or use OTIR; OUTI is slow enough outside the text modes"});
        } else if (fault.kind == read_unwritten) {
            found.push_back({Rule::vram_unwritten, unwritten("read"), write_first});
        } else if (fault.kind == copied_unwritten) {
            found.push_back({Rule::vram_unwritten, unwritten("read by a command"), write_first, command_start_});
        } else if (fault.kind == displayed_unwritten) {
            found.push_back({Rule::vram_unwritten, unwritten("displayed"),
                             "fill every table that shows, the sprite attributes too, before turning the display on",
                             display_change_, true});
        }
    }
}

}  // namespace msx2kit::sim
