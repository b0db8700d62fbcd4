// What a project looks like once it has been read and fitted.
#pragma once

#include <string>

#include "asmgen/assets.hpp"
#include "asmgen/read/image.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {

/// Writes the project file, and loads it.
asmgen::Assets load(const ScratchFolder& folder, const std::string& project_file);
/// The message with which it is refused, or "loaded".
std::string refusal(const ScratchFolder& folder, const std::string& project_file);

asmgen::Image image_of(const asmgen::Map& map);
asmgen::Image image_of(const asmgen::Picture& picture);
asmgen::Image read_image(const std::filesystem::path& png);

/// At 3 bits a channel, leaving out what is transparent in `wanted`. -1 if the sizes differ.
int wrong_pixels(const asmgen::Image& shown, const asmgen::Image& wanted);

}  // namespace msx2kit::test
