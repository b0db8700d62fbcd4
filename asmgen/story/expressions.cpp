#include "asmgen/story/expressions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <utility>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::story {
namespace {

using Kind = Expression::Kind;

constexpr int most_terms = 200;
constexpr const char* values_help = "values are true and false, whole numbers from -32768 to 32767, and strings";

struct Operator {
    int level;  // the higher binds first
    std::string_view spelling, sign;
};

constexpr int highest_level = 4;
constexpr std::array<Operator, 24> operators{
    {{0, "&&", "&&"},  {0, "and", "&&"}, {0, "||", "||"},  {0, "or", "||"}, {0, "^", "^"},    {0, "xor", "^"},
     {1, "==", "=="},  {1, "is", "=="},  {1, "eq", "=="},  {1, "!=", "!="}, {1, "neq", "!="}, {2, "<=", "<="},
     {2, "lte", "<="}, {2, ">=", ">="},  {2, "gte", ">="}, {2, "<", "<"},   {2, "lt", "<"},   {2, ">", ">"},
     {2, "gt", ">"},   {3, "+", "+"},    {3, "-", "-"},    {4, "*", "*"},   {4, "/", "/"},    {4, "%", "%"}}};

bool is_name_letter(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || byte > 127;
}

Expression number_within_range(std::int64_t number, const Place& place) {
    if (number < INT16_MIN || number > INT16_MAX)
        throw Error(place, fmt::format("the number {} does not fit in 16 bits", number), values_help);
    return {.number = static_cast<int>(number)};
}

class ExpressionReader {
public:
    explicit ExpressionReader(Scanner& scanner) : in_(scanner) {}

    Expression read(int level = 0) {
        if (level > highest_level) return read_term();
        Expression left = read(level + 1);
        while (const Operator* next = take_operator(level))
            left = operation_of(std::string(next->sign), std::move(left), read(level + 1), in_.place);
        return left;
    }

private:
    const Operator* take_operator(int level) {
        in_.skip_blanks();
        if (in_.rest.starts_with(">>")) return nullptr;
        for (const Operator& each : operators)
            if (each.level == level && in_.take(each.spelling)) return &each;
        return nullptr;
    }

    bool at_digit() const { return !in_.rest.empty() && std::isdigit(static_cast<unsigned char>(in_.rest[0])) != 0; }

    Expression read_term() {
        if (++terms_ > most_terms)
            throw Error(in_.place, fmt::format("this expression has more than the limit of {} terms", most_terms),
                        "work parts of it out in variables");
        if (in_.take("!") || in_.take("not")) return {Kind::operation, "!", 0, {read_term()}};
        if (in_.take("-")) return at_digit() ? read_number(-1) : operation_of("-", {}, read_term(), in_.place);
        if (in_.take("(")) {
            Expression inner = read();
            in_.expect(")");
            return inner;
        }
        if (in_.take("\"")) return read_string();
        if (at_digit()) return read_number(1);
        std::string name = in_.take_name();
        if (name.empty() || name == "$") in_.refuse("a value");
        if (name == "true" || name == "false") return {.kind = Kind::boolean, .number = name == "true" ? 1 : 0};
        if (name[0] == '$') return {Kind::variable, std::move(name)};
        if (!in_.take("(")) return {Kind::word, std::move(name)};
        Expression call{Kind::call, std::move(name)};
        if (in_.take(")")) return call;
        do call.operands.push_back(read());
        while (in_.take(","));
        in_.expect(")");
        return call;
    }

    Expression read_number(int sign) {
        const std::string_view written = in_.rest.substr(0, in_.rest.find_first_not_of("0123456789."));
        in_.rest.remove_prefix(written.size());
        const std::size_t point = std::min(written.find('.'), written.size());
        if (point < written.size() && written.find_first_not_of('0', point + 1) != std::string_view::npos)
            throw Error(in_.place, fmt::format("{} is a fraction, and a story has none", in_quotes(written)),
                        values_help);
        const std::optional<int> number = parse_number(written.substr(0, point));
        if (!number)
            throw Error(in_.place, fmt::format("the number {} does not fit in 16 bits", in_quotes(written)),
                        values_help);
        return number_within_range(sign * std::int64_t{*number}, in_.place);
    }

    Expression read_string() {
        Expression string{Kind::string};
        while (!in_.rest.starts_with('"')) {
            if (in_.rest.starts_with('\\')) in_.rest.remove_prefix(1);
            if (in_.rest.empty()) in_.refuse("the \" that ends the string");
            string.text += in_.rest[0];
            in_.rest.remove_prefix(1);
        }
        in_.rest.remove_prefix(1);
        return string;
    }

    Scanner& in_;
    int terms_ = 0;
};

}  // namespace

void Scanner::skip_blanks() {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
}

bool Scanner::take(std::string_view sign) {
    skip_blanks();
    if (!rest.starts_with(sign)) return false;
    if (is_name_letter(sign.back()) && rest.size() > sign.size() && is_name_letter(rest[sign.size()])) return false;
    rest.remove_prefix(sign.size());
    return true;
}

void Scanner::expect(std::string_view sign) {
    if (!take(sign)) refuse(sign);
}

std::string Scanner::take_name() {
    skip_blanks();
    std::size_t end = rest.starts_with('$') ? 1 : 0;
    while (end < rest.size() && (is_name_letter(rest[end]) || (rest[end] == '.' && end > 0))) ++end;
    std::string name(rest.substr(0, end));
    rest.remove_prefix(end);
    return name;
}

void Scanner::refuse(std::string_view wanted) const {
    throw Error(place,
                fmt::format("{} should come here, and {}", wanted,
                            rest.empty() ? "the line ends" : "there is " + in_quotes(rest)),
                "docs/story.md has the language; write \\ before a sign that is to be shown as it is");
}

Expression read_expression(Scanner& scanner) {
    return ExpressionReader(scanner).read();
}

Expression parse_expression(std::string_view text, const Place& place) {
    Scanner scanner{text, place};
    Expression expression = read_expression(scanner);
    scanner.skip_blanks();
    if (!scanner.rest.empty()) scanner.refuse("an operator");
    return expression;
}

Expression operation_of(std::string sign, Expression left, Expression right, const Place& place) {
    if (sign == "+" && left.kind == Kind::string && right.kind == Kind::string)
        return {Kind::string, left.text + right.text};
    if ((sign == "/" || sign == "%") && right.kind == Kind::number && right.number == 0)
        throw Error(place, "this divides by 0", "divide by another number");
    if (left.kind == Kind::number && right.kind == Kind::number) {
        const std::int64_t one = left.number, other = right.number;
        if (sign == "+") return number_within_range(one + other, place);
        if (sign == "-") return number_within_range(one - other, place);
        if (sign == "*") return number_within_range(one * other, place);
        if (sign == "%") return number_within_range(one % other, place);
        if (sign == "/" && one % other == 0) return number_within_range(one / other, place);
    }
    Expression operation{Kind::operation, std::move(sign)};
    operation.operands.push_back(std::move(left));
    operation.operands.push_back(std::move(right));
    return operation;
}

}  // namespace msx2kit::asmgen::story
