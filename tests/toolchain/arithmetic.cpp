// Expressions that some version of sdcc gets wrong by itself.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "tests/support/ticks.hpp"
#include "tests/toolchain/small_game.hpp"
#include "toolchain/cartridge/byte_casts.hpp"
#include "toolchain/cartridge/remainders.hpp"
#include "toolchain/cartridge/signed_bytes.hpp"

namespace msx2kit::test {
namespace {

/// None depends on the width of int.
std::vector<std::string> risky_bodies() {
    std::vector<std::string> bodies{"return w - (v + 31) + 5;", "return w - (v - 31) - 5;",
                                    "return 100 + (w - (n - 31));", "return (base + m + (uint8_t)(n / 10)) - base;"};
    bodies.emplace_back("int8_t s = n; byte = s >> 3; return byte + (s | 255);");
    bodies.emplace_back(
        "pair.down = m; byte = (&pair)->down >> 2; w = byte; byte = (int8_t)n >> (m & 3); return w + byte;");
    for (const char* context : {"return {} + m;", "w += {}; return w;", "return (base + {} + 3) - base;",
                                "return (w & 255) - {};", "return ({} + 300) >> 1;"})
        for (const char* type : {"uint8_t", "signed char", "Byte"})
            for (const char* operand : {"(w << 3)", "(m * n)", "(n - w)", "((uint8_t)w << 4)", "-n", "~n"})
                bodies.push_back(fmt::format(fmt::runtime(context), fmt::format("({}){}", type, operand)));
    return bodies;
}

}  // namespace

TEST_CASE("casts to bytes and sums with constants give the same on the Z80 as with the host's compiler") {
    const std::vector<std::string> bodies = risky_bodies();
    std::string code =
                    "typedef uint8_t Byte;\nuint8_t room[1024], *base = room + 256;\nuint16_t v;\nuint8_t "
                    "byte;\nstruct { int8_t up, down; } pair;\n",
                names;
    for (std::size_t n = 0; n < bodies.size(); ++n) {
        code += fmt::format("uint16_t f{}(uint8_t n, uint8_t m, uint16_t w) {{ (void)n, (void)m, (void)w; {} }}\n", n,
                            bodies[n]);
        names += fmt::format("f{}, ", n);
    }
    // Each function gets two lines of the screen, with a bar for each byte of a checksum of its results.
    const SmallGame game(code + "uint16_t (*const all[])(uint8_t, uint8_t, uint16_t) = {" + names + R"(};
        void game_start(void) {
            screen_clear();
            for (uint8_t f = 0; f != sizeof all / sizeof *all; ++f) {
                uint16_t sum = 0;
                for (uint8_t n = 0; n != 16; ++n) v = n * 77u, sum = sum * 31u + all[f](n * 17, 250 - n * 13, n * 4099u);
                screen_fill(0, 2 * f, 1 + (sum & 255), 1, 15);
                screen_fill(0, 2 * f + 1, 1 + (sum >> 8), 1, 15);
            }
            for (;;) game_wait(1);
        })");
    const auto last_frame = [&](bool on_z80) {
        const auto machine = start_game(game.path(), on_z80);
        for (int frame = 0; frame < 300; ++frame) machine->run_frame(0);
        return machine->vdp().frame().pixels;
    };
    const auto native = last_frame(false), rom = last_frame(true);
    for (std::size_t n = 0; n < bodies.size(); ++n) {
        INFO(bodies[n]);
        const auto lines = [&](const auto& pixels) { return std::span(pixels).subspan((24 + 2 * n) * 320, 2 * 320); };
        CHECK(std::ranges::count(lines(native), shown_colour(15)) >= 2);
        CHECK(std::ranges::equal(lines(native), lines(rom)));
    }
}

TEST_CASE("only operands with a signed byte are widened") {
    const std::string names =
        "typedef signed char tiny; typedef unsigned char byte; tiny a, *b, c[2] = {1, 2}, d; byte u;\n"
        "tiny f(tiny e, byte v) { byte w, x; } typedef struct { tiny g; } pair;\n";
    const auto widened = [&](const std::string& code) {
        return toolchain::widen_signed_bytes(names + code).substr(names.size());
    };
    for (const std::string operand : {"a", "*b", "c[u]", "d", "f(u, 1)", "e", "p->g", "(tiny)u", "(u ? a : 1)"})
        CHECK(widened("u = " + operand + ">> 1;") == "u = " + operand + " +0 >> 1;");
    for (const char* code :
         {"a = u >> 1;", "u = (byte)v >> x >> a;", "a >>= 1;", "u = a || 255;", "u = a > 1;", "f(a, u >> 1);"})
        CHECK(widened(code) == code);
}

TEST_CASE("only remainders that may end a branch are padded") {
    CHECK(toolchain::pad_remainders("a = b ? c % 8 : (d % (1 << e % 2));") ==
          "a = b ? c % 8  +0: (d % (1 << e % 2) +0);");
    for (const char* code : {"a = b ? 1 : 2; c = d % 8;", "a = b ? c % 8 * 2 : d % e[1];", "a = b ? (c %= d) : 1;",
                             "a ? b % (c", "a ? b %"})
        CHECK(toolchain::pad_remainders(code) == code);
}

TEST_CASE("only casts to byte types are doubled") {
    const std::string types = "typedef unsigned char byte, *bytes; typedef byte small; typedef int big;\n";
    const auto kept = [&](const std::string& code) {
        return toolchain::keep_byte_casts(types + code).substr(types.size());
    };
    CHECK(kept("x = (small)(a + b);") == "x = (small)(const small)(a + b);");
    CHECK(kept("x = (const char)-a;") == "x = (const char)( char)-a;");
    CHECK(kept("x = (byte\n# 7 \"a.c\"\n)~a;") == "x = (byte\n# 7 \"a.c\"\n)(const byte)~a;");
    CHECK(kept("int f(int byte) { return (byte) - 1; } int x = (byte)-1;") ==
          "int f(int byte) { return (byte) - 1; } int x = (byte)(const byte)-1;");
    for (const char* code : {"x = (bytes)(a + b) + (big)(c) + (byte*)(d);", "x = sizeof(byte) - 1;", "void f(byte);",
                             "s = \"\\\"(byte)(a)\"; c = '\"';", "__asm ex af, af' ; (byte)(a)\n __endasm;",
                             "void f(void) { int a, byte = 2; a = (byte) + 1; }", "x = (byte){3};", "x = (byte"})
        CHECK(kept(code) == code);
}

}  // namespace msx2kit::test
