// The RP5C01 clock: four blocks of 13 nibbles, of which block 0 is the date and time.
// It starts at noon on 1 January 1990, so that every run is the same.
// Not simulated: the alarm, the test register and 12-hour time.
#pragma once

#include <array>
#include <cstdint>

namespace msx2kit::sim {

class ClockChip {
public:
    ClockChip();

    void select(std::uint8_t number) { selected_ = number & 0x0F; }
    /// `seconds` count from power-on.
    std::uint8_t read(std::int64_t seconds);
    void write(std::uint8_t value, std::int64_t seconds);

private:
    using Block = std::array<std::uint8_t, 13>;

    void run_until(std::int64_t seconds);
    void tick();
    /// Counts the two digits at `units` from `first` to `last`, and returns whether they went round.
    bool count(unsigned units, int first, int last);
    int digits(unsigned units) const;

    std::array<Block, 4> blocks_{};
    std::uint8_t selected_ = 0;
    std::uint8_t mode_;
    std::int64_t seconds_ = 0;
};

}  // namespace msx2kit::sim
