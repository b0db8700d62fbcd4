// The profiler's figures, on programs whose costs can be counted by hand.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "host-sim/profile/profiled_machine.hpp"
#include "tests/support/flat_game.hpp"
#include "tests/support/program.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::test {
namespace {

constexpr int count_t_states = 8 + 99 * 14 + 9 + 11;

/// `loop` runs for ever, and may call `count`.
std::filesystem::path looping(const std::string& loop, const ScratchFolder& folder, const std::string& routines = "") {
    Z80Program program;
    program.add("ei / forever: " + loop + " / jp forever").add_apart("count: ld b, 100 / djnz $ / ret / " + routines);
    return program.assemble(folder / "loop.rom");
}

nlohmann::json figures_of(const std::filesystem::path& target, std::vector<std::string> options) {
    options.insert(options.begin(), {"profile", target.string(), "--json"});
    return nlohmann::json::parse(msx2kit_ok(options));
}

nlohmann::json function_in(const nlohmann::json& figures, const std::string& name) {
    for (const nlohmann::json& function : figures["functions"])
        if (function["name"] == name) return function;
    throw std::runtime_error("the profile lacks " + name);
}

}  // namespace

TEST_CASE("the profile counts T-states with the MSX's wait, by function") {
    const ScratchFolder folder;
    const sim::Profile profile =
        sim::profile_rom(looping("halt / call count", folder), std::vector<sim::Keys>(12), {}, 2);
    const auto count = std::ranges::find(profile.functions, "count", &sim::FunctionCost::name);
    REQUIRE(count != profile.functions.end());
    CHECK(count->calls == 10);
    CHECK(count->worst_call == count_t_states);
    CHECK(count->inclusive == 10 * count_t_states);
    CHECK(profile.frames[0].length == 59'736);
    CHECK(profile.frames[0].idle > 50'000);
}

TEST_CASE("a loop that only polls for the blank is idle, and frames that it never reaches are missed") {
    const std::string wait =
        GENERATE("ld hl, 0xFC9E / ld a, (hl) / same: cp (hl) / jr z, same",
                 "di / in a, (0x99) / clear: in a, (0x99) / rla / jr nc, clear", "di / call wait_for_blank",
                 "di / blank: ld a, 2 / call status / ld (0xC100), a / and 0x40 / jr nz, blank / "
                 "picture: ld a, 2 / call status / ld l, a / bit 6, l / jr z, picture");
    CAPTURE(wait);
    const ScratchFolder folder;
    const auto profile_with = [&](const std::string& work) {
        return sim::profile_rom(looping(wait + " / " + work, folder), std::vector<sim::Keys>(14), {}, 2).frames;
    };
    for (const sim::FrameCost& frame : profile_with("call count")) {
        CHECK(frame.busy() > count_t_states);
        CHECK(frame.busy() < (wait.find("0xC100") == std::string::npos ? 3'500 : 40'000));
        CHECK_FALSE(frame.missed);
    }
    const auto late = profile_with("ld bc, 5000 / call delay");  // two frames and a half
    CHECK(std::ranges::count(late, true, &sim::FrameCost::missed) == 8);
}

TEST_CASE("loops that count, write or wait for a command are busy") {
    const std::string loop = GENERATE("dec a / jr nz, $ - 1", "ld hl, 0xFC00 / inc (hl) / xor a", "out (0x98), a / nop",
                                      "di / call start_command / dw 0, 0, 0, 0, 256, 999 / db 0, 0, 0x80 / "
                                      "runs: ld a, 2 / call status / rra / jr c, runs");
    CAPTURE(loop);
    const ScratchFolder folder;
    Z80Program program;
    program.set(0, 6).add("forever: " + loop + " / jp forever");
    const sim::Profile profile = sim::profile_rom(program.assemble(folder / "busy.rom"), std::vector<sim::Keys>(4));
    CHECK_FALSE(profile.ever_waited);
    for (const sim::FrameCost& frame : profile.frames) CHECK((frame.idle == 0 && frame.missed));
}

TEST_CASE("the user names a loop as idle by its label or its addresses") {
    const ScratchFolder folder;
    const auto rom = looping("call 0x7000 / call count", folder,
                             "stir: inc de / ret / ds 0x7000 - $ / "
                             "wait: ld hl, 0xFC9E / ld a, (hl) / call stir / cp (hl) / jr z, $ - 4 / ret");
    CHECK(figures_of(rom, {"--frames", "9"})["idle"]["mean"] == 0);
    for (const char* name : {"wait", "0x7000", "0x7004-0x7009"}) {
        const nlohmann::json figures = figures_of(rom, {"--frames", "9", "--idle", name});
        CHECK(figures["idle"]["worst"] > 57'000);
        CHECK(figures["missed_frames"].empty());
    }
    CHECK_THAT(msx2kit_fails({"profile", rom.string(), "--idle", "wiat"}), Catch::Contains("'wiat'"));
}

TEST_CASE("symbol files of sdcc, sjasm and pasmo name the same function") {
    const std::string text = GENERATE("DEF _count 0x7000\n", "count\t\tEQU 07000H\n00000001\tEQU 07002H\n",
                                      "\xEF\xBB\xBF; names\r\ncount: equ 00007000h\r\ncount.loop: equ 00007002h\r\n",
                                      "SIZE: EQU 0x00017002\ncount: EQU 0x00007000\n", "count: equ $7000 ; glass\n",
                                      "start: equ $4010\rcount: equ $7000\r");
    const sim::Symbols symbols(text, "names.sym");
    CHECK(sim::describe(symbols, {0x7002, sim::Device::cartridge}) == "count+0x2");
    CHECK(sim::describe(symbols, {0x7002, sim::Device::cartridge, 1}) == "count+0x2");
}

TEST_CASE("a function's figures agree through banked calls, waits and interrupts") {
    const std::string padding = "__asm\n.ds 5000\n__endasm;";  // so that each gets a bank of its own
    const FlatGame game(fmt::format(R"(#include "msx2kit.h"
        volatile uint16_t sum;
        void leaf(uint16_t a, uint16_t b, uint16_t c) {{ sum += a + b + c; if (sum != 1) return; {0} }}
        void middle(void) {{ for (uint8_t n = 0; n < 20; ++n) leaf(2, 4, 6); if (sum != 1) return; {0} }}
        void game_frame(void) {{ middle(); game_wait(1); middle(); if (sum != 1) return; {0} }}
        )",
                                    "\n" + padding));
    const nlohmann::json figures = figures_of(game.folder(), {"--from", "100", "--frames", "300"});
    std::int64_t own = 0;
    for (const nlohmann::json& function : figures["functions"]) {
        CAPTURE(function.dump());
        const std::int64_t calls = function["calls"], total = function["total"], worst = function["worst_call"];
        CHECK(function["own"] <= total);
        CHECK(worst <= total);
        CHECK(total <= calls * worst);
        own += function["own"].get<std::int64_t>();
    }
    CHECK(own / 200 == figures["busy"]["mean"]);
    const nlohmann::json leaf = function_in(figures, "leaf"), middle = function_in(figures, "middle");
    CHECK(function_in(figures, "banked_return")["calls"] >= 4'000);
    CHECK(function_in(figures, "game_frame")["calls"] == 101);
    CHECK(middle["calls"].get<int>() == Approx(200).margin(1));
    CHECK(leaf["calls"].get<int>() == Approx(4'000).margin(1));
    // The first and the last frame cut a call at nearly the same place.
    CHECK(leaf["total"].get<int>() == Approx(4'000 * leaf["worst_call"].get<int>()).margin(100));
    CHECK(middle["total"].get<int>() == Approx(200 * middle["worst_call"].get<int>()).margin(100));
}

TEST_CASE("the trace has each call within its caller, and lasts as long as the frames") {
    const ScratchFolder folder;
    const auto rom = looping("halt / call twice", folder, "twice: call count / jp count");
    figures_of(rom, {"--from", "2", "--frames", "12", "--trace", (folder / "trace.json").string()});
    std::map<int, std::vector<std::pair<std::string, double>>> open;
    std::map<std::string, std::vector<long>> lengths;  // in T-states, by caller and name
    const nlohmann::json trace = nlohmann::json::parse(read_text(folder / "trace.json"));
    for (const nlohmann::json& event : trace["traceEvents"]) {
        if (event["ph"] == "B") open[event["tid"]].emplace_back(event["name"], event["ts"]);
        if (event["ph"] != "E") continue;
        auto& stack = open[event["tid"]];
        const auto [name, start] = stack.back();
        stack.pop_back();
        CHECK(name == event["name"].get<std::string>());
        const double t_states = (event["ts"].get<double>() - start) * 3.579545;
        lengths[(stack.empty() ? "" : stack.back().first) + '/' + name].push_back(std::lround(t_states));
    }
    CHECK(lengths["twice/count"] == std::vector<long>(20, count_t_states));
    CHECK(lengths["/frame 11"] == std::vector<long>{59'736});
    for (const auto& [track, stack] : open) CHECK(stack.empty());
}

}  // namespace msx2kit::test
