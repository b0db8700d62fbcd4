// The story's code and variables as they are put together. game/tables/story_tables.h has their layout.
#pragma once

#include <deque>
#include <map>

#include "asmgen/assets.hpp"
#include "asmgen/story/script.hpp"
#include "asmgen/table.hpp"
#include "game/tables/story_tables.h"

namespace msx2kit::asmgen::story {

/// Something that the story remembers. They lie in this order.
struct Slot {
    enum class Kind { name, string, number, bit, times_seen } kind = Kind::bit;
    int initial = 0;
    int number = 0;  // as the code names it, once they are laid out
};
/// By a key that says what each means, such as "$gold". It is the same in any build.
using Slots = std::map<std::string, Slot>;

/// A number that may be known only later, such as an address. It stays where it is for as long as its Code lives.
using Later = int*;

class Code {
public:
    Code() = default;
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    void byte(int value) { bytes_.push_back(static_cast<std::uint8_t>(value)); }
    void word(int value);
    void word(const int* later);
    template <typename Operand>
    void op(int operation, Operand operand) {
        byte(operation), word(operand);
    }

    Later later() { return &laters_.emplace_back(); }
    /// Makes it the address of what comes next.
    Later mark(Later label) const { return *label = static_cast<int>(bytes_.size()), label; }
    Later here() { return mark(later()); }
    std::size_t size() const { return bytes_.size(); }

    /// Adds it if it is new.
    Slot& slot(const std::string& key, Slot::Kind kind) { return slots_.try_emplace(key, Slot{kind}).first->second; }
    const Slots& slots() const { return slots_; }

    /// Numbers the slots, notes their places in the header, and gives the bytes that they start with.
    Bytes lay_out(StoryHeader& header);
    /// Call when all that was left for later is known.
    Bytes bytes() const;

private:
    Bytes bytes_{STORY_LOST};
    std::deque<int> laters_;
    std::vector<std::pair<std::size_t, const int*>> gaps_;
    Slots slots_;
};

}  // namespace msx2kit::asmgen::story
