#include "tests/careless/trace.hpp"

#include <algorithm>
#include <cstddef>

namespace msx2kit::careless {

Trace::Trace(Console console, Whims whims) : console_(std::move(console)), whims_(std::move(whims)) {
    console_.machine->set_tick_hooks({.keys = [this] { return record(Event::keys_read).keys = whims_.keys(); }});
}

Event Trace::take() {
    peek(0);
    Event event = std::move(events_.front());
    events_.pop_front();
    return event;
}

const Event& Trace::peek(std::size_t ahead) {
    constexpr int longest_call = 200;  // frames: a warp, from a map that is being drawn again
    while (events_.size() <= ahead) {
        console_.run_frame([this] { answer(); });
        auto unused = std::ranges::find(frames_, 1, &std::shared_ptr<vdp::Frame>::use_count);
        if (unused == frames_.end()) unused = frames_.insert(unused, std::make_shared<vdp::Frame>());
        copy_frame(console_.machine->vdp().frame(), **unused);
        record(Event::frame_shown).frame = *unused;
        if (++silent_frames_ > longest_call) throw Fault("the game has stopped ticking");
    }
    return events_[ahead];
}

Event& Trace::record(Event::Kind kind) {
    constexpr int y_offset = 2, step_offset = 17, across_offset = 19, down_offset = 24, facing_offset = 32;
    if (kind != Event::frame_shown) silent_frames_ = 0;
    Event& event = events_.emplace_back(Event{kind});
    if (const auto place = console_.machine->place()) event.map = place->map;
    const int size = mailbox_word(offsetof(Mailbox, actor_size));
    if (kind != Event::frame_shown) blanks_ += static_cast<std::uint8_t>(console_.frame_count() - blanks_);
    event.blanks = blanks_;
    event.chips = console_.machine->sound().after;
    const auto word = [&](int at) { return console_.actors_byte(at) | console_.actors_byte(at + 1) << 8; };
    for (int actor = 0, at = 0; actor < most_actors && size <= 0xFF; ++actor, at += size)
        event.actors[actor] = {
            {word(at), word(at + y_offset)},
            console_.actors_byte(at + facing_offset),
            console_.actors_byte(at + step_offset),
            {console_.actors_byte(at + across_offset) / 16, console_.actors_byte(at + down_offset) / 16}};
    return event;
}

void Trace::answer() {
    Event& event = record(Event::game_asked);
    event.news = mailbox_word(offsetof(Mailbox, news));
    event.value = mailbox_word(offsetof(Mailbox, value));
    event.answer = whims_.order(event.news);
    set_mailbox_word(offsetof(Mailbox, call), event.answer.call == none ? NO_MORE_CALLS : event.answer.call);
    for (std::size_t n = 0; n < MOST_ARGUMENTS; ++n)
        set_mailbox_word(offsetof(Mailbox, arguments) + 2 * n, event.answer.arguments[n]);
    set_mailbox_word(offsetof(Mailbox, sound_offset), whims_.sound_offset);
}

int Trace::mailbox_word(std::size_t offset) const {
    const int at = static_cast<int>(offset);
    return console_.mailbox_byte(at) | console_.mailbox_byte(at + 1) << 8;
}

void Trace::set_mailbox_word(std::size_t offset, int value) const {
    const int at = static_cast<int>(offset);
    console_.set_mailbox_byte(at, value & 0xFF);
    console_.set_mailbox_byte(at + 1, value >> 8 & 0xFF);
}

}  // namespace msx2kit::careless
