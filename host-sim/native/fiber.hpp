// A function with a stack of its own, so that it can be left in the middle and taken up again.
#pragma once

#include <functional>
#include <memory>

namespace msx2kit::sim {

/// Destroying a fiber does not unwind it: what is on its stack when it suspends must need no destructor.
class Fiber {
public:
    /// `body` must neither return nor throw.
    explicit Fiber(std::function<void()> body);
    ~Fiber();

    /// Runs the body until it calls `suspend`.
    void resume();
    void suspend();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace msx2kit::sim
