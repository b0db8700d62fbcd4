#include "asmgen/read/project_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "asmgen/read/inputs.hpp"
#include "asmgen/read/map_keys.hpp"
#include "asmgen/read/status_bar_keys.hpp"
#include "asmgen/read/toml_value.hpp"
#include "asmgen/read/words.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr int largest_number = 1'000'000;
constexpr std::size_t most_tables = 255;

std::optional<Given<int>> find_integer(const TomlValue& table, const std::string& key, int least, int most) {
    const auto value = table.find(key);
    return value ? std::optional(Given<int>{value->integer(least, most), value->place()}) : std::nullopt;
}

std::optional<Given<Point>> find_point(const TomlValue& table, const std::string& key, std::string_view form) {
    const auto value = table.find(key);
    if (!value) return std::nullopt;
    const auto numbers = value->integers(2, largest_number, form);
    return Given<Point>{Point{numbers[0], numbers[1]}, value->place()};
}

std::vector<TomlValue> find_list(const TomlValue& table, const std::string& key) {
    const auto value = table.find(key);
    return value ? value->list() : std::vector<TomlValue>{};
}

std::optional<std::vector<Given<std::string>>> find_names(const TomlValue& table, const std::string& key) {
    if (!table.find(key)) return std::nullopt;
    std::vector<Given<std::string>> names;
    for (const TomlValue& name : find_list(table, key)) names.push_back({name.text(), name.place()});
    return names;
}

std::string name_of(const TomlValue& table, const NamedFile& file) {
    const auto name = table.find("name");
    return name ? name->text() : file.file.stem().string();
}

ArtSpec read_art(const TomlValue& table, const std::string& file_key) {
    ArtSpec art{.file = table.need(file_key).file(), .bank = find_integer(table, "bank", 0, 255)};
    if (art.bank && extension_of(art.file.file) != ".pyxres")
        throw Error(art.bank->place, "only a .pyxres file has banks", "delete this line");
    if (const auto region = table.find("region")) {
        const auto numbers = region->integers(4, largest_number, "[x, y, width, height]");
        art.region = {{numbers[0], numbers[1], numbers[2], numbers[3]}, region->place()};
    }
    if (const auto scale = table.find("scale")) {
        art.scale = {scale->number(), scale->place()};
        if (!(art.scale->value >= 1.0 / 16 && art.scale->value <= 16)) scale->refuse("a factor from 0.0625 to 16");
    }
    if (const auto key = table.find("transparent")) art.transparent = key->colour();
    return art;
}

ColourSpec read_colours(const TomlValue& table) {
    ColourSpec colours;
    if (const auto reduce = table.find("reduce")) colours.reduce = reduce->flag();
    if (const auto other = table.find("palette_of")) colours.palette_of = {other->text(), other->place()};
    if (const auto palette = table.find("palette")) {
        const std::vector<TomlValue> entries = palette->list();
        if (entries.size() > colours.fixed.size()) palette->refuse("at most 16 colours");
        for (std::size_t n = 0; n < entries.size(); ++n)
            if (!entries[n].is_text() || !entries[n].text().empty())
                colours.fixed[n] = nearest_colour(entries[n].colour());
    }
    return colours;
}

std::vector<std::vector<Shade>> read_ramps(const TomlValue& value) {
    std::vector<std::vector<Shade>> ramps;
    for (const TomlValue& ramp : value.list()) {
        if (!ramp.is_list() || ramp.list().empty()) ramp.refuse("a list of ramps, such as [[1, 5, 7], [1, 3, 11]]");
        std::vector<Shade>& shades = ramps.emplace_back();
        for (const TomlValue& shade : ramp.list())
            shades.push_back(shade.is_text() ? Shade(nearest_colour(shade.colour())) : Shade(shade.integer(0, 15)));
        if (shades.size() != ramps.front().size()) {
            throw Error(ramp.place(),
                        fmt::format("ramp {} has {} colours, and the first has {}", ramps.size(), shades.size(),
                                    ramps.front().size()),
                        "give all ramps the same length; a colour may be repeated");
        }
    }
    return ramps;
}

std::vector<Point> read_mesh(const TomlValue& table) {
    std::vector<Point> all{{0, 0}, {1, 1}, {1, 0}, {0, 1}};
    const auto value = table.find("mesh");
    if (!value) return all;
    std::vector<Point> mesh;
    for (const TomlValue& cell : value->list()) {
        const auto numbers = cell.integers(2, 1, "a list of [x, y] cells, each number 0 or 1");
        mesh.push_back({numbers[0], numbers[1]});
    }
    for (const Point cell : all) {
        if (std::ranges::count(mesh, cell) > 0) continue;
        throw Error(value->place(),
                    fmt::format("the mesh misses the cell [{}, {}], whose pixels would never show", cell.x, cell.y),
                    "list all four cells, in any order");
    }
    return mesh;
}

PictureSpec read_picture(const TomlValue& table) {
    table.allow_keys({"name", "image", "bank", "region", "scale", "transparent", "index", "position", "ramps", "mesh",
                      "frames_per_step", "palette", "palette_of", "reduce", "dither", "music", "anywhere",
                      "characters"});
    PictureSpec picture{.art = read_art(table, "image"),
                        .colours = read_colours(table),
                        .position = find_point(table, "position", "[x, y]"),
                        .mesh = read_mesh(table),
                        .frames_per_step = find_integer(table, "frames_per_step", 1, 255),
                        .place = table.place()};
    picture.name = table.key() == "title" && !table.find("name") ? "title" : name_of(table, picture.art.file);
    picture.art.index = find_integer(table, "index", 0, 65'534);
    if (const auto ramps = table.find("ramps")) picture.ramps = {read_ramps(*ramps), ramps->place()};
    if (const auto dither = table.find("dither")) picture.dither = dither->flag();
    if (const auto anywhere = table.find("anywhere")) picture.anywhere = anywhere->flag();
    if (const auto characters = find_names(table, "characters")) picture.characters = *characters;
    for (const char* key : {"anywhere", "characters"}) {
        if (table.key() == "title" && table.find(key))
            throw Error(table.need(key).place(), fmt::format("{} is only for a [[picture]]", key), "delete this line");
    }
    return picture;
}

MapSpec read_map(const TomlValue& table) {
    table.allow_keys({"name",   "file",         "tiles",   "tile_size",  "bank",   "region",  "scale", "transparent",
                      "edge",   "default_tile", "solid",   "passable",   "over",   "animate", "cycle", "spare_tiles",
                      "layers", "characters",   "palette", "palette_of", "reduce", "music",   "node"});
    MapSpec map{.art = read_art(table, "file"),
                .colours = read_colours(table),
                .tile_size = find_integer(table, "tile_size", 1, 256),
                .default_tile = find_integer(table, "default_tile", 0, largest_number),
                .solid = read_selection(table, "solid"),
                .passable = read_selection(table, "passable"),
                .over = find_names(table, "over").value_or(std::vector<Given<std::string>>{}),
                .layers = find_names(table, "layers"),
                .characters = find_names(table, "characters"),
                .place = table.place()};
    map.name = name_of(table, map.art.file);
    if (const auto tiles = table.find("tiles")) map.tiles_are_a_list = tiles->is_list();
    for (const TomlValue& tile : find_list(table, "tiles")) map.tiles.push_back(tile.file());
    if (const auto edge = table.find("edge")) map.edge = static_cast<Edge>(edge->choice({"clamp", "default", "wrap"}));
    if (const auto node = table.find("node")) map.node = {node->text(), node->place()};
    read_moving_colours(table, map);
    for (const TomlValue& tile : find_list(table, "spare_tiles"))
        map.spare_tiles.push_back({tile.integer(0, largest_number), tile.place()});
    return map;
}

CharacterSpec read_sheet(const TomlValue& table) {
    CharacterSpec character{
        .name = "player", .art = read_art(table, "image"), .sheet = sheet_files::parse_sheet_keys(table)};
    if (const auto most = table.find("max_sprites")) character.max_sprites = most->integer(1, sprites_a_line);
    if (const auto reduce = table.find("reduce")) character.reduce = reduce->flag();
    return character;
}

CharacterSpec read_character(const TomlValue& table) {
    table.allow_keys(sheet_files::with_sheet_keys(
        {"name", "image", "bank", "region", "scale", "transparent", "max_sprites", "reduce"}));
    CharacterSpec character = read_sheet(table);
    character.name = name_of(table, character.art.file);
    return character;
}

PlayerSpec read_player(const TomlValue& table) {
    table.allow_keys(sheet_files::with_sheet_keys(
        {"image", "bank", "region", "scale", "transparent", "max_sprites", "reduce", "start", "movement", "speed"}));
    PlayerSpec player{.start = find_point(table, "start", "[column, row]")};
    if (table.find("image")) player.character = read_sheet(table);
    if (const auto movement = table.find("movement"))
        player.movement = static_cast<Movement>(movement->choice({"jump", "grid", "free"}));
    if (const auto speed = table.find("speed")) player.speed = speed->integer(1, 2);
    return player;
}

template <typename Spec>
std::vector<Spec> read_tables(const TomlValue& root, const std::string& key, Spec (*read)(const TomlValue&),
                              std::set<std::string> names = {}) {
    std::vector<Spec> specs;
    for (const TomlValue& table : find_list(root, key)) {
        specs.push_back(read(table));
        if (!names.insert(specs.back().name).second)
            throw Error(table.place(), fmt::format("the name {} is taken", in_quotes(specs.back().name)),
                        fmt::format("give each [[{}]] a name of its own", key));
        if (specs.size() > most_tables)
            throw Error(table.place(),
                        fmt::format("there are more than the limit of {} [[{}]] tables", most_tables, key),
                        "remove some");
    }
    return specs;
}

void read_code(const TomlValue& table, ProjectFile& project) {
    table.allow_keys({"sources", "data"});
    for (const TomlValue& source : find_list(table, "sources")) {
        project.sources.push_back(source.file());
        const auto extension = project.sources.back().file.extension();
        if (extension != ".c" && extension != ".s") source.refuse("C files (.c) and sdas assembly files (.s)");
    }
    if (const auto data = table.find("data"))
        for (const TomlValue& entry : data->entries()) project.data.emplace_back(entry.key(), entry.file());
}

StorySpec read_story(const TomlValue& table) {
    table.allow_keys({"files", "start"});
    StorySpec story;
    for (const TomlValue& file : table.need("files").list()) story.files.push_back(file.file());
    if (const auto start = table.find("start")) story.start = {start->text(), start->place()};
    return story;
}

Saves read_saves(const TomlValue& root, const std::string& project_name) {
    Saves saves{.name = project_name};
    const auto table = root.find("save");
    if (!table) return saves;
    table->allow_keys({"name", "version"});
    if (const auto name = table->find("name")) saves.name = name->text();
    if (const auto version = table->find("version")) saves.version = version->integer(1, 65'535);
    return saves;
}

Font read_font(const TomlValue& table) {
    table.allow_keys({"file", "size", "cell", "characters", "ink", "proportional"});
    const NamedFile file = table.need("file").file();
    Font font{.file = file.file, .place = file.place};
    if (const auto size = table.find("size")) font.size = size->integer(4, 16);
    if (const auto cell = table.find("cell")) {
        const std::vector<int> sides = cell->integers(2, 256, "[width, height]");
        if (sides[0] < 1 || sides[1] < 1) cell->refuse("[width, height], each at least 1");
        font.cell = {sides[0], sides[1]};
    }
    for (const TomlValue& row : find_list(table, "characters"))
        font.characters = font.characters.value_or("") + row.text() + '\n';
    if (const auto ink = table.find("ink"))
        font.ink = ink->colour().red << 16 | ink->colour().green << 8 | ink->colour().blue;
    if (const auto proportional = table.find("proportional")) font.proportional = proportional->flag();
    return font;
}

NameLetters read_name_letters(const TomlValue& value) {
    NameLetters letters{.is_kana = !value.is_list() && value.choice({"latin", "kana"}) == 1, .place = value.place()};
    for (const TomlValue& row : value.is_list() ? value.list() : std::vector<TomlValue>{})
        letters.rows.push_back(row.text());
    return letters;
}

LanguageSpec read_language(const TomlValue& table) {
    table.allow_keys({"name", "file", "font", "name_letters"});
    LanguageSpec language{.file = table.need("file").file()};
    language.name = name_of(table, language.file);
    if (const auto font = table.find("font"))
        language.font = font->is_text() ? Font{.file = font->file().file, .place = font->place()} : read_font(*font);
    if (const auto letters = table.find("name_letters")) language.name_letters = read_name_letters(*letters);
    return language;
}

WindowSpec read_window(const TomlValue& table) {
    table.allow_keys(
        {"skin", "bank", "region", "scale", "transparent", "border", "ink", "speed", "blip", "name_letters"});
    WindowSpec window{.border = find_integer(table, "border", 1, 16)};
    for (const char* key : {"skin", "bank", "region", "scale", "transparent", "border", "ink"})
        if (table.find(key) && !window.skin) window.skin = read_art(table, "skin");
    if (const auto ink = table.find("ink")) window.ink = nearest_colour(ink->colour());
    if (const auto speed = table.find("speed")) window.speed = speed->integer(0, 255);
    if (const auto blip = table.find("blip")) window.blip = {blip->text(), blip->place()};
    if (const auto letters = table.find("name_letters")) window.name_letters = read_name_letters(*letters);
    return window;
}

PortraitSpec read_portrait(const TomlValue& table) {
    table.allow_keys({"name", "image", "bank", "region", "scale", "transparent"});
    const ArtSpec art = read_art(table, "image");
    return {name_of(table, art.file), art};
}

}  // namespace

ProjectFile parse_project_file(std::string_view text, const std::filesystem::path& file) {
    const toml::table document = parse_toml(text, file);
    const TomlValue root(document, "", file);
    root.allow_keys({"name", "title", "map", "player", "status_bar", "character", "picture", "code", "save", "font",
                     "language", "window", "portrait", "strings", "music", "sound", "changed_cells", "story"});
    ProjectFile project{.name = "game",
                        .pictures = read_tables(root, "picture", read_picture, {"title"}),
                        .maps = read_tables(root, "map", read_map),
                        .characters = read_tables(root, "character", read_character, {"player"})};
    if (const auto name = root.find("name")) project.name = name->text();
    const auto changed_cells = root.find("changed_cells");
    project.changed_cells = changed_cells ? changed_cells->integer(1, MAP_MOST_CHANGES) : MAP_USUAL_CHANGES;
    if (const auto title = root.find("title")) project.title = read_picture(*title);
    if (const auto player = root.find("player")) project.player = read_player(*player);
    if (const auto bar = root.find("status_bar")) {
        if (project.maps.empty())
            throw Error(bar->place(), "a status bar stands below a map, and the project has none",
                        "add a [[map]], or delete [status_bar]");
        project.status_bar = std::make_shared<BarSpec>(read_status_bar(*bar, read_art));
    }
    if (const auto code = root.find("code")) read_code(*code, project);
    for (MapSpec& map : project.maps) map.keeps_named_tiles = !project.sources.empty();
    if (const auto story = root.find("story")) project.story = read_story(*story);
    project.saves = read_saves(root, project.name);
    if (const auto font = root.find("font")) project.font = read_font(*font);
    project.languages = read_tables(root, "language", read_language);
    if (const auto window = root.find("window")) project.window = read_window(*window);
    project.portraits = read_tables(root, "portrait", read_portrait);
    if (const auto strings = root.find("strings"))
        for (const TomlValue& entry : strings->entries())
            project.strings.push_back({entry.key(), entry.text(), entry.place()});
    project.sound = sound_files::parse_sound_keys(root);
    if (!project.title && project.maps.empty())
        throw Error({file}, "the project has neither a title nor a map",
                    "add a [title] with an image, or a [[map]] with a file");
    return project;
}

}  // namespace msx2kit::asmgen
