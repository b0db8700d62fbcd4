#include "asmgen/story/code.hpp"

namespace msx2kit::asmgen::story {
namespace {

void put_word(Bytes& bytes, std::size_t at, int value) {
    bytes[at] = to_word(value).low;
    bytes[at + 1] = to_word(value).high;
}

}  // namespace

void Code::word(int value) {
    byte(to_word(value).low);
    byte(to_word(value).high);
}

void Code::word(const int* later) {
    gaps_.emplace_back(bytes_.size(), later);
    word(0);
}

Bytes Code::lay_out(StoryHeader& header) {
    int next = 0;
    const auto number = [&](Slot::Kind kind, int base) {
        for (auto& [key, slot] : slots_)
            if (slot.kind == kind) slot.number = base + next++;
        return next;
    };
    const int names = number(Slot::Kind::name, 0), strings = number(Slot::Kind::string, 0);
    const int words = number(Slot::Kind::number, 0);
    next = 0;
    const int bits = number(Slot::Kind::bit, STORY_BIT);
    const int names_at = 2 * words + (bits + 7) / 8, saved_size = names_at + names * STORY_NAME_SIZE;
    next = saved_size;
    const int size = number(Slot::Kind::times_seen, 0);
    header.name_count = to_word(names), header.string_count = to_word(strings), header.word_count = to_word(words);
    header.bit_count = to_word(bits), header.names_at = to_word(names_at), header.saved_size = to_word(saved_size);
    header.size = to_word(size);

    Bytes state(size);
    for (const auto& [key, slot] : slots_) {
        const int bit = slot.number - STORY_BIT;
        if (slot.kind < Slot::Kind::bit) put_word(state, 2 * static_cast<std::size_t>(slot.number), slot.initial);
        if (slot.kind == Slot::Kind::bit) state[2 * words + bit / 8] |= slot.initial << bit % 8;
    }
    return state;
}

Bytes Code::bytes() const {
    Bytes all = bytes_;
    for (const auto& [at, later] : gaps_) put_word(all, at, *later);
    return all;
}

}  // namespace msx2kit::asmgen::story
