// Reads a character's image as its keys say.
#pragma once

#include "asmgen/read/inputs.hpp"
#include "asmgen/read/project_file.hpp"

namespace msx2kit::asmgen {

/// A character that has yet to get its palette.
struct SourceSheet {
    struct Frame {
        Image image;  // as large as the parts, each pixel opaque or transparent
        int cell = 0;
    };

    Sheet plan;  // all but its parts
    std::vector<Frame> frames;
    std::string reading;  // how it was read, for the report
    std::vector<std::string> remarks;
};

/// Throws Error.
SourceSheet read_sheet_art(const CharacterSpec& spec, Inputs& inputs);

}  // namespace msx2kit::asmgen
