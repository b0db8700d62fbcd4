// Decides which keys are pressed and which calls are made.
#pragma once

#include "tests/careless/calls.hpp"

namespace msx2kit::careless {

class Director {
public:
    explicit Director(unsigned seed);

    sim::Keys keys(const Model& game);
    Order order(Model& game, int news);

private:
    sim::Keys other_keys();
    void plan_calls(Model& game, int hook);
    int pick_call(const Model& game);

    test::Dice dice_;
    std::vector<int> weights_;  // each seed has its favourites, and calls that it never makes
    int busyness_;
    sim::Keys heading_ = 0, others_ = 0;
    int heading_ticks_ = 0;
    std::vector<int> planned_;
};

}  // namespace msx2kit::careless
