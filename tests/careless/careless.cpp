// Random projects whose C calls everything in random order, held against the model. See docs/testing.md.
#include <fmt/format.h>

#include <catch2/catch.hpp>
#include <iostream>
#include <regex>

#include "host-sim/png.hpp"
#include "tests/careless/director.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::careless {
namespace {

namespace fs = std::filesystem;

constexpr int frames_a_seed = 3000, seeds_in_ci = 5;

/// The C is the same for every seed, so in one folder it is compiled once.
toolchain::Project prepare(const Plan& plan, const fs::path& folder) {
    const fs::path here = test::source_folder() / "tests/careless";
    write_project(plan, folder);
    test::write_text(folder / "main.c", test::read_text(here / "game.c"));
    test::write_text(folder / "mailbox.h", test::read_text(here / "mailbox.h"));
    test::write_text(folder / "saves.inc", test::read_text(here / "saves.inc"));
    test::write_text(folder / "calls.inc", calls_in_c());
    return toolchain::load_project(folder);
}

std::string keep_pictures(const WrongFrame& wrong, const std::string& name) {
    const fs::path folder = test::msx2kit_program().parent_path() / "careless";
    for (const auto& [ending, frame] : {std::pair{"-seen.png", &wrong.seen}, {"-allowed.png", &wrong.nearest}}) {
        const std::vector<std::uint8_t> png = sim::encode_png(frame->pixels, vdp::Frame::width);
        test::write_text(folder / (name + ending), std::string(png.begin(), png.end()));
    }
    return fmt::format("\npictures: {}-seen.png and -allowed.png", (folder / name).string());
}

bool is_chosen(const std::string& mode) {
    const char* chosen = std::getenv("MSX2KIT_MODE");
    return chosen == nullptr || (chosen == std::string("rom")) == (mode == "rom");
}

void play(const Plan& plan, unsigned seed, Console console, const std::string& mode) {
    Director director(seed);
    std::optional<Model> model;
    Trace trace(std::move(console), {[&] { return director.keys(*model); },
                                     [&](int news) { return director.order(*model, news); }, seed % 3 == 0 ? 8000 : 0});
    Model& game = model.emplace(plan, trace);
    std::string fault;
    try {
        game.play(frames_a_seed);
    } catch (const WrongFrame& wrong) {
        fault = wrong.what() + keep_pictures(wrong, fmt::format("{}-{}", seed, mode));
    } catch (const std::exception& error) {
        fault = error.what();
    }
    INFO(fmt::format("seed {}, {}, frame {}: {}\n{}\nthe last calls:\n{}", seed, mode, game.frame, fault,
                     describe(plan), fmt::join(game.last_calls, "\n")));
    CHECK(fault.empty());
}

}  // namespace

TEST_CASE("every call of msx2kit.h is in the list") {
    const std::string header = test::read_text(test::source_folder() / "game/msx2kit.h");
    const std::regex declaration(R"(\*/ [\w* ]+ (\w+)\(.*\);)");
    int count = 0;
    for (std::sregex_iterator match(header.begin(), header.end(), declaration); match != std::sregex_iterator();
         ++match) {
        INFO("add " << match->str(1) << " to tests/careless/calls.cpp");
        CHECK(std::ranges::count(all_calls(), match->str(1), &Call::name) == 1);
        ++count;
    }
    CHECK(count >= std::ssize(all_calls()) - 1);
}

TEST_CASE("a careless game shows only whole and right frames, gets the right results, and goes on ticking") {
    const char* chosen_count = std::getenv("MSX2KIT_SEEDS");
    const unsigned first = test::chosen_seed(),
                   count = chosen_count != nullptr ? std::stoul(chosen_count) : seeds_in_ci;
    const test::ScratchFolder folder;
    test::use_shared_cache();
    for (unsigned seed = first; seed < first + count; ++seed) {
        // A sanitizer ends the program on the spot.
        std::cout << "seed " << seed << '\n' << std::flush;
        Plan plan = random_plan(seed);
        const toolchain::Project project = prepare(plan, folder.path());
        if (is_chosen("native")) play(plan, seed, native_console(project, plan.hz), "native");
        if (is_chosen("rom")) play(plan, seed, cartridge_console(project, plan.hz), "rom");
    }
}

}  // namespace msx2kit::careless
