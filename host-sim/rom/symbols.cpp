#include "host-sim/rom/symbols.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <map>
#include <sstream>
#include <utility>

#include "asmgen/files.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::sim {
namespace {

bool is_equ(std::string word) {
    std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return word == "equ";
}

/// An assembler lists constants and local labels too. sjasm's are "routine.loop", and pasmo's are numbers.
bool may_be_routine(const std::string& label, std::uint32_t value) {
    return value <= 0xFFFF && label.find('.') == std::string::npos && std::isdigit(label[0] & 0xFF) == 0;
}

/// The linker's other lines give files and line numbers. DEFS is a static function, there if compiled with --debug.
std::map<std::string, std::uint32_t> parse_definitions(std::string_view text, const std::filesystem::path& file) {
    std::map<std::string, std::uint32_t> definitions;
    int number = 0;
    for (const std::string_view line : asmgen::trimmed_lines(text)) {
        ++number;
        std::string keyword, name, value;
        std::istringstream(std::string(line)) >> keyword >> name >> value;
        if (is_equ(name)) {
            const std::string label = keyword.substr(0, keyword.find(':'));
            if (const auto at = parse_hex(value); at && may_be_routine(label, *at)) definitions.emplace(label, *at);
            continue;
        }
        if (keyword != "DEF" && keyword != "DEFS") continue;
        const auto parsed = parse_hex(value);
        if (!parsed) {
            throw Error({file, number}, "this symbol has no address: a line is like \"DEF _main 0x4010\"",
                        "link the cartridge again, or remove the file to go without names");
        }
        // Static functions of different files may share a name.
        while (!definitions.emplace(name, *parsed).second && definitions[name] != *parsed) name += '\'';
    }
    return definitions;
}

std::pair<std::uint16_t, std::uint16_t> order_of(const Symbol& symbol) {
    return {symbol.bank, symbol.address};
}

}  // namespace

std::optional<std::uint32_t> parse_hex(std::string_view text) {
    if (text.starts_with("0x") || text.starts_with("0X")) {
        text.remove_prefix(2);
    } else if (text.starts_with('$') || text.starts_with('#')) {
        text.remove_prefix(1);
    } else if (text.ends_with('h') || text.ends_with('H')) {
        text.remove_suffix(1);
    } else {
        return {};
    }
    std::uint32_t value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value, 16);
    if (failure != std::errc() || end != text.data() + text.size()) return {};
    return value;
}

Symbols::Symbols(std::string_view text, const std::filesystem::path& file) {
    const auto definitions = parse_definitions(text, file);
    for (const auto& [name, value] : definitions) {
        const auto address = static_cast<std::uint16_t>(value), bank = static_cast<std::uint16_t>(value >> 16);
        if (name.starts_with("s_") && definitions.contains('l' + name.substr(1))) {
            const std::uint32_t size = definitions.at('l' + name.substr(1));
            if (size > 0) areas_.push_back({name.substr(2), address, bank, size});
        } else if (!name.starts_with('.') && !(name.starts_with("l_") && definitions.contains('s' + name.substr(1)))) {
            symbols_.push_back({name, address, bank});
        }
    }
    // Of several names for one address the last is used, and that should be C's own, such as _main.
    std::ranges::stable_sort(symbols_, {}, [](const Symbol& symbol) {
        return std::pair(order_of(symbol), symbol.name.starts_with('_') && !symbol.name.starts_with("___"));
    });
}

std::optional<Symbol> Symbols::find(std::string_view name) const {
    const auto found = std::ranges::find(symbols_, name, &Symbol::name);
    return found == symbols_.end() ? std::nullopt : std::optional(*found);
}

const Symbol* Symbols::covering(Location location) const {
    if (location.device != Device::cartridge && location.device != Device::ram) return nullptr;
    const bool banked = location.device == Device::cartridge && location.bank != 0;
    const Symbol* symbol = banked ? covering(location.bank, location.address) : nullptr;
    return symbol != nullptr ? symbol : covering(0, location.address);
}

const Symbol* Symbols::covering(std::uint16_t bank, std::uint16_t address) const {
    const auto after = std::ranges::upper_bound(symbols_, std::pair(bank, address), {}, order_of);
    if (after == symbols_.begin()) return nullptr;
    const Symbol& symbol = *std::prev(after);
    const auto area_of = [&](std::uint16_t at) {
        return std::ranges::find_if(areas_, [&](const Area& area) { return area.bank == bank && area.holds(at); });
    };
    const auto area = area_of(address);
    const bool near = area != areas_.end() || symbol.address / page_size == address / page_size;
    return symbol.bank == bank && area == area_of(symbol.address) && near ? &symbol : nullptr;
}

Symbols read_symbols(const std::filesystem::path& file) {
    Symbols symbols(asmgen::read_file(file), file);
    if (!symbols.all().empty()) return symbols;
    throw Error({file}, "the file has no symbols: a line is like \"DEF _main 0x4010\" or \"main: equ 4010h\"",
                "name sdcc's .noi file, or the symbol file that sjasm or pasmo writes");
}

Symbols read_symbols_beside(const std::filesystem::path& rom) {
    for (const char* extension : {".noi", ".sym", ".symbol"}) {
        const auto file = std::filesystem::path(rom).replace_extension(extension);
        if (std::filesystem::exists(file)) return {asmgen::read_file(file), file};
    }
    return {};
}

}  // namespace msx2kit::sim
