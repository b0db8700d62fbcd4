// Saves as the commands and the preview's window deal with them.
#include <catch2/catch.hpp>
#include <thread>

#include "cli/games.hpp"
#include "host-sim/workbench/workbench.hpp"
#include "tests/support/flat_game.hpp"

namespace msx2kit::test {
namespace {

namespace fs = std::filesystem;
using Catch::Contains;

/// It counts its starts, and saves again at each press of space. The host would pad the struct and widen the enum.
const std::string counting_game = R"(
    static struct { uint8_t starts; uint16_t presses; enum { CALM, WILD } mood; } kept;
    void game_start(void) {
        save_read(0, &kept, sizeof kept);
        ++kept.starts;
        save_write(0, &kept, sizeof kept);
    }
    void game_frame(void) { if (key_pressed(KEY_SPACE)) ++kept.presses, save_write(0, &kept, sizeof kept); })";

/// The first two of the game's bytes, as docs/save-format.md places them.
std::pair<int, int> starts_and_presses(const fs::path& file) {
    const sim::SaveBytes memory = sim::read_save_file(file);
    for (std::size_t block = 0; block < memory.size(); block += 1024)
        if (memory[block + 11] == 0xA5) return {memory[block + 29], memory[block + 30]};
    return {};
}

/// Real openMSX, with a start-up script of the user's that ends it.
std::string run_for_a_while(const fs::path& project) {
    const ScratchFolder home;
    write_text(home / "share/scripts/leave.tcl", "set renderer none\nset throttle off\nafter time 6 exit\n");
    use_shared_cache();
    return run_ok({{msx2kit_program().string(), "run", project.string()},
                   home.path(),
                   {{"HOME", home.path().string()},
                    {"OPENMSX_HOME", home.path().string()},
                    {"OPENMSX_USER_DATA", (home / "share").string()},
                    {"SDL_VIDEODRIVER", "dummy"},
                    {"SDL_AUDIODRIVER", "dummy"}}});
}

}  // namespace

TEST_CASE("both previews and run keep saves in one file, and a headless run only if it is given that") {
    const FlatGame game(counting_game);
    const ScratchFolder scratch;
    const fs::path folder = scratch / "R&D <1>", file = folder / "saves/game.rom.SRAM";
    fs::copy(game.folder(), folder);
    const auto play = [&](std::vector<std::string> more) {
        more.insert(more.begin(), {"preview", folder.string(), "--headless", "--frames", "90"});
        return msx2kit_ok(more);
    };
    play({});
    CHECK(!fs::exists(file));
    play({"--saves", file.string()});
    play({"--saves", file.string(), "--rom"});
    play({});
    CHECK(starts_and_presses(file).first == 2);
    CHECK_THAT(run_for_a_while(folder), Contains("3 slots of 2000 bytes") && Contains("-romtype ASCII8SRAM8") &&
                                            Contains("[save] version") && Contains(file.string()));
    CHECK(fs::file_size(file) == 8192);
    play({"--saves", file.string()});
    CHECK(starts_and_presses(file).first == 4);
    play({"--saves", file.string(), "--rom", "--save-memory", "none"});
    CHECK(starts_and_presses(file).first == 4);

    write_text(folder / "walk.txt", "60 -\n2 space\n10 right\n");
    CHECK_THAT(
        msx2kit_ok({"verify", folder.string(), "--input", (folder / "walk.txt").string(), "--saves", file.string()}),
        Contains("all three agree on what is saved"));
    CHECK(starts_and_presses(file) == std::pair(4, 0));

    CHECK_THAT(msx2kit_fails({"preview", folder.string(), "--headless", "--saves", (folder / "walk.txt").string()}),
               Contains("this is no file of saves"));
    CHECK(read_text(folder / "walk.txt").starts_with("60 -"));
}

TEST_CASE("a game that outgrows 1 MB is told that only a PAC will serve, and gets one") {
    std::string data = "[code.data]\n";
    for (int n = 0; n < 17; ++n) data += "d" + std::to_string(n) + " = 'd" + std::to_string(n) + "'\n";
    const FlatGame game(counting_game, {.more = data});
    for (int n = 0; n < 17; ++n)
        write_text(game.folder() / ("d" + std::to_string(n)), std::string(65'000, static_cast<char>('a' + n)));
    const fs::path file = game.folder() / "saves/game.rom.SRAM";
    const std::vector<std::string> play{"preview", game.folder().string(), "--rom", "--headless", "--frames", "90",
                                        "--saves", file.string()};
    msx2kit_ok(play);
    CHECK_THAT(run_for_a_while(game.folder()), Contains("only a PAC will serve") && !Contains("-romtype"));
    msx2kit_ok(play);
    CHECK(starts_and_presses(file).first == 3);
    CHECK(read_text(file).starts_with("PAC2 BACKUP DATA"));
}

TEST_CASE("verify names a saved byte that differs between the modes") {
    const FlatGame game(R"(
        static uint8_t kept[] = {1, 2, sizeof(int)};
        void game_frame(void) { if (key_pressed(KEY_SPACE)) save_write(0, kept, 3); })");
    write_text(game.folder() / "walk.txt", "30 -\n2 space\n");
    CHECK_THAT(msx2kit_fails({"verify", game.folder().string(), "--input", (game.folder() / "walk.txt").string()}),
               Contains("native and ROM mode differ in what the game saves: byte 2 of the game's own is 0x04"));
}

TEST_CASE("in the window, going back undoes a save, and a restart or a reload keeps it") {
    const bool on_z80 = GENERATE(false, true);
    const FlatGame game(counting_game, {.more = "[save]\nversion = 1\n"});
    const fs::path file = game.folder() / "saves/game.rom.SRAM";
    use_shared_cache();
    const sim::BuildGame build = [&] {
        const toolchain::Project project = toolchain::load_project(game.folder());
        return on_z80 ? cli::cartridge_game(project, {}) : cli::native_game(project, {.in_process = true});
    };
    std::optional<sim::Workbench> bench(std::in_place, build, std::vector<sim::Keys>{});
    const auto hold = [&](sim::Keys keys, int frames) {
        for (int frame = 0; frame < frames; ++frame) bench->step_forwards(keys);
    };
    const auto settle = [&](int builds) {
        for (int round = 0; bench->work(), bench->build_count() < builds || bench->progress(); ++round) {
            if (round == 150'000) FAIL("it never happened; " << bench->error());
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    };
    hold(0, 80), hold(sim::key::space, 2), hold(0, 20);
    CHECK(starts_and_presses(file) == std::pair(1, 1));
    bench->seek(75), settle(0);
    CHECK(starts_and_presses(file) == std::pair(1, 0));
    hold(0, 30);
    CHECK(starts_and_presses(file) == std::pair(1, 1));

    // This build replays the input without the second save.
    write_text(game.folder() / "new.c",
               read_text(game.folder() / "main.c").replace(0, 0, "#define key_pressed(k) never(k)\n") +
                   "bool never(uint8_t keys) { return !keys; }\n");
    fs::rename(game.folder() / "new.c", game.folder() / "main.c");
    settle(1), hold(0, 5);
    CHECK(starts_and_presses(file) == std::pair(1, 1));

    bench->restart(), settle(1), hold(0, 80);
    CHECK(starts_and_presses(file) == std::pair(2, 1));
    bench.emplace(build, std::vector<sim::Keys>{}), hold(0, 80);
    CHECK(starts_and_presses(file) == std::pair(3, 1));
}

}  // namespace msx2kit::test
