#include "asmgen/story/c_functions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "game/tables/story_tables.h"

namespace msx2kit::asmgen::story {
namespace {

using CTokens = std::vector<std::string_view>;

bool is_c_word_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Of the token, comment or directive that `rest` starts with.
std::size_t c_token_length(std::string_view rest) {
    const auto up_to = [&](char last) {
        std::size_t end = 1;
        while (end < rest.size() && rest[end] != last && rest[end] != '\n')
            end += rest.substr(end).starts_with("\\\r\n") ? 3 : rest[end] == '\\' ? 2 : 1;
        return end + 1;
    };
    if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size()) + 2;
    if (rest.starts_with("//") || rest[0] == '#') return up_to('\n');
    if (rest[0] == '"' || rest[0] == '\'') return up_to(rest[0]);
    return std::max<std::size_t>(1, std::ranges::find_if_not(rest, is_c_word_letter) - rest.begin());
}

CTokens c_tokens_in(std::string_view source) {
    CTokens tokens;
    if (source.starts_with("\xEF\xBB\xBF")) source.remove_prefix(3);
    while (!source.empty()) {
        const std::string_view token = source.substr(0, c_token_length(source));
        source.remove_prefix(token.size());
        const bool is_blank = std::isspace(static_cast<unsigned char>(token[0])) != 0;
        if (!is_blank && token[0] != '#' && !(token[0] == '/' && token.size() > 1)) tokens.push_back(token);
    }
    return tokens;
}

/// Of a type and the name that follows it.
std::string type_before_name(CTokens tokens) {
    std::erase_if(tokens,
                  [](std::string_view word) { return word == "const" || word == "static" || word == "register"; });
    if (tokens.size() > 1 && is_c_word_letter(tokens.back()[0])) tokens.pop_back();
    return fmt::format("{}", fmt::join(tokens, " "));
}

/// `head` is all that comes before a body.
std::optional<CFunction> function_with(const CTokens& head) {
    const auto open = std::ranges::find(head, "(");
    if (open - head.begin() < 2 || open == head.end() || head.back() != ")") return {};
    CFunction function{.name = std::string(open[-1]),
                       .result = type_before_name({head.begin(), open}),
                       .is_static = std::find(head.begin(), open, "static") != open};
    for (auto first = open + 1; first < head.end() - 1;) {
        const auto comma = std::find(first, head.end() - 1, ",");
        function.parameters.push_back(type_before_name({first, comma}));
        first = comma + 1;
    }
    std::erase(function.parameters, "void");
    return function;
}

}  // namespace

void find_c_functions(std::string_view source, const std::filesystem::path& file, CFunctions& functions) {
    CTokens head;
    Place place{file, 1};
    const char* counted = source.data();
    for (int depth = 0; const std::string_view token : c_tokens_in(source)) {
        std::optional<CFunction> function = token == "{" && depth == 0 ? function_with(head) : std::nullopt;
        if (function && !(function->is_static && functions.contains(function->name))) {
            place.line += static_cast<int>(std::count(counted, head[0].data(), '\n'));
            counted = head[0].data();
            function->place = place;
            functions[function->name] = *function;
        }
        depth = std::max(0, depth + (token == "{" ? 1 : token == "}" ? -1 : 0));
        head.push_back(token);
        if (depth > 0 || token == "}" || token == ";") head.clear();
    }
}

Type type_in_story(const std::string& c_type) {
    static const std::set<std::string> numbers{
        "int8_t", "uint8_t",  "int16_t",      "uint16_t",      "int32_t", "uint32_t", "int",    "short", "char",
        "long",   "unsigned", "unsigned int", "unsigned char", "Actor",   "Object",   "Choice", "Window"};
    if (c_type == "bool") return Type::boolean;
    return c_type == "Text" ? Type::string : numbers.contains(c_type) ? Type::number : Type::unknown;
}

void check_callable(const CFunction& function, const Place& call) {
    const std::string about =
        fmt::format("the C function {}, at {}:{},", function.name, function.place.file.string(), function.place.line);
    if (function.is_static) throw Error(call, about + " is static", "remove that word, so that the story can call it");
    if (function.parameters.size() > STORY_MOST_ARGUMENTS)
        throw Error(call, fmt::format("{} takes more than the limit of {} arguments", about, STORY_MOST_ARGUMENTS),
                    "pass some in variables");
    std::vector<std::string> types = function.parameters;
    if (function.result != "void") types.push_back(function.result);
    for (const std::string& type : types) {
        if (type_in_story(type) == Type::unknown)
            throw Error(call, fmt::format("{} has the type \"{}\", which a story cannot pass", about, type),
                        "use bool, an integer of <stdint.h>, Text for a string, Actor or Object");
    }
}

std::string write_story_call(std::span<const CFunction> called) {
    std::string prototypes, cases;
    for (int number = 0; const CFunction& function : called) {
        std::vector<std::string> arguments;
        arguments.reserve(function.parameters.size());
        for (const std::string& type : function.parameters)
            arguments.push_back(fmt::format("({})story_arguments[{}]", type, arguments.size()));
        prototypes += fmt::format("{} {}({});\n", function.result, function.name,
                                  arguments.empty() ? "void" : fmt::format("{}", fmt::join(function.parameters, ", ")));
        const std::string call = fmt::format("{}({})", function.name, fmt::join(arguments, ", "));
        cases += fmt::format("        case {}:\n            {};\n", number++,
                             function.result == "void" ? call + ";\n            break" : "return (int16_t)" + call);
    }
    return fmt::format(
        "/* How the story calls the game's C. msx2kit writes this anew for each build. */\n#include "
        "\"msx2kit.h\"\n\n{}\n"
        "int16_t story_call(uint16_t story_function, const int16_t* story_arguments) {{\n"
        "    (void)story_arguments;\n    switch (story_function) {{\n{}    }}\n    return 0;\n}}\n",
        prototypes, cases);
}

}  // namespace msx2kit::asmgen::story
