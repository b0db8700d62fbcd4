#include "toolchain/cartridge.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/outputs.hpp"
#include "asmgen/write/names.hpp"
#include "toolchain/cartridge/change_room.hpp"
#include "toolchain/cartridge/link.hpp"
#include "toolchain/cartridge/rom_image.hpp"
#include "toolchain/cartridge/runtime.hpp"
#include "toolchain/cartridge/selection.hpp"
#include "toolchain/cartridge/stalls.hpp"
#include "toolchain/cartridge/users_code.hpp"
#include "toolchain/save_use.hpp"
#include "toolchain/strings.hpp"
#include "toolchain/video_use.hpp"

namespace msx2kit::toolchain {
namespace fs = std::filesystem;
namespace {

std::string file_name_for(const std::string& name) {
    const bool plain = !name.empty() && name.size() < 200 && name[0] != '.' && name[0] != '-' &&
                       std::ranges::none_of(name, [](unsigned char letter) {
                           return letter < ' ' || std::string_view("/\\:*?\"<>|").find(static_cast<char>(letter)) !=
                                                      std::string_view::npos;
                       });
    return (plain ? name : asmgen::identifier(name)) + ".rom";
}

/// A cartridge's header stands at the start of its first or second 16 KB.
asmgen::InTheWay old_rom(std::string_view contents) {
    constexpr std::size_t page = 0x4000, smallest_step = 0x400;
    const bool has_header = contents.starts_with("AB") || (contents.size() > page && contents.substr(page, 2) == "AB");
    const bool is_rom = has_header && contents.size() % smallest_step == 0 && contents.find('\0') != std::string::npos;
    return is_rom ? asmgen::InTheWay::replace : asmgen::InTheWay::refuse;
}

/// Ours that are on no list name the runtime's entry, and lack the last line of sdcc's own.
asmgen::InTheWay old_symbols(std::string_view contents) {
    const bool like_ours =
        contents.find("DEF _game_main ") != std::string::npos &&
        std::ranges::all_of(lines_of(contents), [](std::string_view line) { return line.starts_with("DEF "); });
    return like_ours ? asmgen::InTheWay::set_aside : asmgen::InTheWay::refuse;
}

void check_destination(const fs::path& rom, const Project& project) {
    const bool is_input = std::ranges::any_of(project.assets.inputs, [&](const fs::path& input) {
        std::error_code missing;
        return fs::equivalent(input, rom, missing);
    });
    if (is_input || fs::is_directory(rom) || rom.extension() == ".noi")
        throw Error({rom}, "the ROM cannot be written here: it is a folder, or a file that the project needs",
                    "give a name such as game.rom");
}

std::string describe_usage(const Project& project, const Program& program, std::size_t rom_size) {
    std::string text = fmt::format("ROM:  {} KB, ASCII8: {} bytes of code and {} of tables\n", rom_size / 1024,
                                   program.code_bytes, project.tables.size_in_bytes());
    text += fmt::format("Fixed code: {} of {} bytes\n", program.fixed.used, program.fixed.room);
    text +=
        fmt::format("Low RAM: {} of {} bytes, {} of them the runtime's, which gives way to constants and assembly\n",
                    program.low_ram.used, program.low_ram.room, program.runtimes_low_ram);
    text += fmt::format("RAM:  {} of {} bytes, {} of them the game's own\n", program.ram.used, program.ram.room,
                        program.users_ram);
    return text + describe_video_use(project.assets);
}

void build_into(Cartridge& cartridge, const Project& project, FileSet& includes) {
    for (const auto& [program, package] : {std::pair{"sdcc", "sdcc"}, {"sdasz80", "sdcc"}, {"make", "make"}})
        require_program(program, package);
    check_destination(cartridge.rom, project);
    asmgen::check_output(cartridge.rom, old_rom);
    asmgen::check_output(cartridge.symbols, old_symbols);

    const Workshop workshop(out_folder(project) / "work");
    const std::vector<Module> users = add_users_code(workshop, project, cartridge.warnings, includes);
    const asmgen::Bytes tables = project.tables.image();
    const auto stalling = find_stalling_source(workshop, users);
    std::set<std::string> conditions = conditions_of(tables);
    if (conditions.contains("story") && project.assets.saves.uses_slots) conditions.insert("record");
    if (stalling) conditions.insert("stalls");
    if (std::ranges::any_of(project.assets.maps, asmgen::is_wide)) conditions.insert("wide");
    for (const Module& module : users)
        if (std::ranges::count(module.object.definitions(), "_game_after_title") != 0)
            conditions.insert({"opening", "blank"});
    const auto link = [&](Placing placing) {
        return link_program(workshop,
                            select_modules(with_room_for_changes(workshop, project, add_runtime(workshop, placing)),
                                           users, read_module_list().hooks, conditions),
                            static_cast<int>(tables.size() / BANK_SIZE));
    };
    Program program;
    try {
        program = link(Placing::cartridge);
    } catch (const NoRoomToGiveWay&) {
        program = link(Placing::crowded);
    }
    std::ranges::copy(tables, program.image.begin() + TABLES_FIRST_BANK * BANK_SIZE);
    const asmgen::Bytes image = finish_rom(std::move(program.image));
    cartridge.warnings += asmgen::write_output(cartridge.rom, std::string(image.begin(), image.end()), old_rom);
    cartridge.warnings += asmgen::write_output(cartridge.symbols, program.symbols, old_symbols);
    cartridge.usage = describe_usage(project, program, image.size());
    cartridge.usage += describe_save_use(project.assets, cartridge.rom, image.size());
    if (stalling)
        cartridge.usage += fmt::format(
            "{} may keep interrupts off, so the scroller is wary and leaves less time: see docs/scrolling.md\n",
            stalling->string());
}

}  // namespace

fs::path usual_rom(const Project& project) {
    return out_folder(project) / file_name_for(project.assets.name);
}

Cartridge build_cartridge(const Project& project, const fs::path& rom) {
    Cartridge cartridge{.rom = rom.empty() ? usual_rom(project) : rom};
    cartridge.symbols = fs::path(cartridge.rom).replace_extension(".noi");
    FileSet includes;
    try {
        build_into(cartridge, project, includes);
    } catch (const Error& error) {
        throw with_inputs(error, project, includes);
    }
    cartridge.includes.assign(includes.begin(), includes.end());
    return cartridge;
}

}  // namespace msx2kit::toolchain
