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
    return box.overlaps({0, 0, on_map ? view_width : screen_width, screen_height}) ? std::optional(Drawn{&picture, box})
                                                                                   : std::nullopt;
}

void Model::put_beneath_windows(const Drawn& within, const Canvas& pixels) {
    Canvas& canvas = new_draft();
    std::vector<std::shared_ptr<Canvas>> kept;
    for (OpenWindow& window : windows_) window.under = kept.emplace_back(std::make_shared<Canvas>(*window.under));
    each_pixel_of(within, [&](Point place, int at, int) {
        const std::size_t window = lowest_window_at(place);
        (window < kept.size() ? *kept[window] : canvas)[at] = pixels[at];
    });
}

std::size_t Model::lowest_window_at(Point place) const {
    return std::ranges::find_if(windows_, [&](const OpenWindow& window) { return window.box.holds(place); }) -
           windows_.begin();
}

Canvas Model::beneath_windows(const Drawn& within) const {
    Canvas canvas = *drafts_.back();
    each_pixel_of(within, [&](Point place, int at, int) {
        if (const std::size_t window = lowest_window_at(place); window < windows_.size())
            canvas[at] = (*windows_[window].under)[at];
    });
    return canvas;
}

std::vector<Box> Model::covers() const {
    std::vector<Box> boxes;
    std::ranges::transform(windows_, std::back_inserter(boxes), &OpenWindow::box);
    for (const Drawn& one : on_map ? drawn : std::vector<Drawn>{}) {
        const int left = std::max(one.box.x, 0), top = std::max(one.box.y, 0);
        boxes.push_back({left, top, std::min(one.box.x + one.box.width, view_width) - left,
                         std::min(one.box.y + one.box.height, screen_height) - top});
    }
    return boxes;
}

void Model::cover_map() {
    windows_tick_ = tick;
    const auto empty = std::make_shared<Canvas>();
    empty->fill(see_through);
    drafts_ = {empty};
}

void Model::let_map_go_on() {
    if (is_covered()) return;
    show_drafts();
    if (on_map) drafts_ = {drafts_.back()}, show(true), drafts_.clear();
    field.put_off_changes(tick - windows_tick_);
    is_still_ = false;
}

/// Gives the mesh's pixels of each step to `shade`, with the place on the screen and in the picture.
bool Model::seep_level(const Drawn& subject, int frames_a_step, const std::function<int(int, int)>& shade) {
    for (const Point cell : subject.picture->mesh) {
        for (int column = cell.x; column <= 8; column += 2) {
            Canvas& canvas = new_draft();
            each_pixel_of(subject, [&](Point place, int at, int dot) {
                if ((place.x - subject.box.x) % 8 == column && (place.y - subject.box.y) % 2 == cell.y &&
                    !subject.picture->is_clear[dot] && lowest_window_at(place) == windows_.size())
                    canvas[at] = shade(at, dot);
            });
            for (int frames = 0; frames < std::max(frames_a_step, 1); ++frames) {
                end_tick(frames == 0 && column < 8);
                if (pressed & sim::key::space) return false;
            }
        }
    }
    return true;
}

void Model::draw_picture(int number, Point corner, std::optional<int> frames_a_step) {
    const std::optional<Drawn> subject = placed(number, corner);
    if (!subject) return;
    if (on_map && !is_covered()) hold_still(), cover_map();
    Canvas bare = beneath_windows(*subject);
    each_pixel_of(*subject, [&](Point place, int at, int) {
        if (std::ranges::none_of(drawn, [&](const Drawn& other) { return other.box.holds(place); }))
            backdrop_[at] = bare[at];
    });
    std::erase(drawn, *subject);
    drawn.push_back(*subject);
    if (drawn.size() > most_drawn) stamp(backdrop_, drawn.front()), drawn.erase(drawn.begin());
    if (on_map) look_at_actors_anew();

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
    is_seeping_out_ = true;
    if (frames_a_step) seep_level(*subject, *frames_a_step, [&](int at, int) { return without[at]; });
    is_seeping_out_ = false;
    put_beneath_windows(*subject, without);
    if (on_map) is_still_ = true, let_map_go_on();
    if (frames_a_step) pressed = 0;
}

void Model::erase_pictures() {
    if (drawn.empty()) return;
    for (; !drawn.empty(); drawn.pop_back()) put_beneath_windows(drawn.back(), backdrop_);
    if (on_map) is_still_ = true, let_map_go_on();
}

int Model::create_screen_actor(int sheet, Point place) {
    const std::vector<int>& cast =
        !on_map && palettes_picture_ != nullptr ? palettes_picture_->sheets : field.map().sheets;
    if (std::ranges::count(cast, sheet) == 0) return no_actor;
    if (on_map) clear();
    return stage.create(plan.sheets[sheet], place);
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
