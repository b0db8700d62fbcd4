// ROM mode: a cartridge in slot 1 of an MSX2 with C-BIOS.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "host-sim/machine.hpp"
#include "host-sim/rom/game_variables.hpp"
#include "host-sim/rom/rom_file.hpp"
#include "host-sim/rom/symbols.hpp"
#include "host-sim/rom/z80.hpp"

namespace msx2kit::sim {

/// The routines of a msx2kit game at which tick hooks are called.
constexpr std::string_view keys_symbol = "_keys_read", checkpoint_symbol = "_hw_checkpoint";

class RomMachine final : public Machine {
public:
    using Observer = std::function<void(const Step&)>;

    /// Boots as far as the cartridge's INIT routine. Throws Error if C-BIOS is missing or never calls it.
    RomMachine(RomFile rom, const MachineOptions& options, const Symbols& symbols = {});

    /// Only at INIT, and for a cartridge that the BIOS would have started in just the same way.
    void swap_cartridge(RomFile rom, const Symbols& symbols);

    /// Only at INIT. A msx2kit game with a map will skip its title and start there.
    void resume_at(const GamePlace& place) { resume_ = place; }

    /// Runs to the next vertical sync, with the keys as they are. From INIT, that is the start of frame 0.
    void finish_frame(const Observer& observer = {});
    void run_frame(Keys held) override { run_frame(held, {}); }
    void run_frame(Keys held, const Observer& observer);
    const vdp::V9938& vdp() const override { return z80_.bus().vdp; }
    const FrameSound& sound() const override { return z80_.bus().sound.frame(); }
    void set_drawing(bool on) override { z80_.bus().vdp.set_drawing(on); }
    /// Throws Error if the symbols lack a routine that a hook needs.
    void set_tick_hooks(TickHooks hooks) override;
    const SaveBytes& saves() const override { return z80_.bus().memory.saves(); }
    void set_saves(const SaveBytes& bytes) override { z80_.bus().memory.set_saves(bytes); }
    std::vector<std::uint8_t> story_bytes(int count) const override;
    void set_story_bytes(const std::vector<std::uint8_t>& bytes) override;
    std::unique_ptr<Machine> clone() const override { return std::make_unique<RomMachine>(*this); }

    std::optional<GamePlace> place() const override;

    /// Whether msx2kit's own loop runs the cartridge, as far as its symbols tell.
    bool has_game_loop() const { return keys_routine_ && checkpoint_routine_ && main_routine_; }
    bool starts_tick(const Step& step) const;
    /// Whether such a game shows a map, and only the scroller changes the picture.
    bool map_moves() const { return variables_.map_moves(z80_.bus().memory); }

    const Z80& z80() const { return z80_; }
    Bus& bus() { return z80_.bus(); }

private:
    /// The variables hold rubbish until the runtime starts, and takes the interrupt.
    bool has_variables() const { return z80_.interrupt_mode() == 2; }
    void take_symbols(const Symbols& symbols);
    void fit_save_device();
    void call_hooks(const Step& step);

    Z80 z80_;
    std::optional<SaveDevice> save_device_;
    TickHooks hooks_;
    std::optional<Symbol> keys_routine_;
    std::optional<Symbol> checkpoint_routine_;
    std::optional<Symbol> main_routine_;
    GameVariables variables_;
    std::optional<GamePlace> resume_;  // until the game has been given it
};

/// A machine at the start of frame 0, with the symbols of the .noi file beside `rom` if there is one.
/// Without `mapper` it is guessed. Throws Error.
std::unique_ptr<Machine> make_rom_machine(const std::filesystem::path& rom, const MachineOptions& options,
                                          std::optional<Mapper> mapper = {});

}  // namespace msx2kit::sim
