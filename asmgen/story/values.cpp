// The Compiler's code for expressions, and its checks of their types.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "asmgen/read/words.hpp"
#include "asmgen/story/compiler.hpp"

namespace msx2kit::asmgen::story {
namespace {

struct NumberOperator {
    std::string_view sign;
    int operation;
    bool negates = false;
};

constexpr std::array<NumberOperator, 9> number_operators{{{"+", STORY_ADD},
                                                          {"-", STORY_SUBTRACT},
                                                          {"*", STORY_MULTIPLY},
                                                          {"/", STORY_DIVIDE},
                                                          {"%", STORY_REMAINDER},
                                                          {"<", STORY_LESS},
                                                          {">", STORY_GREATER},
                                                          {"<=", STORY_GREATER, true},
                                                          {">=", STORY_LESS, true}}};

/// Those that make fractions, or strings in play.
constexpr std::array<std::string_view, 12> yarns_other_functions{
    "random", "random_range_float", "round", "round_places", "ceil", "inc", "dec", "decimal", "string", "number",
    "bool",   "format_invariant"};

std::string shown_as(const Expression& expression) {
    switch (expression.kind) {
        case Expression::Kind::boolean:
            return expression.number != 0 ? "true" : "false";
        case Expression::Kind::number:
            return std::to_string(expression.number);
        case Expression::Kind::string:
            return in_quotes(expression.text);
        case Expression::Kind::call:
            return expression.text + "()";
        case Expression::Kind::operation:
            return "the result of " + expression.text;
        default:
            return expression.text;
    }
}

void check_count(const Expression& call, std::size_t count, const Place& place) {
    if (call.operands.size() != count)
        throw Error(place, fmt::format("{}() takes {}, and is given {}", call.text, count, call.operands.size()),
                    "docs/story.md lists the functions");
}

}  // namespace

Type Compiler::push(const Expression& expression, Type wanted) {
    const Type type = push_any(expression, wanted);
    if (type == Type::unknown)
        throw Error(place, shown_as(expression) + " gives no value", "use it as a command, or have it return one");
    if (wanted != Type::unknown && type != wanted)
        throw Error(place,
                    fmt::format("{} is {}, and this needs {}", shown_as(expression), name_of(type), name_of(wanted)),
                    "a variable keeps the type of its first value, and no value turns into another type");
    return type;
}

Type Compiler::push_any(const Expression& expression, Type wanted) {
    switch (expression.kind) {
        case Expression::Kind::boolean:
        case Expression::Kind::number:
            code.op(STORY_PUSH, expression.number);
            return expression.kind == Expression::Kind::number ? Type::number : Type::boolean;
        case Expression::Kind::string:
            code.op(STORY_PUSH, string_constant(expression.text));
            return Type::string;
        case Expression::Kind::variable:
            return push_variable(expression.text);
        case Expression::Kind::word:
            if (expression.text.starts_with('$')) return push_variable(expression.text);
            if (expression.text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") != std::string::npos)
                throw Error(
                    place, in_quotes(expression.text) + " is no value",
                    "start a variable with $, and put a string in quotes; numbers are whole, from -32768 to 32767");
            stage_.constant(expression.text, *this);
            return expression.text.starts_with("STRING_") ? Type::string : Type::number;
        case Expression::Kind::call:
            return push_call(expression, wanted);
        default:
            return push_operation(expression);
    }
}

Type Compiler::push_variable(const std::string& name) {
    if (!variables_.contains(name))
        throw Error(place, name + " is not declared, and nothing sets it",
                    fmt::format("give it a first value with <<declare {} = ...>>", name));
    if (smart_.contains(name)) {
        code.op(STORY_PUSH, smart_.at(name));
        code.byte(STORY_DETOUR);
    } else {
        code.op(STORY_GET, &code.slots().at(name).number);
    }
    return variables_.at(name).type;
}

Type Compiler::push_operation(const Expression& operation) {
    const std::string& sign = operation.text;
    const Expression &left = operation.operands.front(), &right = operation.operands.back();
    if (sign == "!") {
        push(left, Type::boolean);
        code.byte(STORY_NOT);
    } else if (sign == "&&" || sign == "||") {
        Later settled = code.later(), end = code.later();
        push(left, Type::boolean);
        if (sign == "||") code.byte(STORY_NOT);
        code.op(STORY_JUMP_UNLESS, settled);
        push(right, Type::boolean);
        code.op(STORY_JUMP, end);
        code.mark(settled);
        code.op(STORY_PUSH, sign == "||" ? 1 : 0);
        code.mark(end);
    } else if (sign == "==" || sign == "!=" || sign == "^") {
        const Type type = push(right, push(left, sign == "^" ? Type::boolean : Type::unknown));
        code.byte(type == Type::string ? STORY_SAME_STRING : STORY_EQUAL);
        if (sign != "==") code.byte(STORY_NOT);
    } else {
        if (sign == "/" && left.is_literal() && right.kind == Expression::Kind::number)
            throw Error(place, fmt::format("{} / {} is a fraction, and a story has none", shown_as(left), right.number),
                        "put it in int() to drop the remainder");
        const bool joins =
            sign == "+" && (left.kind == Expression::Kind::string ||
                            (variables_.contains(left.text) && variables_.at(left.text).type == Type::string));
        if (joins)
            throw Error(place, "strings cannot be joined in play", "show both in a line, such as {$first}{$second}");
        push(left, Type::number);
        push(right, Type::number);
        const NumberOperator& found = *std::ranges::find(number_operators, sign, &NumberOperator::sign);
        code.byte(found.operation);
        if (found.negates) code.byte(STORY_NOT);
        if (found.operation < STORY_EQUAL) return Type::number;
    }
    return Type::boolean;
}

Type Compiler::push_visits(const Expression& call) {
    check_count(call, 1, place);
    const Expression& title = call.operands[0];
    if (title.kind != Expression::Kind::string)
        throw Error(place, call.text + "() needs a node's title in quotes", "write such as visited(\"Start\")");
    node_named(title.text, place);
    Slot& visits = code.slot("visits " + title.text, Slot::Kind::bit);
    code.op(STORY_GET, &visits.number);
    if (call.text == "visited_count") {
        visits.kind = Slot::Kind::number;
        return Type::number;
    }
    code.byte(STORY_NOT);
    code.byte(STORY_NOT);
    return Type::boolean;
}

Type Compiler::push_call(const Expression& call, Type wanted) {
    const std::string& name = call.text;
    const auto push_pair = [&](const Expression& holder, int operation) {
        for (const Expression& operand : holder.operands) push(operand, Type::number);
        code.byte(operation);
        return Type::number;
    };
    if (name == "visited" || name == "visited_count") return push_visits(call);
    if (name == "dice") {
        check_count(call, 1, place);
        code.op(STORY_PUSH, 1);
        return push_pair(call, STORY_RANDOM);
    }
    if (name == "random_range" || name == "min" || name == "max") {
        check_count(call, 2, place);
        return push_pair(call, name == "min" ? STORY_LEAST : name == "max" ? STORY_MOST : STORY_RANDOM);
    }
    if (name == "int" || name == "floor") {
        check_count(call, 1, place);
        const Expression& inner = call.operands[0];
        if (inner.kind != Expression::Kind::operation || inner.text != "/") return push(inner, Type::number);
        return push_pair(inner, name == "int" ? STORY_DIVIDE : STORY_DIVIDE_DOWN);
    }
    if (std::ranges::count(yarns_other_functions, name) > 0)
        throw Error(
            place, fmt::format("{}() is not supported: a story has no fractions, and turns no type into another", name),
            "those for numbers are dice, random_range, min, max, int and floor");
    return stage_.call(call, wanted, *this);
}

void Compiler::push_for_show(const Expression& expression, int& strings_mask, int bit) {
    const Type type = push(expression, Type::unknown);
    if (type != Type::number) strings_mask |= 1 << bit;
    if (type != Type::boolean) return;
    code.op(STORY_PUSH, string_constant("False"));
    code.op(STORY_LOOK_UP, 1);
    code.word(1);
    code.word(string_constant("True"));
}

}  // namespace msx2kit::asmgen::story
