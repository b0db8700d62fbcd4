// Compiles commands for a game: msx2kit's own, and calls of the game's C.
#pragma once

#include "asmgen/story/cast.hpp"
#include "asmgen/story/commands.hpp"
#include "asmgen/story/source.hpp"

namespace msx2kit::asmgen::story {

class GameStage final : public Stage {
public:
    GameStage(const Assets& assets, const Source& source, const Cast& cast)
        : assets_(assets), source_(source), cast_(cast) {}

    void command(const Statement& command, Compiler& compiler) override;
    Type call(const Expression& call, Type wanted, Compiler& compiler) override;
    void constant(const std::string& name, Compiler& compiler) override;
    std::optional<int> portrait_of(const Line& line) const override;

    Type result_of(const Expression& call) const;
    /// The number of such as a "sound", which is known once `resolve` has been called.
    Later asset(const std::string& kind, const std::string& name, Compiler& compiler);
    /// Call when the tables define all their constants. Throws Error.
    void resolve(const TableSet& tables) const;

    struct Property {
        int number;
        Type type;
    };
    const Property& use_property(const std::string& name, const Place& place);

    // What the story has turned out to use:
    std::map<std::string, Property> properties;
    std::vector<CFunction> called;
    int groups = 0;
    bool changes_tiles = false, flags_all = false;

private:
    struct Wanted {
        std::string kind, name;  // with no kind, a name of assets.h
        Place place;
        Later number;
    };

    Type call_c(const CFunction& function, std::span<const Expression> arguments, bool is_command, Compiler& compiler);
    Type call_own(const std::string& name, std::span<const Expression> arguments, Compiler& compiler);
    void add_command(int command, int count, Compiler& compiler);
    void push_argument(const std::string& form, const Expression* argument, int command, Compiler& compiler);
    void push_place(const Expression* argument, int command, bool must_be_character, Compiler& compiler);
    void push_tile(const Expression& argument, Compiler& compiler);

    const Assets& assets_;
    const Source& source_;
    const Cast& cast_;
    std::vector<Wanted> wanted_;
};

}  // namespace msx2kit::asmgen::story
