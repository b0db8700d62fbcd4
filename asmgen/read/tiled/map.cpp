#include "asmgen/read/tiled/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "asmgen/read/tile_grid.hpp"
#include "asmgen/read/tiled/layers.hpp"
#include "asmgen/read/tiled/objects.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace tiled {
namespace {

constexpr int max_tile_side = 256;
constexpr std::size_t max_objects = 50'000;

bool is_named(const Layer& layer, const std::vector<Given<std::string>>& names) {
    return std::ranges::any_of(names,
                               [&](const auto& name) { return std::ranges::count(layer.names, name.value) > 0; });
}

/// These stand for something in the game, so a tile that marks them in Tiled is not part of the map.
bool is_marker(const MapObject& object) {
    const std::string type = lower_case(object.type);
    return type == "start" || type == "spot" || type == "character";
}

Image shade(Image image, const Layer& layer) {
    if (layer.opacity == 1 && layer.tint == Layer{}.tint) return image;
    const auto scaled = [](std::uint8_t value, double by) {
        return static_cast<std::uint8_t>(std::lround(value * by));
    };
    for (Pixel& pixel : image.pixels) {
        const auto alpha = static_cast<std::uint8_t>(pixel.alpha * layer.opacity);
        pixel = alpha == 0 ? Pixel{}
                           : Pixel{scaled(pixel.red, layer.tint[0]), scaled(pixel.green, layer.tint[1]),
                                   scaled(pixel.blue, layer.tint[2]), alpha};
    }
    return image;
}

class MapReader {
public:
    MapReader(const MapSpec& spec, Inputs& inputs)
        : spec_(spec), library_(inputs, spec.art.transparent), map_(library_.open(spec.art.file, "map")) {}

    Collage read() {
        const pugi::xml_node root = map_.root();
        if (const std::string_view orientation = root.attribute("orientation").value(); orientation != "orthogonal") {
            throw Error(map_.place(root),
                        fmt::format("the map's orientation is {}, and only orthogonal maps are supported",
                                    in_quotes(orientation)),
                        "draw it on an orthogonal map");
        }
        const std::vector<Layer> layers = flatten_layers(map_);
        check_names(layers);
        measure(layers);
        collage_.background = map_.colour(root, "backgroundcolor").value_or(Pixel{});
        for (const Layer& layer : layers) add_layer(layer);
        if (collage_.placements.empty()) {
            throw Error(map_.place(root), "the map shows no tile: its layers are all empty or hidden",
                        "show a layer in Tiled, or pick some with layers = [\"NAME\"] in the project file");
        }
        add_spares();
        collage_.palette = library_.palette();
        if (library_.met_animation()) collage_.notes.emplace_back("animated tiles stand still, on their first frame");
        return std::move(collage_);
    }

private:
    /// What a gid puts in a cell of one layer.
    struct Brush {
        int stamp = -1;
        Point offset;
        bool solid = false;
    };

    void check_names(const std::vector<Layer>& layers) {
        std::set<std::string> names;
        for (const Layer& layer : layers) names.insert(layer.names.begin(), layer.names.end());
        const auto check = [&](const std::vector<Given<std::string>>& wanted, std::string_view what) {
            for (const auto& [name, place] : wanted) {
                if (names.contains(name)) continue;
                throw Error(
                    place,
                    fmt::format("{} has no {} {}", spec_.art.file.file.filename().string(), what, in_quotes(name)),
                    suggest(name, std::vector(names.begin(), names.end())));
            }
        };
        if (spec_.layers) check(*spec_.layers, "layer");
        for (const auto& [first_gid, tileset] : library_.tilesets_of(map_)) {
            for (const auto& [id, tile] : tileset->tiles) {
                for (const pugi::xml_node property : tile.child("properties"))
                    names.insert(property.attribute("name").value());
                if (!class_of(tile).empty()) names.insert(class_of(tile));
            }
        }
        check(spec_.solid_names, "layer, tile property or tile class");
    }

    Rectangle extent(const std::vector<Layer>& layers) const {
        const pugi::xml_node root = map_.root();
        std::int64_t cells = 0;
        for (const Layer& layer : layers)
            for (const Chunk& chunk : chunks_of(map_, layer))
                cells += std::int64_t{chunk.area.width} * chunk.area.height;
        if (cells > static_cast<std::int64_t>(max_placements)) {
            throw Error(map_.place(root),
                        fmt::format("the layers have {} cells together, and the limit is {}", cells, max_placements),
                        "make the map smaller, or merge layers");
        }
        if (root.attribute("infinite").as_bool()) return bounds_of_infinite_map(map_, layers);
        return {0, 0, map_.integer(root, "width", 1, 100'000), map_.integer(root, "height", 1, 100'000)};
    }

    void measure(const std::vector<Layer>& layers) {
        const int width = collage_.tile_width = map_.integer(map_.root(), "tilewidth", 1, max_tile_side);
        const int height = collage_.tile_height = map_.integer(map_.root(), "tileheight", 1, max_tile_side);
        const Rectangle all = extent(layers);
        const Rectangle region = region_of(spec_.art, all.width, all.height);
        check_map_size(spec_, std::int64_t{region.width} * width, std::int64_t{region.height} * height, width, height);
        origin_ = {(all.x + region.x) * width, (all.y + region.y) * height};
        collage_.width = region.width * width;
        collage_.height = region.height * height;
    }

    bool is_solid(TileRef tile, std::uint32_t gid) const {
        if (std::ranges::count(spec_.solid_tiles, static_cast<int>(gid & gid_bits) - 1, &Given<int>::value) > 0)
            return true;
        std::map<std::string, std::string> properties{{class_of(tile.node()), "true"}};
        add_properties(tile.node(), properties);
        return std::ranges::any_of(spec_.solid_names, [&](const auto& name) {
            const auto property = properties.find(name.value);
            return property != properties.end() && lower_case(property->second) != "false" && property->second != "0";
        });
    }

    [[noreturn]] void refuse(const Layer& layer, const std::string& what) const {
        throw Error(
            map_.place(layer.node),
            fmt::format("the layer {} has {}, which is not supported", in_quotes(layer.names.back()), what),
            "change that or hide the layer in Tiled, or pick the others with layers = [\"NAME\"] in the project file");
    }

    int add_stamp(Image image, const Layer& layer) {
        if (!layer.unsupported.empty()) refuse(layer, layer.unsupported);
        library_.keep(std::ssize(image.pixels), map_.place(layer.node));
        collage_.stamps.push_back(shade(std::move(image), layer));
        return static_cast<int>(collage_.stamps.size()) - 1;
    }

    void place(int stamp, int x, int y) {
        if (collage_.placements.size() == max_placements)
            throw Error(map_.place(map_.root()),
                        fmt::format("the map draws more than the limit of {} tiles", max_placements), "merge layers");
        collage_.placements.push_back({stamp, x, y});
    }

    static Point offset_of(TileRef tile) {
        const Document& document = *tile.tileset->document;
        const pugi::xml_node offset = tile.tileset->node.child("tileoffset");
        return {static_cast<int>(document.number(offset, "x")), static_cast<int>(document.number(offset, "y"))};
    }

    Brush make_brush(std::uint32_t gid, const Layer& layer, bool drawn) {
        const TileRef tile = library_.find(map_, gid, layer.node);
        Brush brush{.solid = is_named(layer, spec_.solid_names) || (drawn && is_solid(tile, gid))};
        if (!drawn) return brush;
        Image picture = flip(library_.picture(tile, map_.place(layer.node)), gid);
        const bool fits = picture.width == collage_.tile_width && picture.height == collage_.tile_height;
        if (!fits && std::string_view(tile.tileset->node.attribute("tilerendersize").value()) == "grid")
            refuse(layer, "tiles that are stretched to the grid (the tileset's Tile Render Size)");
        brush.offset = {offset_of(tile).x, offset_of(tile).y + collage_.tile_height - picture.height};
        brush.stamp = add_stamp(std::move(picture), layer);
        return brush;
    }

    void add_layer(const Layer& layer) {
        const bool drawn = spec_.layers ? is_named(layer, *spec_.layers) : layer.visible;
        const Point corner{static_cast<int>(std::floor(layer.x + 0.5)) - origin_.x,
                           static_cast<int>(std::floor(layer.y + 0.5)) - origin_.y};
        if (layer.kind() == "layer") add_tiles(layer, corner, drawn);
        if (layer.kind() == "objectgroup") add_objects(layer, corner, drawn);
        if (layer.kind() == "imagelayer" && drawn) add_image(layer, corner);
    }

    void add_tiles(const Layer& layer, Point corner, bool drawn) {
        const int width = collage_.tile_width, height = collage_.tile_height;
        std::unordered_map<std::uint32_t, Brush> brushes;
        std::vector<std::pair<Point, Brush*>> cells;
        for (const Chunk& chunk : chunks_of(map_, layer)) {
            int index = -1;
            for (const std::uint32_t gid : decode_cells(map_, layer, chunk)) {
                ++index;
                if ((gid & gid_bits) == 0) continue;
                const auto [brush, is_new] = brushes.try_emplace(gid);
                if (is_new) brush->second = make_brush(gid, layer, drawn);
                cells.emplace_back(
                    Point{chunk.area.x + index % chunk.area.width, chunk.area.y + index / chunk.area.width},
                    &brush->second);
            }
        }
        // Tiles larger than the grid overlap, so the order shows.
        const std::string_view order = map_.root().attribute("renderorder").value();
        const int across = order.starts_with("left") ? -1 : 1, down = order.ends_with("up") ? -1 : 1;
        const auto turn = [&](const auto& cell) { return std::pair{cell.first.y * down, cell.first.x * across}; };
        if (!std::ranges::is_sorted(cells, {}, turn)) std::ranges::sort(cells, {}, turn);
        for (const auto& [cell, brush] : cells) {
            const int x = corner.x + cell.x * width, y = corner.y + cell.y * height;
            if (brush->solid) collage_.solids.push_back({x, y, width, height});
            if (drawn) place(brush->stamp, x + brush->offset.x, y + brush->offset.y);
        }
    }

    void add_objects(const Layer& layer, Point corner, bool drawn) {
        std::vector<Object> pictures;
        for (const pugi::xml_node node : layer.node.children("object")) {
            if (collage_.objects.size() == max_objects)
                throw Error(map_.place(node), fmt::format("the map has more than the limit of {} objects", max_objects),
                            "delete some");
            Object object = read_object(map_, node, library_);
            object.placed.bounds.x += corner.x;
            object.placed.bounds.y += corner.y;
            const bool shows = drawn && object.visible && object.tile && !is_marker(object.placed.object);
            const bool solid = is_named(layer, spec_.solid_names) ||
                               (shows && is_solid(*object.tile, node.attribute("gid").as_uint()));
            if (object.rotated && (shows || solid)) refuse(layer, "a rotated object");
            if (solid) collage_.solids.push_back(object.placed.bounds);
            collage_.objects.push_back(object.placed);
            if (shows) pictures.push_back(std::move(object));
        }
        if (std::string_view(layer.node.attribute("draworder").value()) != "index")
            std::ranges::stable_sort(pictures, {}, &Object::y);
        for (const Object& object : pictures) add_tile_object(object, layer);
    }

    void add_tile_object(const Object& object, const Layer& layer) {
        const Rectangle& bounds = object.placed.bounds;
        if (!object.tile || bounds.width == 0 || bounds.height == 0) return;
        const Image picture = flip(library_.picture(*object.tile, object.placed.object.place), object.flips);
        if (bounds.width % picture.width != 0 || bounds.height % picture.height != 0 ||
            std::max(bounds.width, bounds.height) > 2048)
            refuse(layer, "a tile object that is stretched by other than a whole factor");
        const Point offset = offset_of(*object.tile);
        place(add_stamp(resize(picture, bounds.width, bounds.height), layer), bounds.x + offset.x, bounds.y + offset.y);
    }

    void add_image(const Layer& layer, Point corner) {
        const pugi::xml_node element = layer.node.child("image");
        const std::string_view source = element.attribute("source").value();
        if (source.empty() && !element.child("data")) return;
        if (!source.empty() && extension_of(source) != ".png")
            refuse(layer, "an image that is no PNG, " + in_quotes(source));
        const int stamp = add_stamp(library_.image(map_, element), layer);
        const auto span = [&](const char* repeats, int start, int step, int size) {
            return layer.node.attribute(repeats).as_bool() ? std::pair{start % step - step, size}
                                                           : std::pair{start, start + 1};
        };
        const int width = collage_.stamps[stamp].width, height = collage_.stamps[stamp].height;
        const auto [left, right] = span("repeatx", corner.x, width, collage_.width);
        const auto [top, bottom] = span("repeaty", corner.y, height, collage_.height);
        for (int y = top; y < bottom; y += height)
            for (int x = left; x < right; x += width) place(stamp, x, y);
    }

    Collage::Spare spare(std::uint32_t gid, const Place& named_at) {
        const TileRef tile = library_.find(map_, gid, map_.root());
        return {add_stamp(library_.picture(tile, named_at), {.node = map_.root()}), is_solid(tile, gid)};
    }

    /// A tile's number is its gid less one: the id that Tiled shows, in the first tileset.
    void add_spares() {
        if (spec_.default_tile) collage_.outside = spare(spec_.default_tile->value + 1, spec_.default_tile->place);
        for (const auto& [number, named_at] : spec_.spare_tiles)
            collage_.named[std::to_string(number)] = spare(number + 1, named_at);
        if (!spec_.keeps_named_tiles) return;
        for (const auto& [first_gid, tileset] : library_.tilesets_of(map_)) {
            for (const auto& [id, tile] : tileset->tiles) {
                std::map<std::string, std::string> properties;
                add_properties(tile, properties);
                if (!properties["name"].empty())
                    collage_.named[properties["name"]] = spare(first_gid + id, tileset->document->place(tile));
            }
        }
    }

    const MapSpec& spec_;
    Library library_;
    const Document& map_;
    Point origin_;
    Collage collage_;
};

}  // namespace
}  // namespace tiled

Collage read_tiled_map(const MapSpec& spec, Inputs& inputs) {
    return tiled::MapReader(spec, inputs).read();
}

}  // namespace msx2kit::asmgen
