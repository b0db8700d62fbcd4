#include "toolchain/cartridge/selection.hpp"

#include <cstring>
#include <map>

#include "game/tables/map_tables.h"
#include "game/tables/sound_tables.h"
#include "game/tables/story_tables.h"
#include "game/tables/text_tables.h"
#include "game/tables/world_tables.h"
#include "toolchain/cartridge/memory_map.hpp"

namespace msx2kit::toolchain {
namespace {

using Providers = std::map<std::string, const Module*>;

/// Of two that define a name the first, unless the other's condition holds.
Providers providers_among(const std::vector<Module>& modules, const std::set<std::string>& conditions = {}) {
    Providers providers;
    for (const Module& module : modules)
        for (const std::string& symbol : module.object.definitions())
            if (!providers.contains(symbol) || conditions.contains(module.when)) providers[symbol] = &module;
    return providers;
}

/// Returns the names for which the runtime calls the game.
std::set<std::string> set_games_names_apart(std::vector<Module>& users, const Providers& runtime) {
    std::set<std::string> replaced;
    std::map<std::string, std::string> renamed;
    for (const auto& [symbol, module] : providers_among(users)) {
        const std::size_t mark = std::min(symbol.find(body_mark), symbol.size());
        const auto rival = runtime.find(symbol.substr(0, mark));
        if (rival == runtime.end()) continue;
        if (rival->second->when == "default") {
            replaced.insert(symbol);
        } else {
            renamed[symbol] = std::string(symbol).insert(mark, games_own_mark);
        }
    }
    for (Module& module : users) module.renamed = renamed;
    return replaced;
}

/// All zeros if there is none.
template <typename Layout>
Layout table_at(const asmgen::Bytes& tables, Far at) {
    Layout layout{};
    if (at.bank != 0)
        std::memcpy(&layout, &tables.at((at.bank - TABLES_FIRST_BANK) * BANK_SIZE + WORD_VALUE(at.offset)),
                    sizeof layout);
    return layout;
}

void add_story_conditions(const StoryHeader& story, std::set<std::string>& conditions) {
    if (story.code.bank == 0) return;
    conditions.insert("story");
    if (WORD_VALUE(story.start) != 0) conditions.insert({"opening", "blank"});
    if (story.has_lines != 0) conditions.insert("lines");
    if (story.lays_tiles != 0) conditions.insert("lays");
    for (const auto& [group, word] : {std::pair{STORY_SCENES, "scenes"},
                                      {STORY_ACTORS, "acts"},
                                      {STORY_FOLLOWERS, "party"},
                                      {STORY_PICTURES, "art"},
                                      {STORY_SOUNDS, "tunes"},
                                      {STORY_NAMES, "names"},
                                      {STORY_SAVES, "slots"}})
        if ((story.groups >> group & 1) != 0) conditions.insert(word);
}

}  // namespace

std::set<std::string> conditions_of(const asmgen::Bytes& tables) {
    const auto directory = table_at<Directory>(tables, {TABLES_FIRST_BANK, {}});
    const auto [world, story] = table_at<WorldTable>(tables, directory.world);
    std::set<std::string> conditions{"always"};
    if (directory.title.bank != 0) conditions.insert("title");
    if (world.map_count != 0) conditions.insert("maps");
    if (world.map_count != 0 && WORD_VALUE(world.string_count) != 0) conditions.insert("speech");
    if (world.map_count == 0 && world.has_code != 0) conditions.insert("blank");
    for (int number = 0; number < world.map_count; ++number) {
        const Far entry{world.maps.bank,
                        asmgen::to_word(WORD_VALUE(world.maps.offset) + number * int{sizeof(WorldMap)})};
        const auto map = table_at<MapHeader>(tables, table_at<WorldMap>(tables, entry).map);
        if (map.over.bank != 0) conditions.insert("over");
        if (map.cycles.bank != 0) conditions.insert("cycles");
    }
    const auto text = table_at<TextHeader>(tables, world.text);
    if (text.skin.bank != 0) conditions.insert("skin");
    if (text.portraits.bank != 0) conditions.insert("faces");
    if (text.speed != 0) conditions.insert("typing");
    if (world.has_large_sheets != 0) conditions.insert("large");
    if (world.bar_looks.bank != 0) conditions.insert("bar");
    if (directory.sound.bank != 0) conditions.insert("sound");
    if (table_at<SoundHeader>(tables, directory.sound).uses_fm != 0) conditions.insert("fm");
    add_story_conditions(table_at<StoryHeader>(tables, story), conditions);
    return conditions;
}

std::vector<Module> select_modules(std::vector<Module> runtime, std::vector<Module> users,
                                   const std::map<std::string, std::string>& hooks,
                                   const std::set<std::string>& conditions) {
    Providers providers = providers_among(runtime, conditions);
    for (const std::string& symbol : set_games_names_apart(users, providers)) providers.erase(symbol);

    std::set<const Module*> needed;
    std::vector<const Module*> unread;
    const auto need = [&](const Module* module) {
        if (needed.insert(module).second) unread.push_back(module);
    };
    const auto is_hook = [&](const std::string& symbol) {
        return symbol[0] == '_' && hooks.contains(symbol.substr(1));
    };
    for (const Module& module : users) need(&module);
    for (const Module& module : runtime)
        if (conditions.contains(module.when)) need(&module);
    while (!unread.empty()) {
        const Module& module = *unread.back();
        unread.pop_back();
        for (const std::string& symbol : module.object.references) {
            const std::string& wanted = !module.is_users && is_hook(symbol) ? hooks.at(symbol.substr(1)) : symbol;
            if (!module.renamed.contains(symbol) && providers.contains(wanted)) need(providers.at(wanted));
        }
    }

    std::vector<Module> selected;
    for (Module& module : runtime) {
        if (!needed.contains(&module)) continue;
        for (const std::string& symbol : module.object.references)
            if (is_hook(symbol) && !needed.contains(providers.at(symbol)))
                module.renamed[symbol] = hooks.at(symbol.substr(1));
        selected.push_back(std::move(module));
    }
    selected.insert(selected.end(), users.begin(), users.end());
    return selected;
}

}  // namespace msx2kit::toolchain
