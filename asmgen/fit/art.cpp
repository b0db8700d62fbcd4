#include "asmgen/fit/art.hpp"

#include <algorithm>
#include <set>

#include "asmgen/fit/palette_groups.hpp"
#include "asmgen/fit/window_art.hpp"

namespace msx2kit::asmgen {
namespace {

/// In a larger group the room matters more, and only max_sprites keeps a character from needing another sprite.
constexpr std::size_t most_maps_that_put_sprites_first = 8;

/// What the maps have in one of their lists, each once, in order.
template <typename Item>
std::vector<Item> distinct(std::span<MapArt* const> maps, std::vector<Item> MapArt::*list) {
    std::set<Item> seen;
    std::vector<Item> items;
    for (const MapArt* map : maps) {
        for (const Item item : map->*list)
            if (seen.insert(item).second) items.push_back(item);
    }
    return items;
}

std::vector<const Character*> cast_of(const PaletteGroup& group) {
    std::vector<const Character*> cast = distinct(group.maps, &MapArt::cast);
    for (const PictureArt* picture : group.pictures) {
        for (const Character* character : picture->cast)
            if (std::ranges::count(cast, character) == 0) cast.push_back(character);
    }
    return cast;
}

/// In rows as wide as the screen.
Image contact_sheet(const std::vector<const Image*>& images) {
    constexpr int width = 256;
    std::vector<Point> corners;
    Point next;
    int bottom = 0;
    for (const Image* image : images) {
        if (next.x + image->width > width) next = {0, bottom};
        corners.push_back(next);
        next.x += image->width;
        bottom = std::max(bottom, next.y + image->height);
    }
    Image sheet = filled_image(width, bottom);
    for (std::size_t n = 0; n < images.size(); ++n) draw(sheet, *images[n], corners[n].x, corners[n].y);
    return sheet;
}

void report_reduction(const PaletteGroup& group, const FittedPalette& palette, Assets& assets) {
    Image before, after;
    if (group.maps.empty() && group.pictures.size() == 1 && cast_of(group).empty()) {
        before = after = group.pictures.front()->image;
        std::ranges::transform(fit_picture(*group.pictures.front(), palette).bitmap.pixels, after.pixels.begin(),
                               [&](std::uint8_t entry) { return to_pixel(palette.colours()[entry]); });
    } else {
        constexpr std::size_t most_tiles = 1024, most_pictures = 8;
        std::vector<const Image*> images;
        for (const TileArt* tile : distinct(group.maps, &MapArt::tiles))
            if (images.size() < most_tiles) images.push_back(&tile->image);
        for (const Character* character : cast_of(group)) images.push_back(&character->image);
        if (!group.maps.empty() && group.maps.front()->bar) images.push_back(&group.maps.front()->bar->image);
        for (std::size_t n = 0; n < std::min(group.pictures.size(), most_pictures); ++n)
            images.push_back(&group.pictures[n]->image);
        before = contact_sheet(images);
        after = recoloured(before, palette);
    }
    report_reduction(palette, group.colours, group.name, group.place, before, after, assets);
}

/// A palette that is arranged for all the group's characters may suit this map's less well than its own would.
Map fit_in_group_or_alone(const MapArt& map, const PaletteGroup& group, MapFitter& shared, const WindowLook& look) {
    const auto matters = [&](const Character* character) {
        return group.maps.size() <= most_maps_that_put_sprites_first ||
               shared.layers(*character) > character->spec->max_sprites;
    };
    if (!group.is_by_choice || group.maps.size() == 1 || std::ranges::none_of(map.cast, matters))
        return shared.fit(map);
    Histogram histogram = histogram_of(map);
    offer_look_colours(histogram, group.own, group.colours, look);
    FittedPalette palette(histogram, group.own, group.colours);
    arrange_for_sprites(palette, map.cast);
    MapFitter alone(std::move(palette));
    const bool gains = std::ranges::any_of(map.cast, [&](const Character* character) {
        return matters(character) && alone.layers(*character) < shared.layers(*character);
    });
    return (gains ? alone : shared).fit(map);
}

}  // namespace

void fit_art(std::span<PictureArt> pictures, std::span<MapArt> maps, TileStock& stock, Assets& assets) {
    assets.pictures.resize(pictures.size());
    assets.maps.resize(maps.size());
    for (PaletteGroup& group : group_by_palette(pictures, maps, stock, assets)) {
        offer_look_colours(group.histogram, group.own, group.colours, assets.look);
        FittedPalette palette = choose_palette(group.histogram, group.own, group.colours, group.pictures);
        const std::vector<const Character*> cast = cast_of(group);
        arrange_for_sprites(palette, cast);
        if (palette.is_reduced()) report_reduction(group, palette, assets);
        MapFitter fitter(palette);
        for (const PictureArt* art : group.pictures) {
            Picture& picture = assets.pictures[art - pictures.data()] = fit_picture(*art, palette);
            picture.shares_palette = group.size() > 1 || !cast.empty();
            for (const Character* character : cast) picture.sheets.push_back(fitter.sheet_of(*character));
        }
        for (const MapArt* map : group.maps)
            assets.maps[map - maps.data()] = fit_in_group_or_alone(*map, group, fitter, assets.look);
    }
}

}  // namespace msx2kit::asmgen
