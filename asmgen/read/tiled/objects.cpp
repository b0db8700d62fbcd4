#include "asmgen/read/tiled/objects.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace msx2kit::asmgen::tiled {
namespace {

int rounded(double value) {
    return static_cast<int>(std::floor(std::clamp(value, -max_coordinate, max_coordinate) + 0.5));
}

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

Rectangle bounds_of_points(const char* points, double x, double y) {
    std::istringstream text(points);
    double left = 0, top = 0, right = 0, bottom = 0, across = 0, down = 0;
    for (char comma = 0; text >> across >> comma >> down;) {
        left = std::min(left, across), right = std::max(right, across);
        top = std::min(top, down), bottom = std::max(bottom, down);
    }
    return {rounded(x + left), rounded(y + top), rounded(right - left), rounded(bottom - top)};
}

}  // namespace

Object read_object(const Document& map, pugi::xml_node node, Library& library) {
    const Document& model =
        node.attribute("template") ? library.open(map.file_named(node, "template"), "template") : map;
    const pugi::xml_node base = &model == &map ? pugi::xml_node() : model.root().child("object");
    const auto owner = [&](const char* attribute) { return node.attribute(attribute) ? node : base; };
    const auto number = [&](const char* attribute) {
        return map.number(node, attribute, model.number(base, attribute));
    };

    Object object{.y = number("y"),
                  .visible = owner("visible").attribute("visible").as_bool(true),
                  .rotated = std::fmod(number("rotation"), 360) != 0};
    MapObject& about = object.placed.object;
    about = {.name = owner("name").attribute("name").value(), .place = map.place(node)};
    double x = number("x"), y = object.y, width = number("width"), height = number("height");
    if (const std::uint32_t gid = owner("gid").attribute("gid").as_uint(); (gid & gid_bits) != 0) {
        const TileRef tile = library.find(node.attribute("gid") ? map : model, gid, owner("gid"));
        if (width == 0 || height == 0) {
            const Image picture = library.picture(tile, about.place);
            width = picture.width, height = picture.height;
        }
        const auto [across, down] = anchor_of(*tile.tileset);
        x -= across * width, y -= down * height;
        object.tile = tile;
        object.flips = gid & ~gid_bits;
    }
    for (const pugi::xml_node source : {object.tile ? object.tile->node() : pugi::xml_node(), base, node}) {
        add_properties(source, about.properties);
        if (!class_of(source).empty()) about.type = class_of(source);
    }
    object.placed.bounds = {rounded(x), rounded(y), rounded(std::abs(width)), rounded(std::abs(height))};
    for (const pugi::xml_node shape :
         {base.child("polygon"), base.child("polyline"), node.child("polygon"), node.child("polyline")})
        if (shape) object.placed.bounds = bounds_of_points(shape.attribute("points").value(), x, y);
    return object;
}

}  // namespace msx2kit::asmgen::tiled
