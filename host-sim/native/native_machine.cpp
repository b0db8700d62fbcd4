#include "host-sim/native/native_machine.hpp"

#include <exception>
#include <stdexcept>
#include <string>
#include <utility>

#include "asmgen/diagnostic.hpp"
#include "game/host/host.h"
#include "host-sim/native/board.hpp"
#include "host-sim/native/fiber.hpp"

namespace msx2kit::sim {
namespace {

struct RuntimeMachine;
RuntimeMachine* living = nullptr;

struct RuntimeMachine final : Machine {
    RuntimeMachine(std::vector<std::uint8_t> table_banks, const MachineOptions& options)
        : tables(std::move(table_banks)),
          hz(options.hz),
          board(options, {.interrupt = game_interrupt, .frame_done = [this] { fiber.suspend(); }}) {
        if (living) throw std::logic_error("only one native machine can live at a time");
        living = this;
    }
    ~RuntimeMachine() override { living = nullptr; }

    void run_frame(Keys keys) override {
        held = keys;
        if (!failure) fiber.resume();
        if (failure) std::rethrow_exception(failure);
    }
    const vdp::V9938& vdp() const override { return board.vdp(); }
    void set_drawing(bool on) override { board.vdp().set_drawing(on); }
    void set_tick_hooks(TickHooks tick_hooks) override { hooks = std::move(tick_hooks); }
    std::unique_ptr<Machine> clone() const override { return nullptr; }

    /// An exception cannot pass through the runtime's C, so the game stops here and `run_frame` throws it.
    template <typename Action>
    void guard(const Action& action) {
        try {
            action();
        } catch (...) {
            failure = std::current_exception();
        }
        if (failure) fiber.suspend();
    }

    std::vector<std::uint8_t> tables;
    int hz;
    Keys held = 0;
    TickHooks hooks;
    std::exception_ptr failure;
    Fiber fiber{game_main};
    Board board;
};

}  // namespace

std::unique_ptr<Machine> make_runtime_machine(std::vector<std::uint8_t> tables, const MachineOptions& options) {
    return std::make_unique<RuntimeMachine>(std::move(tables), options);
}

}  // namespace msx2kit::sim

using msx2kit::sim::living;

void host_out(uint8_t port, uint8_t value) {
    living->board.out(port, value);
}

void host_out_block(uint8_t port, const uint8_t* bytes, uint16_t count) {
    living->board.out_block(port, {bytes, count});
}

uint8_t host_in(uint8_t port) {
    return living->board.in(port);
}

void host_spend(uint16_t t_states) {
    living->board.spend(t_states);
}

void host_set_interrupts(bool on) {
    living->board.set_interrupts(on);
}

void host_halt() {
    living->board.halt();
}

bool host_is_50hz() {
    return living->hz == 50;
}

uint8_t host_keys() {
    uint8_t keys = living->held;
    if (living->hooks.keys) living->guard([&] { keys = living->hooks.keys(); });
    return keys;
}

void host_checkpoint() {
    if (living->hooks.checkpoint) living->guard(living->hooks.checkpoint);
}

const uint8_t* host_tables(uint32_t* size) {
    *size = living->tables.size();
    return living->tables.data();
}

void host_fault(const char* message) {
    living->guard([&] {
        throw msx2kit::Error({}, std::string("the game stopped: ") + message,
                             "this is a fault in msx2kit's runtime; please report it with the project");
    });
}
