#include "asmgen/tabulate/tabulate.hpp"

#include "asmgen/tabulate/fade.hpp"
#include "asmgen/tabulate/fade_timing.hpp"
#include "asmgen/tabulate/sound.hpp"
#include "asmgen/tabulate/world.hpp"

namespace msx2kit::asmgen {

TableSet tabulate(const Assets& assets) {
    TableSet tables;
    Directory directory{};
    const SoundTables sound = tabulate_sound(assets, tables);
    directory.sound = sound.header;
    const int fade_reserve = fade_reserved_t_states(sound.worst_t_states, !assets.code.sources.empty());
    if (assets.title) directory.title = tabulate_fade(*assets.title, fade_reserve, tables);
    if (!assets.maps.empty() || is_programmed(assets) || !assets.pictures.empty())
        directory.world = tabulate_world(assets, fade_reserve, tables);
    tables.set_directory(directory);
    return tables;
}

}  // namespace msx2kit::asmgen
