#include "tests/careless/stage.hpp"

#include <algorithm>

namespace msx2kit::careless {
namespace {

int sprites_of(const Sheet* sheet) {
    return sheet != nullptr ? sheet->parts.x * sheet->parts.y * sheet->layers : 0;
}

}  // namespace

void ScreenActor::glide(Point to, int pixels) {
    if (pixels != 0) goal = to, speed = to == place ? 0 : pixels;
}

void ScreenActor::animate(int how) {
    if (how < always && how >= sheet->frames) return;
    if (named != nullptr) frame = 0, ticks_left = sheet->ticks + 1;
    named = nullptr;
    is_playing = false;
    animation = how;
    if (how < always) frame = how;
}

void ScreenActor::play(int name) {
    if (name >= std::ssize(sheet->animations) || (is_playing && named == &sheet->animations[name])) return;
    named = &sheet->animations[name];
    is_playing = true;
    ticks_left = named->ticks[frame = 0];
}

void ScreenActor::advance() {
    if (named != nullptr) {
        if (is_playing && --ticks_left == 0) {
            const int next = (frame + 1) % static_cast<int>(named->ticks.size());
            is_playing = next != 0 || named->loops;
            if (is_playing) ticks_left = named->ticks[frame = next];
        }
    } else if (animation == while_moving && speed == 0) {
        frame = 0, ticks_left = sheet->ticks + 1;
    } else if (animation >= always && --ticks_left == 0) {
        frame = (frame + 1) % sheet->frames, ticks_left = sheet->ticks;
    }
    place.x += std::clamp(goal.x - place.x, -speed, speed);
    place.y += std::clamp(goal.y - place.y, -speed, speed);
    if (place == goal) speed = 0;
}

int Stage::create(const Sheet& sheet, Point place) {
    int sprites = sprites_of(&sheet);
    for (const ScreenActor& actor : actors_) sprites += sprites_of(actor.sheet);
    const auto unused = std::ranges::find(actors_, nullptr, &ScreenActor::sheet);
    if (sprites > 32 || unused == actors_.end()) return no_actor;
    *unused = {.sheet = &sheet, .place = place, .ticks_left = sheet.ticks + 1};
    return first_number + static_cast<int>(unused - actors_.begin());
}

ScreenActor* Stage::find(int number) {
    const int slot = number - first_number;
    return slot >= 0 && slot < most && actors_[slot].sheet != nullptr ? &actors_[slot] : nullptr;
}

void Stage::advance() {
    for (ScreenActor& actor : actors_)
        if (actor.sheet != nullptr) actor.advance();
}

std::vector<Figure> Stage::figures(const std::vector<Box>& windows) const {
    std::vector<Figure> figures;
    for (int slot = 0; slot < most; ++slot) {
        const ScreenActor& actor = actors_[slot];
        if (actor.sheet == nullptr || actor.is_hidden) continue;
        const Sheet& sheet = *actor.sheet;
        const int frame = actor.named != nullptr ? actor.named->frames[actor.facing][actor.frame]
                                                 : actor.facing % sheet.directions * sheet.frames + actor.frame;
        const int parts = sheet.parts.x * sheet.parts.y;
        for (int part = 0; part < parts; ++part) {
            const Box box{actor.place.x + sheet.corner().x + part % sheet.parts.x * cell_size,
                          actor.place.y + sheet.corner().y + part / sheet.parts.x * cell_size, cell_size, cell_size};
            if (box.overlaps({0, 0, screen_width, screen_height}) &&
                std::ranges::none_of(windows, [&](const Box& window) { return window.overlaps(box); }))
                figures.push_back({slot, part, {box.x, box.y}, sheet.cells[frame * parts + part], sheet.layers});
        }
    }
    return figures;
}

}  // namespace msx2kit::careless
