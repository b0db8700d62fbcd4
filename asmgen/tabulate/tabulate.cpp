#include "asmgen/tabulate/tabulate.hpp"

#include "asmgen/tabulate/fade.hpp"

namespace msx2kit::asmgen {
namespace {

constexpr int screen_bytes = 256 * 192 / 2;

}  // namespace

TableSet tabulate(const Assets& assets) {
    TableSet tables;
    Directory directory{};
    if (assets.title) directory.title = tabulate_fade(*assets.title, tables);
    tables.define("vram_bytes", screen_bytes);
    tables.set_directory(directory);
    return tables;
}

}  // namespace msx2kit::asmgen
