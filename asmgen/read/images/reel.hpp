// What an image file holds: one frame, or the frames of an animation.
#pragma once

#include <string>
#include <vector>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {

/// Aseprite's name for some frames.
struct Tag {
    std::string name;
    int first = 0, last = 0;
    bool backwards = false;
    bool ping_pong = false;
    int passes = 0;  // 0 is for ever; there and back are two
};

struct Reel {
    std::vector<Image> frames;      // of one size: as many of the file's first as were asked for
    std::vector<int> milliseconds;  // for each frame of the file, if it has times
    std::vector<Tag> tags;
};

}  // namespace msx2kit::asmgen
