#include "host-sim/native/fiber.hpp"

#include <ucontext.h>

#include <array>

namespace msx2kit::sim {
namespace {

constexpr std::size_t stack_size = std::size_t{512} << 10;
/// More than `suspend` and makecontext use below the address that is taken as the top of the stack.
constexpr std::size_t stack_margin = 1024;

}  // namespace

/// Stacks grow down, so all that is in use lies at the end: the top of `stack`, and `inside`.
struct Fiber::State {
    ucontext_t outside;
    std::array<std::byte, stack_size> stack;
    ucontext_t inside;
    const std::byte* deepest;

    std::byte* end() { return reinterpret_cast<std::byte*>(this + 1); }
};

Fiber::Fiber() : state_(std::make_unique<State>()) {}

Fiber::~Fiber() = default;

void Fiber::start(void (*body)()) {
    getcontext(&state_->inside);
    state_->inside.uc_stack.ss_sp = state_->stack.data();
    state_->inside.uc_stack.ss_size = stack_size;
    makecontext(&state_->inside, body, 0);
    state_->deepest = state_->stack.data() + stack_size - stack_margin;
}

void Fiber::resume() {
    swapcontext(&state_->outside, &state_->inside);
}

void Fiber::suspend() {
    state_->deepest = static_cast<const std::byte*>(__builtin_frame_address(0)) - stack_margin;
    swapcontext(&state_->inside, &state_->outside);
}

Fiber::Saved Fiber::save() const {
    Saved saved(state_->end() - state_->deepest);
    copy_raw(saved.data(), state_->deepest, saved.size());
    return saved;
}

void Fiber::restore(const Saved& saved) {
    copy_raw(state_->end() - saved.size(), saved.data(), saved.size());
}

[[gnu::no_sanitize_address]] void copy_raw(std::byte* to, const std::byte* from, std::size_t size) {
    volatile std::byte* not_memcpy = to;
    for (std::size_t at = 0; at < size; ++at) not_memcpy[at] = from[at];
}

}  // namespace msx2kit::sim
