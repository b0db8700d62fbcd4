// Reads the image that a table names, with its region, colour key and scale.
#pragma once

#include "asmgen/read/inputs.hpp"
#include "asmgen/read/project_file.hpp"

namespace msx2kit::asmgen {

/// These throw Error.
Image read_art(const ArtSpec& art, Inputs& inputs);
/// Adds to `notes` what of the file is not shown.
Image read_picture_art(const PictureSpec& spec, Inputs& inputs, std::vector<std::string>& notes);
/// All its frames, not yet scaled.
Reel read_art_frames(const ArtSpec& art, Inputs& inputs);
Image scaled(Image image, const ArtSpec& art);

}  // namespace msx2kit::asmgen
