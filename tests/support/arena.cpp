#include "tests/support/arena.hpp"

#include <fmt/core.h>

#include "tests/support/dice.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

constexpr int side = 16, tiles = 64;

/// One row of frames. The top line is blank, as in most art.
void write_frames(const std::filesystem::path& file, int frames, int height, const std::vector<std::uint8_t>& inks) {
    const int width = frames * side;
    std::vector<std::uint8_t> pixels = Dice(frames).bytes(width * height, static_cast<int>(inks.size()) + 1);
    for (int at = 0; std::uint8_t & pixel : pixels) pixel = at++ < width || pixel == 0 ? 0 : inks[pixel - 1];
    write_indexed_png(file, width, height, pixels, sixteen_colours(), 0);
}

}  // namespace

void write_arena(const std::filesystem::path& folder, const std::string& c_code, const ArenaRules& rules) {
    Dice dice(1);
    write_indexed_png(folder / "tiles.png", side, tiles * side, dice.bytes(tiles * side * side, 16));
    std::string cells = fmt::format("{0} {0}\n0\n", side);
    for (int cell = 0; cell < side * side; ++cell) {
        const bool is_floor = rules.has_floors && cell / side % 3 == 2;
        cells += fmt::format("{}{}", is_floor ? 1 : dice.between(2, tiles - 1), cell % side == side - 1 ? '\n' : ',');
    }
    write_text(folder / "arena.map", cells);
    const int hero_height = rules.has_tall_hero ? 2 * side : side;
    write_frames(folder / "hero.png", 4, hero_height, {8, 7, 15});
    write_frames(folder / "foe.png", 4, side, {1, 10, 11});
    write_frames(folder / "shot.png", 1, side, {7});
    write_frames(folder / "spark.png", 2, side, {10});
    write_text(folder / "main.c", "#include \"assets.h\"\n#include \"msx2kit.h\"\n" + c_code + '\n');
    write_text(folder / "msx2kit.toml",
               fmt::format("[[map]]\nfile = 'arena.map'\ntiles = 'tiles.png'\nedge = 'wrap'\nsolid = [1]\n"
                           "[player]\nimage = 'hero.png'\nframe = [16, {}]\nmovement = 'free'\nstart = [7, 7]\n"
                           "[[character]]\nimage = 'foe.png'\n[[character]]\nimage = 'shot.png'\n"
                           "[[character]]\nimage = 'spark.png'\n[code]\nsources = ['main.c']\n{}",
                           hero_height, rules.more));
}

void write_battle(const std::filesystem::path& folder) {
    write_indexed_png(folder / "bar.png", 240, side, Dice(2).bytes(240 * side, 16));
    write_arena(folder, R"(
enum { HERO = 1, FOES, SHOTS };
static uint16_t score;
static uint8_t countdown = 1, aim;

void game_start(void) {
    for (uint8_t n = 0; n != 8; ++n) {
        const Actor foe = actor_create(SHEET_FOE, 5 * n % 16, 2 * n);
        actor_set(foe, ACTOR_SOLID, false);
        actor_set_velocity(foe, n & 1 ? -8 : 12, 0);
        actor_set_group(foe, FOES);
    }
    actor_set_group(PLAYER, HERO);
    hits_between(HERO, FOES);
    hits_between(SHOTS, FOES);
    music_play(MUSIC_TUNE);
}

void game_hit(Actor actor, Actor foe) {
    if (actor == PLAYER) return;
    bar_set(BAR_SCORE, ++score);
    actor_set_group(actor, 0);
}

void game_frame(void) {
    static const int8_t slopes[] = {0, -16, 16, -8, 8};
    if (--countdown) return;
    countdown = 6;
    if (++aim == sizeof slopes) aim = 0;
    actor_set_group(shot_fire(SHEET_SHOT, actor_x(PLAYER), actor_y(PLAYER) - 8, aim & 1 ? -20 : 20, slopes[aim], 47), SHOTS);
})",
                {.has_tall_hero = true, .more = R"([[music]]
name = 'tune'
mml = ['T150 L8 O5 CEGEFAGE', 'T150 L4 O3 CGFG', 'T150 L16 O4 CEGE']
[status_bar]
image = 'bar.png'
[[status_bar.number]]
name = 'score'
position = [40, 4]
digits = 5
)"});
}

}  // namespace msx2kit::test
