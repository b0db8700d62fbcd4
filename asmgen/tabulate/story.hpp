// The tables of the story, and of what it adds to objects. Their layouts are in game/tables/story_tables.h.
#pragma once

#include "asmgen/story/game_stage.hpp"

namespace msx2kit::asmgen {

/// Whether the project, its objects or its C have any use for them.
bool needs_story(const Assets& assets);

/// The text tables need the story's strings, and the story needs the numbers of all else: so this has two steps. Both
/// throw Error.
class StoryTabulator {
public:
    /// Adds to `strings`.
    StoryTabulator(const Assets& assets, std::vector<Text>& strings);
    /// Returns the place of the StoryHeader.
    Far tabulate(TableSet& tables);

private:
    /// A StoryObject whose numbers are not all known yet. Null stands for none.
    struct Entry {
        const int *condition = nullptr, *node = nullptr, *variable = nullptr, *sound = nullptr, *properties = nullptr;
        StoryObject known{};
    };

    Entry entry_for(const story::CastMember& member);
    void add_opening(const story::CastMember& member, Entry& entry);
    void add_properties();
    void define_constants(TableSet& tables) const;
    Far add_maps(TableSet& tables);
    std::map<int, std::string> strings_in_variables() const;

    const Assets& assets_;
    const story::Source& source_;
    const std::vector<Text>& strings_;
    story::Cast cast_;
    story::GameStage stage_;
    story::Compiler compiler_;
    std::vector<Entry> entries_;  // one for each of the cast
    std::vector<Constant> property_constants_;
    std::map<int, std::string> storable_;
};

}  // namespace msx2kit::asmgen
