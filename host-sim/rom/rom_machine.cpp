#include "host-sim/rom/rom_machine.hpp"

#include <fmt/core.h>

#include <utility>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::sim {
namespace {

constexpr int boot_seconds = 10;  // C-BIOS needs under five

Bus make_bus(RomFile rom, const MachineOptions& options) {
    const Cartridge cartridge(std::make_shared<const RomFile>(std::move(rom)));
    return {Memory(std::make_shared<const Bios>(read_bios(options.hz, options.fm)), cartridge), options};
}

bool enters(const Step& step, const std::optional<Symbol>& routine) {
    return routine && routine->address == step.at.address && step.kind == Step::Kind::instruction &&
           !step.at.in_bios() && (routine->bank == 0 || routine->bank == step.at.rom_bank());
}

}  // namespace

RomMachine::RomMachine(RomFile rom, const MachineOptions& options, const Symbols& symbols)
    : z80_(make_bus(std::move(rom), options)), save_device_(options.save_device) {
    const RomFile& file = z80_.bus().memory.rom();
    fit_save_device();
    if (options.saves) set_saves(*options.saves);
    take_symbols(symbols);
    set_drawing(false);
    for (Location at; at.address != file.init || at.device != Device::cartridge;) {
        if (z80_.now() > boot_seconds * t_states_per_second) {
            throw Error({file.file},
                        fmt::format("C-BIOS never reached the cartridge's INIT routine at 0x{:04X}", file.init),
                        fmt::format("check bytes 2 and 3 of the header, and the mapper, which was taken to be {}",
                                    name_of(file.mapper)));
        }
        const TStates frame_end = to_t_states(vdp().frame_end());
        at = z80_.step(frame_end).next;
        if (z80_.now() >= frame_end) z80_.bus().vdp.run_until(to_cycles(z80_.now()));
    }
    z80_.bus().vdp.run_until(to_cycles(z80_.now()));
    set_drawing(true);
}

void RomMachine::swap_cartridge(RomFile rom, const Symbols& symbols) {
    z80_.bus().memory.set_cartridge(Cartridge(std::make_shared<const RomFile>(std::move(rom))));
    take_symbols(symbols);
    fit_save_device();
}

void RomMachine::fit_save_device() {
    Memory& memory = z80_.bus().memory;
    const MapperType& type = type_of(memory.rom().mapper);
    if (save_device_ == SaveDevice::sram && type.banking != Mapper::ascii8 && type.banking != Mapper::ascii16) {
        throw Error(
            {memory.rom().file},
            fmt::format("SRAM is simulated only for ASCII8 and ASCII16, and the mapper was taken to be {}", type.name),
            "give --mapper ASCII8, or --save-memory pac");
    }
    if (type.sram_size != 0 && save_device_.value_or(SaveDevice::sram) != SaveDevice::sram) {
        throw Error({memory.rom().file}, fmt::format("{} has SRAM, and --save-memory says otherwise", type.name),
                    fmt::format("leave that out, or give --mapper {}", name_of(type.banking)));
    }
    memory.fit(type.sram_size != 0 ? SaveDevice::sram : save_device_.value_or(usual_save_device(memory.rom().bytes)));
}

void RomMachine::take_symbols(const Symbols& symbols) {
    keys_routine_ = symbols.find(keys_symbol);
    checkpoint_routine_ = symbols.find(checkpoint_symbol);
    main_routine_ = symbols.find("_game_main");
    variables_ = GameVariables(symbols);
}

void RomMachine::finish_frame(const Observer& observer) {
    const TStates end = to_t_states(vdp().frame_end());
    z80_.bus().sound.begin_frame(vdp());
    if (observer || hooks_.keys || hooks_.checkpoint || resume_) {
        while (z80_.now() < end) {
            const Step& step = z80_.step(end);
            if (observer) observer(step);
            call_hooks(step);
        }
    } else {
        z80_.run_until(end);
    }
    z80_.bus().vdp.run_until(to_cycles(z80_.now()));
}

void RomMachine::run_frame(Keys held, const Observer& observer) {
    if (!hooks_.keys) z80_.bus().held = held;
    finish_frame(observer);
}

void RomMachine::set_tick_hooks(TickHooks hooks) {
    if ((hooks.keys && !keys_routine_) || (hooks.checkpoint && !checkpoint_routine_)) {
        throw Error({z80_.bus().memory.rom().file},
                    fmt::format("the cartridge's symbols lack {} or {}", keys_symbol, checkpoint_symbol),
                    "build it with msx2kit, and keep the .noi file beside it");
    }
    hooks_ = std::move(hooks);
}

std::optional<GamePlace> RomMachine::place() const {
    return has_variables() ? variables_.place(z80_.bus().memory) : std::nullopt;
}

std::vector<std::uint8_t> RomMachine::story_bytes(int count) const {
    return variables_.story_bytes(has_variables() ? count : 0, z80_.bus().memory);
}

void RomMachine::set_story_bytes(const std::vector<std::uint8_t>& bytes) {
    if (has_variables()) variables_.set_story_bytes(bytes, z80_.bus().memory);
}

bool RomMachine::starts_tick(const Step& step) const {
    return enters(step, keys_routine_);
}

void RomMachine::call_hooks(const Step& step) {
    if (resume_ && enters(step, main_routine_)) {
        variables_.resume_at(*resume_, z80_.bus().memory);
        resume_.reset();
    }
    // No routine can read the keyboard in its first instruction: it must select the row.
    if (hooks_.keys && starts_tick(step)) z80_.bus().held = hooks_.keys();
    if (hooks_.checkpoint && enters(step, checkpoint_routine_)) hooks_.checkpoint();
}

std::unique_ptr<Machine> make_rom_machine(const std::filesystem::path& rom, const MachineOptions& options,
                                          std::optional<Mapper> mapper) {
    RomFile file = read_rom_file(rom, mapper);
    auto machine = std::make_unique<RomMachine>(std::move(file), options, read_symbols_beside(rom));
    machine->finish_frame();
    return machine;
}

}  // namespace msx2kit::sim
