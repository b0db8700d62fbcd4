// What `msx2kit profile` prints.
#pragma once

#include <filesystem>
#include <optional>
#include <span>

#include "cli/waivers.hpp"
#include "host-sim/profile/profile.hpp"

namespace msx2kit::cli {

std::string profile_as_text(const sim::Profile& profile);
std::string profile_as_json(const sim::Profile& profile, const Verdict& verdict,
                            const std::optional<sim::Stall>& stall);
/// The remarks, what was waived, and that the check is clean if it is.
std::string verdict_as_text(const Verdict& verdict);

/// Such as "wait, called from game_frame, from loop_run".
std::string describe_calls(std::span<const std::string> calls);
/// `moment` says in which frame the last tick began.
[[noreturn]] void refuse_stall(const sim::Stall& stall, const std::string& moment, const std::filesystem::path& rom);

/// These throw Error if there is anything to refuse. Anything can follow a stack overflow, so it is told first.
void refuse_stack_overflow(std::span<const sim::Finding> findings, const std::filesystem::path& rom);
void refuse_findings(std::span<const sim::Finding> findings, const std::filesystem::path& rom);
void refuse_over_budget(const sim::Profile& profile, sim::TStates budget, const std::filesystem::path& rom);

}  // namespace msx2kit::cli
