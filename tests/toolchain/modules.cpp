// The runtime's modules: which may use which, which a cartridge holds, and where.
#include <fmt/core.h>

#include <catch2/catch.hpp>
#include <regex>

#include "tests/support/png_files.hpp"
#include "tests/support/ticks.hpp"
#include "tests/toolchain/small_game.hpp"
#include "toolchain/cartridge/header_values.hpp"
#include "toolchain/cartridge/runtime.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::test {
namespace {

const std::map<std::string, int> row_of_subject{
    {"tables", 0}, {"hardware", 0}, {"fade", 1},  {"map", 1},     {"text", 1}, {"sound", 1}, {"scroll", 2},
    {"actors", 3}, {"screen", 4},   {"world", 5}, {"picture", 1}, {"save", 6}, {"stage", 6}, {"story", 7}};

bool may_use(const std::filesystem::path& user, const std::filesystem::path& used) {
    const std::string from = user.parent_path().filename(), to = used.parent_path().filename();
    return from == to || to == "tables" || row_of_subject.at(to) < row_of_subject.at(from);
}

std::vector<std::filesystem::path> files_of_subjects() {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / "game"))
        if (entry.is_regular_file() && entry.path().parent_path().filename() != "game") files.push_back(entry.path());
    return files;
}

std::vector<toolchain::Module> compiled_runtime() {
    use_shared_cache();
    const ScratchFolder folder;
    return toolchain::add_runtime(toolchain::Workshop(folder.path()));
}

/// The first figure after `label` in what `build` prints, and the second.
std::pair<int, int> use_of(const std::string& report, const std::string& label) {
    std::smatch match;
    REQUIRE(std::regex_search(report, match, std::regex(label + R"( *(\d+) (?:of (\d+)|bytes of code))")));
    return {std::stoi(match[1]), match[2].matched ? std::stoi(match[2]) : 0};
}

int pixels_of_entry_15(const SmallGame& game, bool on_z80) {
    const auto machine = start_game(game.path(), on_z80);
    for (int frame = 0; frame < 150; ++frame) machine->run_frame(0);
    return static_cast<int>(std::ranges::count(machine->vdp().frame().pixels, shown_colour(15)));
}

}  // namespace

TEST_CASE("a subject includes only the headers of those below it") {
    const std::vector<std::filesystem::path> files = files_of_subjects();
    const std::regex include(R"re(^\s*[#.]include\s+"([^"]+)")re");
    int includes = 0;
    for (const std::filesystem::path& file : files) {
        const std::string text = read_text(file);
        for (const std::string_view line : toolchain::lines_of(text)) {
            std::cmatch match;
            if (line.find("include") == std::string::npos ||
                !std::regex_search(line.begin(), line.end(), match, include))
                continue;
            const auto header =
                std::ranges::find(files, std::filesystem::path(match.str(1)), &std::filesystem::path::filename);
            CAPTURE(file, line);
            if (header != files.end()) CHECK(may_use(file, *header));
            ++includes;
        }
    }
    CHECK(includes > 100);
}

TEST_CASE("a subject reaches those above it only through hooks") {
    const std::vector<toolchain::Module> modules = compiled_runtime();
    const std::map<std::string, std::string> hooks = toolchain::read_module_list().hooks;
    std::map<std::string, const toolchain::Module*> owners;
    for (const toolchain::Module& module : modules)
        for (const std::string& name : module.object.definitions()) owners[name] = &module;
    for (const auto& [hook, unfilled] : hooks) CHECK(owners.contains('_' + hook));
    for (const toolchain::Module& module : modules) {
        for (const std::string& name : module.object.references) {
            if (!owners.contains(name) || hooks.contains(name.substr(1))) continue;
            CAPTURE(module.source, name);
            CHECK(may_use(module.source, owners[name]->source));
        }
    }
}

TEST_CASE("no assembly has its own copy of a constant that a header defines") {
    std::string headers;
    for (const auto& [name, text] : toolchain::runtime_headers())
        if (name.ends_with(".h")) headers += text;
    for (const std::filesystem::path& file : files_of_subjects()) {
        if (file.extension() != ".s" && file.extension() != ".inc") continue;
        for (const std::string& name : toolchain::capital_names_in(read_text(file)).defined) {
            CAPTURE(file, name);
            for (const std::string& form : {"#define " + name + ' ', ") " + name + ';', ' ' + name + " = "})
                CHECK(headers.find(form) == std::string::npos);
        }
    }
}

TEST_CASE("a game may use every name of the runtime's that msx2kit.h does not declare") {
    std::string declared;
    for (const char* header : {"msx2kit.h", "vdp.h", "hardware.h", "host.h"}) {
        declared +=
            std::regex_replace(toolchain::runtime_headers().at(header), std::regex(R"(/\*([^*]|\*[^/])*\*/)"), "");
    }
    std::string variables, filling;
    for (const toolchain::Module& module : compiled_runtime()) {
        for (const std::string& symbol : module.object.definitions()) {
            const std::string name = symbol.substr(1);
            if (symbol[0] != '_' || symbol.find("__") != std::string::npos ||
                toolchain::find_identifier(declared, name) != std::string::npos)
                continue;
            variables += fmt::format("uint8_t {};\n", name);
            filling += fmt::format("{} = 3;\n", name);
        }
    }
    REQUIRE_THAT(variables,
                 Catch::Contains(" world;") && Catch::Contains(" subject;") && Catch::Contains(" frame_count;"));
    const SmallGame game("", "sources = ['main.c', 'names.c']\n");
    write_text(game / "names.c",
               "#include \"msx2kit.h\"\n" + variables + "uint8_t keys_read_too(void) {\n" + filling + "return 1; }\n");
    game.set_code(
        "extern uint8_t world, subject, frame_count;\nuint8_t keys_read_too(void);\n"
        "void game_start(void) { keys_read_too(); game_wait(3); screen_fill(0, 0, world + subject + frame_count, 9, "
        "15); }");
    CHECK(pixels_of_entry_15(game, false) == 81);
    CHECK(pixels_of_entry_15(game, true) == 81);
}

TEST_CASE("a cartridge holds only the modules that its project and its C use") {
    const ScratchFolder folder;
    write_indexed_png(folder / "logo.png", 16, 16, std::vector<std::uint8_t>(256, 7));
    const auto symbols_after = [&](const std::string& more) {
        write_text(folder / "msx2kit.toml", "name = 'game'\n[title]\nimage = 'logo.png'\n" + more);
        const std::string report = msx2kit_ok({"build", folder.path().string()});
        if (more.empty()) CHECK(use_of(report, "ASCII8:").first < 8192);
        return read_text(folder / "out/game.noi");
    };
    using Catch::Contains;
    CHECK_THAT(symbols_after(""), Contains("_fade_tick") && !Contains("_scroll_") && !Contains("_text_draw"));
    write_text(folder / "main.c",
               "#include \"msx2kit.h\"\nvoid game_start(void) { screen_print_ascii(0, 0, \"A\"); }\n");
    CHECK_THAT(symbols_after("[code]\nsources = ['main.c']\n"), Contains("_text_draw") && !Contains("_scroll_") &&
                                                                    !Contains("_dialogue_say") &&
                                                                    !Contains("_random_next"));

    MapCase({}).write(folder.path());
    msx2kit_ok({"build", folder.path().string(), "-o", (folder / "map.rom").string()});
    CHECK_THAT(read_text(folder / "map.noi"),
               Contains("_scroll_tick") && !Contains("_fade_tick") && !Contains("_text_draw"));
}

TEST_CASE("a new project leaves 6 KB of fixed code and 6 KB of RAM") {
    const ScratchFolder folder;
    msx2kit_ok({"new", folder.path().string()});
    const std::string report = msx2kit_ok({"build", folder.path().string()});
    for (const char* label : {"Fixed code:", "\nRAM:"}) {
        const auto [used, room] = use_of(report, label);
        CHECK(room - used >= 6 * 1024);
    }
}

TEST_CASE("the runtime gives way to a game that fills low RAM or RAM, and makes every call of version 0.1") {
    std::string calls;
    for (const char* name : {"game_wait",
                             "game_wait_for_space",
                             "key_held",
                             "key_pressed",
                             "map_load",
                             "map_warp",
                             "map_show",
                             "map_current",
                             "tile_get",
                             "tile_is_solid",
                             "tile_set",
                             "object_column",
                             "object_row",
                             "object_actor",
                             "camera_follow",
                             "camera_pan_to",
                             "camera_cut",
                             "camera_x",
                             "camera_y",
                             "actor_create",
                             "actor_remove",
                             "actor_place",
                             "actor_walk",
                             "actor_move",
                             "actor_face",
                             "actor_set_sheet",
                             "actor_set_speed",
                             "actor_animate",
                             "actor_set",
                             "actor_x",
                             "actor_y",
                             "actor_facing",
                             "actor_is_walking",
                             "actor_touches",
                             "actor_in_front",
                             "dialogue_say",
                             "dialogue_choose",
                             "screen_clear",
                             "picture_show",
                             "picture_fade_in",
                             "picture_fade_out",
                             "screen_fill",
                             "screen_print",
                             "screen_print_ascii",
                             "screen_print_number",
                             "text_colors",
                             "palette_set",
                             "palette_fade_out",
                             "palette_fade_in",
                             "random_seed",
                             "random_next",
                             "random_below",
                             "data_size",
                             "data_copy",
                             "data_at",
                             "psg_write",
                             "vdp_take"})
        calls += fmt::format("(void (*)(void)){}, ", name);
    const auto with_constants = [&](int bytes) {
        return fmt::format(
            "const uint8_t table[{0}] = {{[{0} - 1] = 5}};\nvoid (*const calls[])(void) = {{{1}}};\nvolatile uint16_t "
            "last = {0} - 1;\n{2}",
            bytes, calls, showing("(tile_set(2, 2, !tile_get(2, 2)), game_wait(3), table[last])"));
    };
    const SmallGame game(with_constants(15'700), "sources = ['main.c']\n[strings]\nhello = 'Hello'\n");
    CHECK(pixels_of_entry_15(game, true) == 5 * 9);
    game.set_code(with_constants(1'000) + "uint8_t variables[6 * 1024];");
    CHECK(pixels_of_entry_15(game, true) == 5 * 9);
    game.set_code(with_constants(16'200));
    CHECK_THAT(msx2kit_fails({"build", game.path().string()}), Catch::Contains("bytes too many of constants"));
}

}  // namespace msx2kit::test
