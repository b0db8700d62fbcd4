// Runs the game, natively or as a cartridge, and hands out what happens in the order in which it happens.
#pragma once

#include <cstring>
#include <deque>
#include <functional>
#include <memory>
#include <stdexcept>

#include "tests/careless/console.hpp"
#include "tests/careless/mailbox.h"
#include "tests/careless/plan.hpp"

namespace msx2kit::careless {

/// The game has done what it must not.
struct Fault : std::runtime_error {
    using runtime_error::runtime_error;
};

constexpr int most_actors = 24, most_shots = 16;
using Arguments = std::array<int, MOST_ARGUMENTS>;

/// A call of the list, by its place there.
struct Order {
    int call = none;
    Arguments arguments{};
};

struct Sighting {
    Point place;
    int facing = 0, step_left = 0;
    Point sixteenths;
};

struct Event {
    enum Kind : std::uint8_t { frame_shown, keys_read, game_asked } kind;
    std::shared_ptr<const vdp::Frame> frame;
    sim::Keys keys = 0;
    int news = 0, value = 0;  // as in the mailbox
    Order answer;
    int blanks = 0;  // since the game began
    audio::Registers chips;
    // Only for what the docs leave to chance:
    int map = none;
    std::array<Sighting, most_actors> actors;
};

/// Quicker than assigning, under the address sanitizer.
inline void copy_frame(const vdp::Frame& from, vdp::Frame& to) {
    std::memcpy(to.pixels.data(), from.pixels.data(), from.pixels.size() * sizeof(vdp::Colour));
}

/// Whoever decides what the game does.
struct Whims {
    std::function<sim::Keys()> keys;
    std::function<Order(int news)> order;
    int sound_offset = 0;
};

class Trace {
public:
    Trace(Console console, Whims whims);
    Trace(const Trace&) = delete;

    Event take();
    /// The event so many after the next. Throws Fault if the game has stopped ticking.
    const Event& peek(std::size_t ahead);

private:
    Event& record(Event::Kind kind);
    void answer();
    int mailbox_word(std::size_t offset) const;
    void set_mailbox_word(std::size_t offset, int value) const;

    Console console_;
    Whims whims_;
    std::deque<Event> events_;
    std::vector<std::shared_ptr<vdp::Frame>> frames_;  // used again once their events are gone
    int silent_frames_ = 0;
    int blanks_ = 0;
};

}  // namespace msx2kit::careless
