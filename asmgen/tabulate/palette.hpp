// A palette as the V9938 takes it.
#pragma once

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"

namespace msx2kit::asmgen {

Table palette_table(const std::string& name, const Palette& palette);

}  // namespace msx2kit::asmgen
