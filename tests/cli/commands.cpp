// The command line.
#include <catch2/catch.hpp>
#include <iterator>
#include <nlohmann/json.hpp>
#include <numeric>
#include <sstream>

#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/png_files.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {
namespace fs = std::filesystem;

TEST_CASE("verify fails where the preview and the ROM differ") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path(), "[code]\nsources = ['main.c']\n");
    write_text(folder / "main.c",
               "#include \"msx2kit.h\"\nvoid game_start(void) { screen_fill(9, 5, sizeof(int), 1, 15); }\n");
    CHECK_THAT(msx2kit_fails({"verify", folder.path().string()}),
               Catch::Contains("native and rom differ") && Catch::Contains("x = 43, y = 29"));
    CHECK(fs::exists(folder / "out/verify_rom.png"));
}

TEST_CASE("verify fails where ROM mode and openMSX differ") {
    // The simulated clock always starts in 1990. There this routine gives 0, as it does in the native preview.
    const ScratchFolder folder;
    MapCase({}).write(folder.path(), "[code]\nsources = ['main.c', 'decade.s']\n");
    write_text(folder / "decade.s",
               "_decade::\n ld a, #13\n out (0xB4), a\n ld a, #8\n out (0xB5), a\n ld a, #12\n"
               " out (0xB4), a\n in a, (0xB5)\n and #15\n dec a\n ret\n");
    write_text(folder / "main.c",
               "#include \"msx2kit.h\"\nuint8_t decade(void);\nvoid game_start(void) { screen_fill(0, 0, 9, 9, "
               "decade()); }\n");
    CHECK_THAT(msx2kit_fails({"verify", folder.path().string()}), Catch::Contains("rom and openmsx differ"));
}

TEST_CASE("verify names the packages that an openMSX with only OpenGL needs to run with no display") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    write_text(folder / "keys.txt", "30 -");
    write_text(folder / "bin/openmsx", "#!/bin/sh\n[ \"$1\" = --version ] && echo openMSX 20.0\n");
    fs::permissions(folder / "bin/openmsx", fs::perms::owner_all);
    use_shared_cache();
    const toolchain::Finished finished = toolchain::run({{msx2kit_program().string(), "verify", "--input", "keys.txt"},
                                                         folder.path(),
                                                         {{"PATH", (folder / "bin:").string() + std::getenv("PATH")}}});
    CHECK(finished.status == 1);
    CHECK_THAT(finished.output, Catch::Contains("apt-get install libegl1"));
}

TEST_CASE("verify passes where speed 2 has to pause") {
    const ScratchFolder folder;
    MapCase({.movement = "grid", .speed = 2}).write(folder.path());
    CHECK_THAT(msx2kit_ok({"verify", folder.path().string()}), Catch::Contains("the hardware check is clean"));
}

TEST_CASE("a changed asset reaches the ROM whatever its date, and an unchanged project gives the same bytes") {
    const ScratchFolder folder;
    const auto build = [&] {
        return msx2kit_ok({"build", folder.path().string()}), read_text(folder / "out/game.rom");
    };
    MapCase({}).write(folder.path());
    const std::string first = build();
    const auto date = fs::last_write_time(folder / "tiles.png");
    MapCase({.seed = 2}).write(folder.path());
    for (const char* name : {"tiles.png", "hero.png", "field.map"}) fs::last_write_time(folder / name, date);
    CHECK(build() != first);
    MapCase({}).write(folder.path());
    CHECK(build() == first);
}

TEST_CASE("Makefile.msx builds a project whose path make could not take as a target") {
    const ScratchFolder folder;
    const fs::path project = folder / "a b$(shell touch x);'c";
    MapCase({}).write(project);
    use_shared_cache();
    run_ok({{"make", "-f", (source_folder() / "Makefile.msx").string(), "PROJECT=" + project.string(),
             "MSX2KIT=" + msx2kit_program().string()},
            folder.path()});
    CHECK(read_text(project / "out/game.rom").starts_with("AB"));
    CHECK_FALSE(fs::exists(folder / "x"));
}

TEST_CASE("a missing tool is named with its package") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    for (const auto& [command, package] : {std::pair{"build", "sdcc"}, {"run", "openmsx cbios"}}) {
        const auto finished =
            toolchain::run({{msx2kit_program().string(), command}, folder.path(), {{"PATH", folder.path().string()}}});
        CHECK(finished.status == 1);
        CHECK_THAT(finished.output, Catch::Contains(package) && Catch::Contains("apt"));
    }
    // A project with no C needs no compiler.
    CHECK(
        toolchain::run(
            {{msx2kit_program().string(), "preview", "--headless"}, folder.path(), {{"PATH", folder.path().string()}}})
            .status == 0);
}

TEST_CASE("headless, the preview writes a film as long as its script, and a GIF of the same pictures and length") {
    const ScratchFolder folder;
    MapCase model({});
    model.write(folder.path());
    write_text(folder / "walk.txt", "\xEF\xBB\xBF# a walk\r\n100 -\r\n\r\n10 right+down  \r\n10 -");
    msx2kit_ok({"preview", folder.path().string(), "--headless", "--input", (folder / "walk.txt").string(), "--film",
                (folder / "film").string(), "--gif", (folder / "walk.gif").string()});
    for (int tick = 0; tick < 10; ++tick) model.press(sim::key::right | sim::key::down);
    CHECK(std::distance(fs::directory_iterator(folder / "film"), {}) == 120);
    CHECK(difference(film_frame(folder / "film", 119), model.picture()).empty());

    run_ok({{"convert", "walk.gif", "-coalesce", "-delete", "0--2", "PNG24:00000.png"}, folder.path()});
    CHECK(difference(film_frame(folder.path(), 0), model.picture()).empty());
    std::istringstream delays(run_ok({{"identify", "-format", "%T ", "walk.gif"}, folder.path()}));
    CHECK(std::accumulate(std::istream_iterator<int>(delays), {}, 0) == Approx(200).margin(2));
}

TEST_CASE("profile gives its figures as JSON, and fails over a budget") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    const std::vector<std::string> command{"profile", folder.path().string(), "--from", "100"};
    const auto with = [&](std::vector<std::string> more) {
        return more.insert(more.begin(), command.begin(), command.end()), more;
    };
    const auto figures = nlohmann::json::parse(msx2kit_ok(with({"--json"})));
    const int worst = figures["busy"]["worst"];
    CHECK(figures["frame_length"] == 59'736);
    CHECK(figures["missed_frames"].empty());
    CHECK(figures["findings"].empty());
    CHECK_THAT(msx2kit_ok(with({"--budget", std::to_string(worst)})), Catch::Contains("interrupt_on_line"));
    CHECK_THAT(msx2kit_fails(with({"--budget", std::to_string(worst - 1)})), Catch::Contains("the budget is"));
}

TEST_CASE("bad input gets one message with the file, the place, the cause and a way out, and spoils no output") {
    const std::string map = "[[map]]\nfile = 'field.map'\ntiles = 'tiles.png'\n";
    const auto [file, text, place, cause] = GENERATE_REF(table<std::string, std::string, std::string, std::string>({
        {"msx2kit.toml", "[title]\nimage = 'gone.png'\n", "msx2kit.toml:2", "gone.png"},
        {"tiles.png", "\x89PNG\r\n\x1A\n", "tiles.png", "cut off"},
        {"field.map", "2 3\n0\n111\n11\n", "field.map:4", "the row has 2 tiles"},
        {"field.map", "2 3\n0\n1 1 1\n1 77 1\n", "field.map:4:3", "77"},
        {"msx2kit.toml", "[title]\nimage = 'hero.png'\nramps = [[1, 2], [1, 2, 3]]\n", "msx2kit.toml:3",
         "ramp 2 has 3"},
        {"msx2kit.toml", "[title]\nimage = 'hero.png'\nmesh = [[0, 0], [1, 1], [1, 0]]\n", "msx2kit.toml:3", "[0, 1]"},
        {"msx2kit.toml", map + "[player]\nstart = [40, 0]\n", "msx2kit.toml:5", "outside the map"},
        {"msx2kit.toml", "[title]\nimage = 'colours.png'\nreduce = false\n", "msx2kit.toml:2", "32 colours"},
        {"msx2kit.toml", map + "egde = 'wrap'\n", "msx2kit.toml:4", "edge"},
        {"msx2kit.toml", "[title\n", "msx2kit.toml:1", "error"},
    }));
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    std::vector<std::uint32_t> colours(32);
    for (std::uint32_t n = 0; n < colours.size(); ++n) colours[n] = (n % 8 * 36) << 24 | (n / 8 * 72) << 16 | 0xFF;
    write_rgba_png(folder / "colours.png", 32, 1, colours);
    msx2kit_ok({"build", folder.path().string()});
    const std::string rom = read_text(folder / "out/game.rom"), tables = read_text(folder / "out/field.s");

    write_text(folder / file, text);
    const std::string message = msx2kit_fails({"build", folder.path().string()});
    CHECK_THAT(message,
               Catch::StartsWith((folder / place).string()) && Catch::Contains(cause) && Catch::Contains("help:"));
    CHECK(message.find("error:") == message.rfind("error:"));
    CHECK(message.find('\x1B') == std::string::npos);
    CHECK(read_text(folder / "out/game.rom") == rom);
    CHECK(read_text(folder / "out/field.s") == tables);
}

}  // namespace msx2kit::test
