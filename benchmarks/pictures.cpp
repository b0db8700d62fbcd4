// The frames that a battle's pictures take on the Z80.
#include <fmt/core.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::bench {
namespace {

/// A disc of noise, with a gap in each row.
void write_monster(const std::filesystem::path& file, int size) {
    std::vector<std::uint8_t> pixels = test::Dice(1).bytes(size * size, 15);
    for (int at = 0; at < size * size; ++at) {
        const int x = 2 * (at % size) + 1 - size, y = 2 * (at / size) + 1 - size;
        if (x * x + y * y > size * size || std::abs(x - y / 2) < 4) pixels[at] = 15;
    }
    test::write_indexed_png(file, size, size, pixels, test::sixteen_colours(), 15);
}

void time_screen_actors() {
    fmt::print("\n| Actors that glide on the plain screen | T-states a tick |\n|--:|--:|\n");
    for (const int count : {0, 1, 4, 8}) {
        const test::ScratchFolder folder;
        test::msx2kit_ok({"new", folder.path().string()});
        test::write_text(folder / "main.c", fmt::format(R"(#include "assets.h"
            #include "msx2kit.h"
            void game_start(void) {{
                screen_clear();
                for (uint8_t n = 0; n != {}; ++n)
                    screen_actor_glide(screen_actor_create(SHEET_VILLAGER, 0, 20 * n), 240, 20 * n, 1);
            }})",
                                                        count));
        const nlohmann::json figures = profile(folder.path(), "30 -\n2 space\n20 -\n2 space\n200 -", 150);
        fmt::print("| {} | {} |\n", count, int{figures["busy"]["mean"]});
    }
}

}  // namespace

void pictures() {
    const std::vector<std::string> calls{
        "picture_show(PICTURE_BACKDROP)",         "picture_show(PICTURE_BACKDROP)",
        "picture_draw(PICTURE_64, 10, 60)",       "picture_draw(PICTURE_64, 91, 60)",
        "picture_erase(PICTURE_64, 10, 60)",      "picture_seep_out(PICTURE_64, 91, 60, 1)",
        "picture_seep_in(PICTURE_64, 91, 60, 1)", "picture_draw(PICTURE_32, 140, 70)",
        "picture_erase(PICTURE_64, 91, 60)",      "picture_seep_in(PICTURE_32, 31, 70, 1)"};
    const test::ScratchFolder folder;
    test::MapCase({}).write(folder.path(),
                            "[code]\nsources = ['main.c']\n[[picture]]\nimage = 'backdrop.png'\n"
                            "[[picture]]\nimage = '64.png'\npalette_of = 'backdrop'\n"
                            "[[picture]]\nimage = '32.png'\npalette_of = 'backdrop'\n");
    test::write_indexed_png(folder / "backdrop.png", 256, 192, test::Dice(1).bytes(256 * 192, 16));
    write_monster(folder / "64.png", 64);
    write_monster(folder / "32.png", 32);
    // A register of the PSG tells which call is under way.
    std::string code = "#include \"assets.h\"\n#include \"msx2kit.h\"\nvoid game_start(void) {\n";
    for (std::size_t n = 0; n < calls.size(); ++n)
        code += fmt::format("game_wait(5); psg_write(0, {}); {}; vdp_take(); psg_write(0, 0);\n", n + 1, calls[n]);
    test::write_text(folder / "main.c", code + "}\n");

    const auto machine = test::start_game(folder.path(), true);
    std::vector<int> frames(256);
    for (int frame = 0; frame < 1000; ++frame) machine->run_frame(0), ++frames[machine->sound().after.psg[0]];
    fmt::print("| Call | Frames |\n|---|--:|\n");
    for (std::size_t n = 0; n < calls.size(); ++n) fmt::print("| `{}` | {} |\n", calls[n], frames[n + 1]);
    time_screen_actors();
}

}  // namespace msx2kit::bench
