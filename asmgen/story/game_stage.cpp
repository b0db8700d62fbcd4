#include "asmgen/story/game_stage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>

#include "asmgen/read/object_keys.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/write/names.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen::story {
namespace {

constexpr int ticks_a_second = 60, longest_wait = INT16_MAX / ticks_a_second;
constexpr int save_slots = 3;

bool is_name(const Expression& argument) {
    return argument.kind == Expression::Kind::string ||
           (argument.kind == Expression::Kind::word && !argument.text.starts_with('$'));
}

/// A name may be all digits.
std::string name_in(const Expression& argument, const std::string& what, const Place& place) {
    if (argument.kind == Expression::Kind::number) return std::to_string(argument.number);
    if (is_name(argument)) return argument.text;
    throw Error(place, fmt::format("the {} must be named here, and not be worked out in play", lower_case(what)),
                "write a command for each case, with <<if>>");
}

void push_within(const Expression& argument, int least, int most, const std::string& what, Compiler& compiler) {
    if (argument.kind == Expression::Kind::number && (argument.number < least || argument.number > most))
        throw Error(compiler.place, fmt::format("{} cannot be {}", what, argument.number),
                    fmt::format("give {} to {}", least, most));
    compiler.push(argument, Type::number);
}

void push_seconds(const Expression& argument, Compiler& compiler) {
    if (!is_name(argument) || argument.text.find_first_not_of("0123456789.") != std::string::npos) {
        push_within(argument, 0, longest_wait, "SECONDS", compiler);
        compiler.code.op(STORY_PUSH, ticks_a_second);
        return compiler.code.byte(STORY_MULTIPLY);
    }
    const double seconds = std::strtod(argument.text.c_str(), nullptr);
    if (seconds > longest_wait)
        throw Error(compiler.place, "SECONDS cannot be " + argument.text, fmt::format("give 0 to {}", longest_wait));
    compiler.code.op(STORY_PUSH, static_cast<int>(std::lround(seconds * ticks_a_second)));
}

/// Pushes the value for the current map.
void push_by_map(const std::map<int, int>& values, int otherwise, Code& code) {
    code.byte(STORY_MAP);
    code.op(STORY_PUSH, otherwise);
    code.op(STORY_LOOK_UP, static_cast<int>(values.size()));
    for (const auto& [map, value] : values) code.word(map), code.word(value);
}

}  // namespace

Later GameStage::asset(const std::string& kind, const std::string& name, Compiler& compiler) {
    return wanted_.emplace_back(Wanted{kind, name, compiler.place, compiler.code.later()}).number;
}

void GameStage::constant(const std::string& name, Compiler& compiler) {
    compiler.code.op(STORY_PUSH, asset("", name, compiler));
}

void GameStage::resolve(const TableSet& tables) const {
    std::map<std::string, int> plain, macros;
    UniqueNames unique;
    for (const auto& [name, value] : tables.constants()) {
        plain.try_emplace(name, value);
        macros[upper_case(unique.take(name))] = value;
    }
    for (const auto& [kind, name, place, number] : wanted_) {
        const std::map<std::string, int>& known = kind.empty() ? macros : plain;
        const std::string prefix = kind.empty() ? "" : kind + '_';
        if (const auto found = known.find(prefix + name); found != known.end()) {
            *number = found->second;
            continue;
        }
        std::vector<std::string> names;
        for (const auto& [each, value] : known)
            if (each.starts_with(prefix)) names.push_back(each.substr(prefix.size()));
        throw Error(place,
                    kind.empty() ? "assets.h has no " + name : fmt::format("there is no {} {}", kind, in_quotes(name)),
                    suggest(name, names));
    }
}

std::optional<int> GameStage::portrait_of(const Line& line) const {
    const std::optional<std::string> tag = line.tag("portrait:");
    const std::string wanted = lower_case(identifier(tag.value_or(line.speaker)));
    std::vector<std::string> names;
    for (const Portrait& portrait : assets_.look.portraits) {
        if (lower_case(identifier(portrait.name)) == wanted) return names.size();
        names.push_back(portrait.name);
    }
    if (!tag || tag == "none") return {};
    throw Error(line.place, "there is no [[portrait]] named " + in_quotes(*tag), suggest(*tag, names));
}

const GameStage::Property& GameStage::use_property(const std::string& name, const Place& place) {
    if (properties.contains(name)) return properties.at(name);
    const Type type = cast_.type_of_property(name, place);
    const int number = static_cast<int>(properties.size()) | (type == Type::string ? STORY_TEXT_PROPERTY : 0);
    return properties[name] = {number, type};
}

Type GameStage::result_of(const Expression& call) const {
    if (const CFunction* own = own_function(call.text, source_.functions)) return type_in_story(own->result);
    if (call.text != "property") return Type::boolean;
    const std::string name = call.operands.empty() ? "" : lower_case(call.operands[0].text);
    return cast_.property_names().contains(name) ? cast_.type_of_property(name, {}) : Type::number;
}

// ---- Arguments ----

/// With no `command`, it is for the game's C.
void GameStage::push_place(const Expression* argument, int command, bool must_be_character, Compiler& compiler) {
    Code& code = compiler.code;
    const bool is_flag = command == QUERY_FLAG || command == QUERY_SET_FLAG;
    if (argument == nullptr || !is_name(*argument) || argument->text == "this" ||
        argument->text.starts_with("OBJECT_")) {
        flags_all = flags_all || is_flag;
        if (argument == nullptr || argument->text == "this") return code.byte(STORY_THIS);
        compiler.push(*argument, Type::number);
        return;
    }
    const std::string& name = argument->text;
    if (name == "player") {
        if (is_flag || command == QUERY_PROPERTY || command == SCENE_WARP)
            throw Error(compiler.place, "this needs an object of a map, and the player is none", "name one");
        return code.op(STORY_PUSH, STORY_PLAYER);
    }
    std::map<int, int> by_map;
    for (const CastMember* member : cast_.named(name, compiler.place)) {
        if (!must_be_character || kind_of(member->object) == WORLD_CHARACTER)
            by_map[member->number >> 8] = member->number;
        if (is_flag) code.slot(member->flag_key, Slot::Kind::bit);
    }
    if (by_map.empty())
        throw Error(compiler.place, in_quotes(name) + " is no character", "give the object that class, and a sheet");
    if (by_map.size() == 1) return code.op(STORY_PUSH, by_map.begin()->second);
    if (command == SCENE_WARP)
        throw Error(compiler.place, fmt::format("{} maps have an object named {}", by_map.size(), in_quotes(name)),
                    fmt::format("say which, such as {}.{}", assets_.maps[by_map.begin()->first].name, name));
    push_by_map(by_map, WORLD_NO_OBJECT, code);
}

void GameStage::push_tile(const Expression& argument, Compiler& compiler) {
    changes_tiles = true;
    if (!is_name(argument)) return push_within(argument, 0, INT16_MAX, "TILE", compiler);
    std::map<int, int> by_map;
    std::set<std::string> names{"none"};
    for (int number = 0; number < std::ssize(assets_.maps); ++number) {
        const std::optional<TileFacts>& facts = assets_.maps[number].facts;
        if (!facts) continue;
        for (const auto& [name, tile] : facts->names) names.insert(name);
        if (const std::optional<int> tile = tile_named(*facts, argument.text)) by_map[number] = *tile;
    }
    if (by_map.empty())
        throw Error(compiler.place, "no map has a tile with the name " + in_quotes(argument.text),
                    "give the tile a property name in its tileset; " +
                        suggest(argument.text, std::vector(names.begin(), names.end())));
    push_by_map(by_map, STORY_SAME_TILE, compiler.code);
}

void GameStage::push_argument(const std::string& form, const Expression* argument, int command, Compiler& compiler) {
    Code& code = compiler.code;
    if (form == "WHO" || form == "PLACE") return push_place(argument, command, form == "WHO", compiler);
    if (form == "meanwhile") return code.op(STORY_PUSH, argument != nullptr ? 1 : 0);
    if (argument == nullptr)
        return code.op(STORY_PUSH, form == "CELLS" ? 1 : form == "LETTERS" ? STORY_NAME_LETTERS : 0);
    if (form == "DIRECTION") return code.op(STORY_PUSH, direction_named(*argument).value());
    if (form == "SECONDS") return push_seconds(*argument, compiler);
    if (form == "TILE") return push_tile(*argument, compiler);
    if (form == "SLOT") return push_within(*argument, 0, save_slots - 1, form, compiler);
    if (form == "X" || form == "Y") return push_within(*argument, INT16_MIN, INT16_MAX, form, compiler);
    if (form == "CELLS" || form == "COLUMN" || form == "ROW")
        return push_within(*argument, 0, UINT8_MAX, form, compiler);
    if (form == "BOOLEAN" || form == "PROMPT") {
        compiler.push(*argument, form == "PROMPT" ? Type::string : Type::boolean);
    } else if (form == "LETTERS") {
        push_within(*argument, 1, STORY_NAME_LETTERS, form, compiler);
        code.op(STORY_PUSH, STORY_NAME_LETTERS);
        code.byte(STORY_LEAST);
    } else if (form == "VARIABLE") {
        if (!argument->text.starts_with('$') || compiler.slot_of(argument->text).kind != Slot::Kind::name)
            throw Error(compiler.place, "ask_name needs a variable that is a string",
                        "write <<ask_name $hero \"Name?\">>");
        code.op(STORY_PUSH, &compiler.slot_of(argument->text).number);
    } else {
        code.op(STORY_PUSH, asset(lower_case(form), name_in(*argument, form, compiler.place), compiler));
    }
}

// ---- Calls ----

void GameStage::add_command(int command, int count, Compiler& compiler) {
    groups |= 1 << STORY_GROUP_OF(command);
    compiler.code.byte(STORY_COMMAND);
    compiler.code.op(count, command);
}

Type GameStage::call_own(const std::string& name, std::span<const Expression> arguments, Compiler& compiler) {
    const auto [form, matched] = match_command(name, arguments, compiler.place);
    if (form->command == QUERY_PROPERTY) {
        const auto [number, type] =
            use_property(lower_case(name_in(*matched[0].second, "PROPERTY", compiler.place)), compiler.place);
        push_place(matched[1].second, QUERY_PROPERTY, false, compiler);
        compiler.code.op(STORY_PUSH, number);
        compiler.code.op(STORY_PUSH, type == Type::string ? compiler.string_constant("") : 0);
        add_command(QUERY_PROPERTY, 3, compiler);
        return type;
    }
    for (const auto& [word, argument] : matched) push_argument(word, argument, form->command, compiler);
    add_command(form->command, static_cast<int>(matched.size()), compiler);
    return form->result;
}

Type GameStage::call_c(const CFunction& function, std::span<const Expression> arguments, bool is_command,
                       Compiler& compiler) {
    if (arguments.size() != function.parameters.size())
        throw Error(compiler.place,
                    fmt::format("the C function {} takes {} arguments, and is given {}", function.name,
                                function.parameters.size(), arguments.size()),
                    "put words that belong together in quotes");
    for (std::size_t n = 0; n < arguments.size(); ++n) {
        const std::string& type = function.parameters[n];
        Expression argument = arguments[n];
        if (type == "Actor" || type == "Object") {
            push_place(&argument, -1, type == "Actor", compiler);
            if (type == "Actor" && is_name(argument)) add_command(QUERY_ACTOR, 1, compiler);
            continue;
        }
        if (type == "Text" && is_command && is_name(argument) && !argument.text.starts_with("STRING_"))
            argument.kind = Expression::Kind::string;
        compiler.push(argument, type_in_story(type));
    }
    const auto number = std::ranges::find(called, function.name, &CFunction::name) - called.begin();
    if (number == std::ssize(called)) called.push_back(function);
    compiler.code.byte(STORY_CALL);
    compiler.code.op(static_cast<int>(arguments.size()), static_cast<int>(number));
    return type_in_story(function.result);
}

void GameStage::command(const Statement& command, Compiler& compiler) {
    check_command_name(command.name, source_.functions, compiler.place);
    if (const CFunction* own = own_function(command.name, source_.functions)) {
        call_c(*own, command.arguments, true, compiler);
    } else if (command.name == "flag" && command.arguments.size() < 2) {
        throw Error(compiler.place, "these are not the arguments of flag", "write <<flag PLACE true>>, or false");
    } else {
        call_own(command.name, command.arguments, compiler);
    }
    compiler.code.byte(STORY_DROP);
}

Type GameStage::call(const Expression& call, Type /*wanted*/, Compiler& compiler) {
    check_command_name(call.text, source_.functions, compiler.place);
    const CFunction* own = own_function(call.text, source_.functions);
    return own != nullptr ? call_c(*own, call.operands, false, compiler) : call_own(call.text, call.operands, compiler);
}

}  // namespace msx2kit::asmgen::story
