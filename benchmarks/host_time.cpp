// How long the tools take on this computer.
#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <thread>

#include "benchmarks/benchmarks.hpp"
#include "cli/games.hpp"
#include "host-sim/workbench/workbench.hpp"
#include "tests/support/dice.hpp"
#include "tests/support/large_project.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

double seconds_to_rebuild(const std::filesystem::path& project, const std::function<void(int)>& change) {
    msx2kit_ok({"build", project.string()});
    int round = 0;
    return seconds_for([&] { change(++round), msx2kit_ok({"build", project.string()}); });
}

/// From a save to the preview's next picture, with 12 minutes of play before each of five saves.
double seconds_to_show(const std::filesystem::path& folder, bool on_z80, const std::function<void(int)>& save) {
    use_shared_cache();
    sim::Booter booter({});
    sim::Workbench bench(
        [&] {
            const toolchain::Project project = toolchain::load_project(folder);
            return on_z80 ? cli::cartridge_game(project, {.profiled = true}, &booter) : cli::native_game(project, {});
        },
        {});
    std::array<double, 5> reloads{};
    int round = 0;
    for (double& seconds : reloads) {
        for (int frame = 0; frame < 12 * 60 * 60; ++frame)
            bench.step_forwards(frame / 300 % 2 ? sim::key::left : sim::key::right);
        const int pictures = bench.picture_count();
        save(++round);
        const auto saved = std::chrono::steady_clock::now();
        for (; bench.picture_count() == pictures; bench.work())
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - saved).count();
    }
    std::ranges::sort(reloads);
    return reloads[reloads.size() / 2];
}

void write_four_layers(const ScratchFolder& folder) {
    Dice dice(1);
    write_indexed_png(folder / "tiles.png", 16, 16 * 12, dice.bytes(256 * 12, 16), sixteen_colours(), 0);
    std::string map = R"(<map orientation="orthogonal" width="256" height="256" tilewidth="16" tileheight="16">)"
                      R"(<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)";
    for (int layer = 0; layer < 4; ++layer) {
        std::vector<int> cells(256 * 256);
        for (int& cell : cells) cell = 1 + 3 * layer + dice.below(3);
        map += fmt::format(R"(<layer width="256" height="256"><data encoding="csv">{}</data></layer>)",
                           fmt::join(cells, ","));
    }
    write_text(folder / "map.tmx", map + "</map>");
    write_text(folder / "msx2kit.toml", "[[map]]\nfile = 'map.tmx'\n");
}

/// 500 nodes with ten lines each to say, no two alike.
std::string long_story(int edition) {
    std::string story;
    for (int node = 0; node < 500; ++node) {
        story += fmt::format("title: Node{}\n---\n", node);
        if (node == 0) story += fmt::format("<<declare $gold = 0>>\nThis is edition {}.\n", edition);
        for (int line = 0; line < 8; ++line)
            story += fmt::format("Elder: On day {} of year {} we had {{$gold}} gold, and rain.\n", line, node);
        story +=
            fmt::format("-> Stay {0}\n    <<set $gold += 1>>\n-> Go {0} <<if $gold > 3>>\n    <<jump Node{1}>>\n===\n",
                        node, (node + 1) % 500);
    }
    return story;
}

constexpr int short_run = 10, long_run = 130;  // in the MSX's seconds

/// From the difference between a long run and a short one, so that starting up does not count.
double times_real_time(const std::function<void(int seconds)>& run) {
    return (long_run - short_run) / (seconds_for([&] { run(long_run); }) - seconds_for([&] { run(short_run); }));
}

double preview_speed(const std::filesystem::path& target, const std::filesystem::path& script) {
    return times_real_time([&](int seconds) {
        msx2kit_ok({"preview", target.string(), "--headless", "--input", script.string(), "--frames",
                    std::to_string(seconds * 5992 / 100)});
    });
}

double openmsx_speed(const std::filesystem::path& rom) {
    const ScratchFolder home;
    return times_real_time([&](int seconds) {
        write_text(home / "run.tcl", fmt::format("set renderer none\nset throttle off\nset sound_driver null\n"
                                                 "after time 5 {{ keymatrixdown 8 0xC0 }}\nafter time {} exit\n",
                                                 seconds));
        run_ok(
            {{"openmsx", "-machine", "C-BIOS_MSX2_JP", "-cart", rom.string(), "-script", (home / "run.tcl").string()},
             {},
             {{"HOME", home.path().string()}, {"SDL_VIDEODRIVER", "dummy"}, {"SDL_AUDIODRIVER", "dummy"}}});
    });
}

}  // namespace

void builds() {
    const ScratchFolder quest, story, layers;
    msx2kit_ok({"new", quest.path().string(), "--example", "quest"});
    const std::string code = read_text(quest / "main.c");
    fmt::print("| The example, after a change to its title | {:.2f} s |\n",
               seconds_to_rebuild(quest.path(), [&](int round) {
                   write_indexed_png(quest / "title.png", 152, 40, Dice(round).bytes(152 * 40, 16));
               }));
    fmt::print("| The example, after a change to its C | {:.2f} s |\n",
               seconds_to_rebuild(quest.path(), [&](int round) {
                   write_text(quest / "main.c", fmt::format("{}uint8_t changed_{};\n", code, round));
               }));
    msx2kit_ok({"new", story.path().string()});
    write_text(story / "msx2kit.toml",
               read_text(story / "msx2kit.toml") + "[story]\nfiles = ['long.yarn']\nstart = 'Node0'\n");
    write_text(story / "long.yarn", long_story(0));
    fmt::print(
        "| A story of 5,000 lines, after a change to one | {:.2f} s |\n",
        seconds_to_rebuild(story.path(), [&](int round) { write_text(story / "long.yarn", long_story(round)); }));
    write_four_layers(layers);
    fmt::print("| `gen` for a 256x256 Tiled map of four layers | {:.2f} s |\n", seconds_for([&] {
                   msx2kit_ok({"gen", layers.path().string()});
               }));
}

void large_project() {
    for (const bool indexed : {true, false}) {
        const ScratchFolder folder;
        const LargeProject project(folder.path(), indexed);
        const double seconds = seconds_to_rebuild(folder.path(), [&](int round) { project.write_map(50, round); });
        const double shown = seconds_to_show(folder.path(), true, [&](int round) { project.write_map(0, round); });
        const std::size_t tables = toolchain::load_project(folder.path()).tables.image().size();
        fmt::print("| {} | {} KB | {} KB | {:.2f} s | {:.2f} s |\n", indexed ? "Indexed" : "True colour", tables / 1024,
                   std::filesystem::file_size(folder / "out/game.rom") / 1024, seconds, shown);
    }
}

void simulator() {
    const ScratchFolder folder;
    MapCase({256, 256}).write(folder.path());
    write_text(folder / "msx2kit.toml",
               "[[map]]\nfile = 'field.map'\ntiles = 'tiles.png'\nedge = 'wrap'\n[player]\nimage = "
               "'hero.png'\nmovement = 'free'\n");
    write_text(folder / "keys.txt", "100000 right+down");
    msx2kit_ok({"build", folder.path().string()});
    Z80Program busy;
    busy.set(0, 6).set(2, 0x1F).set(1, 0x40).add(
        "spin: ld hl, 0xC000 / ld b, 0 / sum: add a, (hl) / inc hl / ld (hl), a / djnz sum / jr spin");
    const auto game = folder / "out/game.rom", never_halts = busy.assemble(folder / "busy.rom");
    fmt::print("| Cartridge | openMSX | Native | ROM mode |\n|---|--:|--:|--:|\n");
    fmt::print("| Scrolling diagonally | {:.0f} | {:.0f} | {:.0f} |\n", openmsx_speed(game),
               preview_speed(folder.path(), folder / "keys.txt"), preview_speed(game, folder / "keys.txt"));
    fmt::print("| Never halting | {:.0f} | | {:.0f} |\n", openmsx_speed(never_halts),
               preview_speed(never_halts, folder / "keys.txt"));
}

void workbench() {
    const ScratchFolder folder, other;
    MapCase({256, 256}).write(folder.path());
    MapCase({.columns = 256, .rows = 256, .seed = 2}).write(other.path());
    for (const bool on_z80 : {false, true}) {
        const double reload = seconds_to_show(folder.path(), on_z80, [&](int) {
            const std::string map = read_text(other / "field.map");
            write_text(other / "field.map", read_text(folder / "field.map"));
            write_text(folder / "field.map", map);
        });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        fmt::print("| {} | {:.2f} s | {} MB |\n", on_z80 ? "ROM mode" : "Native", reload, usage.ru_maxrss / 1024);
    }
}

}  // namespace msx2kit::bench
