// Looking at frames.
#pragma once

#include <filesystem>
#include <string>

#include "vdp/frame.hpp"

namespace msx2kit::test {

/// Empty if the two are the same; else how many pixels differ, and where.
std::string difference(const vdp::Frame& one, const vdp::Frame& other);

vdp::Frame film_frame(const std::filesystem::path& film, int number);

}  // namespace msx2kit::test
