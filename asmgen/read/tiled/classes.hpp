// The default properties of classes, which Tiled keeps in its project and leaves out of maps and tilesets.
#pragma once

#include "asmgen/read/tiled/document.hpp"

namespace msx2kit::asmgen::tiled {

using Properties = std::map<std::string, std::string>;
using ClassDefaults = std::map<std::string, Properties>;

/// From the nearest .tiled-project that has the map: beside it, beside `project_file`, or in a folder above. Throws
/// Error.
ClassDefaults read_class_defaults(const std::filesystem::path& map, const std::filesystem::path& project_file,
                                  Inputs& inputs);

}  // namespace msx2kit::asmgen::tiled
