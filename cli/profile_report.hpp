// What `msx2kit profile` prints.
#pragma once

#include <filesystem>
#include <span>

#include "host-sim/profile/profile.hpp"

namespace msx2kit::cli {

std::string profile_as_text(const sim::Profile& profile);
std::string profile_as_json(const sim::Profile& profile);

/// Both throw Error if there is anything to refuse.
void refuse_findings(std::span<const sim::Finding> findings, const std::filesystem::path& rom);
void refuse_over_budget(const sim::Profile& profile, sim::TStates budget, const std::filesystem::path& rom);

}  // namespace msx2kit::cli
