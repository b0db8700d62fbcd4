#include "asmgen/read/map_file.hpp"

#include <algorithm>

#include "asmgen/read/images/image_file.hpp"
#include "asmgen/read/painted_map.hpp"
#include "asmgen/read/pyxel.hpp"
#include "asmgen/read/text_map.hpp"
#include "asmgen/read/tiled/map.hpp"

namespace msx2kit::asmgen {
namespace {

struct OtherMapFormat {
    std::vector<std::string_view> extensions;
    std::vector<std::string_view> marks;  // any one tells it, in JSON or XML that is no Tiled map
    const char *name, *way_out;
};

const std::vector<OtherMapFormat> other_map_formats{
    {{".ldtk", ".ldtkl"},
     {"\"__header__\"", "\"layerInstances\"", "\"levels\""},
     "an LDtk file",
     "in LDtk's project settings, turn on the export of Tiled files, and name a level's .tmx"},
    {{".world"},
     {"\"fileName\"", "\"regexp\""},
     "a Tiled world, which lists several maps",
     "give each of its maps a [[map]] of its own"},
    {{".tiled-project", ".tiled-session"}, {}, "a Tiled project", "name one of its maps, a .tmx or a .tmj"},
    {{".tsx", ".tsj"}, {"\"tilecount\""}, "a Tiled tileset", "name a map that uses it, a .tmx or a .tmj"},
    {{".tx", ".tj"}, {}, "a Tiled object template", "name a map, a .tmx or a .tmj"},
    {{".ogmo", ".oel", ".oep"}, {"\"ogmoVersion\""}, "an Ogmo Editor file", "export the level as a PNG, and name that"},
    {{".gbsproj", ".gbsres"}, {}, "a GB Studio file", "name the scene's PNG, in assets/backgrounds"},
    {{".tscn", ".tres"}, {}, "a Godot file", "export the map as a PNG, and name that"},
    {{".rxdata", ".rvdata", ".rvdata2", ".lmu"},
     {"\"tilesetId\""},
     "an RPG Maker map",
     "save the map as an image, and name that"}};

void refuse_other_formats(const std::filesystem::path& file, std::string_view markup) {
    const auto holds = [&](std::string_view mark) { return markup.find(mark) != std::string_view::npos; };
    if (holds("\"orientation\"") || holds("orientation=")) return;
    for (const auto& [extensions, marks, name, way_out] : other_map_formats) {
        if (std::ranges::count(extensions, extension_of(file)) > 0 || std::ranges::any_of(marks, holds))
            throw Error({file}, std::string("this is ") + name + ", and cannot be read as a map", way_out);
    }
}

enum class MapKind { text, painted, pyxel, tiled };

MapKind kind_of_map(const NamedFile& file, Inputs& inputs) {
    const std::string extension = extension_of(file.file);
    const auto is_one_of = [&](std::initializer_list<std::string_view> extensions) {
        return std::ranges::count(extensions, extension) > 0;
    };
    if (extension == ".pyxres") return MapKind::pyxel;
    if (is_image_name(file.file)) return MapKind::painted;
    if (is_one_of({".tmx", ".tmj"})) return MapKind::tiled;
    refuse_other_formats(file.file, "");
    const std::string text = inputs.read(file, max_map_file_size);
    const std::size_t first = text.find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    const bool is_markup = first != std::string::npos && (text[first] == '{' || text[first] == '<');
    if (is_markup) refuse_other_formats(file.file, text);
    return is_markup || is_one_of({".json", ".xml"}) ? MapKind::tiled : MapKind::text;
}

}  // namespace

Collage read_map_file(const MapSpec& spec, Inputs& inputs) {
    const MapKind kind = kind_of_map(spec.art.file, inputs);
    if (kind != MapKind::tiled && spec.layers)
        throw Error(spec.place, "only Tiled maps have layers", "delete the layers key");
    if (kind != MapKind::tiled && spec.animate)
        throw Error(spec.animate->place, "only Tiled maps have tile animations", "turn palette entries with cycle");
    if (kind == MapKind::text) return read_text_map(spec, inputs);
    if (!spec.tiles.empty() || (spec.tile_size && kind != MapKind::painted))
        throw Error(spec.place, "tiles and tile_size are only for text maps; this one has its own",
                    "delete those keys");
    if (kind == MapKind::painted) return read_painted_map(spec, inputs);
    return kind == MapKind::tiled ? read_tiled_map(spec, inputs) : read_pyxel_map(spec, inputs);
}

}  // namespace msx2kit::asmgen
