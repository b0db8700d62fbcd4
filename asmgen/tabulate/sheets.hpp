// Characters as hardware sprites. Their layouts are in game/tables/world_tables.h.
#pragma once

#include <map>
#include <span>
#include <string>

#include "asmgen/assets.hpp"
#include "asmgen/table.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen {

/// Stores each distinct image and table once, however many sheets and maps show it.
class SheetTabulator {
public:
    /// A sheet's number is its index in `names`, and an animation's likewise.
    SheetTabulator(std::span<const std::string> names, std::span<const std::string> animation_names, TableSet& tables)
        : names_(names), animation_names_(animation_names), tables_(tables) {}

    /// Returns the place of the SpriteSheets of a map or a picture. Throws Error.
    Far add(const std::string& screen, std::span<const std::shared_ptr<const Sheet>> sheets);

private:
    struct Stored {
        SpriteSheet sheet{};
        std::vector<Far> frames;  // of each part
    };

    Row add_sheet(const std::string& screen, const Sheet& sheet);
    Stored store(const std::string& label, const Sheet& sheet);
    SheetPart add_part(const std::string& label, const Sheet& sheet, int part, int& patterns);
    Far add_animations(const std::string& label, const Sheet& sheet);
    Far add_image(Table image);

    std::span<const std::string> names_, animation_names_;
    TableSet& tables_;
    std::map<Bytes, Far> images_;
    std::map<const Sheet*, Stored> sheets_;
};

/// Whether any is larger than 16x16.
bool has_large_sheets(const Assets& assets);

}  // namespace msx2kit::asmgen
