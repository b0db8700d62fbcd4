// Seeded random numbers that are the same with every standard library.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <vector>

namespace msx2kit::test {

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
