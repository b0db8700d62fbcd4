// For each rule, a cartridge that breaks it and a near twin that does not.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "host-sim/profile/profiled_machine.hpp"
#include "tests/support/program.hpp"
#include "tests/support/z80_program.hpp"

namespace msx2kit::test {
namespace {

std::filesystem::path cartridge_with(const std::string& code, const std::filesystem::path& rom) {
    Z80Program program;
    program.set(1, 0x20)
        .set(0, 6)
        .set(8, 0x0A)
        .set(2, 0x1F)
        .command(0, 0, 0, 0, 256, 212, 0, 0, 0xC0)
        .wait_for_command();
    program.set(15, 0).set(1, 0x60).aim_vram(0).add(code);
    program.add_apart("long_fill: call start_command / dw 0, 0, 0, 0, 256, 100 / db 0, 0, 0xC0 / ret");
    program.add_apart("recurse: dec b / call nz, recurse / ret");
    return program.assemble(rom);
}

std::vector<sim::Finding> findings_of(const std::string& code) {
    const ScratchFolder folder;
    const auto machine =
        sim::make_profiled_machine(sim::read_rom_file(cartridge_with(code, folder / "rule.rom")), {}, {});
    for (int frame = 0; frame < 12; ++frame) machine->run_frame(0);
    machine->run_past_script();
    return machine->findings();
}

const std::string branch = " / jr z, $ + 2";

}  // namespace

TEST_CASE("each rule of the hardware check finds its fault, and lets the near twin pass") {
    using enum sim::Rule;
    const std::string long_stream = "ld de, 3000 / again: out (0x98), a / ",
                      loop = "dec de / ld a, d / or e / jr nz, again";
    const std::string second_byte = " / ld a, 0x87 / out (0x99), a";
    const auto [rule, breaks, keeps] = GENERATE_REF(table<sim::Rule, std::string, std::string>({
        {vram_too_fast, long_stream + "out (0x98), a / " + loop, long_stream + "nop / out (0x98), a / " + loop},
        {interrupt_splits_write, "out (0x99), a / ei / halt / di" + second_byte,
         "ei / halt / di / out (0x99), a" + second_byte},
        {command_while_busy, "call long_fill / call long_fill",
         "call long_fill / call wait_for_command / call long_fill"},
        {adjust_while_busy, "call long_fill / call set_register / db 1, 0x92",
         "call long_fill / call wait_for_command / call set_register / db 1, 0x92"},
        {ram_unwritten, "ld a, (0xD000) / or a" + branch, "ld (0xD000), a / ld a, (0xD000) / or a" + branch},
        {vram_unwritten, "call set_register / db 0x3F, 0x82", "call set_register / db 0x1F, 0x82"},
        {stack_overflow, "ld sp, 0xD100 / ld (0xD0F0), a / ld b, 20 / call recurse",
         "ld sp, 0xD100 / ld (0xD0F0), a / ld b, 5 / call recurse"},
        {v9958_only, "call set_register / db 3, 0x80 + 26", "call set_register / db 3, 0x80 + 23"},
        {psg_directions, "ld a, 7 / out (0xA0), a / ld a, 0x7F / out (0xA1), a",
         "ld a, 7 / out (0xA0), a / ld a, 0xBF / out (0xA1), a"},
        {fm_too_fast, "out (0x7C), a / out (0x7D), a / ds 14 / out (0x7C), a",
         "out (0x7C), a / out (0x7D), a / ds 13 / inc hl / out (0x7C), a"},
    }));
    CAPTURE(name_of(rule));
    const std::vector<sim::Finding> found = findings_of(breaks);
    REQUIRE_FALSE(found.empty());
    CHECK_FALSE(found.back().is_remark);
    for (const sim::Finding& finding : found) {
        CHECK(finding.rule == rule);
        CHECK(finding.address >> 14 == 1);
        CHECK_FALSE(finding.cure.empty());
    }
    for (const sim::Finding& finding : findings_of(keeps)) FAIL_CHECK(finding.fault);
}

TEST_CASE("a value that was never written counts once it decides something") {
    const std::string at = "ld hl, 0xD000 / ", load = "ld a, (0xD000) / ";
    const std::string store_field = at + "ld c, 5 / rrd / ld a, c / rld / ld a, (hl) / ";
    const std::string merge_field = at + "ld a, 5 / xor (hl) / and 0x0F / xor (hl) / ";
    const std::string moved = load +
                              "ld b, a / push bc / exx / pop de / ex de, hl / ld (0xD100), hl / ld hl, 0xD100 / "
                              "ld de, 0xD200 / ld bc, 2 / ldir / ld iy, 0xD200 / ";
    const auto command = [](int kind) {
        return fmt::format(
            "call set_register / db 32, 0x91 / ld hl, 0xD002 / ld b, 12 / fill: ld (hl), 0 / inc hl / "
            "djnz fill / ld (hl), {} / ld a, 1 / ld (0xD00A), a / ld hl, 0xD000 / ld bc, 0x0F9B / otir",
            kind);
    };
    const std::string in_ram_slot = "ld a, 0x8B / ld hl, 0x4000 / call 0x000C / cp 'A'";
    const std::string scc =
        "ld a, 0x3F / ld (0x9000), a / ld hl, 0x9800 / ld a, (hl) / cpl / ld (hl), a / ld b, (hl) / ";
    const auto [breaks, keeps] = GENERATE_REF(table<std::string, std::string>({
        {store_field + "and 0xF0" + branch, store_field + "and 0x0F" + branch},
        {merge_field + "cp 5" + branch, merge_field + "and 0x0F / cp 5" + branch},
        {load + "and 0xFC / or 2 / bit 2, a" + branch, load + "and 0xFC / or 2 / bit 1, a" + branch},
        {"ld iy, 0xD000 / set 3, (iy) / bit 4, (iy)" + branch, "ld iy, 0xD000 / set 3, (iy) / bit 3, (iy)" + branch},
        {load + "add a, a / add a, a / and 4" + branch, load + "add a, a / add a, a / and 3" + branch},
        {load + "and 0x0F / cp 9 / jr c, $ + 2", load + "and 0x0F / cp 16 / jr c, $ + 2"},
        {load + "and a" + branch, load + "xor a" + branch},
        {load + "rra / sbc a, a" + branch, load + "scf / sbc a, a" + branch},
        {moved + "ld a, (iy + 1) / dec a" + branch, moved + "ld a, (iy) / dec a" + branch},
        {at + "ld a, (hl) / cpl / inc hl / cp (hl)" + branch, at + "ld a, (hl) / cpl / ld (hl), a / cp (hl)" + branch},
        {"ld a, (0x8000) / cp 'A'" + branch, in_ram_slot + branch},
        {scc + "ld a, 0x55 / cp b" + branch, scc + "cp b" + branch},
        {"ld hl, (0xD000) / ld a, (hl)", "ld hl, (0xD000) / inc hl / ld (0xD000), hl"},
        {load + "out (0x98), a", load + "ld (0xD001), a"},
        {command(0xD0), command(0xE0)},
    }));
    CAPTURE(breaks, keeps);
    const std::vector<sim::Finding> found = findings_of(breaks);
    REQUIRE(found.size() == 1);
    CHECK(found[0].rule == sim::Rule::ram_unwritten);
    for (const sim::Finding& finding : findings_of(keeps)) FAIL_CHECK(finding.fault);
}

TEST_CASE("VRAM that shows before it is cleared is a remark at the start, and a failure if it stays") {
    const ScratchFolder folder;
    const std::string show = "call set_register / db 0x3F, 0x82 / call wait_for_blank / call wait_for_blank";
    const std::string clear = " / call start_command / dw 0, 0, 0, 256, 256, 212 / db 0, 0, 0xC0";
    const std::string text =
        msx2kit_ok({"profile", cartridge_with(show + clear, folder / "cleared.rom").string(), "--frames", "9"});
    CHECK_THAT(text,
               Catch::Contains("Remark, while the program starts: vram-unwritten") && Catch::Contains("is clean"));
    CHECK_THAT(msx2kit_fails({"profile", cartridge_with(show, folder / "left.rom").string(), "--frames", "9"}),
               Catch::Contains("vram-unwritten: frame 120"));
}

TEST_CASE("findings are waived by rule and function, or by a baseline that outlives edits") {
    const ScratchFolder folder;
    const std::string rom = (folder / "game.rom").string(), baseline = (folder / "baseline.txt").string();
    const auto build = [&](const std::string& calls, int padding) {
        const std::string fault = "ld a, 7 / out (0xA0), a / out (0xA1), a / ret / ";
        cartridge_with(fmt::format("{} / jr $ / ds {} / old: {} new: {}", calls, padding, fault, fault), rom);
    };
    const auto with = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"profile", rom, "--frames", "8"});
        return arguments;
    };
    build("call old", 0);
    CHECK_THAT(msx2kit_ok(with({"--waive", "psg-directions"})), Catch::Contains("Waived: psg-directions in old"));
    msx2kit_ok(with({"--waive", "ram-unwritten", "--waive", "psg-directions:old"}));
    msx2kit_fails(with({"--waive", "psg-directions:new"}));
    CHECK_THAT(msx2kit_fails(with({"--waive", "psg"})), Catch::Contains("no rule 'psg'"));
    msx2kit_ok(with({"--write-baseline", baseline}));

    build("call old", 50);
    write_text(baseline, "\xEF\xBB\xBF# ours\r\n\r\n" + read_text(baseline));
    msx2kit_ok(with({"--baseline", baseline}));
    CHECK_THAT(msx2kit_fails(with({"--write-baseline", baseline})), Catch::Contains("in the way"));
    write_text(baseline, "# ours\r  # and\rpsg-directions:old\r");
    msx2kit_ok(with({"--baseline", baseline}));
    build("call old / call new", 50);
    CHECK_THAT(msx2kit_fails(with({"--baseline", baseline})),
               Catch::Contains("1 finding") && Catch::Contains("in new"));
}

}  // namespace msx2kit::test
