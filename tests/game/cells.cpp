// The calls about a map's cells, against layers that are stacked the plain way.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "tests/support/dice.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

constexpr const char* expecting = R"(#include "assets.h"
    #include "msx2kit.h"
    static void expect(bool holds, uint16_t line) {
        if (holds) return;
        screen_print_number(0, 0, line);
        for (;;) game_wait(1);
    }
    #define EXPECT(condition) expect(condition, __LINE__)
)";

vdp::Frame frame_after(const std::filesystem::path& project, bool on_z80, int frames) {
    const auto machine = start_game(project, on_z80);
    for (int frame = 0; frame < frames; ++frame) machine->run_frame(0);
    return machine->vdp().frame();
}

/// A Tiled map whose first 15x12 cells are the view. It has ground, some props on that, a roof and a hidden layer.
/// The cells right of the view may hold more tiles of ground.
class Yard {
public:
    static constexpr int none = -1, columns = 15, rows = 12, no_tile = 0xFFFF;
    /// Tiles 0 to 3 are opaque, and 4 to 9 are see-through.
    enum { grass, twin_of_grass, swamp, water, flower, chest, open_chest, bridge, roof, zone, first_other };

    explicit Yard(int others) : others_(others) {
        Dice dice(chosen_seed());
        for (int tile = 0; tile < first_other + others; ++tile) {
            std::vector<std::uint8_t> pixels = dice.bytes(256, 15);
            for (std::uint8_t& pixel : pixels) pixel = is_see_through(tile) && dice.one_in(2) ? 0 : pixel + 1;
            tiles_.push_back(tile == twin_of_grass ? tiles_[grass] : pixels);
        }
        for (int cell = 0; cell < columns * rows; ++cell) {
            const int ground = cell % 4;
            const int prop =
                ground == water ? dice.one_of({none, none, +bridge}) : dice.one_of({none, none, +flower, +chest});
            cells_.push_back({ground, prop, cell % 11 == 0, cell % 7 == 0});
        }
    }

    void write(const std::filesystem::path& folder, const std::string& code, const std::string& keys = "") const {
        std::vector<std::uint8_t> sheet;
        for (const auto& tile : tiles_) sheet.insert(sheet.end(), tile.begin(), tile.end());
        write_indexed_png(folder / "tiles.png", 16, static_cast<int>(sheet.size()) / 16, sheet, sixteen_colours(), 0);
        const int width = columns + others_ / 8;
        const auto layer = [&](const char* attributes, const auto& tile_of, bool has_others = false) {
            std::vector<int> gids;
            for (int row = 0; row < rows; ++row) {
                for (int column = 0; column < columns; ++column)
                    gids.push_back(tile_of(cells_[row * columns + column]) + 1);
                for (int column = 0; column < others_ / 8; ++column)
                    gids.push_back(has_others ? first_other + column * 8 + row % 8 + 1 : 0);
            }
            return fmt::format("<layer {} width='{}' height='{}'><data encoding='csv'>{}</data></layer>\n", attributes,
                               width, rows, fmt::join(gids, ","));
        };
        const auto tile = [](int id, const char* type, const std::vector<std::pair<const char*, const char*>>& all) {
            std::string text = fmt::format("<tile id='{}' type='{}'><properties>", id, type);
            for (const auto& [name, value] : all) text += fmt::format("<property name='{}' value='{}'/>", name, value);
            return text + "</properties></tile>\n";
        };
        write_text(
            folder / "yard.tmx",
            fmt::format("<map orientation='orthogonal' width='{}' height='{}' tilewidth='16' tileheight='16'>"
                        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tiles.png'/>",
                        width, rows) +
                tile(swamp, "swamp", {{"harm", "-3"}, {"foes", "frogs"}}) + tile(water, "water", {}) +
                tile(flower, "", {{"harm", "700"}}) + tile(chest, "chest", {{"name", "chest"}}) +
                tile(open_chest, "", {{"name", "open chest"}}) + tile(zone, "", {{"foes", "bats"}}) + "</tileset>" +
                layer(
                    "name='ground'", [](const Cell& cell) { return cell.ground; }, true) +
                layer("name='props'", [](const Cell& cell) { return cell.prop; }) +
                layer("name='roofs'", [](const Cell& cell) { return cell.has_roof ? roof : none; }) +
                layer("name='zones' visible='0'", [](const Cell& cell) { return cell.is_zone ? zone : none; }) +
                "</map>");
        write_text(folder / "main.c", expecting + code);
        write_text(
            folder / "msx2kit.toml",
            "[player]\nstart = [0, 0]\n[code]\nsources = ['main.c']\n[[map]]\nfile = 'yard.tmx'\nedge = 'clamp'\n"
            "solid = ['water', 'chest']\npassable = [7]\nover = ['roofs']\n" +
                keys);
    }

    /// These give the C that does the same, and that checks the cell.
    std::string set(int column, int row, int tile) {
        cells_[row * columns + column].given = tile;
        return fmt::format("EXPECT(tile_set({}, {}, {}));\n", column, row, tile) + check(column, row);
    }

    std::string check(int column, int row) const {
        const Cell& cell = cells_[row * columns + column];
        const std::vector<int> stack = stack_of(cell);
        const auto has = [&](int tile) { return std::ranges::count(stack, tile) != 0; };
        return fmt::format("check({}, {}, {}, {}, {}, {}, {});\n", column, row,
                           cell.given != none ? cell.given : stack.back(), has(chest) || (has(water) && !has(bridge)),
                           has(chest)   ? "TILE_CLASS_CHEST"
                           : has(swamp) ? "TILE_CLASS_SWAMP"
                           : has(water) ? "TILE_CLASS_WATER"
                                        : "0",
                           has(flower)  ? 700
                           : has(swamp) ? -3
                                        : 0,
                           cell.is_zone ? "TILE_PROPERTY_FOES_BATS"
                           : has(swamp) ? "TILE_PROPERTY_FOES_FROGS"
                                        : "0");
    }

    static constexpr const char* checking = R"(
        static void check(uint8_t column, uint8_t row, uint16_t tile, bool solid, uint16_t class, int16_t harm, int16_t foes) {
            EXPECT(tile_get(column, row) == tile);
            EXPECT(tile_is_solid(column, row) == solid);
            EXPECT(tile_class(column, row) == class);
            EXPECT(tile_property(column, row, TILE_PROPERTY_HARM) == harm);
            EXPECT(tile_property(column, row, TILE_PROPERTY_FOES) == foes);
        }
    )";

    vdp::Frame picture() const {
        vdp::Frame frame;
        for (int cell = 0; cell < columns * rows; ++cell) {
            std::vector<int> stack = stack_of(cells_[cell]);
            if (cells_[cell].has_roof) stack.push_back(roof);
            for (const int tile : stack) {
                for (int at = 0; at < 256; ++at) {
                    const int x = 40 + cell % columns * 16 + at % 16, y = 24 + cell / columns * 16 + at / 16;
                    if (tiles_[tile][at] != 0) frame.pixels[y * vdp::Frame::width + x] = shown_colour(tiles_[tile][at]);
                }
            }
        }
        return frame;
    }

private:
    struct Cell {
        int ground, prop;
        bool has_roof, is_zone;
        int given = none;
    };

    static bool is_see_through(int tile) { return tile >= flower && tile <= zone; }

    static std::vector<int> stack_of(const Cell& cell) {
        const int top = cell.given != none ? cell.given : cell.prop;
        if (top == none || top == no_tile) return {cell.ground};
        return is_see_through(top) ? std::vector{cell.ground, top} : std::vector{top};
    }

    int others_;
    std::vector<std::vector<std::uint8_t>> tiles_;
    std::vector<Cell> cells_;
};

}  // namespace

TEST_CASE("the tile calls speak Tiled's IDs and concern the top tile, on any ground") {
    const int others = GENERATE(0, 320);
    Yard yard(others);
    Dice dice(chosen_seed());
    std::string code = "EXPECT(TILE_YARD_CHEST == 5 && TILE_YARD_OPEN_CHEST == 6);\n";
    for (int count = 0; count < 60; ++count) code += yard.check(dice.below(Yard::columns), dice.below(Yard::rows));
    for (int count = 0; count < 100; ++count) {
        const int tile = dice.one_in(9) ? Yard::no_tile : dice.below(Yard::roof);
        code += yard.set(dice.below(Yard::columns), dice.below(Yard::rows), tile);
    }
    if (others != 0) code += yard.set(3, 3, Yard::first_other + others - 1);
    const ScratchFolder folder;
    yard.write(folder.path(), fmt::format("{}void game_start(void) {{\n{}}}\n", Yard::checking, code),
               others == 0 ? "" : "spare_tiles = [0, 1, 2, 3, 4, 5, 6, 7]\n");
    for (const bool on_z80 : {false, true}) {
        CAPTURE(others, on_z80);
        CHECK(difference(frame_after(folder.path(), on_z80, 260), yard.picture()).empty());
    }
}

TEST_CASE("the preview says when a tile was not made for a ground, and spare_tiles mends that") {
    const ScratchFolder folder;
    const auto warnings = [&](const std::string& keys) {
        Yard(200).write(folder.path(), "void game_start(void) { tile_set(39, 7, 4); }\n", keys);
        return msx2kit_ok({"preview", folder.path().string(), "--headless", "--frames", "60"});
    };
    CHECK_THAT(warnings(""), Catch::Contains("main.c:9: warning: tile 4 brings another ground"));
    CHECK_THAT(warnings("spare_tiles = [4]\n"), !Catch::Contains("warning"));
}

TEST_CASE("a thousand changed cells scroll exactly, and one more is refused") {
    const auto [tiles, on_z80] = GENERATE(table<int, bool>({{40, true}, {600, true}, {600, false}}));
    CAPTURE(tiles, on_z80);
    const ScratchFolder folder;
    MapCase model({.columns = 45, .rows = 37, .tiles = tiles, .has_walls = false});
    model.write(folder.path(), "[code]\nsources = ['main.c']\n");
    write_text(folder / "msx2kit.toml", "changed_cells = 1000\n" + read_text(folder / "msx2kit.toml"));
    // The first rows are full of them, and the others have a few.
    write_text(folder / "main.c", expecting + std::string(R"(
        void game_enter_map(uint8_t map) {
            (void)map;
            const uint16_t corner = tile_get(0, 0);
            for (uint8_t row = 0; row != 37; ++row) {
                for (uint8_t column = row < 22 ? 0 : row % 8; column < 45; column += row < 22 ? 1 : 8)
                    if (!tile_set(column, row, corner)) return;
            }
            EXPECT(false);
        })"));
    for (int cell = 1, changed = 0; cell < 45 * 37 && changed < 1000; ++cell)
        if (cell < 45 * 22 || cell % 45 % 8 == cell / 45 % 8) changed += model.copy_corner_tile(cell % 45, cell / 45);
    const std::vector<sim::Keys> keys = model.walk(130);
    int modelled = 0;
    play_ticks(*start_game(folder.path(), on_z80), keys, [&](const vdp::Frame& frame, int ticks) {
        while (modelled < ticks) model.press(keys[modelled++]);
        if (const std::string wrong = difference(frame, model.picture()); !wrong.empty())
            FAIL("after " << ticks << " ticks " << wrong);
    });
    CHECK(modelled == std::ssize(keys));
}

TEST_CASE("a tile that is solid only in places counts once") {
    const ScratchFolder folder;
    const std::vector<std::uint8_t> sheet = Dice(1).bytes(150 * 256, 16);
    write_indexed_png(folder / "tiles.png", 16, 150 * 16, sheet);
    std::vector<int> ground, walls;
    for (int cell = 0; cell < 300; ++cell) ground.push_back(cell % 150 + 1), walls.push_back(cell / 150);
    write_text(folder / "field.tmx",
               fmt::format("<map orientation='orthogonal' width='15' height='20' tilewidth='16' tileheight='16'>"
                           "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>"
                           "<layer name='ground' width='15' height='20'><data encoding='csv'>{}</data></layer>"
                           "<layer name='walls' visible='0' width='15' height='20'><data encoding='csv'>{}</data>"
                           "</layer></map>",
                           fmt::join(ground, ","), fmt::join(walls, ",")));
    write_text(folder / "main.c", expecting + std::string(R"(
        void game_start(void) {
            EXPECT(tile_get(3, 2) == 33 && tile_get(3, 12) == 33 && !tile_is_solid(3, 2) && tile_is_solid(3, 12));
            while (actor_move(PLAYER, 0, 8)) continue;
            EXPECT(actor_y(PLAYER) == 9 * 16);
            actor_place(PLAYER, 0, 0);
        })"));
    write_text(folder / "msx2kit.toml",
               "[[map]]\nfile = 'field.tmx'\nedge = 'clamp'\nsolid = ['walls']\n[player]\nstart = [0, 0]\n"
               "[code]\nsources = ['main.c']\n");
    CHECK_THAT(msx2kit_ok({"build", folder.path().string()}), Catch::Contains("Tiles: 150 of"));
    for (const bool on_z80 : {false, true}) {
        const vdp::Frame frame = frame_after(folder.path(), on_z80, 120);
        for (int at = 0; at < 256; ++at)
            CHECK(frame.pixels[(24 + 32 + at / 16) * vdp::Frame::width + 40 + 48 + at % 16] ==
                  shown_colour(sheet[33 * 256 + at]));
    }
}

}  // namespace msx2kit::test
