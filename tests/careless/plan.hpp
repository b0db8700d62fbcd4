// A random project, as its author thinks of it. The model knows this, and none of the tables made from it.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "tests/careless/story.hpp"
#include "tests/support/bar_case.hpp"
#include "tests/support/songs.hpp"
#include "vdp/frame.hpp"

namespace msx2kit::careless {

constexpr int cell_size = 16, view_width = 240, screen_width = 256, screen_height = 192;
constexpr int none = -1;

constexpr int wrapped(int place, int size) {
    return (place % size + size) % size;
}

struct Point {
    int x = 0, y = 0;
    bool operator==(const Point&) const = default;
};

struct Box {
    int x = 0, y = 0, width = 0, height = 0;
    bool holds(Point point) const { return overlaps({point.x, point.y, 1, 1}); }
    bool overlaps(const Box& other) const {
        return x < other.x + other.width && other.x < x + width && y < other.y + other.height && other.y < y + height;
    }
};

using Palette = std::array<vdp::Colour, 16>;
using Cell = std::array<std::uint8_t, cell_size * cell_size>;
constexpr vdp::Colour black = 0, white = 0777;

struct Animation {
    bool loops = true;
    std::array<std::vector<int>, 4> frames;  // by direction
    std::vector<int> ticks;
};

struct Sheet {
    int directions = 1, frames = 1, layers = 1;
    Point parts{1, 1};
    std::vector<Cell> cells;  // direction by direction, then frame by frame, then row by row; 0 is transparent
    int ticks = 8;
    Box box{0, 0, cell_size, cell_size};  // in a frame
    std::vector<Animation> animations;

    /// Of a frame, from its actor's cell.
    Point corner() const { return {(1 - parts.x) * cell_size / 2, (1 - parts.y) * cell_size}; }
    Box box_at(Point place) const {
        return {place.x + corner().x + box.x, place.y + corner().y + box.y, box.width, box.height};
    }
};

/// A Tiled object.
struct Thing {
    std::string kind;
    Box cells;
    int text = none;
    int sheet = none;
    bool wanders = false;
    int to_map = none;  // a warp leads to that map's first object
};

/// What each tile is given in Tiled, where 0 is none: one of the classes c1 to c3, and its only property.
constexpr int class_of_tile(int tile) {
    return tile % 4;
}
constexpr int property_of_tile(int tile) {
    return tile % 2 * (tile - 5);
}

struct Cycle {
    std::vector<int> entries;
    int ms = 0;
};

/// A tile of the `over` layer.
struct Roof {
    Cell pixels{};  // 0 is transparent
    std::vector<Cell> on_tiles;
};

struct Map {
    int columns = 0, rows = 0;
    std::string edge;
    Palette palette{};
    std::vector<Cell> tiles;  // the first is the default tile, and the last is solid
    std::vector<int> cells;
    std::vector<Thing> things;
    std::vector<int> sheets;
    std::optional<asmgen::MusicCue> music;
    std::vector<Cycle> cycles;
    std::vector<Roof> roofs;
    std::vector<int> roofs_by_cell;  // each one of those, or none. Empty if there are none

    const Roof* roof_at(Point cell) const {
        if (roofs.empty() || !Box{0, 0, columns, rows}.holds(cell)) return nullptr;
        const int roof = roofs_by_cell[cell.y * columns + cell.x];
        return roof == none ? nullptr : &roofs[roof];
    }
    const Cell* picture_of(int tile, Point cell) const {
        const Roof* roof = roof_at(cell);
        return roof != nullptr ? &roof->on_tiles[tile] : &tiles[tile];
    }

    int width() const { return columns * cell_size; }
    int height() const { return rows * cell_size; }
    bool wraps() const { return edge == "wrap"; }
};

struct Picture {
    Box place;
    Palette palette{};
    std::vector<std::uint8_t> pixels;
    std::vector<std::vector<int>> ramps;
    std::vector<Point> mesh;
    int frames_per_step = 2;
    std::vector<int> sheets;     // its characters
    std::vector<bool> is_clear;  // those pixels are 0
};

struct Glyph {
    int width = 0;
    std::vector<int> rows;  // bit 15 is leftmost
};

/// A skin or a portrait.
struct Art {
    int width = 0, height = 0;
    std::vector<int> pixels;  // colours, or none where it is transparent
    int at(int x, int y) const { return pixels[y * width + x]; }
};

struct WindowStyle {
    std::optional<Art> skin;
    int border = 0;
    vdp::Colour ink = 0, paper = 0;  // of the skin
    std::vector<Art> portraits;
    int speed = 0;
};

constexpr int value_count = 3;  // {v0} and so on

struct Plan {
    int hz = 60;
    std::string movement;
    int speed = 1;
    int changed_cells = 128;
    bool has_title = false;  // the first picture
    std::vector<Map> maps;
    std::vector<Sheet> sheets;  // the first is the player's
    std::vector<Picture> pictures;
    int font_height = 8;
    std::vector<Glyph> glyphs;  // from the space to the tilde
    std::vector<std::string> strings;
    WindowStyle style;
    std::vector<std::vector<std::uint8_t>> data;
    test::Soundtrack soundtrack;
    std::optional<test::BarCase> bar;  // in black and white
};

Plan random_plan(unsigned seed);
/// Adds strings that need wrapping or have values, and a style. It has dice of its own.
void add_prose(Plan& plan, unsigned seed);
/// Returns the project file's tables for it.
std::string write_style(const WindowStyle& style, const std::filesystem::path& folder);
std::string describe(const Plan& plan);

/// Writes the project, all but its main.c.
void write_project(const Plan& plan, const std::filesystem::path& folder);

}  // namespace msx2kit::careless
