// Plays a story as text, on the runtime's own interpreter.
#pragma once

#include <cstdint>
#include <iosfwd>

#include "asmgen/story/rehearsal.hpp"

namespace msx2kit::cli {

struct StoryTerminal {
    std::ostream& script;  // gets the lines, options and commands
    std::ostream& prompts;
    std::istream& answers;     // is read when `choices` have run out; its end ends the play
    std::vector<int> choices;  // from 1
    std::uint16_t seed = 0;
};

/// Throws Error for a choice that is not on offer, and for a story that would not end.
void play_story(const asmgen::story::Rehearsal& rehearsal, const StoryTerminal& terminal);

}  // namespace msx2kit::cli
