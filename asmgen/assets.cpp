// Reads each file that a project names, and has it fitted.
#include "asmgen/assets.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "asmgen/files.hpp"
#include "asmgen/fit/art.hpp"
#include "asmgen/fit/character_report.hpp"
#include "asmgen/fit/window_art.hpp"
#include "asmgen/read/art.hpp"
#include "asmgen/read/map_file.hpp"
#include "asmgen/read/po_file.hpp"
#include "asmgen/read/tile_use.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/start.hpp"
#include "asmgen/story/needs.hpp"
#include "asmgen/tabulate/busy_places.hpp"
#include "game/tables/map_tables.h"

namespace msx2kit::asmgen {
namespace {

constexpr std::size_t max_data_size = 0xFFFF;

std::set<std::string> sheets_named_by_objects(const SourceMap& map) {
    std::set<std::string> names;
    for (const MapObject& object : map.objects) {
        for (const auto& [key, value] : object.properties)
            if (lower_case(key) == "sheet") names.insert(value);
    }
    return names;
}

/// They share the map's palette, so only those that can appear are taken.
std::vector<const Character*> cast_of(const SourceMap& map, const MapSpec& spec, const std::vector<Character>& all,
                                      const Assets& assets) {
    const auto listed = spec.characters.value_or(std::vector<Given<std::string>>{});
    for (const auto& [name, place] : listed) {
        if (std::ranges::count(assets.characters, name) == 0)
            throw Error(place, "there is no [[character]] named " + in_quotes(name), suggest(name, assets.characters));
    }
    const std::set<std::string> placed = sheets_named_by_objects(map);
    std::vector<const Character*> cast;
    for (const Character& character : all) {
        const std::string& name = character.spec->name;
        const bool for_code = spec.characters ? std::ranges::count(listed, name, &Given<std::string>::value) > 0
                                              : !assets.code.sources.empty() || story::may_follow(*assets.story, name);
        if (name == "player" || for_code || placed.contains(name)) cast.push_back(&character);
    }
    return cast;
}

std::vector<const Character*> cast_of(const PictureSpec& spec, const std::vector<Character>& all) {
    std::vector<std::string> names;
    names.reserve(all.size());
    for (const Character& character : all) names.push_back(character.spec->name);
    std::vector<const Character*> cast;
    for (const auto& [name, place] : spec.characters) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            throw Error(place, "there is no [[character]] named " + in_quotes(name),
                        names.empty() ? "add one, with an image" : suggest(name, names));
        }
        cast.push_back(&all[found - names.begin()]);
    }
    return cast;
}

Given<Point> find_start(const ProjectFile& project, const Map& map, std::vector<std::string>& notes) {
    if (project.player && project.player->start) return *project.player->start;
    for (const auto field : {&MapObject::type, &MapObject::name}) {
        for (const MapObject& object : map.objects)
            if (lower_case(object.*field) == "start") return {object.cell, object.place};
    }
    const Point start = default_start(map, project.player.has_value());
    if (start != Point{map.columns / 2, map.rows / 2}) {
        notes.push_back(
            fmt::format("{}: its middle is empty or solid, so the game starts at [{}, {}]; [player] start "
                        "or a Tiled object of class start moves that",
                        map.name, start.x, start.y));
    }
    return {start};
}

Player player_of(const ProjectFile& project, const std::vector<Map>& maps, std::vector<std::string>& notes) {
    const PlayerSpec spec = project.player.value_or(PlayerSpec{});
    Player player{.collides = project.player.has_value(), .movement = spec.movement, .speed = spec.speed};
    if (maps.empty()) return player;
    const Map& map = maps.front();
    const auto [start, place] = find_start(project, map, notes);
    if (start.x < 0 || start.y < 0 || start.x >= map.columns || start.y >= map.rows) {
        throw Error(place,
                    fmt::format("the start [{}, {}] is outside the map \"{}\", which has {} columns and {} rows",
                                start.x, start.y, map.name, map.columns, map.rows),
                    fmt::format("give [column, row] from [0, 0] to [{}, {}]", map.columns - 1, map.rows - 1));
    }
    player.start = start;
    if (std::string note = describe_confinement(map, start); player.collides && !note.empty())
        notes.push_back(std::move(note));
    return player;
}

void add_code(ProjectFile& project, Inputs& inputs, Assets& assets) {
    assets.code.sources = project.sources;
    assets.saves = project.saves;
    const TileUse use = find_tile_use(project.sources, inputs);
    for (MapSpec& map : project.maps) map.tile_use = use;
    for (const auto& [name, file] : project.data) {
        const std::string bytes = inputs.read(file, max_data_size);
        assets.code.data.push_back({name, {bytes.begin(), bytes.end()}, file.place});
    }
    if (project.font) inputs.read({project.font->file, project.font->place}, max_file_size);
}

void add_animation_names(const Character& character, Assets& assets) {
    std::vector<std::string>& names = assets.animation_names;
    for (const Animation& animation : character.source.plan.animations)
        if (std::ranges::count(names, animation.name) == 0) names.push_back(animation.name);
    if (names.size() > max_animations)
        throw Error(character.spec->sheet.place_of("animations"),
                    fmt::format("with these, the characters' animations have {} names, and the limit is {}",
                                names.size(), max_animations),
                    "give the like animations of different characters one name");
}

void add_look(const ProjectFile& project, Inputs& inputs, Assets& assets) {
    const WindowSpec& window = project.window;
    assets.look = {.speed = window.speed, .name_letters = window.name_letters};
    if (window.skin) assets.look.skin = fit_skin(read_art(*window.skin, inputs), window, assets);
    for (const PortraitSpec& spec : project.portraits)
        assets.look.portraits.push_back(fit_portrait(read_art(spec.art, inputs), spec, assets));
    if (!window.blip) return;
    std::vector<std::string> sounds;
    for (const auto& effect : project.sound.effects) sounds.push_back(effect.name);
    const auto& [name, place] = *window.blip;
    const auto blip = std::ranges::find(sounds, name);
    if (blip == sounds.end())
        throw Error(place, "there is no [[sound]] named " + in_quotes(name), suggest(name, sounds));
    assets.look.blip = blip - sounds.begin();
}

void add_art(ProjectFile& project, Inputs& inputs, Assets& assets) {
    std::vector<PictureArt> pictures;
    const auto add_picture = [&](const PictureSpec& spec) {
        pictures.push_back(prepare_picture(read_picture_art(spec, inputs, assets.notes), spec, assets));
    };
    if (project.title) add_picture(*project.title);
    for (const PictureSpec& spec : project.pictures) add_picture(spec);

    std::vector<Character> characters;
    const auto add_character = [&](const CharacterSpec& spec) {
        characters.push_back(prepare_character(read_sheet_art(spec, inputs), spec));
        add_animation_names(characters.back(), assets);
    };
    if (project.player && project.player->character) add_character(*project.player->character);
    for (const CharacterSpec& spec : project.characters) add_character(spec), assets.characters.push_back(spec.name);

    for (PictureArt& picture : pictures) picture.cast = cast_of(picture.spec, characters);

    TileStock stock;
    std::vector<MapArt> maps;
    for (MapSpec& spec : project.maps) {
        SourceMap source = cut_into_tiles(read_map_file(spec, inputs), spec);
        if (story::ask_for_tiles(*assets.story, source, spec))
            source = cut_into_tiles(read_map_file(spec, inputs), spec);
        std::vector<const Character*> cast = cast_of(source, spec, characters, assets);
        maps.push_back(prepare_map(std::move(source), spec, std::move(cast), stock, assets));
    }
    std::optional<BarArt> bar;
    if (project.status_bar) {
        bar = prepare_bar(*project.status_bar, project.font, [&](const ArtSpec& art) { return read_art(art, inputs); });
        for (MapArt& map : maps) map.bar = &*bar;
    }
    fit_art(pictures, maps, stock, assets);
    for (const Character& character : characters) report_character(character, assets);
    if (!project.title) return;
    assets.title = std::move(assets.pictures.front());
    assets.pictures.erase(assets.pictures.begin());
}

/// Also gives the project that language's font and letters, and a name of its own for the cartridge.
Language choose_language(const std::string& name, const std::filesystem::path& file, ProjectFile& project,
                         Inputs& inputs) {
    const auto spec = std::ranges::find(project.languages, name, &LanguageSpec::name);
    if (spec == project.languages.end()) {
        std::vector<std::string> names;
        for (const LanguageSpec& other : project.languages) names.push_back(other.name);
        throw Error({file}, "there is no [[language]] named " + in_quotes(name),
                    names.empty() ? "add a [[language]] table with file = " + in_quotes(name + ".po")
                                  : suggest(name, names) + " Without --language the text is the project's own");
    }
    project.name += '-' + name;
    if (spec->font) project.font = spec->font;
    if (spec->name_letters) project.window.name_letters = *spec->name_letters;
    return {spec->file.file, parse_po_file(inputs.read(spec->file, max_map_file_size), spec->file.file)};
}

Assets load(const std::filesystem::path& file, const std::string& language_name, Inputs& inputs) {
    if (!std::filesystem::exists(file)) {
        inputs.watch(file);
        throw Error({file}, "there is no such project file",
                    "name a project's folder, or start one with: msx2kit new DIR");
    }
    ProjectFile project = parse_project_file(inputs.read({file}, max_project_file_size), file);
    std::optional<Language> language;
    if (!language_name.empty()) language = choose_language(language_name, file, project, inputs);
    Assets assets{.name = project.name, .project_file = file, .font = project.font, .strings = project.strings};
    assets.language = std::move(language);
    assets.story = std::make_shared<story::Source>(story::read_source(project, inputs));
    add_code(project, inputs, assets);
    add_look(project, inputs, assets);
    add_art(project, inputs, assets);
    assets.most_changes = std::min(project.changed_cells + story::cells_for_objects(assets.maps), MAP_MOST_CHANGES);
    assets.player = player_of(project, assets.maps, assets.notes);
    note_lacking_look_colours(assets);
    report_busy_places(assets);
    sound_files::add_sound(project.sound, inputs, assets);
    assets.inputs = inputs.files();
    return assets;
}

}  // namespace

bool is_programmed(const Assets& assets) {
    return !assets.code.sources.empty() || (assets.story && !assets.story->script.empty());
}

std::filesystem::path project_file_of(const std::filesystem::path& project) {
    const bool is_file = std::filesystem::is_regular_file(project) || project.extension() == ".toml";
    return is_file ? project : project == "." ? "msx2kit.toml" : project / "msx2kit.toml";
}

Assets load_assets(const std::filesystem::path& project, const std::string& language) {
    Inputs inputs;
    try {
        return load(project_file_of(project), language, inputs);
    } catch (const Error& error) {
        const auto* illustrated = dynamic_cast<const LoadError*>(&error);
        LoadError failure = illustrated ? *illustrated : LoadError(error);
        failure.inputs = inputs.files();
        throw LoadError(failure);
    }
}

}  // namespace msx2kit::asmgen
