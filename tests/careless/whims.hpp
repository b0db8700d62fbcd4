// Arguments for the calls: mostly such as have an effect, and often at an edge or just past it.
#pragma once

#include "tests/careless/calls.hpp"

namespace msx2kit::careless::whim {

using test::Dice;

inline Whim among(std::initializer_list<int> choices) {
    return
        [list = std::vector(choices)](Dice& dice, Model&) { return list[dice.below(static_cast<int>(list.size()))]; };
}

inline Whim below(int limit) {
    return [=](Dice& dice, Model&) { return dice.one_in(4) ? dice.one_of({0, limit - 1}) : dice.below(limit); };
}

inline int one_or_none(Dice& dice, std::size_t count, int largest = 0xFF) {
    const int first_unused = static_cast<int>(count);
    return dice.one_in(10) ? dice.one_of({std::min(first_unused, largest), largest}) : dice.below(first_unused);
}

inline int map(Dice& dice, Model& game) {
    return one_or_none(dice, game.plan.maps.size());
}

inline int sheet(Dice& dice, Model& game) {
    return one_or_none(dice, game.plan.sheets.size());
}

inline int picture(Dice& dice, Model& game) {
    return one_or_none(dice, game.plan.pictures.size());
}

/// The place of a picture that is drawn, or one near it, or one at the screen's edges.
inline int picture_place(Dice& dice, Model& game, int Box::*side, int room) {
    if (game.drawn.empty() || dice.one_in(5))
        return dice.one_of({dice.between(-40, 10), dice.below(room), room - dice.below(40), 100, 32'767, -32'768});
    const int other = (dice.one_in(4) ? game.drawn.front() : game.drawn.back()).box.*side;
    return other + (dice.one_in(4) ? dice.between(-20, 20) : 0);
}

inline int picture_x(Dice& dice, Model& game) {
    return picture_place(dice, game, &Box::x, screen_width);
}

inline int picture_y(Dice& dice, Model& game) {
    return picture_place(dice, game, &Box::y, screen_height);
}

inline int screen_actor(Dice& dice, Model& game) {
    int number = Stage::first_number + one_or_none(dice, Stage::most, 0x7F);
    for (int tries = dice.one_in(10) ? 0 : 9; tries > 0 && game.stage.find(number) == nullptr; --tries)
        number = Stage::first_number + dice.below(Stage::most);
    return number;
}

/// Often on one line, so that they crowd.
inline int screen_y(Dice& dice, Model&) {
    return dice.one_of({dice.between(-20, 20), dice.between(170, 210), dice.below(screen_height), 90, 97, -32'768});
}

inline int screen_x(Dice& dice, Model&) {
    return dice.one_of({dice.between(-26, 8), dice.between(230, 266), dice.below(256), dice.below(256), 32'767});
}

inline int text(Dice& dice, Model& game) {
    return one_or_none(dice, game.plan.strings.size(), 0xFFFF);
}

inline int data(Dice& dice, Model& game) {
    return one_or_none(dice, game.plan.data.size());
}

inline int direction(Dice& dice, Model&) {
    return one_or_none(dice, 4);
}

inline int tile(Dice& dice, Model& game) {
    return one_or_none(dice, game.field.map().tiles.size());
}

inline int object(Dice& dice, Model& game) {
    const int number = map(dice, game);
    return number * 256 + one_or_none(dice, game.plan.maps[number % game.plan.maps.size()].things.size());
}

inline int actor(Dice& dice, Model& game) {
    int number = one_or_none(dice, most_actors);
    for (int tries = 0; tries < 6 && number < most_actors && game.field.find(number) == nullptr; ++tries)
        number = dice.below(most_actors);
    return dice.one_in(5) ? 0 : number;
}

inline int actor_or_shot(Dice& dice, Model& game) {
    return dice.one_in(3) ? most_actors + dice.one_of({0, 0, 1, 2, dice.below(most_shots + 1)}) : actor(dice, game);
}

inline int shot_sheet(Dice& dice, Model& game) {
    return dice.one_in(4) ? sheet(dice, game) : static_cast<int>(game.plan.sheets.size()) - 1;
}

inline int velocity(Dice& dice, Model&) {
    if (dice.one_in(12)) return dice.one_of({240, -240, 241, -32768, 32767});
    return dice.one_of({0, 0, 16, -16, dice.between(-8, 8), dice.between(-70, 70)});
}

inline int mostly_player(Dice& dice, Model& game) {
    return dice.one_in(4) ? actor(dice, game) : 0;
}

/// In the view, where the player stands, at the view's edges, or at the map's.
inline int cell_along(Dice& dice, int corner, int view, int cells, bool wraps) {
    const int first = corner >> 4, last = (corner + view - 1) >> 4;
    if (dice.one_in(12)) return dice.one_of({0, cells - 1, cells & 0xFF, 0xFF});
    const int cell = dice.one_of({dice.between(first, last), (first + last) / 2, first + dice.between(-3, 1),
                                  last + dice.between(-1, 3), dice.between(first, last)});
    return wraps ? wrapped(cell, cells) : std::clamp(cell, 0, cells - 1);
}

inline int column(Dice& dice, Model& game) {
    return cell_along(dice, game.field.camera.x, view_width, game.field.map().columns, game.field.map().wraps());
}

inline int row(Dice& dice, Model& game) {
    return cell_along(dice, game.field.camera.y, screen_height, game.field.map().rows, game.field.map().wraps());
}

inline int pixel_near(Dice& dice, int cell) {
    if (dice.one_in(12)) return dice.one_of({-32768, -4097, -1, 4096, 32767});
    return cell * cell_size + dice.one_of({0, dice.between(-15, 15)});
}

inline int x(Dice& dice, Model& game) {
    return pixel_near(dice, column(dice, game));
}

inline int y(Dice& dice, Model& game) {
    return pixel_near(dice, row(dice, game));
}

inline int offset(Dice& dice, Model& game) {
    const int size = static_cast<int>(game.plan.data[dice.below(2)].size());
    return (dice.one_of({0, 8192, 16'384, size}) + dice.between(-12, 1)) & 0xFFFF;
}

}  // namespace msx2kit::careless::whim
