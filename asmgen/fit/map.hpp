// Fits maps and their characters to a palette. Work on a tile or a character is done once.
#pragma once

#include <deque>
#include <string_view>

#include "asmgen/fit/bar_art.hpp"
#include "asmgen/fit/sprites.hpp"
#include "asmgen/read/collage.hpp"

namespace msx2kit::asmgen {

/// 16x16 pixels, each opaque or transparent.
struct TileArt {
    Image image;
    Histogram colours;
};

/// Owns the distinct tiles of all maps.
class TileStock {
public:
    const TileArt* keep(Image image);

private:
    std::deque<TileArt> tiles_;
    std::unordered_map<std::string_view, const TileArt*> by_pixels_;
};

/// A map that has yet to get its palette.
struct MapArt {
    const MapSpec* spec = nullptr;
    SourceMap source;  // but for the images of its tiles, which follow
    std::vector<const TileArt*> tiles;
    std::vector<const Character*> cast;
    const BarArt* bar = nullptr;
};

/// Adds its notes to `assets`. Throws Error.
MapArt prepare_map(SourceMap source, const MapSpec& spec, std::vector<const Character*> cast, TileStock& stock,
                   Assets& assets);

/// For indexed art in another's palette.
void forget_entries(MapArt& art, TileStock& stock);

/// With the entries that it needs for its pixels that move.
ColourSpec colours_of(const MapArt& art);
/// Of those that stand still.
Histogram histogram_of(const MapArt& art);

/// Puts maps into one palette.
class MapFitter {
public:
    explicit MapFitter(FittedPalette palette) : palette_(std::move(palette)) {}

    int layers(const Character& character);
    /// These throw LoadError.
    std::shared_ptr<const Sheet> sheet_of(const Character& character);
    Map fit(const MapArt& art);

private:
    using Pixels = decltype(Tile::pixels);
    const Pixels& pixels_of(const TileArt& tile, std::uint8_t border);

    FittedPalette palette_;
    std::unordered_map<const TileArt*, Pixels> tiles_;
    std::unordered_map<const Character*, int> layers_;
    std::unordered_map<const Character*, std::shared_ptr<const Sheet>> sheets_;
    std::shared_ptr<const StatusBar> bar_;
};

}  // namespace msx2kit::asmgen
