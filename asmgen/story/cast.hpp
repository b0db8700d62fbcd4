// The Tiled objects of all maps, as a story sees them. Calls throw Error.
#pragma once

#include <set>

#include "asmgen/story/compiler.hpp"

namespace msx2kit::asmgen::story {

struct CastMember {
    const Map* map;
    MapObject object;
    int number;            // its Object
    std::string flag_key;  // the same in any build
};

class Cast {
public:
    explicit Cast(const Assets& assets);

    const std::vector<CastMember>& members() const { return members_; }
    /// By "gate" or "town.gate": the first of that name on each map.
    std::vector<const CastMember*> named(const std::string& name, const Place& place) const;

    /// In lower case.
    std::set<std::string> property_names() const;
    Type type_of_property(const std::string& name, const Place& place) const;
    /// Nothing if the object lacks it.
    std::optional<int> value_of_property(const CastMember& member, const std::string& name, Type type,
                                         Compiler& compiler) const;

private:
    std::vector<CastMember> members_;
};

}  // namespace msx2kit::asmgen::story
