// What the project's `solid` and `passable` say of a Tiled map's layers, tiles, objects and collision shapes.
#pragma once

#include "asmgen/read/tiled/layers.hpp"
#include "asmgen/read/tiled/objects.hpp"

namespace msx2kit::asmgen::tiled {

enum class Footing { unsaid, solid, passable };

/// What is said of a tile or an object counts before what is said of its layer.
constexpr Footing first_said(Footing own, Footing layers) {
    return own != Footing::unsaid ? own : layers;
}

/// Where both keys name a thing, it is passable. Calls throw Error.
class Footings {
public:
    Footings(const MapSpec& spec, Library& library, const Document& map, const std::vector<Layer>& layers);

    Footing of_layer(const Layer& layer) const;
    Footing of_tile(TileRef tile) const;
    Footing of_object(const Object& object, bool shows_its_tile) const;
    /// Those of a tile's collision shapes that are named, in parts of its size.
    std::vector<std::pair<Outline, Footing>> shapes_of(TileRef tile, std::uint32_t flips);

    /// Once all has been read, refuses a name that nothing has. Returns a note, or an empty one.
    std::string finish() const;

private:
    Footing of(const std::string& type, const Properties& properties, std::optional<int> number) const;
    void learn(pugi::xml_node node);

    const MapSpec& spec_;
    Library& library_;
    const Document& map_;
    std::set<std::string> names_;
    bool has_own_shapes_word_ = false;  // a layer, a class or a property has that name
    std::set<pugi::xml_node> tiles_with_idle_shapes_;
};

}  // namespace msx2kit::asmgen::tiled
