// Writes small Tiled maps, for tests that spell them out.
#pragma once

#include <string>
#include <vector>

#include "tests/asmgen/loaded.hpp"

namespace msx2kit::test {

/// Rows of letters: "." is empty, and a digit is that ID of the first tileset.
using Sketch = std::vector<std::string>;

/// Ten tiles in tiles.png, in which tile n is all entry n + 1. `tiles` are their elements.
std::string plain_tileset(const ScratchFolder& folder, const std::string& tiles = "", int size = 16);
std::string sketched_layer(const std::string& name, const Sketch& sketch, const std::string& attributes = "");
/// Of tile 0.
std::string lawn(int columns, int rows);
std::string tiled_property(const std::string& name, const std::string& value, const std::string& type = "string");
void write_tiled_map(const std::filesystem::path& file, int columns, int rows, const std::string& body, int size = 16);

/// Runs one of Tiled's programs in the folder.
void run_tiled(const ScratchFolder& folder, std::vector<std::string> command);

/// "#" for each solid cell, and "." for the others.
Sketch solids_of(const asmgen::Map& map);
/// All that `build` would say.
std::string report_of(const ScratchFolder& folder, const std::string& project_file);

}  // namespace msx2kit::test
