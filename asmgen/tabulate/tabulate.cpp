#include "asmgen/tabulate/tabulate.hpp"

#include "asmgen/tabulate/fade.hpp"
#include "asmgen/tabulate/world.hpp"

namespace msx2kit::asmgen {

TableSet tabulate(const Assets& assets) {
    TableSet tables;
    Directory directory{};
    if (assets.title) directory.title = tabulate_fade(*assets.title, tables);
    if (!assets.maps.empty() || !assets.code.sources.empty() || !assets.pictures.empty())
        directory.world = tabulate_world(assets, tables);
    tables.set_directory(directory);
    return tables;
}

}  // namespace msx2kit::asmgen
