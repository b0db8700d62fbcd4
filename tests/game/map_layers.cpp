// What a map has beside its cells: masks that hide actors, and colours that move.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <numeric>

#include "asmgen/assets.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace {

/// It compares the corners of the map, and what lies past them, with DATA_WANTED: for each cell whether a mask is near,
/// whether it has one, and the mask.
const char* const mask_checker = R"(#include <string.h>
    #include "assets.h"
    #include "msx2kit.h"
    #include <over.h>
    static uint8_t wanted[2 + 2 + 32];
    void game_start(void) {
        bool is_right = true;
        for (uint16_t at = 0; at != data_size(DATA_WANTED); at += sizeof wanted) {
            data_copy(wanted, DATA_WANTED, at, sizeof wanted);
            if (over_is_near(wanted[0], wanted[1]) != wanted[2]) is_right = false;
            const uint8_t* mask = over_mask(wanted[0], wanted[1]);
            if (mask ? !wanted[3] || memcmp(mask, wanted + 4, 32) : wanted[3]) is_right = false;
        }
        screen_fill(0, 0, 256, 192, is_right ? 11 : 8);
    })";

/// Ragged tiles, here and there on a plain ground.
struct Roofs {
    static constexpr int kinds = 300;

    Roofs(int across, int down, bool wrapping) : columns(across), rows(down), wraps(wrapping) {
        Dice dice(1);
        pixels = dice.bytes(kinds * 256, 2);
        for (int cell = 0; cell < columns * rows; ++cell)
            gids.push_back(cell / columns % 7 > 3 || dice.one_in(2) ? 0 : dice.between(2, kinds));
    }

    /// All its pixels have the ground's colour, so the masks alone tell its cells apart.
    void write(const ScratchFolder& folder) const {
        std::vector<std::uint8_t> sheet = pixels;
        std::fill_n(sheet.begin(), 256, 1);
        write_indexed_png(folder / "tiles.png", 16, 16 * kinds, sheet, sixteen_colours(), 0);
        write_text(folder / "map.tmx",
                   fmt::format("<map orientation='orthogonal' {0} {1}><tileset firstgid='1' {1}><image "
                               "source='tiles.png'/></tileset><layer {0}><data encoding='csv'>{2}</data></layer><group "
                               "name='roofs'><layer {0}><data encoding='csv'>{3}</data></layer></group></map>",
                               fmt::format("width='{}' height='{}'", columns, rows), "tilewidth='16' tileheight='16'",
                               fmt::join(std::vector(gids.size(), 1), ","), fmt::join(gids, ",")));
    }

    int gid_at(int column, int row) const {
        return !wraps && (column >= columns || row >= rows) ? 0 : gids[row % rows * columns + column % columns];
    }

    std::string record(int column, int row) const {
        const bool is_asked_for = column <= columns && row <= rows;
        const int gid = is_asked_for ? gid_at(column, row) : 0;
        const bool is_near =
            is_asked_for && gid + gid_at(column + 1, row) + gid_at(column, row + 1) + gid_at(column + 1, row + 1) > 0;
        std::string bytes{static_cast<char>(column), static_cast<char>(row), is_near, gid != 0};
        for (int byte = 0; byte < 32; ++byte) {
            int bits = 0;
            for (int x = 0; gid != 0 && x < 8; ++x)
                bits = 2 * bits + pixels[(gid - 1) * 256 + byte % 16 * 16 + byte / 16 * 8 + x];
            bytes += static_cast<char>(bits);
        }
        return bytes;
    }

    int columns, rows;
    bool wraps;
    std::vector<std::uint8_t> pixels;
    std::vector<int> gids;
};

}  // namespace

TEST_CASE("each cell leads to the mask of its over layers, across the edges too, and masks make no tiles") {
    const ScratchFolder folder;
    write_text(folder / "main.c", mask_checker);
    for (const Roofs& roofs : {Roofs(5, 4, true), Roofs(5, 4, false), Roofs(256, 40, true), Roofs(3, 255, true)}) {
        CAPTURE(roofs.columns, roofs.rows, roofs.wraps);
        roofs.write(folder);
        std::string wanted;
        for (int row = 0; row < std::min(roofs.rows + 3, 256); ++row) {
            for (int column = 0; column < std::min(roofs.columns + 3, 256); ++column)
                if (column < 4 || column > roofs.columns - 4) wanted += roofs.record(column, row);
        }
        write_text(folder / "wanted.bin", wanted);
        write_text(folder / "msx2kit.toml",
                   fmt::format("[[map]]\nfile = 'map.tmx'\nover = ['roofs']\nedge = '{}'\ndefault_tile = 0\n"
                               "[code]\nsources = ['main.c']\ndata = {{ wanted = 'wanted.bin' }}\n",
                               roofs.wraps ? "wrap" : "default"));
        CHECK(asmgen::load_assets(folder.path()).maps[0].tiles.size() == 1);
        for (const bool on_z80 : {false, true}) {
            const auto machine = start_game(folder.path(), on_z80);
            for (int frame = 0; frame < 400; ++frame) machine->run_frame(0);
            CHECK(machine->vdp().frame().pixels[120 * vdp::Frame::width + 160] == shown_colour(11));
        }
    }
}

TEST_CASE("colours turn on time, in whole frames and with no pause, while the busiest map scrolls") {
    const auto [hz, ms] = GENERATE(table<int, int>({{60, 10}, {50, 130}}));
    const bool on_z80 = GENERATE(false, true);
    CAPTURE(hz, on_z80);
    const std::vector<int> entries{3, 9, 4, 12, 13};
    const ScratchFolder folder;
    MapCase model({.tiles = 224});
    model.write(folder.path());
    std::string project = read_text(folder / "msx2kit.toml");
    project.insert(project.find("[player]"),
                   fmt::format("cycle = {{ entries = [{}], ms = {} }}\n", fmt::join(entries, ","), ms));
    write_text(folder / "msx2kit.toml", project);

    const std::vector<sim::Keys> keys = model.walk(40);
    int modelled = 0;
    const Played played = play_ticks(*start_game(folder.path(), on_z80, {.hz = hz}), keys,
                                     [&, hz = hz, ms = ms](const vdp::Frame& frame, int ticks) {
                                         while (modelled < ticks) model.press(keys[modelled++]);
                                         std::array<vdp::Colour, 512> turned{};
                                         std::iota(turned.begin(), turned.end(), 0);
                                         const std::size_t steps = (ticks + 1) * 1000 / (hz * ms);
                                         for (std::size_t place = 0; place < entries.size(); ++place)
                                             turned[shown_colour(entries[(place + steps) % entries.size()])] =
                                                 shown_colour(entries[place]);
                                         vdp::Frame wanted = model.picture();
                                         for (vdp::Colour& pixel : wanted.pixels) pixel = turned[pixel];
                                         if (const std::string wrong = difference(frame, wanted); !wrong.empty())
                                             FAIL("after " << ticks << " ticks " << wrong);
                                     });
    CHECK(played.pauses == 0);
}

}  // namespace msx2kit::test
