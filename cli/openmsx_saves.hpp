// Gives openMSX a cartridge with somewhere to save.
#pragma once

#include "cli/openmsx.hpp"

namespace msx2kit::cli {

/// Arguments that put in `rom`, which stands for the run's cartridge, with its device. openMSX keeps the saves in its
/// own folder.
std::vector<std::string> cartridge_arguments(const OpenMsxRun& run, const std::filesystem::path& rom);
/// Where that is, within the folder.
std::filesystem::path persistent_file(sim::SaveDevice device, const std::filesystem::path& rom);

/// Arguments with which openMSX keeps them in the run's `save_file`. What they refer to goes into `folder`.
std::vector<std::string> arguments_for_save_file(const OpenMsxRun& run, const std::filesystem::path& folder);

}  // namespace msx2kit::cli
