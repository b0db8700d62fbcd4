// A function with a stack of its own, so that it can be left in the middle and taken up again.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace msx2kit::sim {

/// A fiber is never unwound: what is on its stack when it suspends must need no destructor.
class Fiber {
public:
    /// The registers and the stack of a suspended fiber.
    using Saved = std::vector<std::byte>;

    Fiber();
    ~Fiber();

    /// Drops what it was doing; `resume` then enters `body`, which must neither return nor throw.
    void start(void (*body)());
    /// Runs the body until it calls `suspend`.
    void resume();
    void suspend();

    Saved save() const;
    /// Only into the fiber that saved it, because a stack holds its own addresses.
    void restore(const Saved& saved);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// As memcpy, for stacks and variables with the padding between them, which AddressSanitizer forbids to touch.
void copy_raw(std::byte* to, const std::byte* from, std::size_t size);

}  // namespace msx2kit::sim
