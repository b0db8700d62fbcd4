#include "asmgen/read/tiled/tilesets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::tiled {
namespace {

constexpr int max_tileset_tile_side = 4096;

Error missing_tile(TileRef tile, const Place& user) {
    return {user,
            fmt::format("tile {} of the tileset {} is used, but the tileset has no such tile", tile.id,
                        in_quotes(tile.tileset->node.attribute("name").value())),
            "restore the tileset's image to its old size, or paint over the red crosses that Tiled shows"};
}

}  // namespace

pugi::xml_node TileRef::node() const {
    const auto tile = tileset->tiles.find(id);
    return tile != tileset->tiles.end() ? tile->second : pugi::xml_node();
}

const Document& Library::open(const NamedFile& file, const char* root) {
    auto& document = documents_[file.file.lexically_normal()];
    if (document) return *document;
    const std::string text = inputs_.read(file, max_map_file_size);
    if ((bytes_ += text.size()) > 2 * max_map_file_size)
        throw Error(file.place,
                    fmt::format("the map's files pass the limit of {} MB together", 2 * max_map_file_size >> 20),
                    "use fewer tilesets");
    document = std::make_unique<Document>(text, file.file, root);
    return *document;
}

const Tilesets& Library::tilesets_of(const Document& owner) {
    const auto [list, is_new] = lists_.try_emplace(&owner);
    if (!is_new) return list->second;
    for (const pugi::xml_node entry : owner.root().children("tileset")) {
        const bool external = entry.attribute("source");
        const Document& document = external ? open(owner.file_named(entry, "source"), "tileset") : owner;
        const pugi::xml_node node = external ? document.root() : entry;
        const auto [tileset, unseen] = tilesets_.try_emplace(node, Tileset{&document, node});
        if (unseen)
            for (const pugi::xml_node tile : node.children("tile"))
                tileset->second.tiles[tile.attribute("id").as_uint()] = tile;
        list->second[entry.attribute("firstgid").as_uint(1)] = &tileset->second;
    }
    return list->second;
}

TileRef Library::find(const Document& owner, std::uint32_t gid, pugi::xml_node user) {
    const Tilesets& tilesets = tilesets_of(owner);
    auto tileset = tilesets.upper_bound(gid & gid_bits);
    if (tileset == tilesets.begin())
        throw Error(owner.place(user), fmt::format("no tileset holds the gid {}", gid & gid_bits),
                    "add the tileset to the map in Tiled");
    --tileset;
    return {tileset->second, (gid & gid_bits) - tileset->first};
}

std::optional<int> Library::number_of(const Document& map, TileRef tile) {
    for (const auto& [first_gid, tileset] : tilesets_of(map))
        if (tileset == tile.tileset) return static_cast<int>(first_gid + tile.id - 1);
    return std::nullopt;
}

Properties Library::defaults_of(const std::string& type) const {
    const auto found = classes_.find(type);
    return found != classes_.end() ? found->second : Properties{};
}

Properties Library::properties_of(pugi::xml_node node) const {
    Properties properties = defaults_of(class_of(node));
    add_properties(node, properties);
    return properties;
}

void Library::keep_vertices(std::size_t count, const Place& place) {
    constexpr std::size_t limit = 2'000'000;
    if ((vertices_ += count) > limit)
        throw Error(place, fmt::format("the map's shapes pass the limit of {} corners together", limit),
                    "use fewer or simpler polygons");
}

void Library::keep(std::int64_t pixels, const Place& place) {
    constexpr std::int64_t limit = max_image_pixels * 5 / 4;
    if ((pixels_ += pixels) > limit)
        throw Error(place, fmt::format("the map's images pass the limit of {} pixels together", limit),
                    "crop them to the parts in use");
}

const Image& Library::image(const Document& document, pugi::xml_node element) {
    if (const auto known = images_.find(element); known != images_.end()) return known->second;
    if (element.child("data"))
        throw Error(document.place(element), "images embedded in the file are not supported",
                    "save the image as a PNG of its own");
    Image image = inputs_.read_png(document.file_named(element, "source"));
    keep(std::ssize(image.pixels), document.place(element));
    for (const auto& key : {document.colour(element, "trans"), key_})
        if (key) make_transparent(image, *key);
    const bool fits = uses_only_16_entries(image);
    if (!palette_ && fits) palette_ = image.palette;
    // Only the entries in use count, as a sheet that is laid over another has made one transparent.
    const auto agrees = [&](const Pixel& pixel) {
        return pixel.alpha == 0 || (palette_ && nearest_colour(pixel) == (*palette_)[pixel.entry]);
    };
    if (image.palette && !(fits && (image.palette == palette_ || std::ranges::all_of(image.pixels, agrees))))
        forget_entries(image);
    return images_[element] = std::move(image);
}

Image Library::picture(TileRef tile, const Place& user) {
    tile.id = tile.node().child("animation").child("frame").attribute("tileid").as_uint(tile.id);
    return own_picture(tile, user);
}

std::vector<std::pair<Image, int>> Library::animation(TileRef tile, const Place& user) {
    std::vector<std::pair<Image, int>> frames;
    for (const pugi::xml_node frame : tile.node().child("animation").children("frame")) {
        const int ms = tile.tileset->document->integer(frame, "duration", 0, static_cast<int>(max_coordinate), 0);
        if (ms == 0) return {};  // Tiled stops at such a frame
        frames.emplace_back(own_picture({tile.tileset, frame.attribute("tileid").as_uint()}, user), ms);
        keep(std::ssize(frames.back().first.pixels), user);
    }
    return frames;
}

Image Library::own_picture(TileRef tile, const Place& user) {
    const Document& document = *tile.tileset->document;
    const pugi::xml_node set = tile.tileset->node, own = tile.node();
    if (own.child("image")) {
        const Image& whole = image(document, own.child("image"));
        const Rectangle part{document.integer(own, "x", 0, whole.width, 0),
                             document.integer(own, "y", 0, whole.height, 0),
                             document.integer(own, "width", 1, whole.width, whole.width),
                             document.integer(own, "height", 1, whole.height, whole.height)};
        if (!whole.holds(part)) throw missing_tile(tile, user);
        return crop(whole, part);
    }
    if (!set.child("image")) throw missing_tile(tile, user);
    const Image& sheet = image(document, set.child("image"));
    const int width = document.integer(set, "tilewidth", 1, max_tileset_tile_side),
              height = document.integer(set, "tileheight", 1, max_tileset_tile_side);
    const int margin = document.integer(set, "margin", 0, max_tileset_tile_side, 0),
              spacing = document.integer(set, "spacing", 0, max_tileset_tile_side, 0);
    const std::int64_t columns = std::max(0, sheet.width - margin + spacing) / (width + spacing);
    const std::int64_t rows = std::max(0, sheet.height - margin + spacing) / (height + spacing);
    if (tile.id >= columns * rows) throw missing_tile(tile, user);
    return crop(sheet, {margin + static_cast<int>(tile.id % columns) * (width + spacing),
                        margin + static_cast<int>(tile.id / columns) * (height + spacing), width, height});
}

Image flip(Image image, std::uint32_t gid) {
    if ((gid & ~gid_bits) == 0) return image;
    const bool swapped = gid & flipped_diagonally;
    Image flipped = swapped ? filled_image(image.height, image.width) : filled_image(image.width, image.height);
    for (int y = 0; y < flipped.height; ++y) {
        for (int x = 0; x < flipped.width; ++x) {
            const int across = gid & flipped_across ? flipped.width - 1 - x : x;
            const int down = gid & flipped_down ? flipped.height - 1 - y : y;
            flipped.at(x, y) = swapped ? image.at(down, across) : image.at(across, down);
        }
    }
    return flipped;
}

}  // namespace msx2kit::asmgen::tiled
