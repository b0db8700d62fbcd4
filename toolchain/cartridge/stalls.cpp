#include "toolchain/cartridge/stalls.hpp"

#include <algorithm>

#include "asmgen/read/words.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace {

/// What sdcc makes of C has neither a DI nor a store of SP, unless inline assembly or __critical asks for it.
bool listing_stalls(const std::string& assembly) {
    const std::string text = asmgen::lower_case(assembly);
    return std::ranges::any_of(lines_of(text), [](std::string_view line) {
        line = line.substr(0, line.find_first_of(";\""));
        const std::size_t stack_pointer = find_identifier(line, "sp");
        return find_identifier(line, "di") != std::string_view::npos || line.ends_with("___sdcc_critical_enter") ||
               (stack_pointer != std::string_view::npos && line.find(')') < stack_pointer);
    });
}

/// By its bytes, since macros and included files hide instructions. A "T" line has an address of three, and then those.
bool object_holds_di(const std::string& object) {
    constexpr std::size_t past_address = std::string_view("T 00 00 00").size();
    return std::ranges::any_of(lines_of(object), [](std::string_view line) {
        return line.starts_with("T ") && line.find(" F3", past_address) != std::string_view::npos;
    });
}

}  // namespace

std::optional<std::filesystem::path> find_stalling_source(const Workshop& workshop, const std::vector<Module>& users) {
    const auto has_sound_hook = [](const Module& module) {
        return std::ranges::count(module.object.definitions(), "_game_sound") != 0;
    };
    const bool hosts_replayer = std::ranges::any_of(users, has_sound_hook);
    for (const Module& module : users) {
        // A replayer may also come as a binary, which is copied to RAM and called through a pointer.
        const bool calls_pointer = module.object.references.contains("___sdcc_call_hl") ||
                                   module.object.references.contains("___sdcc_call_iy");
        const bool stalls =
            module.source.extension() == ".c"
                ? listing_stalls(workshop.read(module.name + ".asm")) || (has_sound_hook(module) && calls_pointer)
                : hosts_replayer || object_holds_di(workshop.read(module.name + ".rel"));
        if (stalls) return module.source;
    }
    return std::nullopt;
}

}  // namespace msx2kit::toolchain
