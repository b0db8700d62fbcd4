// Reads the lines of Yarn that are text: dialogue, options and commands. All of these throw Error.
#pragma once

#include "asmgen/story/expressions.hpp"

namespace msx2kit::asmgen::story {

/// To the line's end.
Line read_dialogue(Scanner& scanner);
/// From after <<, to after >>.
Statement read_command(Scanner& scanner);
/// From after "if" or "once", to after >>.
void read_condition(Scanner& scanner, bool is_once, Line& line);
/// Nothing but tags and a comment may be left.
void read_tags(Scanner& scanner, Line& line);

}  // namespace msx2kit::asmgen::story
