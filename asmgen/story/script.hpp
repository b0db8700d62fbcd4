// A story as it is written in Yarn, checked for form. Its names and types are not checked yet.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "asmgen/diagnostic.hpp"

namespace msx2kit::asmgen::story {

enum class Type { unknown, boolean, number, string };

/// For messages: "a number".
std::string_view name_of(Type type);

struct Expression {
    enum class Kind { boolean, number, string, variable, word, call, operation } kind = Kind::number;
    std::string text;  // a string's, a name with its $, or an operator in signs
    int number = 0;
    std::vector<Expression> operands;

    bool is_literal() const { return kind <= Kind::string; }
};

/// Text with {values}, and what may follow it. It is also the form of a command, and of a block's condition.
struct Line {
    Place place;
    std::vector<std::string> words{""};  // before each value, and after the last
    std::vector<Expression> values;
    std::vector<std::string> value_sources;
    std::string speaker;
    std::vector<std::string> tags;
    std::optional<Expression> condition;
    bool once = false;

    /// What follows the prefix in the first tag that has it.
    std::optional<std::string> tag(std::string_view prefix) const;
};

struct Statement;

struct Branch {
    Line line;
    std::vector<Statement> body;
};

struct Statement {
    enum class Kind { line, options, group, blocks, declare, set, jump, detour, back, stop, command, call } kind{};
    Line line;
    std::string name;                   // of a variable or a command
    std::vector<Expression> arguments;  // a command's words, or else the one value
    std::vector<Branch> branches;
    Type declared = Type::unknown;
};

struct Node {
    std::string title;
    Place place;
    bool is_tracked = true;
    std::vector<Statement> body;
};

using Script = std::vector<Node>;

/// Adds a file's nodes. Throws Error.
void parse_yarn(std::string_view text, const std::filesystem::path& file, Script& script);

/// Nested ones too.
void for_each_statement(const std::vector<Statement>& body, const std::function<void(const Statement&)>& visit);
void for_each_statement(const Script& script, const std::function<void(const Statement&)>& visit);

}  // namespace msx2kit::asmgen::story
