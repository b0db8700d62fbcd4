#include "asmgen/tabulate/palette.hpp"

#include <fmt/core.h>

namespace msx2kit::asmgen {

Table palette_table(const std::string& name, const Palette& palette) {
    Table table{name + "_palette", "16 entries of two bytes, as port 0x9A takes them: -RRR-BBB, -----GGG."};
    for (std::size_t entry = 0; entry < palette.size(); ++entry) {
        const auto [red, green, blue] = palette[entry];
        table.rows.push_back({{static_cast<std::uint8_t>(red << 4 | blue), green}, fmt::format("colour {}", entry)});
    }
    return table;
}

}  // namespace msx2kit::asmgen
