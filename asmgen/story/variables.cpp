#include "asmgen/story/variables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::story {
namespace {

/// A chain of variables that are each set to the next can take a pass for each.
constexpr int most_passes = 32;

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

class VariableFinder {
public:
    explicit VariableFinder(const ResultOf& result_of) : result_of_(result_of) {}

    void declare(const Statement& statement) {
        if (statement.kind != Statement::Kind::declare) return;
        const auto [known, is_new] =
            variables.try_emplace(statement.name, Variable{statement.line.place, statement.declared});
        if (!is_new)
            throw Error(statement.line.place,
                        fmt::format("{} is declared already, at {}:{}", statement.name,
                                    known->second.place.file.string(), known->second.place.line),
                        "declare it once, and change it with <<set>>");
        known->second.declared = statement.arguments[0];
        if (known->second.type == Type::unknown && statement.arguments[0].is_literal())
            known->second.type = infer(statement.arguments[0], Type::unknown);
    }

    void visit(const Statement& statement) {
        using enum Statement::Kind;
        visit(statement.line);
        if (statement.kind == set || statement.kind == declare) assign(statement);
        if (statement.kind == jump || statement.kind == detour) infer(statement.arguments[0], Type::string);
        if (statement.kind == call) infer(statement.arguments[0], Type::unknown);
        if (statement.name == "ask_name" && !statement.arguments.empty() &&
            statement.arguments[0].text.starts_with('$')) {
            Variable& name = use(statement.arguments[0].text, Type::string);
            name.is_set = name.holds_names = true;
        }
        for (const Branch& branch : statement.branches) visit(branch.line);
    }

    /// Items and keys count, unless the story says otherwise.
    void visit(const ObjectUse& object, bool decides) {
        place_ = &object.place;
        const Type usual = decides ? Type::number : Type::unknown;
        if (object.kind == ObjectUse::Kind::condition) infer(object.expression, Type::boolean);
        if (object.kind == ObjectUse::Kind::item) use(object.expression.text, usual).is_set = true;
        if (object.kind == ObjectUse::Kind::key) use(object.expression.text, usual).is_read = true;
    }

    Variables variables;
    bool has_learnt = false;

private:
    void visit(const Line& line) {
        place_ = &line.place;
        if (line.condition) infer(*line.condition, Type::boolean);
        for (const Expression& value : line.values) infer(value, Type::unknown);
    }

    void assign(const Statement& statement) {
        Variable& target = use(statement.name, Type::unknown);
        const Expression& value = statement.arguments[0];
        const bool was_read = target.is_read;
        use(statement.name, infer(value, target.type));
        target.is_read = was_read;
        target.is_set = true;
        if (value.kind == Expression::Kind::variable && variables.at(value.text).holds_names &&
            !std::exchange(target.holds_names, true))
            has_learnt = true;
    }

    Variable& use(const std::string& name, Type type) {
        const auto [known, is_new] = variables.try_emplace(name);
        Variable& variable = known->second;
        if (is_new) variable.place = *place_;
        if (variable.type == Type::unknown && type != Type::unknown) variable.type = type, has_learnt = true;
        return variable;
    }

    Type infer(const Expression& expression, Type wanted) {
        switch (expression.kind) {
            case Expression::Kind::boolean:
                return Type::boolean;
            case Expression::Kind::number:
                return Type::number;
            case Expression::Kind::string:
                return Type::string;
            case Expression::Kind::word:
                return expression.text.starts_with("STRING_") ? Type::string : Type::number;
            case Expression::Kind::variable: {
                Variable& variable = use(expression.text, wanted);
                variable.is_read = true;
                return variable.type;
            }
            case Expression::Kind::call:
                return infer_call(expression);
            default:
                return infer_operation(expression, wanted);
        }
    }

    Type infer_call(const Expression& call) {
        const bool is_numeric = is_among(call.text, {"dice", "random_range", "min", "max", "int", "floor"});
        for (const Expression& operand : call.operands) infer(operand, is_numeric ? Type::number : Type::unknown);
        if (is_numeric || call.text == "visited_count") return Type::number;
        return call.text == "visited" ? Type::boolean : result_of_(call);
    }

    Type infer_operation(const Expression& operation, Type wanted) {
        const std::string& sign = operation.text;
        const std::vector<Expression>& operands = operation.operands;
        if (is_among(sign, {"==", "!=", "+"})) {
            const Type left = infer(operands[0], sign == "+" ? wanted : Type::unknown);
            const Type right = infer(operands[1], left);
            if (operands[0].kind == Expression::Kind::variable) infer(operands[0], right);
            return sign != "+" ? Type::boolean : left == Type::unknown ? right : left;
        }
        const Type taken = is_among(sign, {"!", "&&", "||", "^"}) ? Type::boolean : Type::number;
        for (const Expression& operand : operands) infer(operand, taken);
        return sign[0] == '<' || sign[0] == '>' ? Type::boolean : taken;
    }

    const ResultOf& result_of_;
    const Place* place_ = nullptr;
};

/// Numbered ones, such as $key1 and $key2, are meant to be alike.
bool looks_like_slip_for(const std::string& name, const std::string& other) {
    const auto stem = [](const std::string& text) { return text.substr(0, text.find_last_not_of("0123456789") + 1); };
    return name.size() > 3 && stem(name) != stem(other) && are_alike(name, other, name.size() > 4 ? 2 : 1);
}

void check_names(const Variables& variables, std::vector<std::string>* warnings) {
    constexpr int most_looks = 200;
    std::vector<std::string> sure;
    for (const auto& [name, variable] : variables)
        if (variable.declared || (variable.is_set && variable.is_read)) sure.push_back(name);
    for (int looks = 0; const auto& entry : variables) {
        const std::string& name = entry.first;
        const Variable& variable = entry.second;
        if (variable.declared || (variable.is_set && variable.is_read)) continue;
        auto meant = sure.end();
        if (++looks <= most_looks)
            meant = std::ranges::find_if(sure, [&](const auto& other) { return looks_like_slip_for(name, other); });
        const std::string fault = variable.is_set ? name + " is set, but is not declared and is never used"
                                                  : name + " is not declared, and nothing sets it";
        const std::string help = fmt::format("give it a first value with <<declare {} = ...>>", name);
        if (meant != sure.end())
            throw Error(variable.place, fault, fmt::format("did you mean {}? Else {}", *meant, help));
        if (variable.is_set) continue;
        if (warnings == nullptr) throw Error(variable.place, fault, help);
        warnings->push_back(
            fmt::format("{}:{}: warning: {}", variable.place.file.string(), variable.place.line, fault));
    }
}

}  // namespace

Variables find_variables(const Script& script, std::span<const ObjectUse> uses, const ResultOf& result_of,
                         std::vector<std::string>* warnings) {
    VariableFinder finder(result_of);
    for_each_statement(script, [&](const Statement& statement) { finder.declare(statement); });
    for (const bool objects_decide : {false, true}) {
        int passes = 0;
        do {
            finder.has_learnt = false;
            for_each_statement(script, [&](const Statement& statement) { finder.visit(statement); });
            for (const ObjectUse& use : uses) finder.visit(use, objects_decide);
        } while (finder.has_learnt && ++passes < most_passes);
    }
    check_names(finder.variables, warnings);
    for (auto& [name, variable] : finder.variables) {
        if (variable.type != Type::unknown) continue;
        if (!variable.is_set || warnings == nullptr)
            throw Error(variable.place,
                        fmt::format("nothing tells whether {} is a number, a string, or true or false", name),
                        fmt::format("give it a first value with <<declare {} = ...>>", name));
        variable.type = Type::number;
    }
    return std::move(finder.variables);
}

}  // namespace msx2kit::asmgen::story
