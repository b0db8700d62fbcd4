// How quickly text and windows appear, on the Z80 at 60 Hz.
#include <fmt/format.h>

#include "benchmarks/benchmarks.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::bench {
using namespace test;
namespace {

constexpr const char* text_strings =
    "page = 'The old ferry leaves at dawn, if the wind holds and the tide is right. Bring a warm coat, some bread and "
    "a little silver for the ferryman, who never waits for anyone else.'\n"
    "line = 'The old ferry leaves at dawn, if the wind'\nten = 'Ten letter'\n"
    "c0 = 'Fight'\nc1 = 'Magic'\nc2 = 'Items'\nc3 = 'Defend'\nc4 = 'Status'\nc5 = 'Run away'\n";

/// The starter project, whose game_start gets past the title and then runs `code`.
void write_text_game(const ScratchFolder& folder, const std::string& functions, const std::string& code,
                     const std::string& more = "") {
    msx2kit_ok({"new", folder.path().string()});
    write_text(folder / "msx2kit.toml", read_text(folder / "msx2kit.toml") + text_strings + more);
    write_text(folder / "main.c",
               fmt::format("#include \"assets.h\"\n#include \"msx2kit.h\"\n{}\nvoid game_start(void) {{ {} }}\n",
                           functions, code));
}

void time_letters() {
    const std::vector<std::pair<std::string, int>> calls{
        {"screen_print(0, 0, STRING_TEN)", 10},    {"screen_print_ascii(0, 0, \"Ten letter\")", 10},
        {"screen_print(0, 0, STRING_LINE)", 41},   {"screen_print(0, 0, STRING_PAGE)", 171},
        {"window_print(0, 0, 0, STRING_TEN)", 10}, {"window_print(0, 0, 0, STRING_LINE)", 41}};
    std::string functions, code = "screen_clear(); window_open(0, 100, 256, 40);";
    for (std::size_t n = 0; n < calls.size(); ++n) {
        functions += fmt::format("void time_{}(void) {{ {}; }}\n", n, calls[n].first);
        code += fmt::format("game_wait(1); time_{}();", n);
    }
    const ScratchFolder folder;
    write_text_game(folder, functions, code);
    const nlohmann::json figures = profile(folder.path(), "30 -\n2 space\n20 -\n2 space\n200 -", 0);
    fmt::print("| Call | Letters | T-states a letter |\n|---|--:|--:|\n");
    for (std::size_t n = 0; n < calls.size(); ++n) {
        fmt::print("| `{}` | {} | {} |\n", calls[n].first, calls[n].second,
                   worst_call(figures, fmt::format("time_{}", n)) / calls[n].second);
    }
}

/// Presses space, which closes what is open and starts the next call. Counts the frames up to the first that is whole.
std::string frames_to_appear(sim::Machine& machine) {
    constexpr int frames_to_settle = 60;
    const auto play = [&](std::vector<vdp::Frame>& frames) {
        frames.assign(1, machine.vdp().frame());
        for (int frame = 0; frame < frames_to_settle; ++frame) {
            machine.run_frame(frame < 2 ? sim::key::space : 0);
            frames.push_back(machine.vdp().frame());
        }
    };
    std::vector<vdp::Frame> frames;
    play(frames);
    int first = 1, whole = frames_to_settle;
    while (frames[first].pixels == frames.front().pixels) ++first;
    while (frames[whole - 1].pixels == frames.back().pixels) --whole;
    play(frames);
    // The key is read at the end of the first frame.
    return fmt::format("{} ({})", whole - first + 1, whole - 1);
}

void write_skin(const ScratchFolder& folder) {
    constexpr int side = 24;
    std::vector<std::uint8_t> pixels(side * side);
    for (int at = 0; at < side * side; ++at)
        pixels[at] = std::min({at % side, at / side, side - 1 - at % side, side - 1 - at / side, 4}) + 1;
    write_indexed_png(folder / "skin.png", side, side, pixels);
}

void time_windows() {
    const std::vector<std::pair<std::string, std::string>> calls{
        {"A full page", "dialogue_say(STRING_PAGE)"},
        {"Yes or no", "dialogue_choose(NO_TEXT, yes_or_no, 2)"},
        {"A menu of six", "dialogue_choose(NO_TEXT, six, 6)"}};
    std::string each;
    for (const auto& [name, call] : calls) each += "game_wait_for_space();" + call + ';';
    std::vector<std::string> rows(calls.size());
    for (const bool has_skin : {false, true}) {
        const ScratchFolder folder;
        write_text_game(folder,
                        "static const Text yes_or_no[] = {STRING_YES, STRING_NO};\n"
                        "static const Text six[] = {STRING_C0, STRING_C1, STRING_C2, STRING_C3, STRING_C4, STRING_C5};",
                        "for (Actor actor = 1; actor != 4; ++actor) actor_set(actor, ACTOR_WANDERS, false);"
                        "window_close(window_open(0, 0, 20, 20));" +
                            fmt::format("{0}screen_clear();{0}", each),
                        has_skin ? "[window]\nskin = 'skin.png'\n" : "");
        write_skin(folder);
        const auto machine = start_game(folder.path(), true);
        for (int frame = 0; frame < 200; ++frame) machine->run_frame(frame == 30 || frame == 52 ? sim::key::space : 0);
        for (int screen = 0; screen < 2; ++screen)
            for (std::string& row : rows) row += " " + frames_to_appear(*machine) + " |";
    }
    fmt::print(
        "\n| Frames | On the map | On the plain screen | With a skin: on the map | plain |\n|---|--:|--:|--:|--:|\n");
    for (std::size_t n = 0; n < calls.size(); ++n) fmt::print("| {} |{}\n", calls[n].first, rows[n]);
}

}  // namespace

void text() {
    time_letters();
    time_windows();
}

}  // namespace msx2kit::bench
