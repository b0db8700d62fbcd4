#include "asmgen/read/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <sstream>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::tiled {
namespace {

/// How far along its width and its height a tile object's anchor lies.
std::pair<double, double> anchor_of(const Tileset& tileset) {
    const std::string_view alignment = tileset.node.attribute("objectalignment").as_string("unspecified");
    if (alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

std::vector<Vertex> vertices_in(const char* points) {
    const auto held = [](double value) { return std::clamp(value, -max_coordinate, max_coordinate); };
    std::istringstream text(points);
    std::vector<Vertex> vertices;
    Vertex vertex;
    for (char comma = 0; text >> vertex.x >> comma >> vertex.y;) vertices.push_back({held(vertex.x), held(vertex.y)});
    if (vertices.empty()) vertices.emplace_back();
    return vertices;
}

/// From its corner, before it is turned.
Outline outline_of(pugi::xml_node node, pugi::xml_node base, Vertex size) {
    constexpr int ellipse_sides = 32;
    for (const pugi::xml_node source : {node, base}) {
        for (const bool is_line : {false, true}) {
            if (const pugi::xml_node shape = source.child(is_line ? "polyline" : "polygon"))
                return {vertices_in(shape.attribute("points").value()), is_line};
        }
        if (!source.child("ellipse") && !source.attribute("ellipse").as_bool()) continue;
        Outline ellipse;
        for (int side = 0; side < ellipse_sides; ++side) {
            const double angle = 2 * std::numbers::pi * side / ellipse_sides;
            ellipse.vertices.push_back({size.x / 2 * (1 + std::cos(angle)), size.y / 2 * (1 + std::sin(angle))});
        }
        return ellipse;
    }
    return {{{0, 0}, {size.x, 0}, size, {0, size.y}}};
}

/// A property may be an object reference, and a warp's `map` a file.
void add_destination(const Document& document, pugi::xml_node source, MapObject& about) {
    for (const pugi::xml_node property : source.child("properties").children("property")) {
        const std::string name = lower_case(property.attribute("name").value());
        const std::string_view type = property.attribute("type").value();
        about.references.erase(name);
        if (type == "object") about.references.insert(name);
        if (name == "map")
            about.map_as_file = file_named_at(document.place(source), property.attribute("value").value()).file;
    }
}

/// The outline is within the layer.
std::pair<Object, Outline> read_with_outline(const Document& map, pugi::xml_node node, Library& library) {
    const Document& model =
        node.attribute("template") ? library.open(map.file_named(node, "template"), "template") : map;
    const pugi::xml_node base = &model == &map ? pugi::xml_node() : model.root().child("object");
    const auto owner = [&](const char* attribute) { return node.attribute(attribute) ? node : base; };
    const auto number = [&](const char* attribute, double otherwise = 0) {
        return map.number(node, attribute, model.number(base, attribute, otherwise));
    };

    Object object{.anchor = {number("x"), number("y")},
                  .degrees = number("rotation"),
                  .size = {std::abs(number("width")), std::abs(number("height"))},
                  .visible = owner("visible").attribute("visible").as_bool(true),
                  .opacity = std::clamp(number("opacity", 1), 0.0, 1.0)};
    MapObject& about = object.placed.object;
    about = {
        .name = owner("name").attribute("name").value(), .place = map.place(node), .id = node.attribute("id").value()};
    if (const std::uint32_t gid = owner("gid").attribute("gid").as_uint(); (gid & gid_bits) != 0) {
        const TileRef tile = library.find(node.attribute("gid") ? map : model, gid, owner("gid"));
        if (object.size.x == 0 || object.size.y == 0) {
            const Image picture = library.picture(tile, about.place);
            object.size = {static_cast<double>(picture.width), static_cast<double>(picture.height)};
        }
        const auto [across, down] = anchor_of(*tile.tileset);
        object.corner = {-across * object.size.x, -down * object.size.y};
        object.tile = tile;
        object.flips = gid & ~gid_bits;
    }
    const std::pair<const Document*, pugi::xml_node> sources[]{
        {object.tile ? object.tile->tileset->document : &map, object.tile ? object.tile->node() : pugi::xml_node()},
        {&model, base},
        {&map, node}};
    for (const auto& [document, source] : sources) {
        add_properties(source, about.properties);
        add_destination(*document, source, about);
        if (!class_of(source).empty()) about.type = class_of(source);
    }
    about.properties.merge(library.defaults_of(about.type));
    Outline outline = outline_of(node, base, object.size);
    for (Vertex& vertex : outline.vertices) vertex = object.place_of(vertex);
    return {std::move(object), std::move(outline)};
}

}  // namespace

Vertex Object::place_of(Vertex inside) const {
    // Rounded, so that quarter turns are exact.
    const auto tidy = [](double value) { return std::round(value * 1e12) / 1e12; };
    const double angle = degrees * std::numbers::pi / 180, cosine = tidy(std::cos(angle)), sine = tidy(std::sin(angle));
    const double x = corner.x + inside.x, y = corner.y + inside.y;
    return {anchor.x + x * cosine - y * sine, anchor.y + x * sine + y * cosine};
}

Object read_object(const Document& map, pugi::xml_node node, Library& library) {
    auto [object, outline] = read_with_outline(map, node, library);
    library.keep_vertices(outline.vertices.size(), map.place(node));
    object.placed.shape = shape_of(std::move(outline));
    return std::move(object);
}

std::vector<TileShape> shapes_of(TileRef tile, std::uint32_t flips, Library& library) {
    std::vector<TileShape> shapes;
    const Document& document = *tile.tileset->document;
    const pugi::xml_node group = tile.node().child("objectgroup");
    if (!group.child("object")) return shapes;
    const Image picture = library.picture(tile, document.place(group));
    for (const pugi::xml_node node : group.children("object")) {
        auto [object, outline] = read_with_outline(document, node, library);
        library.keep_vertices(outline.vertices.size(), document.place(node));
        for (Vertex& vertex : outline.vertices) {
            vertex = {vertex.x / picture.width, vertex.y / picture.height};
            if (flips & flipped_diagonally) std::swap(vertex.x, vertex.y);
            vertex = {flips & flipped_across ? 1 - vertex.x : vertex.x, flips & flipped_down ? 1 - vertex.y : vertex.y};
        }
        shapes.push_back({std::move(object.placed.object), std::move(outline)});
    }
    return shapes;
}

}  // namespace msx2kit::asmgen::tiled
