// The real window, on an X server of the test's own.
#include <fmt/core.h>
#include <signal.h>  // NOLINT: kill is not in <csignal>

#include <algorithm>
#include <catch2/catch.hpp>
#include <cstring>
#include <future>
#include <thread>

#include "asmgen/read/png.hpp"
#include "host-sim/input_script.hpp"
#include "host-sim/picture.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/map_case.hpp"
#include "tests/support/program.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::test {
namespace {

/// The limit only ends a test that has failed, so it is far beyond what the busiest machine takes.
template <typename Condition>
bool comes_true(Condition holds) {
    for (int round = 0; round < 3000; ++round, std::this_thread::sleep_for(std::chrono::milliseconds(50)))
        if (holds()) return true;
    return false;
}

/// A program in the background, which is ended with its owner.
class Background {
public:
    Background(toolchain::Command command) {  // NOLINT: takes a braced command
        command.arguments.insert(command.arguments.begin(),
                                 {"sh", "-c", R"(echo $$ > "$0"; exec "$@" 3> "$0.out")", (folder_ / "id").string()});
        finished_ = std::async(std::launch::async, toolchain::run, command);
        comes_true([&] { return std::filesystem::exists(folder_ / "id.out"); });
        id_ = std::stoi(read_text(folder_ / "id"));
    }
    ~Background() {
        if (finished_.valid()) kill(id_, SIGTERM);
    }
    /// What it has written to descriptor 3.
    std::string said() const { return read_text(folder_ / "id.out"); }
    toolchain::Finished wait() { return finished_.get(); }

private:
    ScratchFolder folder_;
    std::future<toolchain::Finished> finished_;
    int id_ = 0;
};

class Preview {
public:
    explicit Preview(const std::vector<std::string>& arguments, const std::string& sound_driver = "disk")
        : program_(command_for(arguments, sound_driver)) {
        window_ = x({"timeout", "300", "xdotool", "search", "--sync", "--onlyvisible", "--name", "msx2kit"});
        window_.resize(window_.find('\n'));
        x({"xdotool", "windowfocus", "--sync", window_});
    }

    void press(const std::string& key) { x({"xdotool", "key", key}); }
    asmgen::Image screen() {
        x({"import", "-window", window_, "-define", "png:compression-level=0",
           "PNG24:" + (folder_ / "screen.png").string()});
        return asmgen::parse_png(read_text(folder_ / "screen.png"), "");
    }
    /// The window's top left, a third as large. The slider may cover the lowest lines, so they are left black.
    vdp::Frame picture() {
        const asmgen::Image image = screen();
        vdp::Frame frame;
        for (int at = 0; at < 320 * 220; ++at) {
            const asmgen::Pixel& pixel = image.at(at % 320 * 3, at / 320 * 3);
            frame.pixels[at] = sim::to_colour({pixel.red, pixel.green, pixel.blue});
        }
        return frame;
    }
    bool comes_to_show(const vdp::Frame& frame) {
        return comes_true([&] { return picture() == frame; });
    }
    /// Up to `count` of the latest samples that the sound device has played, at 48 kHz.
    std::vector<std::int16_t> heard(std::size_t count) const {
        const std::string bytes = std::filesystem::exists(folder_ / "sound") ? read_text(folder_ / "sound") : "";
        std::vector<std::int16_t> samples(std::min(count, bytes.size() / 2));
        if (!samples.empty())
            std::memcpy(samples.data(), &bytes[2 * (bytes.size() / 2 - samples.size())], 2 * samples.size());
        return samples;
    }
    toolchain::Finished quit() { return x({"xdotool", "keydown", "ctrl+q"}), program_.wait(); }

private:
    std::map<std::string, std::string> display() const {
        REQUIRE(comes_true([&] { return server_.said().ends_with('\n'); }));
        return {{"DISPLAY", fmt::format(":{}", std::stoi(server_.said()))}, {"SDL_VIDEODRIVER", "x11"}};
    }
    toolchain::Command command_for(std::vector<std::string> arguments, const std::string& sound_driver) const {
        use_shared_cache();
        arguments.insert(arguments.begin(), {msx2kit_program().string(), "preview"});
        auto environment = display();
        environment.insert({{"SDL_AUDIODRIVER", sound_driver}, {"SDL_DISKAUDIOFILE", (folder_ / "sound").string()}});
        return {arguments, {}, environment};
    }
    std::string x(std::vector<std::string> arguments) { return run_ok({std::move(arguments), {}, display()}); }

    ScratchFolder folder_;
    Background server_{{{"Xvfb", "-displayfd", "3", "-noreset", "-screen", "0", "1600x900x24"}}};
    Background program_;
    std::string window_;
};

}  // namespace

TEST_CASE("the window shows a saved file, and a broken one's error") {
    const ScratchFolder folder;
    const MapCase first({}), second({.seed = 2});
    first.write(folder.path());
    Preview preview({folder.path().string()});
    REQUIRE(preview.comes_to_show(first.picture()));
    second.write(folder.path());
    REQUIRE(preview.comes_to_show(second.picture()));

    write_text(folder / "tiles.png", "half written");
    CHECK(comes_true([&] { return preview.screen().at(950, 10).same_colour(asmgen::opaque(0x801010)); }));
    first.write(folder.path());
    CHECK(preview.comes_to_show(first.picture()));
    const toolchain::Finished finished = preview.quit();
    CHECK(finished.status == 0);
    CHECK_THAT(finished.output, Catch::Contains("tiles.png: error"));
}

TEST_CASE("the window steps back and forwards to the same pixels, and saves what it shows") {
    const ScratchFolder folder;
    MapCase({}).write(folder.path());
    write_text(folder / "walk.txt", "200000 right+down\n");
    std::vector<std::string> arguments{folder.path().string(), "--input", (folder / "walk.txt").string()};
    if (GENERATE(false, true)) arguments.emplace_back("--rom");
    write_text(folder / "msx2kit.toml",
               "[[map]]\nfile = 'field.map'\ntiles = 'tiles.png'\nedge = 'wrap'\n[player]\nmovement = 'free'\n");
    Preview preview(arguments);
    vdp::Frame now;
    int changes = 0;
    REQUIRE(comes_true([&] { return !(std::exchange(now, preview.picture()) == now) && ++changes > 12; }));
    // Keys are handled in order, so once the file is there the game has paused, on that picture.
    preview.press("p");
    preview.press("F12");
    REQUIRE(comes_true([&] { return std::filesystem::exists(folder / "out/game-001.png"); }));
    std::filesystem::rename(folder / "out/game-001.png", folder / "00000.png");
    now = film_frame(folder.path(), 0);
    REQUIRE(preview.comes_to_show(now));

    preview.press("comma");
    CHECK(comes_true([&] { return !(preview.picture() == now); }));
    preview.press("period");
    CHECK(preview.comes_to_show(now));
}

TEST_CASE("the window gives a game the keys that it reads, and saves them in a script") {
    const bool reads_letters = GENERATE(false, true);
    const ScratchFolder folder;
    const MapCase model({});
    model.write(folder.path(), "[code]\nsources = ['main.c']\n");
    write_text(folder / "main.c",
               fmt::format("#include \"msx2kit.h\"\nvoid game_frame(void) {{ if ({}) screen_clear(); }}",
                           reads_letters ? "keyboard_pressed(KEYBOARD_P)" : "key_pressed(KEY_M)"));
    Preview preview({folder.path().string()});
    REQUIRE(preview.comes_to_show(model.picture()));
    preview.press("z");
    preview.press(reads_letters ? "p" : "m");
    REQUIRE(comes_true([&] { return !(preview.picture() == model.picture()); }));
    preview.press("F8");
    REQUIRE(comes_true([&] { return std::filesystem::exists(folder / "out/game-001.txt"); }));
    CHECK(preview.quit().status == 0);
    sim::Keys all = 0;
    for (const sim::Keys keys : sim::read_input_script(folder / "out/game-001.txt")) all |= keys;
    CHECK(sim::format_input_script({&all, 1}) == (reads_letters ? "1 p+z\n" : "1 m\n"));
}

TEST_CASE("each panel is hidden until its key is pressed") {
    const ScratchFolder folder;
    const MapCase model({});
    model.write(folder.path());
    Preview preview({folder.path().string(), "--rom"});
    REQUIRE(preview.comes_to_show(model.picture()));
    for (const char* key : {"F2", "F3", "F4", "F5", "F6", "F7", "F10"}) {
        CAPTURE(key);
        CHECK(comes_true([&] { return preview.screen().width == 960; }));
        preview.press(key);
        CHECK(comes_true([&] {
            const asmgen::Image screen = preview.screen();
            return screen.width > 1300 &&
                   std::ranges::count_if(crop(screen, {960, 30, 340, 100}).pixels,
                                         [](const asmgen::Pixel& pixel) { return pixel.red > 200; }) > 100;
        }));
        preview.press(key);
    }
    CHECK(preview.quit().status == 0);
}

TEST_CASE("a cartridge is heard at its pitch, unless it is muted or paused") {
    const ScratchFolder folder;
    Z80Program program;
    for (const auto& [number, value] : {std::pair{7, 0xBE}, {0, 56}, {8, 15}})
        program.add(fmt::format("ld a, {} / out (0xA0), a / ld a, {} / out (0xA1), a", number, value));
    Preview preview({program.assemble(folder / "tone.rom").string()});
    // 1,997.5 Hz crosses zero 80 times in a fiftieth of a second.
    const auto sounds = [&] {
        const std::vector<std::int16_t> samples = preview.heard(960);
        int crossings = 0;
        for (std::size_t n = 1; n < samples.size(); ++n) crossings += (samples[n] < 0) != (samples[n - 1] < 0) ? 1 : 0;
        return crossings == 80 && std::ranges::max(samples) > 4000;
    };
    for (const char* key : {"ctrl+m", "Pause"}) {
        CAPTURE(key);
        REQUIRE(comes_true(sounds));
        preview.press(key);
        CHECK(comes_true([&] { return std::ranges::count(preview.heard(24'000), 0) == 24'000; }));
        preview.press(key);
    }
    CHECK(comes_true(sounds));
}

TEST_CASE("with no sound device the preview says so, and runs") {
    const ScratchFolder folder;
    const MapCase model({});
    model.write(folder.path());
    Preview preview({folder.path().string()}, "none");
    CHECK(preview.comes_to_show(model.picture()));
    const toolchain::Finished finished = preview.quit();
    CHECK(finished.status == 0);
    CHECK_THAT(finished.output, Catch::Contains("there is no sound"));
}

}  // namespace msx2kit::test
