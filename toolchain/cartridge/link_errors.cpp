#include "toolchain/cartridge/link_errors.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/files.hpp"
#include "toolchain/cartridge/memory_map.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace {

/// The symbol as the module's source spells it.
std::string spelling(const Module& module, const std::string& symbol) {
    return module.source.extension() == ".c" && symbol.starts_with('_') ? symbol.substr(1) : symbol;
}

Place first_mention(const Module& module, const std::string& symbol) {
    if (!module.is_users) return {module.source};
    const std::string text = asmgen::read_file(module.source);
    const std::size_t at = find_identifier(text, spelling(module, symbol));
    if (at == std::string::npos) return {module.source};
    return {module.source, 1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'))};
}

/// Blames the user's file that takes the most.
Error overflow(Use use, std::string_view what, int (*share)(const Module&), const std::vector<Module>& modules,
               const std::string& help) {
    const Module& largest = *std::ranges::max_element(modules, {}, [&](const Module& each) {
        return std::pair{each.is_users, share(each)};
    });
    return {{largest.source},
            fmt::format("{} bytes too many of {}: they take {}, and there is room for {}; this file has {}",
                        use.used - use.room, what, use.used, use.room, share(largest)),
            help};
}

Error too_many_constants(Use use, const std::vector<Module>& modules) {
    return overflow(
        use, "constants, assembly and library code",
        [](const Module& module) { return module.object.size_of(library_area); }, modules,
        "move large tables to the data files of [code], and read them with data_copy");
}

}  // namespace

int variables_size(const Module& module) {
    return module.object.size_of("_DATA") + module.object.size_of("_INITIALIZED");
}

void check_names_are_unique(const std::vector<Module>& modules) {
    std::map<std::string, const Module*> owners;
    for (const Module& module : modules) {
        if (!module.is_users) continue;
        for (const Area& area : module.object.areas) {
            for (const auto& [symbol, offset] : area.symbols) {
                const auto [owner, is_new] = owners.emplace(symbol, &module);
                if (is_new || area.name.empty()) continue;  // the linker allows a number to be given twice
                throw Error(
                    first_mention(module, symbol),
                    fmt::format("'{}' is also defined in {}", spelling(module, symbol), owner->second->source.string()),
                    "rename it, or make it static");
            }
        }
    }
}

void check_undefined_names(std::string_view linker_output, const std::vector<Module>& modules) {
    constexpr std::string_view lead = "Undefined Global '";
    const std::size_t at = linker_output.find(lead);
    if (at == std::string_view::npos) return;
    linker_output.remove_prefix(at + lead.size());
    const std::string symbol(linker_output.substr(0, linker_output.find('\'')));
    const auto user =
        std::ranges::find_if(modules, [&](const Module& module) { return module.object.references.contains(symbol); });
    if (user == modules.end())
        throw Error({}, fmt::format("sdcc's library needs '{}', which nothing defines", symbol.substr(1)),
                    "define it, or do without the library function that calls it; for printf, use sprintf");
    throw Error(first_mention(*user, symbol),
                fmt::format("'{}' is used, but nothing defines it", spelling(*user, symbol)),
                "check its spelling, and that its file is among the sources of [code]; C's name is _name in assembly");
}

void check_banks(int banks, int table_banks) {
    constexpr int kilobytes = BANK_SIZE / 1024;
    if (banks <= asmgen::max_banks) return;
    throw Error({},
                fmt::format("the cartridge is {} KB too full: tables take {} KB and code {} KB, and it holds {} KB",
                            (banks - asmgen::max_banks) * kilobytes, table_banks * kilobytes,
                            (banks - table_banks) * kilobytes, asmgen::max_banks * kilobytes),
                "use fewer or smaller maps, pictures and data files");
}

void check_memory(const Program& program, const std::vector<Module>& modules) {
    if (program.ram.used > program.ram.room)
        throw NoRoomToGiveWay(overflow(program.ram, "variables in RAM", variables_size, modules,
                                       "make arrays smaller, and make those that never change const"));
    if (const int excess = program.fixed.used - program.fixed.room; excess > 0) {
        const int constants = program.low_ram.used - program.runtimes_low_ram;
        throw NoRoomToGiveWay(
            too_many_constants({constants, std::min(program.low_ram.room, constants - excess)}, modules));
    }
    if (program.low_ram.used > program.low_ram.room) throw too_many_constants(program.low_ram, modules);
}

}  // namespace msx2kit::toolchain
