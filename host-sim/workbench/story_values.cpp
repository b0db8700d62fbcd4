#include "host-sim/workbench/story_values.hpp"

#include <algorithm>

namespace msx2kit::sim {
namespace {

using asmgen::story::Slot;

/// The saved part of story_state, as story_tables.h lays it out.
class StoryState {
public:
    StoryState(const Machine& machine, const asmgen::story::Outline& outline)
        : bytes(machine.story_bytes(WORD_VALUE(outline.header.saved_size))), story_(outline) {}

    StoryValue get(const Slot& slot) const {
        if (slot.kind == Slot::Kind::bit) return (bytes[byte_of(slot)] & mask_of(slot)) != 0;
        const int word = bytes[byte_of(slot)] | bytes[byte_of(slot) + 1] << 8;
        if (slot.kind == Slot::Kind::number) return static_cast<std::int16_t>(word);
        if (word < STORY_NAME) return story_.strings.contains(word) ? story_.strings.at(word) : "";
        if (word - STORY_NAME >= WORD_VALUE(story_.header.name_count)) return "";
        const auto name = bytes.begin() + name_at(word - STORY_NAME);
        return std::string(name, std::find(name, name + STORY_NAME_SIZE, 0));
    }

    void set(const Slot& slot, const StoryValue& value) {
        if (value.index() != get(slot).index() || value == get(slot)) return;
        if (slot.kind == Slot::Kind::bit) bytes[byte_of(slot)] ^= mask_of(slot);
        if (const int* number = std::get_if<int>(&value)) set_word(slot, *number);
        if (const std::string* text = std::get_if<std::string>(&value)) set_string(slot, *text);
    }

    std::vector<std::uint8_t> bytes;

private:
    int byte_of(const Slot& slot) const {
        if (slot.kind != Slot::Kind::bit) return 2 * slot.number;
        return 2 * WORD_VALUE(story_.header.word_count) + (slot.number - STORY_BIT) / 8;
    }
    static int mask_of(const Slot& slot) { return 1 << slot.number % 8; }
    int name_at(int number) const { return WORD_VALUE(story_.header.names_at) + number * STORY_NAME_SIZE; }

    void set_word(const Slot& slot, int word) {
        bytes[byte_of(slot)] = word & 0xFF;
        bytes[byte_of(slot) + 1] = word >> 8 & 0xFF;
    }

    void set_string(const Slot& slot, std::string text) {
        for (const auto& [number, constant] : story_.strings)
            if (constant == text) return set_word(slot, number);
        if (slot.kind != Slot::Kind::name || text.size() >= STORY_NAME_SIZE) return;
        text.resize(STORY_NAME_SIZE);
        std::ranges::copy(text, bytes.begin() + name_at(slot.number));
        set_word(slot, STORY_NAME + slot.number);
    }

    const asmgen::story::Outline& story_;
};

}  // namespace

StoryValues read_story_values(const Machine& machine, const asmgen::story::Outline& story) {
    const StoryState state(machine, story);
    StoryValues values;
    for (const auto& [key, slot] : story.slots)
        if (!state.bytes.empty() && slot.kind != Slot::Kind::times_seen) values[key] = state.get(slot);
    return values;
}

void write_story_values(const StoryValues& values, Machine& machine, const asmgen::story::Outline& story) {
    StoryState state(machine, story);
    if (state.bytes.empty()) return;
    for (const auto& [key, slot] : story.slots)
        if (values.contains(key) && slot.kind != Slot::Kind::times_seen) state.set(slot, values.at(key));
    machine.set_story_bytes(state.bytes);
}

}  // namespace msx2kit::sim
