#include "asmgen/read/tiled/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "asmgen/read/tile_grid.hpp"
#include "asmgen/read/tiled/footing.hpp"
#include "asmgen/read/words.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace tiled {
namespace {

constexpr int max_tile_side = 256;
constexpr std::size_t max_objects = 50'000;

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

std::vector<Layer> layers_of_orthogonal(const Document& map) {
    const std::string_view orientation = map.root().attribute("orientation").value();
    if (orientation == "orthogonal") return flatten_layers(map);
    throw Error(
        map.place(map.root()),
        fmt::format("the map's orientation is {}, and only orthogonal maps are supported", in_quotes(orientation)),
        "draw it on an orthogonal map");
}

Image turned(const Image& image, int quarters) {
    constexpr std::array<std::uint32_t, 4> flips{0, flipped_diagonally | flipped_across, flipped_across | flipped_down,
                                                 flipped_diagonally | flipped_down};
    return flip(image, flips[quarters]);
}

class MapReader {
public:
    MapReader(const MapSpec& spec, Inputs& inputs)
        : spec_(spec),
          library_(inputs, spec.art.transparent, read_class_defaults(spec.art.file.file, spec.place.file, inputs)),
          map_(library_.open(spec.art.file, "map")),
          layers_(layers_of_orthogonal(map_)),
          footings_(spec, library_, map_, layers_) {}

    Collage read() {
        const pugi::xml_node root = map_.root();
        check_layer_names();
        measure(layers_);
        collage_.background = map_.colour(root, "backgroundcolor").value_or(Pixel{});
        for (const Layer& layer : layers_) add_layer(layer);
        if (collage_.placements.empty()) {
            throw Error(map_.place(root), "the map shows no tile: its layers are all empty or hidden",
                        "show a layer in Tiled, or pick some with layers = [\"NAME\"] in the project file");
        }
        add_spares();
        if (spec_.tile_use.numbers) add_source_tiles();
        collage_.palette = library_.palette();
        add_notes();
        return std::move(collage_);
    }

private:
    /// What a gid puts in a cell of one layer.
    struct Brush {
        int stamp = -1, number = 0;
        Point offset;
        std::vector<Barrier> barriers;  // from the cell's corner
    };
    /// What is done to a tile's picture before it is drawn.
    using Pose = std::function<Image(Image)>;

    void check_layer_names() const {
        std::set<std::string> names;
        for (const Layer& layer : layers_) names.insert(layer.names.begin(), layer.names.end());
        for (const auto& wanted : {spec_.layers.value_or(spec_.over), spec_.over}) {
            for (const auto& [name, place] : wanted) {
                if (names.contains(name)) continue;
                throw Error(place,
                            fmt::format("{} has no layer {}", spec_.art.file.file.filename().string(), in_quotes(name)),
                            suggest(name, std::vector(names.begin(), names.end())));
            }
        }
    }

    bool is_drawn(const Layer& layer) const { return spec_.layers ? layer.is_among(*spec_.layers) : layer.visible; }

    void add_notes() {
        if (std::string note = footings_.finish(); !note.empty()) collage_.notes.push_back(std::move(note));
        for (const auto& name : spec_.over) {
            if (std::ranges::none_of(layers_,
                                     [&](const Layer& layer) { return layer.is_among({name}) && is_drawn(layer); }))
                collage_.notes.push_back(
                    fmt::format("the layer {} is not drawn, so it hides no actor", in_quotes(name.value)));
        }
        if (met_animation_ && !spec_.animate)
            collage_.notes.emplace_back(
                "its animated tiles stand still; animate = 6 would play them through six palette entries");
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

    /// With its animation, if that is to play.
    int add_tile_stamp(TileRef tile, const Layer& layer, const Place& user, const Pose& pose) {
        const Image first = library_.picture(tile, user);
        const int stamp = add_stamp(pose(first), layer);
        if (const auto number = library_.number_of(map_, tile); number && *number < NO_TILE_NUMBER)
            collage_.stamp_numbers[stamp] = *number;
        if (!tile.node().child("animation").child("frame").next_sibling("frame")) return stamp;
        met_animation_ = true;
        if (!spec_.animate || spec_.animate->value == 0) return stamp;
        for (const auto& [picture, ms] : library_.animation(tile, user)) {
            Image frame = filled_image(first.width, first.height);
            draw(frame, picture, 0, first.height - picture.height);
            collage_.animations[stamp].push_back({add_stamp(pose(std::move(frame)), layer), ms});
        }
        return stamp;
    }

    void add_barrier(Barrier barrier) {
        if (collage_.solids.size() == max_placements)
            throw Error(map_.place(map_.root()),
                        fmt::format("the map has more than the limit of {} solid tiles and shapes", max_placements),
                        "merge layers");
        collage_.solids.push_back(std::move(barrier));
    }

    /// `place_of` takes a vertex in parts of the tile's size.
    void add_tile_shapes(TileRef tile, std::uint32_t flips, const std::function<Vertex(Vertex)>& place_of,
                         std::vector<Barrier>& barriers) {
        for (auto [outline, footing] : footings_.shapes_of(tile, flips)) {
            std::ranges::transform(outline.vertices, outline.vertices.begin(), place_of);
            barriers.push_back({shape_of(std::move(outline)), footing == Footing::solid});
        }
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
        Brush brush{.number = static_cast<int>(gid & gid_bits) - 1};
        const Footing footing =
            first_said(drawn ? footings_.of_tile(tile) : Footing::unsaid, footings_.of_layer(layer));
        if (footing != Footing::unsaid)
            brush.barriers.push_back({{{0, 0, collage_.tile_width, collage_.tile_height}}, footing == Footing::solid});
        if (!drawn) return brush;
        brush.stamp = add_tile_stamp(tile, layer, map_.place(layer.node),
                                     [&](Image picture) { return flip(std::move(picture), gid); });
        const int width = collage_.stamps[brush.stamp].width, height = collage_.stamps[brush.stamp].height;
        const bool fits = width == collage_.tile_width && height == collage_.tile_height;
        if (!fits && std::string_view(tile.tileset->node.attribute("tilerendersize").value()) == "grid")
            refuse(layer, "tiles that are stretched to the grid (the tileset's Tile Render Size)");
        brush.offset = {offset_of(tile).x, offset_of(tile).y + collage_.tile_height - height};
        const auto in_cell = [&](Vertex part) {
            return Vertex{brush.offset.x + part.x * width, brush.offset.y + part.y * height};
        };
        add_tile_shapes(tile, gid, in_cell, brush.barriers);
        return brush;
    }

    void add_layer(const Layer& layer) {
        const bool drawn = is_drawn(layer);
        const std::ptrdiff_t first = std::ssize(collage_.placements);
        const Point corner{static_cast<int>(std::floor(layer.x + 0.5)) - origin_.x,
                           static_cast<int>(std::floor(layer.y + 0.5)) - origin_.y};
        if (layer.kind() == "layer") add_tiles(layer, corner, drawn);
        if (layer.kind() == "objectgroup") add_objects(layer, corner, drawn);
        if (layer.kind() == "imagelayer" && drawn) add_image(layer, corner);
        if (layer.is_among(spec_.over))
            collage_.over.insert(collage_.over.end(), collage_.placements.begin() + first, collage_.placements.end());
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
            for (const auto& [shape, solid] : brush->barriers) add_barrier({moved(shape, {x, y}), solid});
            if (drawn) place(brush->stamp, x + brush->offset.x, y + brush->offset.y);
            if (!drawn && spec_.tile_use.traits) collage_.hidden_tiles.push_back({brush->number, x, y});
        }
    }

    void add_objects(const Layer& layer, Point corner, bool drawn) {
        std::vector<Object> pictures;
        for (const pugi::xml_node node : layer.node.children("object")) {
            if (collage_.objects.size() == max_objects)
                throw Error(map_.place(node), fmt::format("the map has more than the limit of {} objects", max_objects),
                            "delete some");
            Object object = read_object(map_, node, library_);
            object.placed.shape = moved(object.placed.shape, corner);
            const bool marks = is_marker(object.placed.object),
                       shows = drawn && object.visible && object.tile && !marks;
            const Footing own = marks ? Footing::unsaid : footings_.of_object(object, shows);
            const Footing footing = first_said(own, footings_.of_layer(layer));
            if (footing != Footing::unsaid) add_barrier({object.placed.shape, footing == Footing::solid});
            object.placed.object.is_scenery =
                footing != Footing::unsaid || (shows && object.placed.object.type.empty());
            object.placed.object.shows_tile = shows;
            collage_.objects.push_back(object.placed);
            if (shows) pictures.push_back(std::move(object));
        }
        if (std::string_view(layer.node.attribute("draworder").value()) != "index")
            std::ranges::stable_sort(pictures, {}, [](const Object& object) { return object.anchor.y; });
        for (const Object& object : pictures) add_tile_object(object, layer, corner);
    }

    void add_tile_object(const Object& object, Layer layer, Point corner) {
        const int width = static_cast<int>(std::lround(object.size.x)),
                  height = static_cast<int>(std::lround(object.size.y));
        if (!object.tile || width == 0 || height == 0) return;
        const Point offset = offset_of(*object.tile);
        const auto on_map = [&](Vertex part) {
            const Vertex place =
                object.place_of({offset.x + part.x * object.size.x, offset.y + part.y * object.size.y});
            return Vertex{corner.x + place.x, corner.y + place.y};
        };
        std::vector<Barrier> barriers;
        add_tile_shapes(*object.tile, object.flips, on_map, barriers);
        for (Barrier& barrier : barriers) add_barrier(std::move(barrier));

        if (object.opacity == 0) return;
        if (std::fmod(object.degrees, 90) != 0)
            refuse(layer, "a tile object that is rotated by other than quarter turns");
        layer.opacity *= object.opacity;
        const int stamp = add_tile_stamp(*object.tile, layer, object.placed.object.place, [&](Image picture) {
            picture = flip(std::move(picture), object.flips);
            if (width % picture.width != 0 || height % picture.height != 0 || std::max(width, height) > 2048)
                refuse(layer, "a tile object that is stretched by other than a whole factor");
            return turned(resize(picture, width, height), static_cast<int>(object.degrees / 90) & 3);
        });
        const Rectangle bounds = shape_of({{on_map({0, 0}), on_map({1, 1})}}).bounds;
        place(stamp, bounds.x, bounds.y);
    }

    void add_image(const Layer& layer, Point corner) {
        const pugi::xml_node element = layer.node.child("image");
        const std::string_view source = element.attribute("source").value();
        if (source.empty() && !element.child("data")) return;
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
        const auto solid_shapes =
            std::ranges::count(footings_.shapes_of(tile, 0), Footing::solid, &std::pair<Outline, Footing>::second);
        return {add_tile_stamp(tile, {.node = map_.root()}, named_at, std::identity{}),
                solid_shapes > 0 || footings_.of_tile(tile) == Footing::solid, static_cast<int>(gid) - 1};
    }

    void add_source_tiles() {
        for (const auto& [used, number] : std::map(collage_.stamp_numbers)) {
            if (collage_.tiles.contains(number)) continue;
            const Collage::Spare plain = spare(number + 1, map_.place(map_.root()));
            const Footing footing = footings_.of_tile(library_.find(map_, number + 1, map_.root()));
            collage_.tiles[number] = {plain.stamp, plain.solid, footing == Footing::passable};
        }
        for (const auto& [first_gid, tileset] : library_.tilesets_of(map_)) {
            for (const auto& [id, tile] : tileset->tiles) {
                Traits& traits = collage_.tiles[static_cast<int>(first_gid + id) - 1].traits =
                    library_.properties_of(tile);
                traits.erase("name");
                traits.erase("");
                if (!class_of(tile).empty()) traits[""] = class_of(tile);
            }
        }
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
    const std::vector<Layer> layers_;
    Footings footings_;
    bool met_animation_ = false;
    Point origin_;
    Collage collage_;
};

}  // namespace
}  // namespace tiled

Collage read_tiled_map(const MapSpec& spec, Inputs& inputs) {
    return tiled::MapReader(spec, inputs).read();
}

}  // namespace msx2kit::asmgen
