#include "asmgen/story/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

#include "asmgen/read/words.hpp"
#include "game/tables/story_tables.h"

namespace msx2kit::asmgen::story {
namespace {

constexpr auto all_forms = std::to_array<CommandForm>({{"walk", "WHO to PLACE [meanwhile]", ACT_WALK_TO},
                                                       {"walk", "WHO DIRECTION [CELLS] [meanwhile]", ACT_WALK_BY},
                                                       {"face", "WHO DIRECTION", ACT_FACE},
                                                       {"face", "WHO PLACE", ACT_FACE_TO},
                                                       {"place", "WHO PLACE", ACT_PLACE},
                                                       {"hide", "WHO", ACT_HIDE},
                                                       {"show", "WHO", ACT_SHOW},
                                                       {"animate", "WHO ANIMATION", ACT_ANIMATE},
                                                       {"pan", "PLACE", ACT_PAN},
                                                       {"tile", "COLUMN ROW TILE", ACT_TILE},
                                                       {"tile", "PLACE TILE", ACT_TILE_AT},
                                                       {"follow", "SHEET", PARTY_JOIN},
                                                       {"unfollow", "", PARTY_LEAVE},
                                                       {"wait", "SECONDS", SCENE_WAIT},
                                                       {"warp", "PLACE", SCENE_WARP},
                                                       {"fade", "out", SCENE_FADE_OUT},
                                                       {"fade", "in", SCENE_FADE_IN},
                                                       {"shake", "", SCENE_SHAKE},
                                                       {"flash", "", SCENE_FLASH},
                                                       {"clear", "", SCENE_CLEAR},
                                                       {"map", "", SCENE_MAP},
                                                       {"picture", "PICTURE", ART_SHOW},
                                                       {"draw", "PICTURE X Y", ART_DRAW},
                                                       {"erase", "", ART_ERASE},
                                                       {"music", "stop", TUNE_STOP},
                                                       {"music", "MUSIC", TUNE_PLAY},
                                                       {"jingle", "MUSIC", TUNE_JINGLE},
                                                       {"sound", "SOUND", TUNE_SOUND},
                                                       {"ask_name", "VARIABLE PROMPT [LETTERS]", NAME_ASK},
                                                       {"flag", "PLACE BOOLEAN", QUERY_SET_FLAG},
                                                       {"flag", "[PLACE]", QUERY_FLAG, Type::boolean},
                                                       {"property", "PROPERTY [PLACE]", QUERY_PROPERTY, Type::number},
                                                       {"save", "[SLOT]", SLOT_SAVE, Type::boolean},
                                                       {"load", "[SLOT]", SLOT_LOAD},
                                                       {"has_save", "[SLOT]", SLOT_IS_THERE, Type::boolean}});

bool fits_word_of_form(const std::string& word, const Expression& argument) {
    const bool is_word = argument.kind == Expression::Kind::word;
    if (std::islower(static_cast<unsigned char>(word[0])) != 0) return is_word && argument.text == word;
    return word == "DIRECTION" ? direction_named(argument).has_value() : !is_word || argument.text != "meanwhile";
}

std::optional<Matched> match_form(const CommandForm& form, std::span<const Expression> arguments) {
    Matched matched;
    std::istringstream words{std::string(form.arguments)};
    for (std::string word; words >> word;) {
        const bool is_optional = word[0] == '[';
        if (is_optional) word = word.substr(1, word.size() - 2);
        const bool is_given = !arguments.empty() && fits_word_of_form(word, arguments[0]);
        if (!is_given && !is_optional) return {};
        if (is_optional || std::isupper(static_cast<unsigned char>(word[0])) != 0)
            matched.emplace_back(word, is_given ? arguments.data() : nullptr);
        if (is_given) arguments = arguments.subspan(1);
    }
    return arguments.empty() ? std::optional(matched) : std::nullopt;
}

bool is_built_in(const std::string& name) {
    return std::ranges::count(all_forms, name, &CommandForm::name) > 0;
}

}  // namespace

std::string CommandForm::usage() const {
    return fmt::format("<<{}{}{}>>", name, arguments.empty() ? "" : " ", arguments);
}

const CFunction* own_function(const std::string& name, const CFunctions& functions) {
    const auto own = functions.find(name);
    return own == functions.end() || (own->second.is_static && is_built_in(name)) ? nullptr : &own->second;
}

void check_command_name(const std::string& name, const CFunctions& functions, const Place& place) {
    if (name.empty())
        throw Error(place,
                    "a command must start with its name, and each {value} or \"string\" must be a whole argument",
                    "put spaces between them");
    if (const CFunction* own = own_function(name, functions)) return check_callable(*own, place);
    if (is_built_in(name)) return;
    std::vector<std::string> names{"set",  "declare", "jump", "detour", "return",  "stop",          "if",
                                   "else", "endif",   "once", "dice",   "visited", "visited_count", "endonce"};
    for (const CommandForm& form : all_forms) names.emplace_back(form.name);
    for (const auto& [own, function] : functions) names.push_back(own);
    const auto meant = std::ranges::find_if(names, [&](const std::string& known) { return are_alike(name, known, 2); });
    throw Error(place, "there is no command or function " + in_quotes(name),
                meant != names.end() ? suggest(name, names)
                                     : "use one of docs/story.md, or define it in a C file of [code] sources");
}

std::pair<const CommandForm*, Matched> match_command(const std::string& name, std::span<const Expression> arguments,
                                                     const Place& place) {
    std::vector<std::string> usages;
    for (const CommandForm& form : all_forms) {
        if (form.name != name) continue;
        if (const std::optional<Matched> matched = match_form(form, arguments)) return {&form, *matched};
        usages.push_back(form.usage());
    }
    throw Error(place, fmt::format("these are not the arguments of {}", name),
                fmt::format("write {}", fmt::join(usages, " or ")));
}

std::optional<int> direction_named(const Expression& word) {
    constexpr std::array<std::string_view, 4> directions{"down", "left", "right", "up"};
    const auto index = std::ranges::find(directions, word.text) - directions.begin();
    return index < std::ssize(directions) ? std::optional(static_cast<int>(index)) : std::nullopt;
}

}  // namespace msx2kit::asmgen::story
