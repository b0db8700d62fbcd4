// Faults in the code that sdcc writes. Which of the games would meet one depends on its version; the listings
// are 4.5's.
#include "toolchain/cartridge/wrong_code.hpp"

#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "tests/support/ticks.hpp"
#include "tests/toolchain/small_game.hpp"

namespace msx2kit::test {
namespace {

using toolchain::is_past_mending;
using toolchain::mended;

std::ptrdiff_t pixels_drawn_by(const std::string& code) {
    const SmallGame game(code);
    const auto machine = start_game(game.path(), true);
    for (int frame = 0; frame < 100; ++frame) machine->run_frame(0);
    return std::ranges::count(machine->vdp().frame().pixels, shown_colour(15));
}

/// Step 6, for a byte in A that lives until step `last`.
std::string step_with_global(const char* sign, int last) {
    return fmt::format(
        ";ic:6: \tiTemp4 [k10 lr6:7 so:0]{{ ia0}}{{_Bool fixed}} = _shown [k9 lr0:0 so:0]{{ ia0}}{{unsigned-char "
        "fixed}} {} "
        "iTemp1 [k4 lr5:{} so:0]{{ ia0}}{{unsigned-char fixed}}[a ]\n",
        sign, last);
}

}  // namespace

TEST_CASE("a variable that becomes a bool spoils no other argument") {
    CHECK(pixels_drawn_by(R"(uint16_t wide = 256; uint8_t narrow = 2, width = 20;
        static void bar(bool is_high, uint8_t length) { screen_fill(0, is_high ? 0 : 9, length, 1, 15); }
        void game_start(void) { screen_clear(); bar(wide, width + 1); wide = 0; bar(wide, narrow + 1); })") == 21 + 3);
}

TEST_CASE("a byte that is compared with a variable is still there after it") {
    const std::string test =
        GENERATE("if (length != shown) bar(length);", "if (length == shown) { if (is_on) bar(1); } else bar(length);");
    CHECK(pixels_drawn_by(R"(uint8_t shown = 7, base = 20, is_on;
        static void bar(uint8_t length) { screen_fill(0, 0, length, 1, 15); }
        uint16_t show(uint16_t more) { const uint8_t length = base + (more >> 8); )" +
                          test + R"( return more; }
        void game_start(void) { screen_clear(); show(0x300); })") == 23);
}

TEST_CASE("a compare with a variable spoils no other part of the sum") {
    CHECK(pixels_drawn_by(R"(struct { uint8_t x, y; } spot = {1, 3}; uint8_t width = 2, other = 4;
        static void bar(uint8_t height) { screen_fill(0, 0, width, height, 15); }
        uint8_t widen(void) { width ^= (0xFF >> spot.y % 8) + (other != spot.x); bar(spot.x); return spot.y; }
        void game_start(void) { screen_clear(); widen(); })") == 34);
}

TEST_CASE("a constant is shifted right by the count that it is given") {
    CHECK(pixels_drawn_by(R"(uint8_t packed[] = {0x19, 0xC0}, fives[2];
        void unpack(uint8_t* next, uint8_t left) {
            for (uint8_t bit = 0; left; --left) {
                uint8_t value = 0;
                for (uint8_t n = 0; n != 5; ++n, ++bit) value += value + !!(packed[bit / 8] & 0x80 >> bit % 8);
                *next++ = value;
            }
        }
        void game_start(void) { screen_clear(); unpack(fives, 2); screen_fill(0, 0, fives[0], fives[1], 15); })") ==
          3 * 7);
}

TEST_CASE("a choice between a constant and a remainder has both branches in a loop") {
    CHECK(pixels_drawn_by(R"(uint8_t first = 2;
        static void bar(uint8_t row, uint8_t length) { screen_fill(0, row, length, 1, 15); }
        void game_start(void) {
            screen_clear();
            for (uint8_t row = 0; row != 5; ++row) bar(row, row < first ? 10 : row % 8);
        })") == 10 + 10 + 2 + 3 + 4);
}

TEST_CASE("interrupts come back on after a critical block, also when one comes as it begins") {
    CHECK(pixels_drawn_by(R"(static volatile uint8_t blanks, rounds;
        void game_sound(void) { ++blanks; }
        void game_start(void) {
            screen_clear();
            for (blanks = 0; blanks < 50;) __critical { ++rounds; }
            screen_fill(0, 0, 7, 1, 15);
        })") == 7);
}

TEST_CASE("a game's own inline assembly is left as it is") {
    const SmallGame game(R"(
        #ifdef __SDCC
        void mine(void) __naked {
            __asm
            sub a, (hl)
            jp NZ, 0x1234
            ret
            __endasm;
        }
        #else
        void mine(void) {}
        #endif
        void game_start(void) { mine(); })");
    CHECK(game.build_rom().find("\x96\xC2\x34\x12\xC9") != std::string::npos);
}

TEST_CASE("only a SUB that compares a byte that is needed again becomes a CP") {
    const std::string code = "\tld\thl, #_shown\n\tsub\ta, (hl)\n\tret\tZ\n";
    CHECK(mended(step_with_global("==", 8) + code) == "\tld\thl, #_shown\n\tcp\ta,(hl)\n\tret\tZ\n");
    CHECK(mended(step_with_global("==", 6) + code) == code);
    CHECK(mended(step_with_global("-", 8) + code) == code);
    const std::string later = "\tcp\ta, c\n\tret\tZ\n" + code;
    CHECK(mended(step_with_global("==", 8) + later) == later);

    const std::string compare = step_with_global("==", 8) + "\tsub\ta, (hl)\n\tjr\tNZ, 00102$\n";
    CHECK_FALSE(is_past_mending(compare + "\tcall\t_bar\n"));
    CHECK(is_past_mending(compare + "\tor\ta, c\n"));
    CHECK(is_past_mending(compare + "\tld\tc, a\n"));
}

TEST_CASE("a compare through HL is wrong only where a value lives on in H or L") {
    const auto byte_in = [](const char* name, int last) {
        return fmt::format(";ic:2: \tiTemp0 [k3 lr2:{} so:0]{{ ia0}}{{char fixed}}[{} ] = 0x1 {{literal}}\n", last,
                           name);
    };
    const std::string step = step_with_global("==", 6), code = "\tld\thl, #_shown\n\tsub\ta, (hl)\n";
    CHECK(toolchain::compare_spoils_hl(byte_in("l", 9) + step + code));
    CHECK_FALSE(toolchain::compare_spoils_hl(byte_in("l", 6) + step + code));
    CHECK_FALSE(toolchain::compare_spoils_hl(byte_in("iyl", 9) + step + code));
    CHECK_FALSE(toolchain::compare_spoils_hl(byte_in("l", 9) + step + "\tpush\thl\n" + code));
    CHECK_FALSE(toolchain::compare_spoils_hl(byte_in("l", 9) + "; Function next\n" + step + code));
}

TEST_CASE("A is kept while zeros are stored between a shift's count and its loop") {
    const std::string stores = "\txor\ta, a\n\tld\t-2 (ix), a\n", shift = "00145$:\n\tsra\t-2 (ix)\n\trr\t-3 (ix)\n";
    const std::string loop =
        GENERATE_COPY("\tinc\ta\n\tjp\t00146$\n" + shift + "00146$:\n\tdec\ta\n", shift + "\tdec\ta\n");
    CHECK(is_past_mending(stores + loop));
    CHECK(mended(stores + loop) == "\tpush\taf\n" + stores + "\tpop\taf\n" + loop);
    const std::string counts_in_b = stores + shift + "\tdjnz\t00145$\n", counts_later = stores + "\tld\ta, c\n" + loop;
    for (const std::string& sound : {counts_in_b, counts_later}) {
        CHECK_FALSE(is_past_mending(sound));
        CHECK(mended(sound) == sound);
    }
}

}  // namespace msx2kit::test
