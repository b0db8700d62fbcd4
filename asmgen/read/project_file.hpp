// What msx2kit.toml says, checked for form. The files that it names are not read yet.
#pragma once

#include <bitset>
#include <string_view>
#include <variant>

#include "asmgen/read/image.hpp"
#include "asmgen/read/sheet/keys.hpp"
#include "asmgen/read/sound/keys.hpp"

namespace msx2kit::asmgen {

constexpr std::size_t max_project_file_size = std::size_t{1} << 20;

/// A value and where the project file gives it.
template <typename Value>
struct Given {
    Value value{};
    Place place;
};

/// What all tables that name art may say about it.
struct ArtSpec {
    NamedFile file;
    std::optional<Given<int>> bank;
    std::optional<Given<Rectangle>> region;
    std::optional<Given<double>> scale;
    std::optional<Pixel> transparent;
    std::optional<Given<int>> index;  // the frame of an animated file
};

struct ColourSpec {
    std::array<std::optional<Colour>, 16> fixed;
    bool reduce = true;  // else more than 16 colours are an error
    std::optional<Given<std::string>> palette_of;
    std::bitset<16> cycled;  // these, and `animated` others, are kept for pixels that move
    int animated = 0;
};

/// A palette entry, or a colour.
using Shade = std::variant<int, Colour>;

struct PictureSpec {
    std::string name;
    ArtSpec art;
    ColourSpec colours;
    bool dither = false;
    bool anywhere = true;
    std::vector<Given<std::string>> characters;
    std::optional<Given<Point>> position;
    Given<std::vector<std::vector<Shade>>> ramps;
    std::vector<Point> mesh;
    std::optional<Given<int>> frames_per_step;
    Place place;
};

/// Tiles by number; and by name Tiled's layers, properties and classes, or the images laid on a painted map.
struct Selection {
    std::vector<Given<int>> tiles;
    std::vector<Given<std::string>> names;
};

struct CycleSpec {
    std::vector<int> entries;
    int ms = 200;  // a step
    Place place;
};

/// What the story or an object may lay on these cells.
struct WantedTile {
    std::string name;  // or an ID, or "none"
    Rectangle cells;
};

struct MapSpec {
    std::string name;
    ArtSpec art;
    ColourSpec colours;
    std::vector<NamedFile> tiles;
    bool tiles_are_a_list = false;
    std::optional<Given<int>> tile_size;
    Edge edge = Edge::default_tile;
    std::optional<Given<int>> default_tile;
    Selection solid, passable;
    std::vector<Given<std::string>> over;
    std::optional<Given<int>> animate;
    std::vector<CycleSpec> cycles;
    std::vector<Given<int>> spare_tiles;
    std::vector<WantedTile> wanted_tiles;
    std::optional<Given<std::string>> node;
    TileUse tile_use;
    bool keeps_named_tiles = false;  // for the game's code, even if the map does not show them
    std::optional<std::vector<Given<std::string>>> layers;
    std::optional<std::vector<Given<std::string>>> characters;
    Place place;
};

struct CharacterSpec {
    std::string name;
    ArtSpec art;
    sheet_files::SheetSpec sheet;
    int max_sprites = sprites_a_line;  // side by side
    bool reduce = true;                // else a need for more is an error
};

struct PlayerSpec {
    std::optional<CharacterSpec> character;
    std::optional<Given<Point>> start;
    Movement movement = Movement::grid;
    int speed = 1;
};

struct WindowSpec {
    std::optional<ArtSpec> skin;
    std::optional<Given<int>> border;
    std::optional<Colour> ink;
    int speed = 0;
    std::optional<Given<std::string>> blip;
    NameLetters name_letters;
};

struct PortraitSpec {
    std::string name;
    ArtSpec art;
};

struct LanguageSpec {
    std::string name;
    NamedFile file;
    std::optional<Font> font;
    std::optional<NameLetters> name_letters;
};

struct StorySpec {
    std::vector<NamedFile> files;
    std::optional<Given<std::string>> start;
};

struct BarSpec;

struct ProjectFile {
    std::string name;
    std::optional<PictureSpec> title;
    std::vector<PictureSpec> pictures;
    std::vector<MapSpec> maps;
    int changed_cells = 0;
    std::optional<PlayerSpec> player;
    std::vector<CharacterSpec> characters;
    std::vector<NamedFile> sources;
    std::vector<std::pair<std::string, NamedFile>> data;
    StorySpec story;
    Saves saves;
    std::shared_ptr<const BarSpec> status_bar;  // or null
    std::optional<Font> font;
    std::vector<LanguageSpec> languages;
    WindowSpec window;
    std::vector<PortraitSpec> portraits;
    std::vector<Text> strings;
    sound_files::SoundSpecs sound;
};

/// Throws Error.
ProjectFile parse_project_file(std::string_view text, const std::filesystem::path& file);

}  // namespace msx2kit::asmgen
