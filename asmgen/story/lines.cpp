#include "asmgen/story/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::story {
namespace {

char take_letter(Scanner& in) {
    const char letter = in.rest[0];
    in.rest.remove_prefix(1);
    return letter;
}

void trim_end(std::string& text) {
    text.erase(text.find_last_not_of(" \t") + 1);
}

/// From after the brace.
void read_value(Scanner& in, Line& line) {
    const std::string_view source = in.rest;
    line.values.push_back(read_expression(in));
    line.value_sources.emplace_back(source.substr(0, source.size() - in.rest.size()));
    in.expect("}");
    line.words.emplace_back();
}

/// From after the bracket. `open` holds the names of those that have yet to be closed.
void read_markup(Scanner& in, Line& line, std::vector<std::string>& open) {
    if (in.rest.starts_with('['))
        throw Error(in.place, "[[...]] is from Yarn 1", "write an option as -> Text, with <<jump Node>> under it");
    const bool closes = in.take("/");
    const std::string name = in.take_name();
    if (name == "select" || name == "plural" || name == "ordinal")
        throw Error(in.place, fmt::format("the markup [{}] is not supported", name),
                    "write a line for each case, with <<if>>");
    const std::size_t end = in.rest.find(']');
    if (end == std::string_view::npos || (name.empty() && !closes))
        throw Error(in.place, "this [ starts no markup", "write \\[ for a bracket");
    const bool stands_alone = in.rest.substr(0, end).ends_with('/');
    in.rest.remove_prefix(end + 1);
    std::string& words = line.words.back();
    if (closes) {
        std::erase_if(open, [&](const std::string& other) { return name.empty() || other == name; });
    } else if (stands_alone) {
        if (name == "br") trim_end(words), words += '\n';
        const bool follows_gap = words.empty() ? line.values.empty() : words.back() == ' ' || words.back() == '\n';
        if (follows_gap && in.rest.starts_with(' ')) in.rest.remove_prefix(1);
    } else {
        open.push_back(name);
    }
}

std::string speaker_before_colon(const Line& line) {
    if (line.values.empty()) return line.words[0];
    const bool is_variable = line.values.size() == 1 && line.values[0].kind == Expression::Kind::variable &&
                             line.words[0].empty() && line.words[1].empty();
    return is_variable ? line.values[0].text.substr(1) : "";
}

Expression argument_of(std::string word) {
    const bool is_negative = word.starts_with('-');
    const std::optional<int> number = parse_number(std::string_view(word).substr(is_negative ? 1 : 0));
    if (number && *number <= 0x7FFF) return {.number = is_negative ? -*number : *number};
    if (word == "true" || word == "false") return {.kind = Expression::Kind::boolean, .number = word == "true" ? 1 : 0};
    return {Expression::Kind::word, std::move(word)};
}

/// Empty if a value is only a part of one.
std::vector<Expression> words_of_command(const Line& line) {
    std::vector<Expression> arguments;
    for (std::size_t n = 0; n < line.words.size(); ++n) {
        Scanner in{line.words[n], line.place};
        const bool has_value = n < line.values.size();
        const auto is_gap = [](std::string_view edge) { return edge == " " || edge == "\t"; };
        if (n > 0 && (has_value || !in.rest.empty()) && !is_gap(in.rest.substr(0, 1))) return {};
        if (has_value && (in.rest.empty() || !is_gap(in.rest.substr(in.rest.size() - 1)))) return {};
        for (in.skip_blanks(); !in.rest.empty(); in.skip_blanks()) {
            const bool is_quoted = in.take("\"");
            std::string word;
            while (!in.rest.empty() && (is_quoted ? in.rest[0] != '"' : !is_gap(in.rest.substr(0, 1)))) {
                if (in.rest.size() > 1 && in.rest[0] == '\\') take_letter(in);
                word += take_letter(in);
            }
            if (is_quoted && !in.take("\"")) return {};
            arguments.push_back(is_quoted ? Expression{Expression::Kind::string, word} : argument_of(word));
        }
        if (has_value) arguments.push_back(line.values[n]);
    }
    return arguments;
}

}  // namespace

void read_tags(Scanner& scanner, Line& line) {
    while (scanner.take("#")) {
        const std::string_view tag =
            scanner.rest.substr(0, std::min(scanner.rest.find_first_of(" \t#"), scanner.rest.find("//")));
        line.tags.emplace_back(tag);
        scanner.rest.remove_prefix(tag.size());
    }
    if (!scanner.rest.empty() && !scanner.take("//")) scanner.refuse("the end of the line");
}

void read_condition(Scanner& scanner, bool is_once, Line& line) {
    line.once = is_once;
    if (!is_once || scanner.take("if")) line.condition = read_expression(scanner);
    scanner.expect(">>");
}

Line read_dialogue(Scanner& scanner) {
    Line line{scanner.place};
    std::vector<std::string> open;
    bool has_colon = false;
    scanner.skip_blanks();
    const std::string_view& rest = scanner.rest;
    while (!rest.empty() && rest[0] != '#' && !rest.starts_with("//") && !rest.starts_with("<<")) {
        const bool is_literal = !open.empty() && open.back() == "nomarkup" && !rest.starts_with("[/nomarkup]");
        const char letter = take_letter(scanner);
        if (letter == '{') {
            read_value(scanner, line);
        } else if (letter == '[' && !is_literal) {
            read_markup(scanner, line, open);
        } else {
            if (letter == ':' && !std::exchange(has_colon, true)) line.speaker = speaker_before_colon(line);
            line.words.back() += letter == '\\' && !rest.empty() ? take_letter(scanner) : letter;
        }
    }
    if (!open.empty())
        throw Error(line.place, fmt::format("the markup [{}] is not closed", open.back()),
                    fmt::format("end it with [/{}], or write \\[ for a bracket", open.back()));
    trim_end(line.words.back());
    if (scanner.take("<<")) {
        const bool is_once = scanner.take("once");
        if (!is_once && !scanner.take("if"))
            throw Error(line.place, "only <<if>> or <<once>> may follow text", "put the command on a line of its own");
        read_condition(scanner, is_once, line);
    }
    read_tags(scanner, line);
    return line;
}

Statement read_command(Scanner& scanner) {
    Statement command{.kind = Statement::Kind::command, .line = {scanner.place}};
    Line& line = command.line;
    scanner.skip_blanks();
    while (!scanner.rest.starts_with(">>")) {
        if (scanner.rest.empty()) scanner.refuse(">>");
        const char letter = take_letter(scanner);
        if (letter == '{') {
            read_value(scanner, line);
        } else {
            line.words.back() += letter;
        }
    }
    trim_end(line.words.back());
    if (line.values.empty() && line.words[0].empty()) scanner.refuse("a command");
    scanner.expect(">>");
    command.arguments = words_of_command(line);
    if (!command.arguments.empty() && command.arguments[0].kind == Expression::Kind::word) {
        command.name = command.arguments[0].text;
        command.arguments.erase(command.arguments.begin());
    }
    return command;
}

}  // namespace msx2kit::asmgen::story
