// The files that a game's code takes in.
#include <catch2/catch.hpp>

#include "cli/games.hpp"
#include "tests/toolchain/small_game.hpp"

namespace msx2kit::test {
namespace fs = std::filesystem;
namespace {

bool has_file(const std::vector<fs::path>& files, const fs::path& file) {
    return std::ranges::any_of(files, [&](const fs::path& each) { return each.lexically_normal() == file; });
}

}  // namespace

TEST_CASE("an old assets.h does not win over the generated one") {
    const std::string place = GENERATE("", "inc/");
    const SmallGame game("#include \"" + place + "lines.h\"\n#if STRING_YES != 1\n#error old\n#endif\n",
                         "sources = ['main.c']\n[strings]\nyes = 'Yes'\n");
    write_text(game / place / "lines.h", "#include \"assets.h\"\n");
    msx2kit_ok({"gen", game.path().string(), "-o", (game / place).string()});
    MapCase({}).write(game.path(), "[code]\nsources = ['main.c']\n[strings]\nadded = 'Added'\nyes = 'Yes'\n");
    CHECK_NOTHROW(game.build_rom());
    CHECK_NOTHROW(game.play_natively());

    game.set_code("#include \"" + place + "lines.h\"\nint wrong = ;\n");
    CHECK_THAT(msx2kit_fails({"build", game.path().string()}), Catch::Contains("main.c:3:"));
}

TEST_CASE("a change to the project's names reaches C that has been compiled before") {
    const SmallGame game("#include \"assets.h\"\n#if STRING_YES != 0\n#error moved\n#endif\n",
                         "sources = ['main.c']\n[strings]\nyes = 'Yes'\n");
    game.build_rom();
    MapCase({}).write(game.path(), "[code]\nsources = ['main.c']\n[strings]\nadded = 'Added'\nyes = 'Yes'\n");
    CHECK_THAT(msx2kit_fails({"build", game.path().string()}), Catch::Contains("moved"));
}

TEST_CASE("each file that the code takes in reaches the ROM, and the preview watches it") {
    const SmallGame game("#include \"inc/tune.h\"\n" + showing("A + B"),
                         "sources = ['main.c', 'named.c', 'z80/more.s']\n");
    write_text(game / "named.c", "#define NAME \"inc/named.h\"\n#include NAME\nconst char named = C;\n");
    write_text(game / "z80/more.s", " .include \"parts/value.txt\"\n_more:: .db VALUE\n");
    write_text(game / "inc/tune.h", "#include \"deep/a.def\"\n#  include <b.h>\n");
    const std::map<std::string, std::string> leads{{"inc/deep/a.def", "#define A "},
                                                   {"b.h", "#define B "},
                                                   {"inc/named.h", "#define C "},
                                                   {"z80/parts/value.txt", "VALUE = "}};
    for (const auto& [file, lead] : leads) write_text(game / file, lead + "1\n");
    use_shared_cache();
    const auto watched = [&] { return cli::cartridge_game(toolchain::load_project(game.path()), {}).files; };
    std::string rom = game.build_rom();
    for (const auto& [file, lead] : leads) {
        INFO(file);
        CHECK(has_file(watched(), game / file));
        const auto date = fs::last_write_time(game / file);
        write_text(game / file, lead + "2\n");
        fs::last_write_time(game / file, date);
        const std::string before = std::exchange(rom, game.build_rom());
        CHECK((rom != before));
    }
}

TEST_CASE("after a failed build the preview watches the header at fault, also one that is missing") {
    const SmallGame game("#include \"inc/tune.h\"\n");
    write_text(game / "inc/tune.h", GENERATE("#include \"new.h\"\n", "#include \"old.h\"\n"));
    write_text(game / "inc/old.h", "int wrong = ;\n");
    const fs::path header = game / "inc" / read_text(game / "inc/tune.h").substr(10, 5);
    use_shared_cache();
    const toolchain::Project project = toolchain::load_project(game.path());
    for (const bool on_z80 : {false, true}) {
        try {
            on_z80 ? cli::cartridge_game(project, {}) : cli::native_game(project, {});
            FAIL("it was built");
        } catch (const asmgen::LoadError& error) {
            CHECK(has_file(error.inputs, header));
        }
    }
}

}  // namespace msx2kit::test
