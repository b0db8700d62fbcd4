// A project after reading and fitting: everything is within the hardware's limits, and in palette indices.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "asmgen/diagnostic.hpp"
#include "asmgen/sound/song.hpp"
#include "asmgen/tile_facts.hpp"

namespace msx2kit::asmgen {

constexpr int tile_pixels = 16;
constexpr std::size_t max_tiles_a_map = 2048;
/// A map of more is wide: its tiles are loaded as they come near.
constexpr std::size_t max_resident_tiles = 256;

struct Point {
    int x = 0;
    int y = 0;
    bool operator==(const Point&) const = default;
};

struct Rectangle {
    int x = 0, y = 0, width = 0, height = 0;
    bool operator==(const Rectangle&) const = default;
};

/// Levels 0 to 7.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    auto operator<=>(const Colour&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer
};
constexpr int palette_size = 16;
using Palette = std::array<Colour, palette_size>;

/// One palette index a pixel, row by row.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

using Ramp = std::vector<std::uint8_t>;

struct Sheet;

/// The title, or any other picture that fades in.
struct Picture {
    std::string name;
    Palette palette;
    bool shares_palette = false;  // so the fade may not put its spare entries to use
    Bitmap bitmap;
    std::vector<bool> is_clear;  // for each pixel. Those are colour 0 where the picture is not drawn over another
    bool is_drawn_anywhere = true;
    std::vector<std::shared_ptr<const Sheet>> sheets;  // the characters that can appear over it, in its palette
    Point position;
    std::vector<Ramp> ramps;  // those the project gives, perhaps none; all of one length
    std::vector<Point> mesh;
    std::optional<int> frames_per_step;
    Place place;  // of frames_per_step if it is given, else of the picture's table
};

/// One 16x16 hardware sprite.
struct SpriteLayer {
    std::array<std::uint16_t, tile_pixels> rows{};    // bit 15 is the leftmost pixel
    std::array<std::uint8_t, tile_pixels> colours{};  // as in the sprite colour table: 0x40 is CC
    bool operator==(const SpriteLayer&) const = default;
};
using SpriteFrame = std::vector<SpriteLayer>;  // front first

/// Enough for any line: one layer for each bit of a colour, and one for colour 0.
constexpr int max_sprite_layers = 5;

constexpr int sprites_a_line = 8;
constexpr int max_frame_side = 32;
constexpr int max_sheet_frames = 255, max_animations = 255;
constexpr int usual_frame_ticks = 8;

struct Pose {
    int frame = 0;
    int ticks = usual_frame_ticks;  // 1 to 255
    bool operator==(const Pose&) const = default;
};

struct Animation {
    std::string name;
    bool loops = true;
    std::array<std::vector<Pose>, 4> poses;  // down, left, right, up; none is empty
};

/// A character. Its first frames are the walk, direction by direction, and those of its animations follow.
struct Sheet {
    std::string name;
    int directions = 1;  // or 4: down, left, right, up
    int frames_a_direction = 1;
    int walk_ticks = usual_frame_ticks;
    bool rests_apart = false;              // a direction's first frame is only for standing
    int parts_across = 1, parts_down = 1;  // of 16x16, 1 or 2 each
    /// Frame by frame, then row by row. A part has the same number of layers in every frame, perhaps none.
    std::vector<SpriteFrame> parts;
    Rectangle box{0, 0, tile_pixels, tile_pixels};  // for hits, from the top left of the parts
    std::vector<Animation> animations;
    int changed_pixels = 0;  // to keep within max_sprites

    int parts_a_frame() const { return parts_across * parts_down; }
    int frame_count() const { return static_cast<int>(parts.size()) / parts_a_frame(); }
};

struct Tile {
    std::array<std::uint8_t, tile_pixels * tile_pixels> pixels{};
    bool solid = false;
    bool operator==(const Tile&) const = default;
};

/// An object of a Tiled object layer.
struct MapObject {
    std::string name;
    std::string type;
    Point cell;                                     // top left, in 16-pixel tiles
    Point size;                                     // in 16-pixel tiles, at least 1x1
    std::map<std::string, std::string> properties;  // as Tiled spells them: "true", "12", "text"
    Place place;
    std::vector<Rectangle> pieces;  // the cells that it takes; `cell` and `size` hold them all
    std::string id;
    std::filesystem::path map_as_file;
    bool is_scenery = false;  // it is drawn, solid or passable, which may be all that it is for
    bool shows_tile = false;
    std::set<std::string> references;  // those of its properties that hold an object's ID, in lower case
};

/// The pixels of a cell that hide actors, line by line. Bit 15 is the leftmost.
using OverMask = std::array<std::uint16_t, tile_pixels>;
/// Empty if nothing hides them.
struct OverMasks {
    std::vector<OverMask> masks;  // the first hides nothing
    std::vector<int> cells;       // indices into them, row by row
};

/// A step of a colour that changes with time.
struct Tint {
    std::optional<Colour> colour;  // none for the border's
    int ms = 0;
    auto operator<=>(const Tint&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer
};
using Motion = std::vector<Tint>;  // it starts again when it ends

struct MovingEntry {
    std::optional<int> entry;  // in a Map it has always been chosen
    Motion motion;
};

struct StatusBar;

enum class Edge { clamp, default_tile, wrap };

/// Colour 0 is solid (R#8's TP is set), so tiles and sprites may use all 16 entries.
struct Map {
    std::string name;
    Palette palette;
    std::uint8_t border = 0;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint16_t> cells;  // indices into `tiles`, row by row
    std::vector<Tile> tiles;           // two may differ only in being solid
    std::map<std::string, std::uint16_t> named_tiles;
    std::vector<std::uint16_t> outside;  // a square of tiles that repeats beyond the edges; none if that never shows
    Edge edge = Edge::default_tile;
    std::vector<std::shared_ptr<const Sheet>> sheets;  // the characters that can appear here, in this map's palette
    std::vector<MapObject> objects;
    std::shared_ptr<const StatusBar> status_bar;  // in this map's palette; null if the project has none
    std::optional<MusicCue> music;
    Place place;
    std::filesystem::path file;
    OverMasks over;
    std::vector<MovingEntry> moving;  // only tiles have these entries
    std::optional<TileFacts> facts;   // if the game's code asks for any
};

inline bool is_wide(const Map& map) {
    return map.tiles.size() > max_resident_tiles;
}

enum class Movement { jump, grid, free };

/// Without a [player] table there is still one: unseen, mid-map, and not stopped by solid tiles.
struct Player {
    bool collides = true;
    Point start;  // on the first map, in tiles
    Movement movement = Movement::grid;
    int speed = 1;
};

struct NamedFile {
    std::filesystem::path file;
    Place place;  // where it is named
};

struct DataFile {
    std::string name;
    std::vector<std::uint8_t> bytes;
    Place place;
};

/// The [code] table.
struct Code {
    std::vector<NamedFile> sources;  // .c and .s
    std::vector<DataFile> data;      // in the project file's order
};

/// The [save] table, and what the game's code shows.
struct Saves {
    std::string name;
    std::optional<int> version;
    bool uses_slots = false, uses_passwords = false;
    std::string code;             // without its comments and layout
    std::set<std::string> words;  // of that
};

/// The [font] table.
struct Font {
    std::filesystem::path file;  // it exists
    std::optional<int> size;     // in pixels
    Place place;
    // Of a grid in a picture:
    std::optional<Point> cell;
    std::optional<std::string> characters;  // UTF-8; a line break ends a row of cells
    std::optional<int> ink;                 // 0xRRGGBB
    bool proportional = false;
};

/// An entry of the [strings] table.
struct Text {
    std::string name;
    std::string text;  // UTF-8
    Place place;
    std::optional<int> portrait;
};

struct Translation {
    std::string text;
    Place place;
};
using Translations = std::map<std::pair<std::string, std::string>, Translation>;  // by msgctxt and msgid

/// The [[language]] that is being built.
struct Language {
    std::filesystem::path file;
    Translations translations;
};

/// Pixel 0 is transparent, and any other has colours[pixel - 1].
struct WindowArt {
    Bitmap bitmap;
    std::vector<Colour> colours;
};

/// Three by three slices.
struct Skin {
    WindowArt art;
    int border = 0;
    std::uint8_t paper = 0;  // the middle's commonest pixel
    Colour ink;

    /// Whether a pixel of the art can lie at least so far inside a window.
    bool is_within(Point pixel, int inset) const {
        const int least = inset < border ? inset : border;
        return pixel.x >= least && pixel.x < art.bitmap.width - least && pixel.y >= least &&
               pixel.y < art.bitmap.height - least;
    }
};

struct Portrait {
    std::string name;
    WindowArt art;
};

/// What a name can be spelled with: the rows that are given, or else kana or Latin letters.
struct NameLetters {
    std::vector<std::string> rows;  // UTF-8
    bool is_kana = false;
    Place place;
};

/// The [window] table, and the [[portrait]] tables.
struct WindowLook {
    std::optional<Skin> skin;
    std::vector<Portrait> portraits;
    int speed = 0;            // letters a second; 0 for all at once
    std::optional<int> blip;  // of the effects
    NameLetters name_letters;
};

/// A picture for the user to look at, such as art before and after its colours were reduced.
struct Illustration {
    std::string file_name;  // safe as it is, and ends in .png
    std::string caption;
    std::vector<std::uint8_t> png;
};

namespace story {
struct Source;
}

struct Assets {
    std::string name;
    std::filesystem::path project_file;
    std::optional<Picture> title;
    std::vector<Picture> pictures;
    std::vector<Map> maps;
    int most_changes = 0;  // cells that may differ from the cartridge, over all maps
    Player player;
    std::vector<std::string> characters;       // the names of all [[character]] tables, in order
    std::vector<std::string> animation_names;  // of all characters, each once; its index is an animation's number
    std::vector<NamedSong> songs;
    std::vector<NamedEffect> effects;
    std::optional<MusicCue> title_music;
    Code code;
    std::shared_ptr<const story::Source> story;  // it may have no nodes, or be null
    Saves saves;
    std::optional<Font> font;
    std::optional<Language> language;
    WindowLook look;
    std::vector<Text> strings;                  // in the project file's order
    std::vector<std::filesystem::path> inputs;  // every file that was read or named
    std::vector<std::string> notes;             // for the user: what was shrunk, reduced and so on
    std::vector<Illustration> illustrations;
};

/// Whether it has C or Yarn, which may show what the project file alone would not.
bool is_programmed(const Assets& assets);

/// Why a project did not load, with what is known of it so far.
class LoadError : public Error {
public:
    explicit LoadError(const Error& error) : Error(error) {}

    std::vector<std::filesystem::path> inputs;  // the failing or missing file among them
    std::optional<Illustration> illustration;   // shows where a limit was passed
};

/// `project` is a project file, or the folder of one.
std::filesystem::path project_file_of(const std::filesystem::path& project);

/// Reads and fits the project in a folder or a project file, with one of its languages if that is named. Writes
/// nothing. Throws LoadError.
Assets load_assets(const std::filesystem::path& project, const std::string& language = {});

}  // namespace msx2kit::asmgen
