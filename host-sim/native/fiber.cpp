#ifdef __APPLE__
#define _XOPEN_SOURCE 700  // macOS hides ucontext without it
#endif

#include "host-sim/native/fiber.hpp"

#include <ucontext.h>

#include <cstddef>
#include <utility>
#include <vector>

namespace msx2kit::sim {
namespace {

constexpr std::size_t stack_size = std::size_t{512} << 10;

// makecontext cannot pass a pointer.
thread_local std::function<void()>* resumed_body = nullptr;

void enter() {
    (*resumed_body)();
}

}  // namespace

struct Fiber::State {
    std::function<void()> body;
    std::vector<std::byte> stack = std::vector<std::byte>(stack_size);
    ucontext_t inside{};
    ucontext_t outside{};
};

Fiber::Fiber(std::function<void()> body) : state_(std::make_unique<State>()) {
    state_->body = std::move(body);
    getcontext(&state_->inside);
    state_->inside.uc_stack.ss_sp = state_->stack.data();
    state_->inside.uc_stack.ss_size = state_->stack.size();
    makecontext(&state_->inside, enter, 0);
}

Fiber::~Fiber() = default;

void Fiber::resume() {
    resumed_body = &state_->body;
    swapcontext(&state_->outside, &state_->inside);
}

void Fiber::suspend() {
    swapcontext(&state_->inside, &state_->outside);
}

}  // namespace msx2kit::sim
