#include "asmgen/story/cast.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>

#include "asmgen/read/object_keys.hpp"
#include "asmgen/read/words.hpp"
#include "asmgen/tabulate/objects.hpp"
#include "game/tables/world_tables.h"

namespace msx2kit::asmgen::story {
namespace {

/// Nothing if it is not written as a number.
std::optional<int> whole_number_in(const std::string& value, const std::string& name, const MapObject& object) {
    const std::string_view digits = std::string_view(value).substr(value.starts_with('-') ? 1 : 0);
    if (digits.find_first_not_of("0123456789.") != std::string_view::npos || std::ranges::count(digits, '.') > 1 ||
        digits.empty() || digits[0] == '.')
        return {};
    const int number = parse_number(digits).value_or(INT32_MAX) * (value.starts_with('-') ? -1 : 1);
    if (number < INT16_MIN || number > INT16_MAX)
        throw Error(object.place, fmt::format("{} is {} for {}", name, value, describe_object(object)),
                    "give a whole number from -32768 to 32767");
    return number;
}

}  // namespace

Cast::Cast(const Assets& assets) {
    for (int map_number = 0; const Map& map : assets.maps) {
        std::vector<std::string> unread_notes;
        const std::vector<MapObject> objects = objects_in_use(map, unread_notes);
        std::set<std::string> keys;
        for (int number = map_number++ << 8; const MapObject& object : objects) {
            const bool has_own_name =
                !object.name.empty() && std::ranges::count(objects, object.name, &MapObject::name) == 1;
            std::string key = fmt::format("flag {}.{}", map.name, object.name);
            if (!has_own_name)
                key += object.id.empty() ? fmt::format(" at {}, {}", object.cell.x, object.cell.y) : " #" + object.id;
            while (!keys.insert(key).second) key += '+';
            members_.push_back({&map, object, number++, key});
        }
    }
}

std::vector<const CastMember*> Cast::named(const std::string& name, const Place& place) const {
    std::vector<const CastMember*> found;
    for (const CastMember& member : members_) {
        const std::string& own = member.object.name;
        if (own.empty() || !name.ends_with(own) || (!found.empty() && found.back()->map == member.map)) continue;
        if (name == own || name == member.map->name + '.' + own) found.push_back(&member);
    }
    if (!found.empty()) return found;
    std::set<std::string> names{"player", "this"};
    const bool has_map = name.find('.') != std::string::npos;
    for (const CastMember& member : members_)
        if (!member.object.name.empty()) names.insert((has_map ? member.map->name + '.' : "") + member.object.name);
    throw Error(place, "no map has an object named " + in_quotes(name),
                suggest(name, std::vector(names.begin(), names.end())));
}

std::set<std::string> Cast::property_names() const {
    std::set<std::string> names;
    for (const CastMember& member : members_)
        for (const auto& [name, value] : member.object.properties) names.insert(lower_case(name));
    return names;
}

/// If its values are of several types, all count as strings.
Type Cast::type_of_property(const std::string& name, const Place& place) const {
    std::set<Type> types;
    for (const CastMember& member : members_) {
        const std::string value = property(member.object, name);
        if (value == "true" || value == "false") {
            types.insert(Type::boolean);
        } else if (!value.empty()) {
            types.insert(whole_number_in(value, name, member.object) ? Type::number : Type::string);
        }
    }
    if (const std::set<std::string> names = types.empty() ? property_names() : std::set{name}; !names.contains(name))
        throw Error(place, "no object has the property " + in_quotes(name),
                    suggest(name, std::vector(names.begin(), names.end())));
    return types.size() == 1 ? *types.begin() : Type::string;
}

std::optional<int> Cast::value_of_property(const CastMember& member, const std::string& name, Type type,
                                           Compiler& compiler) const {
    const std::string value = property(member.object, name);
    compiler.place = member.object.place;
    if (value.empty()) return {};
    if (type == Type::string) return compiler.string_constant(with_breaks(value));
    if (type == Type::boolean) return value == "true" ? 1 : 0;
    if (!member.object.references.contains(name)) return whole_number_in(value, name, member.object);
    const auto other = std::ranges::find_if(
        members_, [&](const CastMember& each) { return each.map == member.map && each.object.id == value; });
    if (other != members_.end()) return other->number;
    if (value == "0") return WORLD_NO_OBJECT;
    throw Error(member.object.place,
                fmt::format("{} of {} refers to an object that the game lacks", name, describe_object(member.object)),
                "give that object a name, or the class spot");
}

}  // namespace msx2kit::asmgen::story
