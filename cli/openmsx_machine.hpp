// ROM mode's computer as an openMSX machine. Those that come with openMSX change their names and rates with C-BIOS.
#pragma once

#include <filesystem>

namespace msx2kit::cli {

/// Writes the machine and the very ROMs that ROM mode runs into `folder`, and returns its file without ".xml".
std::filesystem::path write_openmsx_machine(int hz, const std::filesystem::path& folder);

}  // namespace msx2kit::cli
