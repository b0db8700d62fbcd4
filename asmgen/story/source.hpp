// A project's story, as far as it can be read without the maps.
#pragma once

#include "asmgen/read/inputs.hpp"
#include "asmgen/read/project_file.hpp"
#include "asmgen/story/c_functions.hpp"

namespace msx2kit::asmgen::story {

constexpr std::size_t max_yarn_file_size = std::size_t{4} << 20;

struct Source {
    Script script;
    CFunctions functions;
    std::optional<Given<std::string>> start;
    std::map<std::string, Given<std::string>> map_nodes;  // by the map's name

    /// Each use of one of msx2kit's commands, unless the game's C has taken its name.
    std::vector<const Statement*> uses_of(const std::string& command) const;
};

/// Throws Error.
Source read_source(const ProjectFile& project, Inputs& inputs);

}  // namespace msx2kit::asmgen::story
