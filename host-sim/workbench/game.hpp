// One good build of what is being previewed.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "asmgen/assets.hpp"
#include "host-sim/workbench/history.hpp"

namespace msx2kit::sim {

struct Game {
    std::string name;
    StartMachine start;
    std::shared_ptr<const asmgen::Assets> assets;         // null for a ROM file, which cannot start at a place
    std::shared_ptr<const asmgen::story::Outline> story;  // null if it has none
    std::vector<std::filesystem::path> files;             // all that it was made from
    std::string code;                                     // differs whenever the game's own code does
    bool reads_keyboard = false;      // beyond the KEY_ names, so the window must leave it its letters
    std::filesystem::path save_file;  // where the window keeps its saves, if anywhere
};

/// May be slow, and is called on a thread of its own. Throws Error; a LoadError names more files to watch.
using BuildGame = std::function<Game()>;

}  // namespace msx2kit::sim
