// A battle with pictures of all sizes, against a plain model. tests/careless mixes small ones with all other calls.
#include <fmt/format.h>

#include <catch2/catch.hpp>

#include "tests/support/dice.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"
#include "toolchain/project.hpp"

namespace msx2kit::test {
namespace {

struct Cutout {
    std::string name;
    int width, height;
    int run;                  // the mean length of its runs and gaps; 0 for no gaps
    std::vector<int> pixels;  // -1 is transparent
};

struct Standing {
    int picture, x, y;
    bool operator==(const Standing&) const = default;
};

/// The backdrop is indexed. The others are true colour, and use all 16 of its entries beside their transparency.
class Battle {
public:
    enum { backdrop, slime, dragon, mist };

    explicit Battle(const std::string& more = "") {
        Dice dice(7);
        std::string project = "[title]\nimage = 'backdrop.png'\nregion = [0, 0, 2, 2]\nramps = [[1]]\n";
        for (Cutout& cutout : cutouts_) {
            bool shows = true;
            for (int left = cutout.width * cutout.height; left > 0; --left) {
                shows ^= cutout.run != 0 && dice.one_in(cutout.run);
                cutout.pixels.push_back(shows ? dice.below(16) : -1);
            }
            project += fmt::format("[[picture]]\nimage = '{}.png'\n{}\n", cutout.name,
                                   cutout.run == 0 ? more : "palette_of = 'backdrop'");
            write(cutout);
        }
        write_text(folder / "msx2kit.toml", project + "[code]\nsources = ['main.c']\n");
        step("picture_show(PICTURE_BACKDROP)");
    }

    void draw(const Standing& one, bool seeps = false) {
        std::erase(standing_, one);
        standing_.push_back(one);
        call(seeps ? "seep_in" : "draw", one, seeps);
    }

    void erase(const Standing& one, bool seeps = false) {
        std::erase(standing_, one);
        call(seeps ? "seep_out" : "erase", one, seeps);
    }

    /// When a step is on show, the game puts its number in a register of the PSG.
    void write_code() const {
        write_text(folder / "main.c",
                   "#include \"assets.h\"\n#include \"msx2kit.h\"\nvoid game_start(void) {\n" + code_ + "}\n");
    }

    void check(bool on_z80) const {
        write_code();
        const auto machine = start_game(folder.path(), on_z80);
        std::size_t seen = 0;
        for (int frame = 0; frame < 2000 && seen < frames_.size(); ++frame) {
            machine->run_frame(seen == 0 && frame % 4 == 0 ? sim::key::space : 0);
            if (machine->sound().after.psg[0] != seen + 1) continue;
            CAPTURE(on_z80, seen);
            REQUIRE_THAT(difference(machine->vdp().frame(), frames_[seen++]), Catch::Equals(""));
        }
        CHECK(seen == frames_.size());
    }

    ScratchFolder folder;

private:
    void write(const Cutout& cutout) const {
        const std::filesystem::path file = folder / (cutout.name + ".png");
        if (cutout.run == 0)
            return write_indexed_png(file, cutout.width, cutout.height, {cutout.pixels.begin(), cutout.pixels.end()});
        const std::vector<std::uint32_t> colours = sixteen_colours();
        std::vector<std::uint32_t> pixels;
        for (const int entry : cutout.pixels) pixels.push_back(entry < 0 ? 0xFFFFFF40 : colours[entry] << 8 | 0xFF);
        write_rgba_png(file, cutout.width, cutout.height, pixels);
    }

    void call(const char* name, const Standing& one, bool seeps) {
        step(fmt::format("picture_{}({}, {}, {}{})", name, one.picture, one.x, one.y, seeps ? ", 1" : ""));
    }

    void step(const std::string& call) {
        code_ += fmt::format("{}; game_wait(1); psg_write(0, {}); game_wait(2);\n", call, frames_.size() + 1);
        vdp::Frame& frame = frames_.emplace_back();
        const auto put = [&](const Standing& one) {
            const Cutout& cutout = cutouts_[one.picture];
            for (int at = 0; at < std::ssize(cutout.pixels); ++at) {
                const int x = one.x + at % cutout.width, y = one.y + at / cutout.width;
                if (cutout.pixels[at] >= 0 && x >= 0 && y >= 0 && x < 256 && y < 192)
                    frame.pixels[(24 + y) * vdp::Frame::width + 32 + x] = shown_colour(cutout.pixels[at]);
            }
        };
        put({backdrop, 0, 0});
        for (const Standing& one : standing_) put(one);
    }

    std::vector<Cutout> cutouts_{
        {"backdrop", 256, 192, 0}, {"slime", 33, 21, 7}, {"dragon", 256, 101, 90}, {"mist", 40, 12, 1}};
    std::vector<Standing> standing_;
    std::string code_;
    std::vector<vdp::Frame> frames_;
};

}  // namespace

TEST_CASE("pictures are drawn at any place and erased in any order") {
    Battle battle;
    // VRAM's address carries into another register at the right end of line 127.
    const std::vector<Standing> all{{Battle::slime, 231, 115}, {Battle::dragon, 1, 90},    {Battle::mist, 217, 121},
                                    {Battle::slime, -7, -3},   {Battle::dragon, -128, -9}, {Battle::slime, 100, 180},
                                    {Battle::dragon, 0, 40}};
    for (const Standing& one : all) battle.draw(one);
    for (const int number : {1, 6, 0, 4, 3, 2, 5}) battle.erase(all[number]);
    battle.draw(all[2]);
    battle.draw(all[0], true);
    battle.draw({Battle::slime, 226, 110}, true);
    battle.erase(all[0], true);
    battle.check(GENERATE(false, true));
}

TEST_CASE("of more than 12 pictures the oldest become part of the backdrop") {
    Battle battle;
    for (int n = 0; n < 14; ++n) battle.draw({Battle::slime, 5 * n, 3 * n});
    for (int n = 2; n < 14; n += 3) battle.erase({Battle::slime, 5 * n, 3 * n});
    battle.check(true);
}

TEST_CASE("a picture with anywhere = false takes half the room, and is shown all the same") {
    const Battle usual, small("anywhere = false");
    const auto size = [](const Battle& battle) {
        battle.write_code();
        return toolchain::load_project(battle.folder.path()).tables.size_in_bytes();
    };
    CHECK(size(usual) - size(small) > 256 * 192 / 2);
    small.check(false);
}

}  // namespace msx2kit::test
