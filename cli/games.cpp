#include "cli/games.hpp"

#include <fmt/core.h>

#include <limits>
#include <set>

#include "asmgen/files.hpp"
#include "asmgen/read/inputs.hpp"
#include "host-sim/native/game_process.hpp"
#include "host-sim/profile/profiled_machine.hpp"
#include "toolchain/cartridge.hpp"
#include "toolchain/native_library.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::cli {
namespace fs = std::filesystem;
namespace {

void describe(sim::Game& game, const toolchain::Project& project) {
    game.name = project.assets.name;
    game.assets = std::make_shared<asmgen::Assets>(project.assets);
    game.story = project.tables.story;
    game.files = project.assets.inputs;
    game.save_file = sim::usual_save_file(project.assets.project_file.parent_path(), toolchain::usual_rom(project));
}

/// Tells of each line of the game's once, however often it is run or replayed.
auto ignored_call_reporter(const toolchain::Library& library, const PlayOptions& options) {
    struct Seen {
        std::set<std::vector<std::uintptr_t>> stacks;
        std::set<std::string> places;
    };
    return [library, warn = options.warn, seen = std::make_shared<Seen>()](const std::string& why,
                                                                           const std::vector<std::uintptr_t>& stack) {
        if (!warn || !seen->stacks.insert(stack).second) return;
        const Place place = toolchain::locate_in_users_code(library, stack).first;
        const std::string where = fmt::format("{}:{}", place.file.string(), place.line);
        if (seen->places.insert(where).second) warn(fmt::format("{}: warning: {}", where, why));
    };
}

/// The generated header is left out of the digest: it changes with a map's objects, and a saved map is no change of
/// code.
void add_code(sim::Game& game, const toolchain::Project& project, const std::vector<fs::path>& includes) {
    game.files.insert(game.files.end(), includes.begin(), includes.end());
    std::vector<fs::path> files = includes;
    for (const asmgen::NamedFile& source : project.assets.code.sources) files.push_back(source.file);
    for (const fs::path& file : files) {
        if (file.filename() == "assets.h" || !fs::is_regular_file(file)) continue;
        const std::string text = asmgen::read_file(file);
        game.code += toolchain::digest_of(text);
        for (const char* call : {"keyboard_held", "keyboard_pressed"})
            game.reads_keyboard |= file.filename() != "msx2kit.h" && text.find(call) != std::string::npos;
    }
}

sim::GameLibrary for_game_process(const toolchain::Library& library, const PlayOptions& options) {
    return {library.file, library.sanitized ? toolchain::sanitizer_runtime() : "",
            std::bind_front(toolchain::locate_in_users_code, library), ignored_call_reporter(library, options)};
}

sim::RuntimeCode for_this_process(const toolchain::Library& library, const PlayOptions& options) {
    sim::RuntimeCode code = sim::load_library(library.file);
    code.ignored = [code, report = ignored_call_reporter(library, options)](const std::string& why) {
        const sim::CallStack stack(code);
        report(why, {stack.offsets().begin(), stack.offsets().end()});
    };
    return code;
}

sim::StartMachine start_from(const sim::RomMachine& at_init, const sim::Symbols& symbols, bool profiled) {
    return [at_init, symbols, profiled](const std::optional<GamePlace>& resume) -> std::unique_ptr<sim::Machine> {
        // The window shows one frame's figures, and every snapshot would copy the rest.
        constexpr int keep_no_frames = std::numeric_limits<int>::max();
        auto machine = std::make_unique<sim::RomMachine>(at_init);
        if (resume) machine->resume_at(*resume);
        if (profiled) return sim::make_profiled_machine(*machine, symbols, keep_no_frames);
        machine->finish_frame();
        return machine;
    };
}

sim::Game boot_game(const fs::path& rom, const PlayOptions& options, sim::Booter* booter) {
    sim::Booter own(options.machine);
    sim::RomFile file = sim::read_rom_file(rom, options.mapper);
    const sim::Symbols symbols = sim::read_symbols_beside(rom);
    return {.name = rom.stem().string(),
            .start = start_from((booter ? *booter : own).boot(std::move(file), symbols), symbols, options.profiled),
            .files = {rom},
            .save_file = sim::usual_save_file(rom.parent_path(), rom)};
}

}  // namespace

bool is_rom_file(const fs::path& target) {
    return !fs::is_directory(target) && target.has_extension() ? asmgen::extension_of(target) != ".toml"
                                                               : fs::is_regular_file(target);
}

void refuse_language_of_rom(const std::filesystem::path& target, const std::string& language) {
    if (is_rom_file(target) && !language.empty())
        throw Error({target}, "a ROM file has the language that it was built in",
                    "leave out --language, or name the project");
}

sim::Game native_game(const toolchain::Project& project, const PlayOptions& options) {
    sim::Game game;
    describe(game, project);
    const auto in_this_process = [&](const sim::RuntimeCode& code) -> sim::StartNative {
        return [tables = project.tables.image(), code](const sim::MachineOptions& machine) {
            return sim::make_runtime_machine(tables, machine, code);
        };
    };
    sim::StartNative start;
    if (project.assets.code.sources.empty()) {
        start = in_this_process(sim::built_in_runtime());
    } else {
        const toolchain::Library library = toolchain::build_library(project, options.sanitize);
        add_code(game, project, library.inputs);
        start = options.in_process
                    ? in_this_process(for_this_process(library, options))
                    : sim::start_in_game_process(for_game_process(library, options), project.tables.image());
    }
    game.start = [start, machine = options.machine](const std::optional<GamePlace>& resume) {
        sim::MachineOptions resumed = machine;
        resumed.resume = resume;
        return start(resumed);
    };
    return game;
}

sim::Game cartridge_game(const fs::path& rom, const PlayOptions& options) {
    sim::Game game = boot_game(rom, options, nullptr);
    game.reads_keyboard = true;
    return game;
}

sim::Game cartridge_game(const toolchain::Project& project, const PlayOptions& options, sim::Booter* booter) {
    const toolchain::Cartridge cartridge = toolchain::build_cartridge(project);
    sim::Game game = boot_game(cartridge.rom, options, booter);
    describe(game, project);
    add_code(game, project, cartridge.includes);
    return game;
}

}  // namespace msx2kit::cli
