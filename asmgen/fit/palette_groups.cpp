#include "asmgen/fit/palette_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen {
namespace {

/// A picture or a map.
struct PaletteUser {
    PictureArt* picture = nullptr;
    MapArt* map = nullptr;

    const std::string& name() const { return picture ? picture->spec.name : map->spec->name; }
    const ColourSpec& colours() const { return picture ? picture->spec.colours : map->spec->colours; }
    const Place& art_place() const { return (picture ? picture->spec.art : map->spec->art).file.place; }
    const std::optional<Palette>& own() const { return picture ? picture->image.palette : map->source.palette; }
};

const PaletteUser& user_named_by(const PaletteUser& user, const Given<std::string>& wanted,
                                 const std::vector<PaletteUser>& all) {
    const auto& [name, place] = wanted;
    std::vector<const PaletteUser*> found;
    for (const PaletteUser& other : all)
        if (&other != &user && other.name() == name) found.push_back(&other);
    if (found.size() == 1) return *found.front();
    if (!found.empty())
        throw Error(place, fmt::format("both a map and a picture are named {}", in_quotes(name)),
                    "give one of them another name");
    if (name == user.name())
        throw Error(place, fmt::format("palette_of names {} itself", in_quotes(name)),
                    "name another map or picture, or delete this line");
    std::vector<std::string> names;
    for (const PaletteUser& other : all)
        if (&other != &user) names.push_back(other.name());
    throw Error(place, "there is no map or picture named " + in_quotes(name),
                names.empty() ? "delete this line" : suggest(name, names));
}

/// The end of its chain of palette_of.
const PaletteUser& palette_owner(const PaletteUser& user, const std::vector<PaletteUser>& all) {
    std::vector<const PaletteUser*> chain{&user};
    while (const auto& wanted = chain.back()->colours().palette_of) {
        const PaletteUser& next = user_named_by(*chain.back(), *wanted, all);
        if (const auto first = std::ranges::find(chain, &next); first != chain.end()) {
            std::string circle;
            for (const PaletteUser* link : std::span(first, chain.end())) circle += in_quotes(link->name()) + " to ";
            throw Error(wanted->place, "palette_of leads in a circle: " + circle + in_quotes(next.name()),
                        "delete it from the one whose palette the others are to take");
        }
        chain.push_back(&next);
    }
    return *chain.back();
}

void join(PaletteGroup& group, const PaletteUser& user, TileStock& stock, Assets& assets) {
    const ColourSpec colours = user.map ? colours_of(*user.map) : user.colours();
    group.colours.cycled |= colours.cycled;
    group.colours.animated = std::max(group.colours.animated, colours.animated);
    group.colours.reduce &= colours.reduce;
    for (int entry = 0; entry < palette_size; ++entry) {
        std::optional<Colour>& fixed = group.colours.fixed[entry];
        if (!fixed) fixed = colours.fixed[entry];
        if (!colours.palette_of || !colours.fixed[entry] || colours.fixed[entry] == fixed) continue;
        throw Error(colours.palette_of->place,
                    fmt::format("{} fixes entry {} of the palette of {}, which is already fixed to another colour",
                                in_quotes(user.name()), entry, in_quotes(group.name)),
                    "give the palette key to only one of those that share it");
    }
    if (user.own() && user.own() != group.own) {
        assets.notes.push_back(
            fmt::format("{}: its colours were numbered afresh, for the palette of {}", user.name(), group.name));
        user.picture ? forget_entries(*user.picture) : forget_entries(*user.map, stock);
    }
    user.picture ? group.pictures.push_back(user.picture) : group.maps.push_back(user.map);
}

/// Each member has an equal say, however large it is.
void count_colours(PaletteGroup& group) {
    const auto add = [&](const Histogram& member) {
        group.histogram.add(member, group.size() == 1 ? 1 : 1 / std::max(member.total(), 1.0));
    };
    for (PictureArt* picture : group.pictures) {
        stand_on_colour_0(*picture, group.own, group.colours);
        Histogram histogram = histogram_of(picture->image);
        const double share = histogram.total() / 8;
        for (const Character* character : picture->cast)
            histogram.add(character->colours, share / std::max(character->colours.total(), 1.0));
        add(histogram);
    }
    for (const MapArt* map : group.maps) add(histogram_of(*map));
}

/// Indexed art gives up its numbering if that leaves too few entries for the tile animations.
void make_room_for_motion(PaletteGroup& group, TileStock& stock, Assets& assets) {
    const ColourSpec& colours = group.colours;
    if (colours.animated == 0 && colours.cycled.none()) return;
    const auto has_room = [&] {
        std::bitset<palette_size> taken = group.histogram.entries | colours.cycled;
        for (int entry = 0; entry < palette_size; ++entry) taken[entry] = taken[entry] || colours.fixed[entry];
        return taken.count() + colours.animated <= palette_size &&
               colours.cycled.count() + colours.animated + 2 <= palette_size;
    };
    if (group.own && !has_room()) {
        assets.notes.push_back(group.name + ": its colours were numbered afresh, to free entries for animate");
        for (PictureArt* picture : group.pictures) forget_entries(*picture);
        for (MapArt* map : group.maps) forget_entries(*map, stock);
        group.own.reset();
        group.histogram.entries.reset();
    }
    if (has_room()) return;
    throw Error(group.place,
                fmt::format("the palette of {} has too few entries left for the {} that move", in_quotes(group.name),
                            colours.cycled.count() + colours.animated),
                "lower animate, or fix fewer entries with palette");
}

/// The colours that a map shows beside its art: its border, and the paper and the ink of its windows.
std::array<Colour, 3> side_colours(const PaletteGroup& group) {
    const FittedPalette palette(group.histogram, group.own, group.colours);
    const auto [paper, ink] = std::ranges::minmax(palette.colours(), {}, [](Colour colour) {
        return 3 * colour.red + 6 * colour.green + colour.blue;  // as the runtime picks them
    });
    return {palette.colours()[palette.darkest()], paper, ink};
}

bool is_exact(const PaletteGroup& group) {
    return FittedPalette::holds_exactly(group.histogram, group.own, group.colours);
}

bool take_in(PaletteGroup& group, const PaletteGroup& lone) {
    if (!group.is_by_choice || group.own != lone.own || group.colours.fixed != lone.colours.fixed) return false;
    PaletteGroup both = group;
    both.histogram.add(lone.histogram, 1);
    if (!is_exact(both) || side_colours(both) != side_colours(group) || side_colours(both) != side_colours(lone))
        return false;
    both.maps.push_back(lone.maps.front());
    group = std::move(both);
    return true;
}

}  // namespace

std::vector<PaletteGroup> group_by_palette(std::span<PictureArt> pictures, std::span<MapArt> maps, TileStock& stock,
                                           Assets& assets) {
    std::vector<PaletteUser> all;
    for (PictureArt& picture : pictures) all.push_back({.picture = &picture});
    for (MapArt& map : maps) all.push_back({.map = &map});
    std::map<const PaletteUser*, std::vector<const PaletteUser*>> followers;
    for (const PaletteUser& user : all) {
        const PaletteUser& owner = palette_owner(user, all);
        std::vector<const PaletteUser*>& list = followers[&owner];
        if (&owner != &user) list.push_back(&user);
    }

    std::vector<PaletteGroup> groups;
    for (const auto& [owner, others] : followers) {
        PaletteGroup group{.name = owner->name(), .place = owner->art_place(), .own = owner->own()};
        join(group, *owner, stock, assets);
        for (const PaletteUser* user : others) join(group, *user, stock, assets);
        count_colours(group);
        make_room_for_motion(group, stock, assets);
        group.is_by_choice = others.empty() && owner->map && owner->map->source.moving.empty() && is_exact(group);
        const auto takes_it = [&](PaletteGroup& earlier) { return take_in(earlier, group); };
        if (!group.is_by_choice || std::ranges::none_of(groups, takes_it)) groups.push_back(std::move(group));
    }
    return groups;
}

}  // namespace msx2kit::asmgen
