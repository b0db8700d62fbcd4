// The commands and functions that msx2kit gives a story.
#pragma once

#include <span>

#include "asmgen/story/c_functions.hpp"

namespace msx2kit::asmgen::story {

struct CommandForm {
    std::string_view name;
    /// A word in lower case stands for itself, and one in capitals for a value. [It] may be left out.
    std::string_view arguments;
    int command;
    Type result = Type::unknown;  // if it is a function too

    /// As docs/story.md has it.
    std::string usage() const;
};

/// The game's own, if that is what a story means by the name.
const CFunction* own_function(const std::string& name, const CFunctions& functions);
/// Throws Error unless the game's C or msx2kit has it.
void check_command_name(const std::string& name, const CFunctions& functions, const Place& place);

/// An argument, and the word of the form that it stands at. It is null if it was left out.
using Matched = std::vector<std::pair<std::string, const Expression*>>;
/// A command may have several forms, and the first that fits counts. Throws Error if none does.
std::pair<const CommandForm*, Matched> match_command(const std::string& name, std::span<const Expression> arguments,
                                                     const Place& place);

/// DOWN, LEFT, RIGHT or UP.
std::optional<int> direction_named(const Expression& word);

}  // namespace msx2kit::asmgen::story
