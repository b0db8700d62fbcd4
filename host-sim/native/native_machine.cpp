#include "host-sim/native/native_machine.hpp"

#include <fmt/printf.h>

#include <algorithm>
#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "asmgen/diagnostic.hpp"
#include "game/hardware/host.h"
#include "host-sim/native/bank_loans.hpp"
#include "host-sim/native/board.hpp"
#include "host-sim/native/fiber.hpp"

namespace msx2kit::sim {
namespace {

struct RuntimeMachine;

/// A running game holds the addresses of its stack, its variables and its board, so machines take turns in one place.
struct Stage {
    Fiber fiber;
    std::optional<Board> board;
    const RuntimeMachine* machine = nullptr;
} stage;

void clear_stage();
void end_frame();

struct RuntimeMachine final : Machine {
    RuntimeMachine(std::vector<std::uint8_t> table_banks, const MachineOptions& options, const RuntimeCode& runtime,
                   PortLog* log)
        : code(runtime),
          tables(std::make_shared<const std::vector<std::uint8_t>>(std::move(table_banks))),
          hz(options.hz),
          save_device(options.save_device.value_or(SaveDevice::sram)),
          save_bytes(options.saves.value_or(blank_saves)),
          chip(options.vdp),
          sound_ports(options.fm),
          board(chip, hz, {.interrupt = code.interrupt, .frame_done = end_frame, .log = log}),
          statics(code.statics.size()) {
        clear_stage();
        copy_raw(statics.data(), code.statics.data(), statics.size());
        stage.fiber.start(code.main);
        stack = stage.fiber.save();
        enter();
        *code.resume_wanted = options.resume.has_value();
        *code.resume_place = options.resume.value_or(GamePlace{});
    }
    RuntimeMachine(const RuntimeMachine&) = default;
    ~RuntimeMachine() override {
        if (stage.machine == this) leave();
    }

    void run_frame(Keys keys) override {
        if (!hooks.keys) held = keys;
        enter();
        sound_ports.begin_frame(chip);
        stage.board->attach(chip, sound_ports);
        if (!failure) stage.fiber.resume();
        if (failure) std::rethrow_exception(failure);
    }
    const vdp::V9938& vdp() const override { return chip; }
    const FrameSound& sound() const override { return sound_ports.frame(); }
    void set_drawing(bool on) override { chip.set_drawing(on); }
    void set_tick_hooks(TickHooks tick_hooks) override { hooks = std::move(tick_hooks); }
    const SaveBytes& saves() const override { return save_bytes; }
    void set_saves(const SaveBytes& bytes) override { save_bytes = bytes; }
    std::vector<std::uint8_t> story_bytes(int count) const override {
        enter();
        return {code.story_state, code.story_state + count};
    }
    void set_story_bytes(const std::vector<std::uint8_t>& bytes) override {
        enter();
        std::ranges::copy(bytes, code.story_state);
        *code.story_is_stale = true;
    }
    std::unique_ptr<Machine> clone() const override {
        clear_stage();
        return std::make_unique<RuntimeMachine>(*this);
    }
    std::optional<GamePlace> place() const override {
        enter();
        GamePlace now{};
        return code.get_place(&now) ? std::optional(now) : std::nullopt;
    }

    void enter() const {
        if (stage.machine == this) return;
        clear_stage();
        swap_statics();
        stage.fiber.restore(stack);
        stage.board = board;
        loans.open();
        stage.machine = this;
    }

    void leave() const {
        swap_statics();
        stack = stage.fiber.save();
        board = *stage.board;
        loans.close();
        stage.machine = nullptr;
    }

    /// An empty stage so has the variables as they were loaded, which is how a new machine needs them.
    void swap_statics() const {
        std::vector<std::byte> live(statics.size());
        copy_raw(live.data(), code.statics.data(), live.size());
        copy_raw(code.statics.data(), statics.data(), live.size());
        statics = std::move(live);
    }

    /// An exception cannot pass through the runtime's C, so the game stops here and `run_frame` throws it.
    template <typename Action>
    void guard(const Action& action) const {
        try {
            action();
        } catch (...) {
            failure = std::current_exception();
        }
        if (failure) stage.fiber.suspend();
    }

    RuntimeCode code;
    std::shared_ptr<const std::vector<std::uint8_t>> tables;
    int hz;
    mutable Keys held = 0;
    SaveDevice save_device;
    mutable SaveBytes save_bytes;
    TickHooks hooks;
    vdp::V9938 chip;
    SoundPorts sound_ports;
    mutable std::exception_ptr failure;
    mutable BankLoans loans;
    // These three are out of date while the machine is on the stage.
    mutable Board board;
    mutable std::vector<std::byte> statics;
    mutable Fiber::Saved stack;
};

void end_frame() {
    if (stage.machine->hooks.frame_ends) stage.machine->guard(stage.machine->hooks.frame_ends);
    stage.fiber.suspend();
}

void clear_stage() {
    if (stage.machine) stage.machine->leave();
}

}  // namespace

std::unique_ptr<Machine> make_runtime_machine(std::vector<std::uint8_t> tables, const MachineOptions& options,
                                              const RuntimeCode& code, PortLog* log) {
    return std::make_unique<RuntimeMachine>(std::move(tables), options, code, log);
}

}  // namespace msx2kit::sim

using msx2kit::sim::stage;

void host_out(uint8_t port, uint8_t value) {
    stage.board->out(port, value);
}

void host_out_block(uint8_t port, const uint8_t* bytes, uint16_t count) {
    stage.board->out_block(port, {bytes, count});
}

uint8_t host_in(uint8_t port) {
    return stage.board->in(port);
}

void host_spend(uint16_t t_states) {
    stage.board->spend(t_states);
}

void host_set_interrupts(bool on) {
    stage.board->set_interrupts(on);
}

void host_halt() {
    stage.board->halt();
}

bool host_is_50hz() {
    return stage.machine->hz == 50;
}

bool host_has_fm() {
    return stage.machine->sound().has_fm;
}

void host_start_tick() {
    const auto& machine = *stage.machine;
    if (machine.hooks.keys) machine.guard([&] { machine.held = machine.hooks.keys(); });
}

uint8_t host_key_row(uint8_t row) {
    return msx2kit::sim::row_of(stage.machine->held, row);
}

uint8_t host_joystick(uint8_t number) {
    return msx2kit::sim::row_of(stage.machine->held, msx2kit::sim::joystick_row(number));
}

void host_checkpoint() {
    if (stage.machine->hooks.checkpoint) stage.machine->guard(stage.machine->hooks.checkpoint);
}

const uint8_t* host_tables(uint32_t* size) {
    *size = stage.machine->tables->size();
    return stage.machine->tables->data();
}

uint8_t* host_save_memory(bool of_pac) {
    using enum msx2kit::sim::SaveDevice;
    return stage.machine->save_device == (of_pac ? pac : sram) ? stage.machine->save_bytes.data() : nullptr;
}

const uint8_t* host_lend(const uint8_t* bank) {
    return stage.machine->loans.lend(bank);
}

void host_recall(const uint8_t* copy) {
    stage.machine->loans.recall(copy);
}

void host_ignored(const char* why, int number) {
    const auto& ignored = stage.machine->code.ignored;
    if (ignored) stage.machine->guard([&] { ignored(fmt::sprintf(why, number)); });
}

void host_fault(const char* message) {
    stage.machine->guard([&] {
        throw msx2kit::Error({}, std::string("the game stopped: ") + message,
                             "check the game's own C; if it has none, this is a fault in msx2kit's runtime");
    });
}
