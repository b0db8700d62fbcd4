#include "asmgen/read/tile_use.hpp"

#include <algorithm>

namespace msx2kit::asmgen {
namespace {

bool includes_own_file(std::string_view source) {
    constexpr std::string_view word = "include";
    for (std::size_t at = source.find(word); at != std::string_view::npos; at = source.find(word, at + 1)) {
        const std::size_t before = at == 0 ? std::string_view::npos : source.find_last_not_of(" \t", at - 1);
        if (before == std::string_view::npos || (source[before] != '#' && source[before] != '.')) continue;
        const std::string_view name =
            source.substr(std::min(source.find_first_not_of(" \t", at + word.size()), source.size()));
        if (!name.starts_with('<') && !name.starts_with("\"msx2kit.h\"") && !name.starts_with("\"assets.h\""))
            return true;
    }
    return false;
}

}  // namespace

void add_tile_use(std::string_view source, TileUse& use) {
    const bool may_hide_any = includes_own_file(source);
    const auto names = [&](std::string_view word) {
        return may_hide_any || source.find(word) != std::string_view::npos;
    };
    use.changes = use.changes || names("tile_set");
    use.traits =
        use.traits || names("tile_class") || names("tile_property") || names("TILE_CLASS_") || names("TILE_PROPERTY_");
    use.numbers = use.numbers || use.changes || use.traits || names("tile_get") || names("TILE_");
}

}  // namespace msx2kit::asmgen
