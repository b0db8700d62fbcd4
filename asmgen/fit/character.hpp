// A character that has yet to get its palette.
#pragma once

#include <span>

#include "asmgen/fit/palette.hpp"
#include "asmgen/read/sheet/sheet.hpp"

namespace msx2kit::asmgen {

struct Character {
    const CharacterSpec* spec = nullptr;
    SourceSheet source;
    Image image;  // all its frames, for showing
    Histogram colours;

    int part_count() const { return source.plan.parts_a_frame(); }
    int frame_count() const { return static_cast<int>(source.frames.size()); }
    /// Of a part, in `image`.
    Point corner_of(int frame, int part) const;
    std::span<const Pixel> line(int frame, int part, int y) const;
};

Character prepare_character(SourceSheet source, const CharacterSpec& spec);

}  // namespace msx2kit::asmgen
