// From a gid to a tile's picture and properties. Images are read only when a tile of theirs is drawn.
#pragma once

#include <deque>
#include <memory>
#include <set>

#include "asmgen/read/tiled/classes.hpp"

namespace msx2kit::asmgen::tiled {

constexpr std::uint32_t flipped_across = 0x80000000, flipped_down = 0x40000000, flipped_diagonally = 0x20000000;
constexpr std::uint32_t gid_bits = 0x0FFFFFFF;

struct Tileset {
    const Document* document = nullptr;
    pugi::xml_node node;
    std::map<std::uint32_t, pugi::xml_node> tiles;  // those with an element of their own
};

struct TileRef {
    const Tileset* tileset = nullptr;
    std::uint32_t id = 0;

    /// Empty if the tile has no element.
    pugi::xml_node node() const;
};

/// By first gid.
using Tilesets = std::map<std::uint32_t, const Tileset*>;

/// Owns the files that a map leads to. Every call throws Error.
class Library {
public:
    Library(Inputs& inputs, std::optional<Pixel> key, ClassDefaults classes)
        : inputs_(inputs), key_(key), classes_(std::move(classes)) {}

    const Document& open(const NamedFile& file, const char* root);
    /// Of a map or a template.
    const Tilesets& tilesets_of(const Document& owner);
    TileRef find(const Document& owner, std::uint32_t gid, pugi::xml_node user);
    /// Its gid in that map less one, which in the first tileset is the ID that Tiled shows. None if the map lacks it.
    std::optional<int> number_of(const Document& map, TileRef tile);
    /// All that have been met.
    const std::map<pugi::xml_node, Tileset>& tilesets() const { return tilesets_; }

    Properties defaults_of(const std::string& type) const;
    /// Its own, over those of its class.
    Properties properties_of(pugi::xml_node node) const;

    /// Of an <image> element.
    const Image& image(const Document& document, pugi::xml_node element);
    /// An animated tile gives its first frame.
    Image picture(TileRef tile, const Place& user);
    /// Each frame's picture and milliseconds; none if the tile stands still.
    std::vector<std::pair<Image, int>> animation(TileRef tile, const Place& user);

    /// Of the first indexed image. The others have lost their entries.
    const std::optional<Palette>& palette() const { return palette_; }
    /// Counts pixels that are kept, against the limit for one map.
    void keep(std::int64_t pixels, const Place& place);
    /// The same for the corners of shapes.
    void keep_vertices(std::size_t count, const Place& place);

private:
    Image own_picture(TileRef tile, const Place& user);

    Inputs& inputs_;
    std::optional<Pixel> key_;
    ClassDefaults classes_;
    std::map<std::filesystem::path, std::unique_ptr<Document>> documents_;
    std::map<pugi::xml_node, Tileset> tilesets_;
    std::map<const Document*, Tilesets> lists_;
    std::map<pugi::xml_node, Image> images_;
    std::optional<Palette> palette_;
    std::int64_t pixels_ = 0;
    std::size_t bytes_ = 0, vertices_ = 0;
};

Image flip(Image image, std::uint32_t gid);

}  // namespace msx2kit::asmgen::tiled
