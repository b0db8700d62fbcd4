// Time travel and live reload, with no window.
#include "host-sim/workbench/workbench.hpp"

#include <catch2/catch.hpp>
#include <thread>

#include "audio/psg.hpp"
#include "cli/games.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/workbench/captures.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

sim::BuildGame builder_of(const ScratchFolder& folder, bool on_z80) {
    use_shared_cache();
    return [&folder, on_z80, booter = sim::Booter({})]() mutable {
        const toolchain::Project project = toolchain::load_project(folder.path());
        return on_z80 ? cli::cartridge_game(project, {}, &booter) : cli::native_game(project, {.in_process = true});
    };
}

/// In one step, so that the watcher cannot meet the file empty however long this thread is held up.
void save(const std::filesystem::path& file, const std::string& text) {
    write_text(file.string() + ".new", text);
    std::filesystem::rename(file.string() + ".new", file);
}

void hold(sim::Workbench& bench, sim::Keys keys, int frames) {
    for (int frame = 0; frame < frames; ++frame) bench.step_forwards(keys);
}

/// The limit only ends a test that has failed, so it is far beyond what the busiest machine takes.
template <typename Condition>
void work_until(sim::Workbench& bench, Condition holds) {
    for (int round = 0; bench.work(), !holds() || bench.progress(); ++round) {
        if (round == 150'000) FAIL("it never happened; " << bench.error());
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
}

}  // namespace

TEST_CASE("any frame of a run can be gone back to, and the run saved as a script") {
    const ScratchFolder folder;
    const MapCase model({});
    model.write(folder.path());
    sim::Workbench bench(builder_of(folder, GENERATE(false, true)), {});
    std::vector<vdp::Frame> film;
    const std::vector<sim::Keys> keys = model.walk(40);
    for (const sim::Keys held : keys) hold(bench, held, 1), film.push_back(bench.picture());
    for (const int frame : {400, 399, 3, 250, 251}) {
        bench.seek(frame);
        work_until(bench, [] { return true; });
        CHECK(difference(bench.picture(), film[frame]).empty());
    }
    CHECK(sim::read_input_script(sim::Captures(folder.path(), "run").save_script(bench.history().run())) == keys);
}

TEST_CASE("a long run keeps a bounded number of snapshots") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    sim::History history(builder_of(folder, false)().start, {.keys = std::vector(40'000, sim::key::right)});
    history.seek(39'999);
    history.catch_up();
    CHECK(history.snapshot_count() > 10);
    CHECK(history.snapshot_count() <= sim::History::max_snapshots);
}

TEST_CASE("a saved map shows with the player where it stood, and a broken one leaves the last good build playing") {
    const ScratchFolder folder, elsewhere;
    MapCase({}).write(folder.path());
    sim::Workbench bench(builder_of(folder, GENERATE(false, true)), {});
    hold(bench, 0, 100), hold(bench, sim::key::right, 9), hold(bench, 0, 5);
    const vdp::Frame before = bench.picture();

    save(folder / "field.map", "30 40\n2\n1 2");
    work_until(bench, [&] { return !bench.error().empty(); });
    CHECK_THAT(bench.error(), Catch::Contains("field.map:3"));
    hold(bench, 0, 1);
    CHECK(bench.picture() == before);

    MapCase changed({.seed = 2});
    changed.write(elsewhere.path());
    for (const char* name : {"hero.png", "tiles.png", "field.map"})
        std::filesystem::rename(elsewhere / name, folder / name);
    for (int tick = 0; tick < 9; ++tick) changed.press(sim::key::right);
    work_until(bench, [&] { return hold(bench, 0, 1), bench.picture() == changed.picture(); });
    CHECK(bench.error().empty());
}

TEST_CASE("a saved map is shown with no replay, also where a new wall would have stopped the player") {
    const ScratchFolder folder;
    const auto write_room = [&](const std::string& wall) {
        write_text(folder / "field.map", "3 12\n0\n000000000000\n000" + wall + "00000000\n000000000000\n");
    };
    MapCase({.movement = "grid"}).write(folder.path(), "[title]\nimage = 'hero.png'\n[code]\nsources = ['main.c']\n");
    write_text(folder / "main.c", "#include \"assets.h\"\nint unused;\n");
    write_room("0");
    sim::Workbench bench(builder_of(folder, GENERATE(false, true)), {});
    hold(bench, 0, 60), hold(bench, sim::key::space, 2), hold(bench, 0, 30), hold(bench, sim::key::space, 2);
    hold(bench, 0, 100), hold(bench, sim::key::right, 70);
    // In the middle of a step the player's place is where it ends.
    const auto place = [&] { return bench.history().machine()->place().value_or(GamePlace{}); };
    REQUIRE(place().player_x == 6 * 16);

    // A new string changes assets.h, which is no change of the game's code.
    write_room("9");
    write_text(folder / "msx2kit.toml", read_text(folder / "msx2kit.toml") + "[strings]\nhello = 'Hello'\n");
    work_until(bench, [&] { return bench.build_count() != 0; });
    CHECK(bench.history().run().restarts.size() == 1);
    CHECK(place().player_x == 6 * 16);
    CHECK(place().facing == 2);
    hold(bench, sim::key::left, 100);
    CHECK(place().player_x == 4 * 16);
}

TEST_CASE("after a save the replay takes over from the fresh start, however far the game has been played on") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    constexpr int played = 3000;
    sim::Workbench bench(builder_of(folder, true), std::vector<sim::Keys>(played));
    bench.seek(played - 1);
    work_until(bench, [] { return true; });
    write_text(folder / "field.map", "3 4\n0\n0123\n4000\n5678\n");
    work_until(bench, [&] { return bench.build_count() == 1; });
    hold(bench, 0, 90), hold(bench, sim::key::right, 9), hold(bench, 0, 10);
    work_until(bench, [&] { return bench.history().run().restarts.empty(); });
    CHECK(bench.history().frame() == played + 108);
    CHECK(bench.history().machine()->place().value_or(GamePlace{}).player_x == 16 + 9);
}

TEST_CASE("both modes resume alike: on another map, inside one that has shrunk, and at the start if it is gone") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path(), "[[map]]\nfile = 'room.map'\ntiles = 'tiles.png'\nedge = 'clamp'\n");
    write_text(folder / "room.map", "2 3\n0\n123\n456\n");
    const sim::Game native = builder_of(folder, false)(), rom = builder_of(folder, true)();
    const auto resumed = [](const sim::Game& game, const GamePlace& place) {
        sim::History history(game.start, {.keys = {0}, .restarts = {{0, place}}});
        history.seek(0);
        history.catch_up();
        return std::pair(history.machine()->place().value_or(GamePlace{}), history.machine()->vdp().frame());
    };
    for (const auto& [wanted, reached] : {std::pair<GamePlace, GamePlace>{{0, 1, 333, 200}, {0, 1, 333, 200}},
                                          {{1, 3, 333, 9}, {1, 3, 32, 9}},
                                          {{2, 3, 333, 9}, {0, 0, 16, 16}}}) {
        const auto natively = resumed(native, wanted), on_z80 = resumed(rom, wanted);
        CAPTURE(+wanted.map);
        CHECK(sim::same_place(natively.first, reached));
        CHECK(sim::same_place(on_z80.first, reached));
        CHECK(difference(natively.second, on_z80.second).empty());
    }
}

TEST_CASE("saved C is compiled and the input so far replayed, and a changed title plays again") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path(), "[code]\nsources = ['main.c']\n");
    write_text(folder / "main.c", "int unused;\n");
    sim::Workbench bench(builder_of(folder, GENERATE(false, true)), {});
    hold(bench, 0, 100), hold(bench, sim::key::right, 9), hold(bench, 0, 5);
    save(folder / "main.c",
         "#include \"msx2kit.h\"\nvoid game_frame(void) { if (key_held(KEY_RIGHT)) actor_move(PLAYER, 0, -1); }\n");
    work_until(bench, [&] { return bench.build_count() == 1; });
    CHECK(bench.history().frame() == 113);
    CHECK(bench.history().machine()->place().value_or(GamePlace{}).player_y == 16 - 9);

    save(folder / "msx2kit.toml", read_text(folder / "msx2kit.toml") + "[title]\nimage = 'hero.png'\n");
    work_until(bench, [&] { return bench.build_count() == 2; });
    CHECK(bench.history().frame() < 1);
}

TEST_CASE("a cartridge that takes over another's boot runs as if it had been switched on") {
    const ScratchFolder first, second;
    MapCase({}).write(first.path());
    MapCase({.columns = 256, .rows = 256, .seed = 2}).write(second.path());
    use_shared_cache();
    sim::Booter booter({});
    cli::cartridge_game(toolchain::load_project(first.path()), {}, &booter);
    const toolchain::Project project = toolchain::load_project(second.path());
    const auto swapped = cli::cartridge_game(project, {}, &booter).start({});
    const auto booted = cli::cartridge_game(project, {}).start({});
    for (int frame = 0; frame < 150; ++frame) {
        swapped->run_frame(sim::key::right), booted->run_frame(sim::key::right);
        REQUIRE(swapped->vdp().now() == booted->vdp().now());
        REQUIRE(difference(swapped->vdp().frame(), booted->vdp().frame()).empty());
    }
    CHECK(swapped->place().value_or(GamePlace{}).player_x > 16);
}

TEST_CASE("a project with assembly previews in ROM mode unless told otherwise, and says so") {
    const ScratchFolder folder;
    write_game_with_assembly(folder.path());
    const std::vector<std::string> preview{"preview", folder.path().string(), "--headless", "--frames", "150"};
    const auto with = [&](const char* flag) {
        std::vector<std::string> arguments = preview;
        arguments.emplace_back(flag);
        return msx2kit_ok(arguments);
    };
    const std::string on_z80 = with("--rom"), checksum = on_z80.substr(on_z80.find("checksum"));
    CHECK_THAT(msx2kit_ok(preview),
               Catch::Contains("answer.s is assembly, so this is ROM mode") && Catch::Contains(checksum));
    CHECK_THAT(with("--native"), Catch::Contains("do nothing") && !Catch::Contains(checksum));
}

TEST_CASE("the simulator's core uses neither SDL2 nor Dear ImGui") {
    const std::string symbols =
        run_ok({{"nm", "--undefined-only", (msx2kit_program().parent_path() / "host-sim/libmsx2kit_sim.a").string()}});
    CHECK_THAT(symbols, Catch::Contains("z80ex_step") && !Catch::Contains("SDL_") && !Catch::Contains("ImGui"));
}

TEST_CASE("a saved song plays from its start, with the player where it stood") {
    const bool on_z80 = GENERATE(false, true);
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    write_text(folder / "msx2kit.toml",
               "[[map]]\nfile = 'field.map'\ntiles = 'tiles.png'\nedge = 'wrap'\nmusic = 'tune'\n"
               "[player]\nimage = 'hero.png'\n[[music]]\nname = 'tune'\nfile = 'tune.mml'\n");
    write_text(folder / "tune.mml", "T120 V15 O4 C4 E1 E1 E1\n");
    sim::Workbench bench(builder_of(folder, on_z80), {});
    const auto period = [&] { return audio::decode_psg(bench.history().machine()->sound().after).channels[0].period; };
    hold(bench, sim::key::right, 200), hold(bench, 0, 30);
    const std::optional<GamePlace> before = bench.history().machine()->place();
    CHECK(period() == Approx(339).margin(1));

    save(folder / "tune.mml", "T120 V15 O4 A1 G1 G1\n");
    work_until(bench, [&] { return bench.build_count() == 1; });
    CHECK_FALSE(bench.paused());
    hold(bench, 0, 5);
    CHECK(period() == 254);
    const std::optional<GamePlace> after = bench.history().machine()->place();
    CHECK((before && after && sim::same_place(*before, *after)));
}

}  // namespace msx2kit::test
