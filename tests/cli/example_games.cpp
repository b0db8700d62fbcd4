// The two whole games, played to their ends by their input scripts.
#include <catch2/catch.hpp>

#include "cli/games.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/profile/profiled_machine.hpp"
#include "host-sim/workbench/story_values.hpp"
#include "tests/support/program.hpp"
#include "toolchain/cartridge.hpp"

namespace msx2kit::test {
namespace {

struct Tick {
    sim::Keys keys;
    std::optional<GamePlace> place;
};

/// A script's frames are counted natively, as `verify` counts them.
std::vector<Tick> ticks_of(sim::Machine& native, const std::filesystem::path& script) {
    std::vector<Tick> ticks;
    sim::PressKeeper presses;
    native.set_drawing(false);
    native.set_tick_hooks({.keys = [&] { return ticks.emplace_back(Tick{presses.take()}).keys; }});
    for (const sim::Keys keys : sim::read_input_script(script)) {
        presses.see(keys);
        native.run_frame(0);
        if (!ticks.empty()) ticks.back().place = native.place();
    }
    native.set_tick_hooks({});
    native.set_drawing(true);
    native.run_frame(0);
    return ticks;
}

/// A walker on the grid is placed at its goal, so only the camera shows its steps.
bool is_step(const Tick& before, const Tick& after) {
    if (!before.place || !after.place) return false;
    const GamePlace &from = *before.place, &to = *after.place;
    const auto is_short = [](int right, int down) { return (right || down) && std::abs(right) + std::abs(down) < 16; };
    return from.map == to.map && (is_short(to.player_x - from.player_x, to.player_y - from.player_y) ||
                                  is_short(to.camera_x - from.camera_x, to.camera_y - from.camera_y));
}

struct Playthrough {
    std::unique_ptr<sim::Machine> native;
    std::unique_ptr<sim::ProfiledMachine> rom;
    int walking_ticks = 0;
};

/// Plays natively and on the Z80, which must be on time in each tick between two steps, and end as the other does.
Playthrough play_through(const toolchain::Project& project, const std::filesystem::path& script,
                         const sim::MachineOptions& options = {}) {
    const std::filesystem::path file = toolchain::build_cartridge(project).rom;
    Playthrough played{cli::native_game(project, {.machine = options, .in_process = true}).start({}),
                       sim::make_profiled_machine(sim::read_rom_file(file), sim::read_symbols_beside(file), options)};
    const std::vector<Tick> ticks = ticks_of(*played.native, script);
    std::vector<int> began;
    int frame = 0;
    played.rom->set_drawing(false);
    played.rom->set_tick_hooks({.keys = [&] {
        began.push_back(frame);
        return began.size() <= ticks.size() ? ticks[began.size() - 1].keys : sim::Keys{0};
    }});
    for (; began.size() <= ticks.size() && !played.rom->stall(); ++frame) played.rom->run_frame(0);
    REQUIRE(began.size() > ticks.size());
    played.rom->set_tick_hooks({});
    played.rom->set_drawing(true);
    played.rom->run_frame(0);

    std::vector<int> late;
    for (std::size_t tick = 1; tick + 1 < ticks.size(); ++tick) {
        if (!is_step(ticks[tick - 1], ticks[tick]) || !is_step(ticks[tick], ticks[tick + 1])) continue;
        ++played.walking_ticks;
        if (began[tick + 1] != began[tick] + 1) late.push_back(began[tick]);
    }
    CAPTURE(late);
    CHECK(late.empty());
    CHECK(played.rom->findings().empty());
    CHECK((played.rom->saves() == played.native->saves()));
    CHECK(played.rom->vdp().frame() == played.native->vdp().frame());
    return played;
}

std::filesystem::path copy_of_game(const ScratchFolder& folder, const std::string& name) {
    msx2kit_ok({"new", (folder / name).string(), "--example", name});
    return folder / name;
}

}  // namespace

TEST_CASE("the quest is played from the title through a save and a restart to the credits") {
    const auto [language, script] =
        GENERATE(table<std::string, std::string>({{"", "play.txt"}, {"ja", "play-ja.txt"}}));
    CAPTURE(language);
    const ScratchFolder folder;
    const std::filesystem::path quest = copy_of_game(folder, "quest");
    use_shared_cache();
    const toolchain::Project project = toolchain::load_project(quest, language);
    const Playthrough first = play_through(project, quest / script);
    CHECK(first.walking_ticks > 5000);

    const Playthrough second = play_through(project, quest / "continue.txt", {.saves = first.rom->saves()});
    const sim::StoryValues values = sim::read_story_values(*second.rom, *project.tables.story);
    CHECK(std::get<bool>(values.at("$has_star")));
    // Only the last page of the credits comes back when it is dismissed.
    const vdp::Frame last_page = second.rom->vdp().frame();
    for (const sim::Keys keys : sim::parse_input_script("2 space\n64 -", "")) second.rom->run_frame(keys);
    CHECK(second.rom->vdp().frame() == last_page);
}

TEST_CASE("the quest's opening is the same in openMSX") {
    const ScratchFolder folder;
    const std::filesystem::path quest = copy_of_game(folder, "quest");
    const std::string script = read_text(quest / "play.txt");
    write_text(quest / "opening.txt", script.substr(0, script.find("# A cutlass")));
    CHECK_THAT(msx2kit_ok({"verify", quest.string(), "--input", (quest / "opening.txt").string()}),
               Catch::Contains("the hardware check is clean"));
}

TEST_CASE("the action game is played to its end with no frame missed") {
    const ScratchFolder folder;
    const std::filesystem::path action = copy_of_game(folder, "action");
    use_shared_cache();
    const Playthrough played = play_through(toolchain::load_project(action), action / "play.txt");
    CHECK(played.walking_ticks > 1000);
    CHECK_FALSE(played.rom->map_moved_throughout());  // a fallen hero would be back on the map
}

}  // namespace msx2kit::test
