// Finds a story's variables, and the types of those that are not declared.
#pragma once

#include <map>
#include <span>

#include "asmgen/story/script.hpp"

namespace msx2kit::asmgen::story {

struct Variable {
    Place place;  // of its declaration, or else its first use
    Type type = Type::unknown;
    std::optional<Expression> declared;
    bool is_read = false, is_set = false;
    bool holds_names = false;

    /// It is worked out at each use.
    bool is_smart() const { return declared && !declared->is_literal(); }
};
using Variables = std::map<std::string, Variable>;

/// A use of a variable by a Tiled object.
struct ObjectUse {
    enum class Kind { condition, item, key } kind;
    Expression expression;
    Place place;
};

/// What a call gives, if that is known.
using ResultOf = std::function<Type(const Expression& call)>;

/// A variable that nothing declares or sets is an error. With `warnings` it is only one of those, unless it looks like
/// a slip. Throws Error.
Variables find_variables(const Script& script, std::span<const ObjectUse> uses, const ResultOf& result_of,
                         std::vector<std::string>* warnings);

}  // namespace msx2kit::asmgen::story
