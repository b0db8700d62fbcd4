// Which of the hardware check's findings fail a run, and which the user has let pass.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "asmgen/outputs.hpp"
#include "host-sim/profile/profile.hpp"

namespace msx2kit::cli {

struct Waiver {
    sim::Rule rule{};
    std::string function;  // empty for any; it also stands for the unnamed code after it, such as "name+0x1A"
};
using Waivers = std::vector<Waiver>;

/// "RULE" or "RULE:FUNCTION". Throws Error.
Waiver parse_waiver(std::string_view text);

/// A baseline has a waiver on each line, and comments after #. Throws Error.
Waivers read_baseline(const std::filesystem::path& file);
std::string baseline_of(std::span<const sim::Finding> findings);
asmgen::InTheWay replace_baseline(std::string_view contents);

struct Verdict {
    std::vector<sim::Finding> failures, remarks, waived;
};

Verdict judge(std::span<const sim::Finding> findings, const Waivers& waivers);

}  // namespace msx2kit::cli
