#include "toolchain/cartridge/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "asmgen/diagnostic.hpp"
#include "toolchain/cartridge/link_errors.hpp"
#include "toolchain/cartridge/memory_map.hpp"
#include "toolchain/strings.hpp"

namespace msx2kit::toolchain {
namespace {

using Symbols = std::map<std::string, int>;

/// After the tables come the rest of the banked code, the contents of low RAM, and the variables' first values.
struct Plan {
    Symbols pieces;  // where each piece of banked code is: its bank << 16 | its address
    int low_ram_bank = 0;
    int initializer_bank = 0;
};

int in_bank(int bank, int offset = 0) {
    return bank << 16 | (CODE_WINDOW + offset);
}

Plan plan_banks(const std::vector<Module>& modules, int table_banks) {
    const auto number_of = [&](int index) { return first_code_bank + index + (index > 0 ? table_banks : 0); };
    Plan plan;
    std::vector<int> fill(1);
    for (const Module& module : modules) {
        for (const Area& area : module.object.areas) {
            if (!area.name.starts_with(banked_area)) continue;
            auto bank = std::ranges::find_if(fill, [&](int taken) { return taken + area.size <= BANK_SIZE; });
            if (bank == fill.end()) bank = fill.insert(bank, 0);
            plan.pieces[area.name] = in_bank(number_of(static_cast<int>(bank - fill.begin())), *bank);
            *bank += area.size;
        }
    }
    plan.low_ram_bank = number_of(static_cast<int>(fill.size()));
    plan.initializer_bank = plan.low_ram_bank + FIXED_CODE / BANK_SIZE;
    return plan;
}

/// Moves the area `from` of each of the runtime's modules that `may_move` to the area `to`, as far as there is room.
/// Returns how much it moved.
int move_areas(std::vector<Module>& modules, std::string_view from, std::string_view to, int room,
               bool (*may_move)(const Module&)) {
    int moved = 0;
    for (Module& module : modules) {
        if (module.is_users || !may_move(module)) continue;
        const int size = module.object.size_of(from);
        const bool fits = moved + size <= room;
        module.renamed[std::string(from)] = fits ? to : from;
        if (fits) moved += size;
    }
    return moved;
}

int total_size(const std::vector<Module>& modules, std::string_view area) {
    int size = 0;
    for (const Module& module : modules) size += module.object.size_of(area);
    return size;
}

/// How much has been moved to low RAM.
struct LowRam {
    int pages = 0;
    int code = 0;
};

void run_linker(const Workshop& workshop, const std::vector<Module>& modules, const Plan& plan, LowRam low) {
    std::string banks =
        fmt::format("low_ram_bank == {}\ninitializer_bank == {}\n", plan.low_ram_bank, plan.initializer_bank);
    std::string flags = fmt::format("LINK_FLAGS=--code-loc {:#x} --data-loc {:#x}", LOW_RAM + low.pages + low.code,
                                    RAM_START + total_size(modules, pages_area) - low.pages);
    const auto place_area = [&](std::string_view area, int place) {
        flags += fmt::format(" -Wl-b{}={:#x}", area, place);
        banks += fmt::format(".area {}\n", area);  // the linker refuses to place one that no module has
    };
    place_area(fixed_area, FIXED_CODE);
    place_area(low_pages_area, LOW_RAM);
    place_area(low_area, LOW_RAM + low.pages);
    place_area(pages_area, RAM_START);
    place_area(high_area, HIGH_RAM);
    place_area("_INITIALIZER", in_bank(plan.initializer_bank));
    for (const auto& [area, place] : plan.pieces) {
        banks += fmt::format("bank{} == {}\n", area, place >> 16);
        place_area(area, place);
    }
    workshop.write_assembly("banks", banks);

    std::string objects = "OBJECTS=";
    for (const Module& module : modules) {
        const std::string linked = module.name + "_linked.rel";
        workshop.write(linked, rename_in_object(workshop.read(module.name + ".rel"), module.renamed));
        objects += linked + ' ';
    }
    const Finished finished = workshop.make({"link", flags, objects + "banks.rel"});
    if (finished.status == 0) return;
    check_undefined_names(finished.output, modules);
    throw_tool_failure("link the cartridge", finished);
}

int hexadecimal(std::string_view digits) {
    unsigned value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
    return static_cast<int>(value);
}

/// Lines of "DEF name 0x1234".
Symbols parse_symbols(std::string_view text) {
    Symbols symbols;
    for (const std::string_view line : lines_of(text)) {
        const std::size_t value = line.rfind(" 0x");
        if (line.starts_with("DEF "))
            symbols[std::string(line.substr(4, value - 4))] = hexadecimal(line.substr(value + 3));
    }
    return symbols;
}

/// Gives each function's name to its code, static ones too, and calls a stub NAME_stub.
std::string symbol_file(const Symbols& symbols, const Plan& plan) {
    std::set<std::pair<int, std::string>> entries;
    for (const auto& [name, address] : symbols) {
        const bool is_bank = name.ends_with("_bank") && address < LOW_RAM;
        if (is_bank || name.starts_with(".") || name.starts_with("l__") || name.starts_with("s__") ||
            (name.starts_with("bank") && plan.pieces.contains(name.substr(4))))
            continue;
        const auto body = symbols.lower_bound(name + std::string(body_mark));
        const bool is_stub = address < CODE_WINDOW && body != symbols.end() &&
                             body->first.starts_with(name + std::string(body_mark)) && body->second >= CODE_WINDOW;
        entries.emplace(address, is_stub ? name + "_stub" : name.substr(0, name.find(body_mark)));
    }
    std::string text;
    for (const auto& [address, name] : entries) text += fmt::format("DEF {} 0x{:X}\n", name, address);
    return text;
}

/// Reads Intel hex, in which the upper 16 bits of an address are its bank.
void load_image(Program& program, std::string_view hex, const Plan& plan) {
    constexpr int data_record = 0;
    constexpr int upper_address_record = 4;
    program.image.assign(std::size_t{BANK_SIZE} * plan.initializer_bank, 0xFF);
    std::fill(program.image.end() - FIXED_CODE, program.image.end(), 0);
    int bank = 0;
    for (const std::string_view line : lines_of(hex)) {
        const int type = hexadecimal(line.substr(7, 2));
        if (type == upper_address_record) bank = hexadecimal(line.substr(9, 4));
        if (type != data_record) continue;
        const int address = hexadecimal(line.substr(3, 4));
        const int count = hexadecimal(line.substr(1, 2));
        if (bank == 0 && address >= CODE_WINDOW) continue;  // variables have no bytes in ROM
        const std::size_t start = bank != 0              ? bank * BANK_SIZE + address - CODE_WINDOW
                                  : address < FIXED_CODE ? plan.low_ram_bank * BANK_SIZE + address
                                                         : address - FIXED_CODE;
        while (program.image.size() < start + count) program.image.resize(program.image.size() + BANK_SIZE, 0xFF);
        for (int at = 0; at < count; ++at) program.image[start + at] = hexadecimal(line.substr(9 + 2 * at, 2));
        program.code_bytes += count;
    }
}

Program measure(const std::vector<Module>& modules, const Symbols& symbols) {
    const auto length = [&](std::initializer_list<std::string_view> areas) {
        int sum = 0;
        for (const std::string_view area : areas) sum += symbols.at(fmt::format("l_{}", area));
        return sum;
    };
    Program program{.fixed = {length({fixed_area}), CODE_WINDOW - FIXED_CODE},
                    .low_ram = {length({low_pages_area, low_area, library_area, "_HOME", "_GSINIT", "_GSFINAL"}),
                                FIXED_CODE - LOW_RAM},
                    .ram = {length({pages_area, variables_area, "_INITIALIZED", "_BSS", "_HEAP", "_HEAP_END"}),
                            STACK_TOP - STACK_SIZE - RAM_START},
                    .runtimes_low_ram = length({low_pages_area, low_area})};
    for (const Module& module : modules)
        if (module.is_users) program.users_ram += variables_size(module);
    return program;
}

}  // namespace

Program link_program(const Workshop& workshop, std::vector<Module> modules, int table_banks) {
    check_names_are_unique(modules);
    const Plan plan = plan_banks(modules, table_banks);
    check_banks(plan.initializer_bank + 1, table_banks);
    const auto any_module = [](const Module&) { return true; };
    move_areas(modules, variables_area, high_area, HIGH_RAM_END - HIGH_RAM, any_module);

    Symbols symbols;
    LowRam low;
    const auto link_with_low = [&](int room) {
        low.code = move_areas(modules, fixed_area, low_area, room - low.pages,
                              [](const Module& each) { return each.home == Home::low; });
        run_linker(workshop, modules, plan, low);
        symbols = parse_symbols(workshop.read("game.noi"));
        return measure(modules, symbols);
    };
    // Only linking tells how much of sdcc's library is taken.
    Program program = link_with_low(FIXED_CODE - LOW_RAM - total_size(modules, library_area));
    const int low_room = program.low_ram.room - (program.low_ram.used - program.runtimes_low_ram);
    if (program.runtimes_low_ram > low_room) program = link_with_low(low_room);
    if (program.ram.used > program.ram.room) {
        constexpr int lost_between_modules = 256;
        const int fixed_room = program.fixed.room - program.fixed.used - lost_between_modules;
        low.pages = move_areas(modules, pages_area, low_pages_area,
                               std::min(low_room, low_room - program.runtimes_low_ram + fixed_room), any_module);
        program = link_with_low(low_room);
    }
    program.symbols = symbol_file(symbols, plan);
    check_memory(program, modules);
    load_image(program, workshop.read("game.ihx"), plan);
    check_banks(static_cast<int>(program.image.size() / BANK_SIZE), table_banks);
    return program;
}

}  // namespace msx2kit::toolchain
