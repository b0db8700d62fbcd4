// Reads Yarn's expressions. All of these throw Error.
#pragma once

#include "asmgen/story/script.hpp"

namespace msx2kit::asmgen::story {

/// A line of a file, read from left to right.
struct Scanner {
    std::string_view rest;
    const Place& place;

    void skip_blanks();
    /// These skip blanks first. A sign that ends in a letter must end a word.
    bool take(std::string_view sign);
    void expect(std::string_view sign);
    /// Empty if none follows. It may start with $.
    std::string take_name();
    /// Says what was expected, and what stands there instead.
    [[noreturn]] void refuse(std::string_view wanted) const;
};

Expression read_expression(Scanner& scanner);
/// The text must hold nothing else.
Expression parse_expression(std::string_view text, const Place& place);

/// Worked out already if both are numbers, or strings to be joined.
Expression operation_of(std::string sign, Expression left, Expression right, const Place& place);

}  // namespace msx2kit::asmgen::story
