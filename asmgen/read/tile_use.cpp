#include "asmgen/read/tile_use.hpp"

#include <algorithm>
#include <set>

#include "asmgen/read/inputs.hpp"

namespace msx2kit::asmgen {
namespace {

/// What follows each #include or .include, but for those of msx2kit and the compiler.
std::vector<std::string_view> own_includes(std::string_view source) {
    constexpr std::string_view word = "include";
    std::vector<std::string_view> found;
    for (std::size_t at = source.find(word); at != std::string_view::npos; at = source.find(word, at + 1)) {
        const std::size_t before = at == 0 ? std::string_view::npos : source.find_last_not_of(" \t", at - 1);
        if (before == std::string_view::npos || (source[before] != '#' && source[before] != '.')) continue;
        const std::string_view name =
            source.substr(std::min(source.find_first_not_of(" \t", at + word.size()), source.size()));
        if (!name.starts_with('<') && !name.starts_with("\"msx2kit.h\"") && !name.starts_with("\"assets.h\""))
            found.push_back(name.substr(0, name.find_first_of("\"\n", 1)));
    }
    return found;
}

void add_use_of(const NamedFile& file, Inputs& inputs, TileUse& use, std::set<std::filesystem::path>& seen) {
    if (!seen.insert(weakly_canonical(file.file)).second) return;
    const std::string source = inputs.read(file, max_map_file_size);
    bool may_hide_any = false;
    for (const std::string_view name : own_includes(source)) {
        const std::filesystem::path header = name.starts_with('"') ? file.file.parent_path() / name.substr(1) : "";
        std::error_code unreadable;
        if (is_regular_file(header, unreadable) && file_size(header) <= max_map_file_size) {
            add_use_of({header, file.place}, inputs, use, seen);
        } else {
            may_hide_any = true;
        }
    }
    const auto names = [&](std::string_view word) { return may_hide_any || source.find(word) != std::string::npos; };
    use.changes = use.changes || names("tile_set");
    use.traits =
        use.traits || names("tile_class") || names("tile_property") || names("TILE_CLASS_") || names("TILE_PROPERTY_");
    use.numbers = use.numbers || use.changes || use.traits || names("tile_get") || names("TILE_");
}

}  // namespace

TileUse find_tile_use(const std::vector<NamedFile>& sources, Inputs& inputs) {
    TileUse use;
    std::set<std::filesystem::path> seen;
    for (const NamedFile& source : sources) add_use_of(source, inputs, use, seen);
    return use;
}

}  // namespace msx2kit::asmgen
