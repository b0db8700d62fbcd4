// The model's status bar, if the plan has one.
#pragma once

#include "tests/careless/look.hpp"

namespace msx2kit::careless {

class Bar {
public:
    explicit Bar(const Plan& plan) : bar_(plan.bar) { note(); }

    void set(int field, int value);
    void print(int field, const std::string& letters);
    /// `palette` is the map's own.
    std::optional<BarLook> look(int tick, const Palette& palette);

private:
    void note();

    std::optional<test::BarCase> bar_;
    std::shared_ptr<const std::deque<test::BarCase::Pixels>> recent_;
    std::deque<int> replaced_at_;  // the tick, for each of those but the last
    int tick_ = 0;
};

}  // namespace msx2kit::careless
