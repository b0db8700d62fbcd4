#include "tests/careless/bar.hpp"

#include <algorithm>

namespace msx2kit::careless {

void Bar::set(int field, int value) {
    if (bar_) bar_->set(field, value), note();
}

void Bar::print(int field, const std::string& letters) {
    if (bar_) bar_->print(field, letters), note();
}

void Bar::note() {
    if (!bar_) return;
    auto recent = recent_ ? *recent_ : std::deque<test::BarCase::Pixels>{};
    if (recent_) replaced_at_.push_back(tick_);
    recent.push_back(bar_->pixels());
    recent_ = std::make_shared<decltype(recent)>(std::move(recent));
}

std::optional<BarLook> Bar::look(int tick, const Palette& palette) {
    constexpr int most_ticks_late = 40;
    if (!bar_) return std::nullopt;
    tick_ = tick;
    const auto forgotten = std::erase_if(replaced_at_, [&](int replaced) { return replaced < tick - most_ticks_late; });
    if (forgotten != 0)
        recent_ = std::make_shared<std::deque<test::BarCase::Pixels>>(recent_->begin() + static_cast<int>(forgotten),
                                                                      recent_->end());
    const auto entry_of = [&](vdp::Colour colour) {
        return static_cast<int>(std::ranges::find(palette, colour) - palette.begin());
    };
    return BarLook{recent_, {entry_of(black), entry_of(white)}};
}

}  // namespace msx2kit::careless
