// What differs between the versions of openMSX, for whoever compares the simulator with the one that is installed.
#pragma once

#include "vdp/frame.hpp"
#include "vdp/timing.hpp"

namespace msx2kit::cli {

/// Such as 18. Throws Error if openMSX is missing or does not tell.
int openmsx_version();

/// The simulated chip that has that version's timing.
vdp::Chip chip_of_openmsx();

/// Blanks what that version cannot be trusted with. From 20 on, a line in which registers change may have other
/// pixels in the outermost 18 columns, which are always border.
vdp::Frame part_to_compare(vdp::Frame frame);

}  // namespace msx2kit::cli
