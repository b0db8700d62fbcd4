// What the toolchain and the preview need to know of a story that has been compiled.
#pragma once

#include "asmgen/story/code.hpp"

namespace msx2kit::asmgen::story {

struct Outline {
    StoryHeader header{};
    Slots slots;
    std::map<int, std::string> strings;  // those that variables may hold, by number
    std::string calls;                   // a C file for the game to be compiled with, or nothing

    bool has_group(int group) const { return (header.groups >> group & 1) != 0; }
};

}  // namespace msx2kit::asmgen::story
