// What a Tiled object's class and properties mean.
#pragma once

#include <string_view>

#include "asmgen/assets.hpp"

namespace msx2kit::asmgen {

/// Empty if the object has no such property. `name` is in lower case.
std::string property(const MapObject& object, std::string_view name);
std::string describe_object(const MapObject& object);

bool has_known_type(const MapObject& object);
/// A WORLD_ kind of world_tables.h.
std::uint8_t kind_of(const MapObject& object);
bool is_chest_or_door(const MapObject& object);
bool is_part_of_story(const MapObject& object);

/// Tiled has no key for a page break, so \f and \n are typed as in the project file. \\ is a backslash.
std::string with_breaks(std::string text);
/// A property to be shown, with a chest's or a door's {item} and {amount} filled in. Throws Error, as the next does.
std::string text_of(const MapObject& object, std::string_view name);
int amount_of(const MapObject& chest);

/// Tiles go by a name, an ID or "none". This one is empty if the object keeps its tiles when it opens.
std::string open_tile_name(const MapObject& object);
/// All that its cells may become.
std::vector<std::string> tiles_wanted_by(const MapObject& object);
std::optional<int> tile_named(const TileFacts& facts, const std::string& name);
/// Its bounds, as far as they are on a map of that size.
Rectangle cells_within(const MapObject& object, int columns, int rows);

}  // namespace msx2kit::asmgen
