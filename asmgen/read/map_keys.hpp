// The keys of a [[map]] that say what is solid and what moves.
#pragma once

#include "asmgen/read/project_file.hpp"
#include "asmgen/read/toml_value.hpp"

namespace msx2kit::asmgen {

/// Both throw Error.
Selection read_selection(const TomlValue& table, const std::string& key);
void read_moving_colours(const TomlValue& table, MapSpec& map);

}  // namespace msx2kit::asmgen
