// What a story remembers, by name, so that it means the same in another build.
#pragma once

#include <map>
#include <string>
#include <variant>

#include "asmgen/story/outline.hpp"
#include "host-sim/machine.hpp"

namespace msx2kit::sim {

using StoryValue = std::variant<bool, int, std::string>;
/// By the keys of the story's slots: "$gold", and those of flags, visits and `once`.
using StoryValues = std::map<std::string, StoryValue>;

StoryValues read_story_values(const Machine& machine, const asmgen::story::Outline& story);
/// Leaves out those that this story lacks or cannot hold.
void write_story_values(const StoryValues& values, Machine& machine, const asmgen::story::Outline& story);

}  // namespace msx2kit::sim
