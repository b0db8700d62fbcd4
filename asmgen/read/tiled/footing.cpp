#include "asmgen/read/tiled/footing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::tiled {
namespace {

const std::string all_shapes = "shapes";

bool is_listed(const Selection& selection, const std::string& type, const Properties& properties,
               std::optional<int> number) {
    if (number && std::ranges::count(selection.tiles, *number, &Given<int>::value) > 0) return true;
    return std::ranges::any_of(selection.names, [&](const auto& name) {
        const auto property = properties.find(name.value);
        if (property == properties.end()) return !type.empty() && name.value == type;
        return lower_case(property->second) != "false" && property->second != "0";
    });
}

}  // namespace

Footings::Footings(const MapSpec& spec, Library& library, const Document& map, const std::vector<Layer>& layers)
    : spec_(spec), library_(library), map_(map) {
    for (const Layer& layer : layers) {
        names_.insert(layer.names.begin(), layer.names.end());
        for (const pugi::xml_node object : layer.node.children("object")) {
            learn(object);
            if (!object.attribute("template")) continue;
            const Document& model = library.open(map.file_named(object, "template"), "template");
            learn(model.root().child("object"));
            library.tilesets_of(model);
        }
    }
    library.tilesets_of(map);
    for (const auto& [node, tileset] : library.tilesets()) {
        for (const auto& [id, tile] : tileset.tiles) {
            learn(tile);
            for (const pugi::xml_node shape : tile.child("objectgroup").children("object")) learn(shape);
        }
    }
    has_own_shapes_word_ = !names_.insert(all_shapes).second;
}

void Footings::learn(pugi::xml_node node) {
    for (const auto& [name, value] : library_.properties_of(node)) names_.insert(name);
    if (!class_of(node).empty()) names_.insert(class_of(node));
}

Footing Footings::of(const std::string& type, const Properties& properties, std::optional<int> number) const {
    if (is_listed(spec_.passable, type, properties, number)) return Footing::passable;
    return is_listed(spec_.solid, type, properties, number) ? Footing::solid : Footing::unsaid;
}

Footing Footings::of_layer(const Layer& layer) const {
    if (layer.is_among(spec_.passable.names)) return Footing::passable;
    return layer.is_among(spec_.solid.names) ? Footing::solid : Footing::unsaid;
}

Footing Footings::of_tile(TileRef tile) const {
    return of(class_of(tile.node()), library_.properties_of(tile.node()), library_.number_of(map_, tile));
}

Footing Footings::of_object(const Object& object, bool shows_its_tile) const {
    if (object.tile && !shows_its_tile) return Footing::unsaid;
    const MapObject& about = object.placed.object;
    if (!object.tile) return of(about.type, about.properties, std::nullopt);
    // An object's class does not take the place of its tile's.
    Properties properties = about.properties;
    properties.merge(library_.properties_of(object.tile->node()));
    properties.try_emplace(class_of(object.tile->node()), "true");
    return of(about.type, properties, library_.number_of(map_, *object.tile));
}

std::vector<std::pair<Outline, Footing>> Footings::shapes_of(TileRef tile, std::uint32_t flips) {
    const Footing of_all = has_own_shapes_word_ ? Footing::unsaid : of(all_shapes, {}, std::nullopt);
    std::vector<std::pair<Outline, Footing>> named;
    const std::vector<TileShape> shapes = tiled::shapes_of(tile, flips, library_);
    for (const auto& [about, outline] : shapes) {
        const Footing footing = first_said(of(about.type, about.properties, std::nullopt), of_all);
        if (footing != Footing::unsaid) named.emplace_back(outline, footing);
    }
    if (named.empty() && !shapes.empty() && of_tile(tile) == Footing::unsaid)
        tiles_with_idle_shapes_.insert(tile.node());
    return named;
}

std::string Footings::finish() const {
    for (const Selection* selection : {&spec_.solid, &spec_.passable}) {
        for (const auto& [name, place] : selection->names) {
            if (names_.contains(name)) continue;
            throw Error(place,
                        fmt::format("{} has no layer, property or class {}", spec_.art.file.file.filename().string(),
                                    in_quotes(name)),
                        suggest(name, std::vector(names_.begin(), names_.end())));
        }
    }
    if (tiles_with_idle_shapes_.empty()) return {};
    return fmt::format("the collision shapes of {} of its tiles stop nobody; solid = [\"{}\"] makes them count",
                       tiles_with_idle_shapes_.size(), has_own_shapes_word_ ? "THEIR CLASS" : all_shapes);
}

}  // namespace msx2kit::asmgen::tiled
