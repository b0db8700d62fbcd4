// The tables of the windows' skin and of the portraits.
#pragma once

#include "asmgen/text/glyph_tables.hpp"

namespace msx2kit::asmgen {

/// Sets the header's fields for them, and for the speed and the blip.
void tabulate_look(const WindowLook& look, TextHeader& header, TableSet& tables);

}  // namespace msx2kit::asmgen
