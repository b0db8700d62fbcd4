// The examples and the template, as their documents say to use them.
#include <catch2/catch.hpp>

#include "cli/openmsx.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/profile/profiled_machine.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/program.hpp"
#include "tests/support/ticks.hpp"

namespace msx2kit::test {
namespace fs = std::filesystem;
namespace {

/// So that no test writes to the checkout.
fs::path copy_of_example(const ScratchFolder& folder, const std::string& name) {
    for (const fs::path& part : {fs::path("examples") / name, fs::path("templates/starter")}) {
        fs::create_directories(folder / part);
        for (const auto& entry : fs::directory_iterator(source_folder() / part))
            if (entry.path().filename() != "out")
                fs::copy(entry.path(), folder / part / entry.path().filename(), fs::copy_options::recursive);
    }
    return folder / "examples" / name;
}

vdp::Frame last_frame_in_openmsx(const fs::path& rom, const std::vector<sim::Keys>& keys) {
    const ScratchFolder film;
    cli::film_in_openmsx({rom}, keys, film.path());
    return film_frame(film.path(), static_cast<int>(keys.size()) - 1);
}

vdp::Frame last_frame_natively(const fs::path& project, const std::vector<sim::Keys>& keys) {
    const auto machine = start_game(project, false);
    for (const sim::Keys held : keys) machine->run_frame(held);
    return machine->vdp().frame();
}

}  // namespace

TEST_CASE("the assembly example fades the title in from the sjasm tables") {
    const ScratchFolder folder;
    const fs::path example = copy_of_example(folder, "fade-asm"), out = folder / "out";
    const fs::path starter = example / "../../templates/starter";
    msx2kit_ok({"gen", starter.string(), "--syntax", "sjasm", "-o", out.string()});
    run_ok({{"pasmo", "-I", out.string(), (example / "fade.asm").string(), (out / "fade.rom").string()}});
    const std::vector<sim::Keys> wait(230);
    cli::film_in_openmsx({out / "fade.rom"}, wait, out);

    // Every step that the runtime shows, in order.
    write_text(starter / "msx2kit.toml", "[title]\nimage = 'title.png'\n");
    const auto machine = start_game(starter, false);
    int steps = 0, frame = 0;
    machine->set_tick_hooks({.checkpoint = [&] { ++steps; }});
    for (int played = 0; played < 230 && steps < 90; ++played) {
        const int before = steps;
        machine->run_frame(0);
        if (steps == before) continue;
        while (!(film_frame(out, frame) == machine->vdp().frame())) REQUIRE(++frame < std::ssize(wait));
    }
    CHECK(steps == 90);
}

TEST_CASE("the plain sdcc example fades and scrolls in openMSX") {
    const ScratchFolder folder;
    const fs::path plain = copy_of_example(folder, "plain-sdcc"), rom = plain / "out/plain.rom";
    use_shared_cache();
    fs::create_symlink(msx2kit_program(), folder / "msx2kit");
    run_ok({{"make", "-j2", "MSX2KIT=../../msx2kit"}, plain});
    std::vector<sim::Keys> keys(230);
    CHECK(difference(last_frame_in_openmsx(rom, keys), last_frame_natively(plain, keys)).empty());

    // A player at [7, 5] sees from (0, -8).
    keys = sim::parse_input_script("230 -\n2 space\n90 -\n37 right+down\n9 -", "");
    const vdp::Frame scrolled = last_frame_in_openmsx(rom, keys);
    CHECK(sim::profile_rom(rom, keys).findings.empty());
    write_text(plain / "msx2kit.toml",
               read_text(plain / "msx2kit.toml") + "[player]\nstart = [7, 5]\nmovement = 'free'\n");
    keys = sim::parse_input_script("230 -\n2 space\n90 -\n37 right+down\n8 down\n9 -", "");
    CHECK_THAT(difference(scrolled, last_frame_natively(plain, keys)), Catch::Equals(""));
}

TEST_CASE("new writes a project that builds, and never overwrites a file") {
    const ScratchFolder folder;
    const std::string project = (folder / "my game; ゲーム").string();
    msx2kit_ok({"new", project});
    CHECK_THAT(msx2kit_ok({"verify", project, "--hz", "50"}), Catch::Contains("agree on all"));
    write_text(fs::path(project) / "main.c", "mine");
    CHECK_THAT(msx2kit_fails({"new", project}), Catch::Contains("error:"));
    CHECK(read_text(fs::path(project) / "main.c") == "mine");
}

TEST_CASE("new copies an example game, and names those that there are") {
    const ScratchFolder folder;
    msx2kit_ok({"new", (folder / "mine").string(), "--example", "quest"});
    CHECK(read_text(folder / "mine/msx2kit.toml") == read_text(source_folder() / "examples/quest/msx2kit.toml"));
    CHECK_FALSE(fs::exists(folder / "mine/out"));
    msx2kit_ok({"gen", (folder / "mine").string()});
    CHECK_THAT(msx2kit_fails({"new", (folder / "other").string(), "--example", "plain-sdcc"}),
               Catch::Contains("quest"));
    CHECK_FALSE(fs::exists(folder / "other"));
}

}  // namespace msx2kit::test
