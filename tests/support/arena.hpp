// An action game on a map that wraps at 256 pixels each way, so that what moves stays about the view with no code.
#pragma once

#include <filesystem>
#include <string>

namespace msx2kit::test {

struct ArenaRules {
    bool has_floors = false;  // on rows 2, 5, 8, 11 and 14
    bool has_tall_hero = false;
    std::string more;  // for the end of the project file
};

/// Every cell is random. The player walks freely from column 7, row 7. It and SHEET_FOE take two sprites side by side,
/// and turn four frames; SHEET_SHOT has one frame, and SHEET_SPARK two.
void write_arena(const std::filesystem::path& folder, const std::string& c_code, const ArenaRules& rules = {});

/// A 16x32 hero, 8 enemies and 8 shots, with hits, a status bar that changes, and music.
void write_battle(const std::filesystem::path& folder);

}  // namespace msx2kit::test
