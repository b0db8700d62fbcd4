// What the status bar costs the Z80, in T-states.
#include <fmt/format.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

constexpr const char* plain_bar = R"([status_bar]
    image = 'bar.png'
    number = [{ name = 'score', position = [8, 4], digits = 5 }]
    text = [{ name = 'place', position = [48, 4], letters = 10 }]
    gauge = [{ name = 'boss', position = [140, 4], size = [64, 6] }]
    )";

nlohmann::json walk_over_bar(const std::string& keys, const std::string& more, const std::string& c_code = "") {
    const ScratchFolder folder;
    write_indexed_png(folder / "bar.png", 240, 16, std::vector<std::uint8_t>(240 * 16, 1));
    write_text(folder / "main.c", "#include \"assets.h\"\n#include \"msx2kit.h\"\nstatic uint16_t n;\n" + c_code);
    MapCase({.tiles = 224, .has_walls = false})
        .write(folder.path(), more + (c_code.empty() ? "" : "[code]\nsources = ['main.c']\n"));
    return profile(folder.path(), "150 -\n1040 " + keys, 160);
}

}  // namespace

void status_bar() {
    fmt::print("| Direction | More, mean | More, worst frame | Missed frames |\n|---|--:|--:|--:|\n");
    for (const std::string keys : {"-", "down", "left", "right", "left+up", "right+down"}) {
        const nlohmann::json without = walk_over_bar(keys, ""), with = walk_over_bar(keys, plain_bar);
        const auto more = [&](const char* figure) { return int{with["busy"][figure]} - int{without["busy"][figure]}; };
        fmt::print("| {} | {} | {} | {} |\n", keys == "-" ? "standing" : keys, more("mean"), more("worst"),
                   with["missed_frames"].size());
    }

    fmt::print("\n| In every tick, standing | More, mean | More, worst frame |\n|---|--:|--:|\n");
    const auto each_tick = [](const std::string& call) {
        return walk_over_bar("-", plain_bar, fmt::format("void game_frame(void) {{ ++n; {}; }}\n", call))["busy"];
    };
    const nlohmann::json idle = each_tick("");
    for (const std::string call : {"bar_set(BAR_SCORE, 7)", "bar_print(BAR_PLACE, \"Ten letter\")",
                                   "bar_set(BAR_SCORE, n & 7)", "bar_set(BAR_SCORE, n & 1 ? 9999 : 10000)",
                                   "bar_set(BAR_BOSS, 30 + (n & 1))", "bar_set(BAR_BOSS, n & 8 ? 64 : 0)"}) {
        const nlohmann::json busy = each_tick(call);
        fmt::print("| `{}` | {} | {} |\n", call, int{busy["mean"]} - int{idle["mean"]},
                   int{busy["worst"]} - int{idle["worst"]});
    }
}

}  // namespace msx2kit::bench
