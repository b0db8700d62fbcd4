// The functions of a game's C that its story may call, and the C through which it does.
#pragma once

#include <map>
#include <span>

#include "asmgen/story/script.hpp"

namespace msx2kit::asmgen::story {

/// Types are spelled as in the source, without const.
struct CFunction {
    std::string name, result;
    std::vector<std::string> parameters;
    bool is_static = false;
    Place place;
};
using CFunctions = std::map<std::string, CFunction>;

/// Adds those that a file defines. It needs no compiler, and sees through no macro.
void find_c_functions(std::string_view source, const std::filesystem::path& file, CFunctions& functions);

/// Unknown for void, and for a type that a story cannot pass.
Type type_in_story(const std::string& c_type);
/// Throws Error, with the place of the call, unless a story can call it.
void check_callable(const CFunction& function, const Place& call);

/// A source file that defines story_call, for functions by their index here.
std::string write_story_call(std::span<const CFunction> called);

}  // namespace msx2kit::asmgen::story
