#include "toolchain/save_use.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "asmgen/files.hpp"
#include "asmgen/outputs.hpp"
#include "game/tables/save_format.h"
#include "toolchain/cartridge/c_tokens.hpp"
#include "toolchain/includes.hpp"

namespace msx2kit::toolchain {
namespace {

std::size_t end_of_literal(std::string_view code, std::size_t start) {
    std::size_t end = start + 1;
    while (end < code.size() && code[end] != code[start] && code[end] != '\n') end += code[end] == '\\' ? 2 : 1;
    return end + 1;
}

/// A token a line, so that comments and layout do not count. This goes into players' saves, and so may never change.
std::string bare_code(std::string_view code, std::set<std::string>& words) {
    std::string bare;
    if (code.starts_with("\xEF\xBB\xBF")) code.remove_prefix(3);
    for (std::size_t at = 0, end = 0; (at = code.find_first_not_of(" \t\r\n\f\v\\", end)) != std::string_view::npos;) {
        const std::string_view rest = code.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            end = std::min(code.find(rest[1] == '/' ? "\n" : "*/", at + 2), code.size()) + (rest[1] == '/' ? 1 : 2);
            continue;
        }
        end = rest[0] == '"' || rest[0] == '\'' ? end_of_literal(code, at) : at + 1;
        while (is_word_letter(rest[0]) && end < code.size() && is_word_letter(code[end])) ++end;
        const std::string_view token = code.substr(at, end - at);
        if (is_word_letter(rest[0])) words.emplace(token);
        bare.append(token) += '\n';
    }
    return bare;
}

}  // namespace

void read_save_use(Project& project) {
    asmgen::Saves& saves = project.assets.saves;
    FileSet files = named_includes(project);
    for (const asmgen::NamedFile& source : project.assets.code.sources) files.insert(source.file);
    std::set<std::string> texts;  // in an order that does not depend on the files' names
    for (const std::filesystem::path& file : files) {
        std::error_code missing;
        if (!std::filesystem::is_regular_file(file, missing) || file.filename() == "msx2kit.h") continue;
        const std::string text = asmgen::read_file(file);
        if (!asmgen::has_generated_mark(text)) texts.insert(bare_code(text, saves.words));
    }
    saves.code = fmt::format("{}", fmt::join(texts, ""));
    const auto uses = [&](std::initializer_list<std::string> calls) {
        return std::ranges::any_of(calls, [&](const std::string& call) {
            return saves.words.contains(call) || saves.words.contains('_' + call);
        });
    };
    saves.uses_slots = uses({"save_write", "save_read", "save_write_world", "save_read_world", "save_slot_state",
                             "save_world_state", "save_erase"});
    saves.uses_passwords = uses({"save_to_password", "save_from_password", "save_ask_password"});
}

std::string describe_save_use(const asmgen::Assets& assets, const std::filesystem::path& rom, std::size_t rom_size) {
    const asmgen::Saves& saves = assets.saves;
    std::string text;
    if (saves.uses_slots) {
        text = fmt::format("Saves: {} slots of {} bytes, changed cells included\n", SAVE_SLOTS, SAVE_SLOT_SIZE);
        if (rom_size > SAVE_LARGEST_ROM) {
            text +=
                "  The ROM has outgrown 1 MB, which leaves no way to reach SRAM in the cartridge: only a PAC will "
                "serve\n"
                "  Players need a PAC or an FM-PAC; in openMSX, -ext pac\n";
        } else {
            text += fmt::format(
                "  No emulator guesses SRAM. Players start openMSX with -romtype ASCII8SRAM8, name the file\n"
                "  \"{} [ASCII8SRAM8].rom\" for WebMSX, or plug in a PAC or an FM-PAC\n",
                rom.stem().string());
        }
        if (saves.name == "game" || saves.name == "starter")
            text += fmt::format(
                "  Give the project a name of its own: on a PAC, all games named \"{}\" share their saves\n",
                saves.name);
    }
    if ((saves.uses_slots || saves.uses_passwords) && !saves.version)
        text += fmt::format(
            "{} are refused after a change to the code, or to a map that they use. Set [save] version to keep them\n",
            !saves.uses_slots      ? "Passwords"
            : saves.uses_passwords ? "  Saves and passwords"
                                   : "  Saves");
    return text;
}

}  // namespace msx2kit::toolchain
