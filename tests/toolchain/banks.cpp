// Placing code in banks, linking it and finishing the ROM, each on small inputs with known sizes.
#include <fmt/core.h>

#include <catch2/catch.hpp>

#include "asmgen/diagnostic.hpp"
#include "asmgen/mapper_scores.hpp"
#include "tests/support/program.hpp"
#include "toolchain/cartridge/link.hpp"
#include "toolchain/cartridge/placement.hpp"
#include "toolchain/cartridge/rom_image.hpp"
#include "toolchain/cartridge/selection.hpp"

namespace msx2kit::test {
namespace {

using toolchain::Home;
using toolchain::Module;

class Bench {
public:
    /// `assembly` is linked as the runtime's, unless `users` is set.
    Module assemble(const std::string& name, const std::string& assembly, Home home = Home::fixed,
                    bool users = false) const {
        workshop_.write_assembly(name, assembly);
        const toolchain::Finished finished = workshop_.make({name + ".rel"});
        INFO(finished.output);
        REQUIRE(finished.status == 0);
        return {name, name + ".s", toolchain::parse_object(workshop_.read(name + ".rel")), users, home};
    }

    toolchain::CompiledC compile(const std::string& code) const {
        workshop_.write("unit.c", code);
        REQUIRE(workshop_.make({"unit.sizes.rel"}).status == 0);
        return {"unit", "unit.c", workshop_.read("unit.asm"),
                toolchain::parse_object(workshop_.read("unit.sizes.rel"))};
    }

    /// With a stand-in for crt0, which names the areas.
    toolchain::Program link(std::vector<Module> modules, int table_banks) const {
        std::string areas;
        for (const char* area :
             {"CODE", "HOME", "GSINIT", "GSFINAL", "INITIALIZER", "DATA", "INITIALIZED", "BSS", "HEAP", "HEAP_END"})
            areas += fmt::format(".area _{}\n", area);
        modules.insert(modules.begin(), assemble("start", areas));
        return toolchain::link_program(workshop_, modules, table_banks);
    }

private:
    ScratchFolder folder_;
    toolchain::Workshop workshop_{folder_.path()};
};

/// A C function of exactly this many bytes.
std::string function_of_size(const std::string& head, int size) {
    return fmt::format("{}(void) __naked {{\n__asm\n.rept {}\nnop\n.endm\nret\n__endasm;\n}}\n", head, size - 1);
}

/// `size` bytes in `area`, the first of them `mark`, under a label.
std::string block(const std::string& area, const std::string& label, int size, int mark = 0) {
    return fmt::format(".area {}\n{}:: .db {}\n.ds {}\n", area, label, mark, size - 1);
}

std::string area_of(const Module& module, const std::string& symbol) {
    for (const toolchain::Area& area : module.object.areas)
        if (area.symbols.contains(symbol)) return area.name;
    return "none";
}

auto is_at(const std::string& label, int address) {
    return Catch::Contains(fmt::format("DEF {} 0x{:X}\n", label, address));
}

}  // namespace

TEST_CASE("functions fill a bank to its last byte, in their order, and none is split") {
    const Bench bench;
    const auto code = bench.compile(function_of_size("void a", 5000) + function_of_size("void b", 3192) +
                                    function_of_size("void c", 1) + function_of_size("void d", 8192));
    const Module module = bench.assemble("placed", toolchain::place_banked(code, "_CODE"));
    CHECK(module.object.size_of("_BANKED_unit_0") == 8192);
    CHECK(module.object.size_of("_BANKED_unit_1") == 1);
    CHECK(module.object.size_of("_BANKED_unit_2") == 8192);
    CHECK(area_of(module, "_c__body_unit") == "_BANKED_unit_1");

    CHECK_THROWS_WITH(toolchain::place_banked(bench.compile(function_of_size("void huge", 8193)), "_CODE"),
                      Catch::Contains("unit.c") && Catch::Contains("huge is 1 bytes too large"));
}

TEST_CASE("constants and stubs stay where no bank hides them, and only a call within a bank is direct") {
    const Bench bench;
    const auto code =
        bench.compile("const char table[100] = {1};\n" + function_of_size("void far", 8192) +
                      function_of_size("static void near", 10) + function_of_size("static void pointed", 10) +
                      "void (*pointer)(void);\n"
                      "const char* caller(void) { far(); near(); pointer = pointed; return \"text\"; }\n");
    const std::string assembly = toolchain::place_banked(code, "_CODE");
    const Module module = bench.assemble("placed", assembly);
    for (const char* symbol : {"_table", "_far", "_caller"}) CHECK(area_of(module, symbol) == "_CODE");
    CHECK_THAT(assembly, Catch::Contains("call\t_far\n") && Catch::Contains("call\t_near__body_unit\n"));
    CHECK_THAT(assembly, Catch::Contains("\n_pointed:\n") && !Catch::Contains("\n_near:"));
    constexpr int stub = 7, entry_of_a_bank = 5;
    CHECK(module.object.size_of("_CODE") == 100 + 5 + 3 * stub + 2 * entry_of_a_bank);

    const Module flat = bench.assemble("flat", toolchain::place_unbanked(code, "_FIXED"));
    CHECK(flat.object.size_of("_FIXED") == code.sizes.size_of("_TEXT") + code.sizes.size_of("_CONST"));
    CHECK_FALSE(flat.object.references.contains("banked_call"));
}

TEST_CASE("each piece takes the first bank with room, and the banks of the tables stay blank") {
    const Bench bench;
    const Module module =
        bench.assemble("pieces", block("_FIXED", "fixed", 1, 0x11) + block("_BANKED_a", "first", 6000, 0x22) +
                                     block("_BANKED_b", "second", 6000, 0x33) +
                                     block("_BANKED_c", "third", 2192, 0x44) + ".db bank_BANKED_b\n.area _BANKED_d\n");
    const Module more = bench.assemble("more", block("_BANKED_e", "fourth", 2192, 0x55));
    const toolchain::Program program = bench.link({module, more}, 4);
    // Banks 3 to 6 are the tables'. The third piece is a byte too long for what is left of banks 2 and 7.
    CHECK_THAT(program.symbols, is_at("fixed", 0x4000) && is_at("first", 0x28000) && is_at("second", 0x78000) &&
                                    is_at("third", 0x88000) && is_at("fourth", 0x28000 + 6000));
    CHECK(program.image.at(0) == 0x11);
    CHECK(program.image.at(2 * 0x2000) == 0x22);
    CHECK(program.image.at(7 * 0x2000) == 0x33);
    CHECK(program.image.at(8 * 0x2000) == 0x44);
    CHECK(program.image.at(8 * 0x2000 + 2192) == 7);
    CHECK(program.image.at(2 * 0x2000 + 6000) == 0x55);
    CHECK(std::count(&program.image[3 * 0x2000], &program.image[7 * 0x2000], 0xFF) == 4 * 0x2000);

    CHECK_THROWS_WITH(bench.link({module}, 255), Catch::Contains("KB too full"));
}

TEST_CASE("the runtime leaves low RAM where the game needs it, and an overflow says by how much") {
    const Bench bench;
    const Module runtime = bench.assemble("loops", block("_FIXED", "loop", 1000), Home::low);
    const auto link_with = [&](const std::string& area, int size) {
        return bench.link({runtime, bench.assemble("own", block(area, "own", size), Home::fixed, true)}, 1);
    };
    constexpr int low_room = 0x4000 - 0x100;
    const toolchain::Program both = link_with("_CODE", low_room - 1000);
    CHECK_THAT(both.symbols, is_at("loop", 0x100) && is_at("own", 0x100 + 1000));
    CHECK(both.low_ram.used == low_room);
    CHECK_THAT(link_with("_CODE", low_room - 999).symbols, is_at("loop", 0x4000) && is_at("own", 0x100));
    CHECK_THROWS_WITH(link_with("_CODE", low_room + 3),
                      Catch::StartsWith("own.s") && Catch::Contains("3 bytes too many"));
    CHECK_THROWS_WITH(link_with("_DATA", both.ram.room + 5), Catch::Contains("5 bytes too many of variables"));
}

TEST_CASE("the runtime's pages go to low RAM when the game's variables need their room") {
    const Bench bench;
    const Module runtime =
        bench.assemble("loops", block("_FIXED", "loop", 1000) + ".area _PAGES\npage:: .ds 512\n", Home::low);
    const auto link_with = [&](int size) {
        return bench.link({runtime, bench.assemble("own", block("_DATA", "own", size), Home::fixed, true)}, 1);
    };
    const int room = link_with(1).ram.room;
    CHECK_THAT(link_with(room - 512).symbols, is_at("page", 0xC000) && is_at("own", 0xC200) && is_at("loop", 0x100));
    CHECK_THAT(link_with(room).symbols, is_at("page", 0x100) && is_at("own", 0xC000) && is_at("loop", 0x300));
    CHECK_THROWS_WITH(link_with(room + 1), Catch::Contains("1 bytes too many of variables"));
}

TEST_CASE("a module is linked if it is used, and a hook does not bring one in") {
    const Bench bench;
    const auto routine = [&](const std::string& name, const std::string& body, const std::string& when = "") {
        Module module = bench.assemble(name, fmt::format(".area _FIXED\n_{}::\n{}\n", name, body));
        module.when = when;
        return module;
    };
    const std::vector<Module> runtime{routine("boot", "call _base\ncall _extra", "always"), routine("base", "ret"),
                                      routine("extra", "call _deep"), routine("deep", "ret"),
                                      routine("maps", "ret", "maps")};
    const auto selected = [&](const std::string& game, const std::set<std::string>& conditions) {
        std::string names;
        for (const Module& module : toolchain::select_modules(
                 runtime, {bench.assemble("game", game, Home::fixed, true)}, {{"extra", "unfilled_hook"}}, conditions))
            names += module.name + ' ';
        return names;
    };
    CHECK(selected("ret\n", {"always"}) == "boot base game ");
    CHECK(selected("ret\n", {"always", "maps"}) == "boot base maps game ");
    CHECK(selected("call _extra\n", {"always"}) == "boot base extra deep game ");
    CHECK(selected("_deep:: call _deep\n", {"always"}) == "boot base game ");
}

TEST_CASE("a hook that is not filled leads straight to its stand-in") {
    const Bench bench;
    std::vector<Module> runtime{bench.assemble("boot", ".area _FIXED\ncall _extra\n"),
                                bench.assemble("extra", ".area _FIXED\n_extra:: ret\n")};
    runtime[0].when = "always", runtime[1].when = "cycles";
    const auto renamed = [&](const std::set<std::string>& conditions) {
        return toolchain::select_modules(runtime, {}, {{"extra", "_plain"}}, conditions).at(0).renamed;
    };
    CHECK(renamed({"always"}).at("_extra") == "_plain");
    CHECK(renamed({"always", "cycles"}).empty());
}

TEST_CASE("a ROM is padded to a power of two, and outvotes data that looks like another mapper") {
    const auto [banks, padded_banks] = GENERATE(table<int, int>({{4, 8}, {7, 8}, {8, 16}, {9, 16}}));
    asmgen::Bytes image(banks * 0x2000, 1);
    for (int store = 0; store < 50; ++store) std::ranges::copy(asmgen::Bytes{0x32, 0x00, 0x50}, &image[3 * store]);
    const asmgen::Bytes rom = toolchain::finish_rom(image);
    CHECK(std::ssize(rom) == padded_banks * 0x2000);
    CHECK(std::equal(image.begin(), image.end(), rom.begin()));
    CHECK(asmgen::score_mappers(rom).ascii8 > 50);

    image.resize(256 * 0x2000);
    CHECK_THROWS_WITH(toolchain::finish_rom(image), Catch::Contains("too full"));
    for (int store = 50; store < 102; ++store) std::ranges::copy(asmgen::Bytes{0x32, 0x00, 0x68}, &image[3 * store]);
    CHECK((toolchain::finish_rom(image) == image));
}

}  // namespace msx2kit::test
