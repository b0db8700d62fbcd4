// Stories, chests and doors in a game, natively and on the Z80.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <thread>

#include "cli/games.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/workbench/workbench.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace {

namespace fs = std::filesystem;

std::string object(const std::string& type, const std::string& name, int column, int row,
                   const std::map<std::string, std::string>& properties) {
    std::string list;
    for (const auto& [key, value] : properties) list += fmt::format("<property name='{}' value='{}'/>", key, value);
    return fmt::format(
        "<object name='{}' type='{}' x='{}' y='{}' width='16' height='16'><properties>{}</properties></object>\n", name,
        type, 16 * column, 16 * row, list);
}

/// A corridor along row 1, with the player at column 1. Row 0 is all closed chests, and column 5 has a door.
void write_corridor(const fs::path& folder, const std::string& objects, const std::string& yarn,
                    const std::string& c_code = "") {
    for (const char* file : {"tiles.tsx", "tiles.png", "hero.png", "villager.png"})
        fs::copy(source_folder() / "templates/starter" / file, folder);
    write_text(folder / "hall.tmx",
               R"(<map orientation="orthogonal" width="8" height="3" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="tiles.tsx"/>
<layer width="8" height="3"><data encoding="csv">3,3,3,3,3,3,3,3, 3,3,3,3,3,3,3,3, 6,6,6,6,6,6,6,6</data></layer>
<layer width="8" height="3"><data encoding="csv">15,15,15,15,15,15,15,15, 0,0,0,0,0,12,0,0, 0,0,0,0,0,0,0,0</data></layer>
<objectgroup>)" + object("start", "start", 1, 1, {}) +
                   objects + "</objectgroup></map>");
    write_text(folder / "tale.yarn", yarn);
    write_text(folder / "main.c", "#include \"assets.h\"\n#include \"msx2kit.h\"\n" + c_code);
    write_text(folder / "msx2kit.toml",
               fmt::format("[[map]]\nfile = 'hall.tmx'\nsolid = ['solid']\n[player]\nimage = 'hero.png'\n"
                           "[[character]]\nimage = 'villager.png'\n[story]\nfiles = ['tale.yarn']\n{}",
                           c_code.empty() ? "" : "[code]\nsources = ['main.c']\n"));
}

class Play {
public:
    Play(const fs::path& folder, bool on_z80)
        : bench(
              [folder, on_z80] {
                  use_shared_cache();
                  const toolchain::Project project = toolchain::load_project(folder);
                  return on_z80 ? cli::cartridge_game(project, {}) : cli::native_game(project, {.in_process = true});
              },
              {}) {
        keys("90 -");
    }

    void keys(const std::string& script) {
        for (const sim::Keys held : sim::parse_input_script(script, "")) bench.step_forwards(held);
        REQUIRE(bench.error().empty());
    }
    void tap(const std::string& key, int times = 1) {
        while (times-- > 0) keys("3 " + key + "\n40 -");
    }
    template <typename Value>
    Value get(const std::string& variable) const {
        return std::get<Value>(bench.story_values().at(variable));
    }
    int column() const { return bench.history().machine()->place().value().player_x / 16; }

    sim::Workbench bench;
};

}  // namespace

TEST_CASE("a chest gives once, and a door takes a key, with no code") {
    const ScratchFolder folder;
    write_corridor(folder.path(),
                   object("chest", "box", 4, 0, {{"item", "keys"}, {"amount", "2"}, {"open_tile", "chest_open"}}) +
                       object("door", "gate", 5, 1, {{"key", "keys"}, {"locked_text", "Locked."}}),
                   "title: A\n---\n===\n");
    Play game(folder.path(), GENERATE(false, true));
    game.tap("right", 4), game.tap("space", 2), game.tap("right");
    CHECK(game.column() == 4);

    game.tap("up");
    const vdp::Frame closed = game.bench.picture();
    game.tap("space", 2);
    CHECK(game.get<int>("$keys") == 2);
    CHECK_FALSE(difference(closed, game.bench.picture()).empty());

    game.tap("right"), game.tap("space"), game.tap("right", 2);
    CHECK(game.column() == 6);
    CHECK(game.get<int>("$keys") == 1);
}

TEST_CASE("an object runs its node, is there only while its condition holds, and is saved with the story") {
    const ScratchFolder folder;
    write_corridor(folder.path(),
                   object("character", "guard", 2, 1,
                          {{"sheet", "villager"}, {"node", "Guard"}, {"if", "not $paid"}, {"toll", "7"}}) +
                       object("event", "trap", 4, 1, {{"node", "Trap"}}),
                   R"(title: Guard
---
<<declare $gold = 10>>
<<declare $paid = false>>
<<save>>
Guard: That is {property("toll")}.
-> No #cancel
-> Yes
    <<set $gold -= twice(property("toll"))>>
    <<set $paid to true>>
    <<walk player right 1>>
===
title: Trap
---
<<load>>
<<set $gold to 0>>
===
)",
                   "int16_t twice(int16_t number) { return 2 * number; }\n");
    Play game(folder.path(), GENERATE(false, true));
    game.tap("right"), game.tap("space"), game.tap("m"), game.tap("right");
    CHECK(game.column() == 1);

    game.tap("space"), game.tap("down"), game.tap("space");
    CHECK(game.get<int>("$gold") == -4);
    CHECK(game.column() == 2);

    game.tap("right", 2), game.keys("60 -"), game.tap("right");
    CHECK(game.get<int>("$gold") == 10);
    CHECK(game.column() == 1);
}

TEST_CASE("the preview changes variables, takes that back with time, and keeps them over a reload") {
    const ScratchFolder folder;
    const std::string yarn =
        "title: A\n---\n<<declare $gone = false>>\n<<declare $n = 1>>\n<<declare $s = \"a\">>\n<<set $s to "
        "\"b\">>\n===\n";
    write_corridor(folder.path(), object("character", "guard", 2, 1, {{"sheet", "villager"}, {"if", "not $gone"}}),
                   yarn);
    Play game(folder.path(), GENERATE(false, true));
    const auto work_until = [&](const auto& holds) {
        for (int round = 0; game.bench.work(), !holds() || game.bench.progress(); ++round) {
            if (round == 150'000) FAIL("it never happened; " << game.bench.error());
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    };
    for (const auto& [name, value] : sim::StoryValues{{"$gone", true}, {"$n", -300}, {"$s", "b"}})
        game.bench.edit_story(name, value);
    game.keys("5 -"), game.tap("right", 2);
    CHECK(game.column() == 3);

    const int last = game.bench.history().frame();
    for (const int frame : {80, last}) {
        game.bench.seek(frame);
        work_until([] { return true; });
        CHECK(game.get<int>("$n") == (frame == last ? -300 : 1));
    }

    write_text(folder / "new", "title: B\n---\n<<declare $a = \"z\">>\n<<declare $b = 9>>\n===\n" + yarn);
    fs::rename(folder / "new", folder / "tale.yarn");
    work_until([&] { return game.bench.build_count() == 1; });
    CHECK(game.bench.story_values() ==
          sim::StoryValues{{"$a", "z"}, {"$b", 9}, {"$gone", true}, {"$n", -300}, {"$s", "b"}});
}

TEST_CASE("a story that goes round for ever lets the game go on") {
    const ScratchFolder folder;
    write_corridor(folder.path(), object("event", "loop", 2, 1, {{"node", "A"}}), "title: A\n---\n<<jump A>>\n===\n");
    Play game(folder.path(), false);
    game.tap("right"), game.keys("300 -"), game.tap("right");
    CHECK(game.column() == 3);
}

TEST_CASE("a mistyped command, node, place or sound is refused with its place") {
    const auto [line, cause] = GENERATE(table<std::string, std::string>({{"<<wlak player left 1>>", "walk"},
                                                                         {"<<warp nowhere>>", "nowhere"},
                                                                         {"<<sound boom>>", "boom"},
                                                                         {"<<face player sideways>>", "sideways"},
                                                                         {"<<if flagg()>>\n<<endif>>", "flagg"}}));
    const ScratchFolder folder;
    write_corridor(folder.path(), "", "title: A\n---\n" + line + "\n===\n");
    CHECK_THAT(msx2kit_fails({"gen", folder.path().string()}),
               Catch::Contains("tale.yarn:3") && Catch::Contains(cause));
}

}  // namespace msx2kit::test
