// Input scripts: one "COUNT KEYS" line for each stretch of frames, such as "64 right+down".
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "host-sim/machine.hpp"

namespace msx2kit::sim {

/// About 46 hours at 60 Hz.
constexpr int max_frames = 10'000'000;

/// The keys of each frame; there is at least one. Throws Error, which names `file`.
std::vector<Keys> parse_input_script(std::string_view text, const std::filesystem::path& file);
std::vector<Keys> read_input_script(const std::filesystem::path& file);

std::string format_input_script(std::span<const Keys> frames);

}  // namespace msx2kit::sim
