#include "tests/careless/console.hpp"

#include <dlfcn.h>
#include <fmt/core.h>

#include <limits>

#include "host-sim/native/native_machine.hpp"
#include "host-sim/profile/profiled_machine.hpp"
#include "tests/careless/mailbox.h"
#include "toolchain/cartridge.hpp"
#include "toolchain/native_library.hpp"

namespace msx2kit::careless {
namespace {

const std::function<void()>* native_game_asks = nullptr;
std::uint8_t* native_mailbox = nullptr;  // known from the first question on

/// Half of the cartridges save in a PAC.
sim::MachineOptions machine_for(int hz) {
    return {.hz = hz, .save_device = hz == 50 ? sim::SaveDevice::pac : sim::SaveDevice::sram};
}

}  // namespace

Console native_console(const toolchain::Project& project, int hz) {
    const std::filesystem::path file = toolchain::build_library(project, true).file;
    const sim::RuntimeCode code = sim::load_library(file);
    void* library = dlopen(file.c_str(), RTLD_NOW);
    native_mailbox = nullptr;
    const auto* actors = static_cast<const std::uint8_t*>(dlsym(library, "actor_states"));
    Console console{sim::make_runtime_machine(project.tables.image(), {.hz = hz}, code)};
    console.run_frame = [machine = console.machine.get()](const std::function<void()>& on_asking) {
        native_game_asks = &on_asking;
        machine->run_frame(0);
    };
    console.actors_byte = [=](int at) { return actors[at]; };
    console.mailbox_byte = [](int at) { return native_mailbox != nullptr ? native_mailbox[at] : 0; };
    console.set_mailbox_byte = [](int at, std::uint8_t value) { native_mailbox[at] = value; };
    console.frame_count = [count = static_cast<const std::uint8_t*>(dlsym(library, "frame_count"))] { return *count; };
    return console;
}

Console cartridge_console(const toolchain::Project& project, int hz) {
    const std::filesystem::path rom = toolchain::build_cartridge(project).rom;
    const sim::Symbols symbols = sim::read_symbols_beside(rom);
    const auto address_of = [&](const char* name) { return symbols.find(name).value_or(sim::Symbol{}).address; };
    const int mailbox = address_of("_mailbox"), actors = address_of("_actor_states");
    auto profiled =
        sim::make_profiled_machine(sim::read_rom_file(rom), symbols, machine_for(hz), std::numeric_limits<int>::max());
    sim::ProfiledMachine* machine = profiled.get();
    sim::Memory* memory = &machine->rom_machine().bus().memory;
    const auto run_frame = [=](const std::function<void()>& on_asking) {
        machine->run_frame(0, [&](const sim::Step& step) {
            if (step.port && step.port->write && step.port->port == MAILBOX_PORT) on_asking();
        });
        for (const sim::Finding& finding : machine->findings())
            throw std::runtime_error(
                fmt::format("{} in {}: {}", name_of(finding.rule), finding.function, finding.fault));
    };
    return {std::move(profiled),
            run_frame,
            [=](int at) { return memory->read(actors + at); },
            [=](int at) { return memory->read(mailbox + at); },
            [=](int at, std::uint8_t value) { memory->write(mailbox + at, value); },
            [=, count = address_of("_frame_count")] { return memory->read(count); }};
}

}  // namespace msx2kit::careless

// The game takes nothing from the heap, so the test's own use of it need not be slowed down.
extern "C" const char* __asan_default_options() {  // NOLINT(bugprone-reserved-identifier)
    return "quarantine_size_mb=0:malloc_context_size=0:detect_leaks=0";
}

extern "C" void careless_ask_at(void* mailbox) {
    msx2kit::careless::native_mailbox = static_cast<std::uint8_t*>(mailbox);
    (*msx2kit::careless::native_game_asks)();
}
