// A story compiled for the terminal: with no font, art or C, and with its commands as text.
#pragma once

#include <set>

#include "asmgen/story/source.hpp"
#include "asmgen/table.hpp"
#include "game/tables/story_tables.h"

namespace msx2kit::asmgen::story {

struct Rehearsal {
    StoryHeader header{};
    Bytes tables;
    std::vector<Text> strings;  // with {0}, {1} and so on for values
    std::set<int> commands;     // those of the strings that are no lines
    std::vector<int> nodes;     // the addresses to run, in order
    std::vector<std::string> warnings;
};

struct RehearsalOptions {
    std::vector<std::string> nodes;     // by default the project's start, or else Start
    std::vector<std::string> settings;  // "$gold=5" for a variable, or "battle=true" for what a function gives
    bool is_lone_file = false;          // so its commands may be anything
};

/// Throws Error.
Rehearsal rehearse(Source source, const RehearsalOptions& options, const std::filesystem::path& file);
/// Of a .yarn file, or a project.
Rehearsal rehearse(const std::filesystem::path& target, RehearsalOptions options);

}  // namespace msx2kit::asmgen::story
