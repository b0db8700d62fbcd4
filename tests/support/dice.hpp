// Seeded random numbers that are the same with every standard library.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <random>
#include <string>
#include <vector>

namespace msx2kit::test {

/// 1, or what MSX2KIT_SEED says, to try other cases.
inline unsigned chosen_seed() {
    const char* chosen = std::getenv("MSX2KIT_SEED");
    return chosen != nullptr ? std::stoul(chosen) : 1;
}

class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    int below(int limit) { return static_cast<int>(engine_() % limit); }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool one_in(int times) { return below(times) == 0; }
    std::uint8_t byte() { return below(256); }
    int one_of(std::initializer_list<int> choices) { return choices.begin()[below(static_cast<int>(choices.size()))]; }
    std::vector<std::uint8_t> bytes(std::size_t count, int limit = 256) {
        std::vector<std::uint8_t> result(count);
        for (std::uint8_t& value : result) value = below(limit);
        return result;
    }

private:
    std::mt19937 engine_;
};

}  // namespace msx2kit::test
