// The model's pictures that are drawn anywhere, and its shake and flash.
#include <algorithm>

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

constexpr std::size_t most_drawn = 12;

template <typename Visit>
void each_pixel_of(const Drawn& drawn, const Visit& visit) {
    const Box& box = drawn.box;
    for (int y = std::max(box.y, 0); y < std::min(box.y + box.height, screen_height); ++y)
        for (int x = std::max(box.x, 0); x < std::min(box.x + box.width, screen_width); ++x)
            visit(Point{x, y}, y * screen_width + x, (y - box.y) * box.width + x - box.x);
}

void stamp(Canvas& canvas, const Drawn& drawn) {
    each_pixel_of(drawn, [&](Point, int at, int dot) {
        if (!drawn.picture->is_clear[dot]) canvas[at] = drawn.picture->pixels[dot];
    });
}

}  // namespace

std::optional<Drawn> Model::placed(int number, Point corner) const {
    if (number >= std::ssize(plan.pictures)) return std::nullopt;
    const Picture& picture = plan.pictures[number];
    const Box box{corner.x, corner.y, picture.place.width, picture.place.height};
    return box.overlaps({0, 0, screen_width, screen_height}) ? std::optional(Drawn{&picture, box}) : std::nullopt;
}

void Model::put_beneath_windows(const Drawn& within, const Canvas& pixels) {
    Canvas& canvas = new_draft();
    each_pixel_of(within, [&](Point, int at, int) { canvas[at] = pixels[at]; });
}

Canvas Model::beneath_windows() const {
    return *drafts_.back();
}

/// Gives the mesh's pixels of each step to `shade`, with the place on the screen and in the picture.
bool Model::seep_level(const Drawn& subject, int frames_a_step, const std::function<int(int, int)>& shade) {
    for (const Point cell : subject.picture->mesh) {
        for (int column = cell.x; column <= 8; column += 2) {
            int frames = std::max(frames_a_step, 1);
            if (column < 8) {
                Canvas& canvas = new_draft();
                each_pixel_of(subject, [&](Point place, int at, int dot) {
                    if ((place.x - subject.box.x) % 8 == column && (place.y - subject.box.y) % 2 == cell.y &&
                        !subject.picture->is_clear[dot])
                        canvas[at] = shade(at, dot);
                });
                read_keys();
                drafts_ = {drafts_.back()};
                --frames;
            }
            for (; frames > 0 && (column == 8 || !(pressed & sim::key::space)); --frames) {
                end_tick();
                if (pressed & sim::key::space) break;
            }
            if (pressed & sim::key::space) return false;
        }
    }
    return true;
}

void Model::draw_picture(int number, Point corner, std::optional<int> frames_a_step) {
    const std::optional<Drawn> subject = placed(number, corner);
    if (!subject) return;
    if (on_map) clear();
    Canvas bare = beneath_windows();
    each_pixel_of(*subject, [&](Point place, int at, int) {
        if (std::ranges::none_of(drawn, [&](const Drawn& other) { return other.box.holds(place); }))
            backdrop_[at] = bare[at];
    });
    std::erase(drawn, *subject);
    drawn.push_back(*subject);
    if (drawn.size() > most_drawn) stamp(backdrop_, drawn.front()), drawn.erase(drawn.begin());

    const Picture& picture = *subject->picture;
    for (int level = 1; frames_a_step && level <= std::ssize(picture.ramps[0]); ++level) {
        const auto shade = [&](int, int dot) { return faded(picture, picture.pixels[dot], level); };
        if (!seep_level(*subject, *frames_a_step, shade)) break;
    }
    stamp(bare, *subject);
    put_beneath_windows(*subject, bare);
    if (frames_a_step) pressed = 0;
}

void Model::erase_picture(int number, Point corner, std::optional<int> frames_a_step) {
    const std::optional<Drawn> subject = placed(number, corner);
    if (!subject || std::erase(drawn, *subject) == 0) return;
    Canvas without = backdrop_;
    for (const Drawn& other : drawn) stamp(without, other);
    if (frames_a_step) seep_level(*subject, *frames_a_step, [&](int at, int) { return without[at]; });
    put_beneath_windows(*subject, without);
    if (frames_a_step) pressed = 0;
}

void Model::erase_pictures() {
    for (; !drawn.empty(); drawn.pop_back()) put_beneath_windows(drawn.back(), backdrop_);
}

void Model::shake(Point by, int frames) {
    if (by.x > 8 || by.y > 8 || frames == 0) return;
    settle();
    // The view of a map takes up the chip's room to move in the first half of a cell.
    if (on_map && wrapped(field.camera.x, cell_size) < 8) by.x = -by.x;
    for (int shown = 0; shown < frames; ++shown) {
        shaken_by_ = shown % 4 < 2 ? by : Point{};
        show();
    }
    shaken_by_ = {};
    show(true);
}

void Model::flash(vdp::Colour colour, int frames) {
    if (frames == 0) return;
    settle();
    const Palette kept = colours.palette;
    colours.palette.fill(colour);
    for (int shown = 0; shown < frames; ++shown) show();
    colours.palette = kept;
    show(true);
}

/// Nothing is being drawn any more, and the map stands still.
void Model::settle() {
    hold_still();
    show_drafts();
    if (!drafts_.empty()) drafts_ = {drafts_.back()};
    show(true);
}

}  // namespace msx2kit::careless
