// The model's windows.
#include <algorithm>

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

/// As docs/text.md reckons it.
int kept_length(const Box& box) {
    return (box.width / 2 + 1) * 2 * ((box.height + 15) / 16);
}

int kept_length(const WindowStyle& style) {
    if (!style.skin) return 0;
    const int period = style.skin->width - 2 * style.border;
    const int width =
        style.skin->width + std::max(0, std::max(32, 2 * style.border + 16) - style.skin->width) / period * period;
    return 3 * (width + width % 2) * (std::ranges::count(style.skin->pixels, none) > 0 ? 2 : 1);
}

template <typename Visit>
void each_point(const Box& box, const Visit& visit) {
    for (int y = box.y; y < box.y + box.height; ++y)
        for (int x = box.x; x < box.x + box.width; ++x) visit(Point{x, y});
}

}  // namespace

/// A pixel that changes twice needs a draft for each change.
void Model::put(Point place, int entry) {
    const int at = place.y * screen_width + place.x;
    if ((*drafts_.back())[at] == entry) return;
    if (!has_new_draft_ || stroke_ != drafts_.back().get() || stroked_[at]) stroke_ = &new_draft(), stroked_.reset();
    (*stroke_)[at] = entry;
    stroked_[at] = true;
}

int Model::nearest_entry(vdp::Colour colour, const Palette& palette, std::vector<vdp::Colour> shunned) const {
    int best = none, least = 999;
    for (int entry = 0; entry < 16; ++entry) {
        const auto apart = [&](int shift) { return (palette[entry] >> shift & 7) - (colour >> shift & 7); };
        const int distance = apart(6) * apart(6) + 2 * apart(3) * apart(3) + apart(0) * apart(0);
        if (distance < least && std::ranges::count(shunned, palette[entry]) == 0 && !is_turning(entry))
            least = distance, best = entry;
    }
    return best;
}

/// Of the window with nothing in it; none where it is transparent.
int Model::pixel_of(const OpenWindow& window, Point place) const {
    const Box& box = window.box;
    const int x = place.x - box.x, y = place.y - box.y;
    if (!plan.style.skin) {
        const int across = std::min(x, box.width - 1 - x), along = std::min(y, box.height - 1 - y);
        return (across == 2 && along > 2) || (along == 2 && across > 2) ? window.frame_ink : window.paper;
    }
    const auto source = [&](int at, int size, int art_size) {
        const int border = std::min(plan.style.border, size / 2);
        if (at < border) return at;
        return at >= size - border ? art_size - (size - at)
                                   : plan.style.border + (at - border) % (art_size - 2 * plan.style.border);
    };
    const Art& skin = *plan.style.skin;
    const int colour = skin.at(source(x, box.width, skin.width), source(y, box.height, skin.height));
    return colour == none ? none : nearest_entry(colour, skin_palette_);
}

/// On the way a pixel may be paper, or entry 0 if a skin is put through a mask.
void Model::blank_out(int window, const Box& box) {
    const OpenWindow& open = windows_[window];
    std::vector<std::pair<Point, int>> pixels;
    each_point(box, [&](Point place) {
        if (const int entry = pixel_of(open, place); entry != none) pixels.emplace_back(place, entry);
    });
    const bool is_masked = plan.style.skin && std::ranges::count(plan.style.skin->pixels, none) > 0;
    if (is_masked || !plan.style.skin)
        for (const auto& [place, entry] : pixels) put(place, is_masked ? 0 : open.paper);
    for (const auto& [place, entry] : pixels) put(place, entry);
}

void Model::put_ink(Point place, const std::string& line, int entry) {
    for (const char letter : line) {
        const Glyph glyph = glyph_of(plan, letter);
        each_point({0, 0, glyph.width, plan.font_height}, [&](Point dot) {
            if (glyph.rows[dot.y] << dot.x & 0x8000) put({place.x + dot.x, place.y + dot.y}, entry);
        });
        place.x += glyph.width;
    }
}

void Model::put_arrow(Point place, int direction, int entry) {
    each_point({0, 0, 5, 3}, [&](Point dot) {
        if (std::abs(dot.x - 2) > (direction == down || direction == right ? 2 - dot.y : dot.y)) return;
        const bool lies_flat = direction == down || direction == up;
        put({place.x + (lies_flat ? dot.x : dot.y), place.y + (lies_flat ? dot.y : dot.x)}, entry);
    });
}

void Model::show_more(int window, int direction, bool shown) {
    const Box& box = windows_[window].box;
    const Point place{box.x + box.width / 2 - 2, box.y + (direction == up ? 4 : box.height - 7)};
    shown ? put_arrow(place, direction, windows_[window].ink) : blank_out(window, {place.x, place.y, 5, 3});
}

/// While the map stands still, its cells stay as they are.
void Model::look_at_actors_anew() {
    show_drafts();
    if (on_map) {
        last_view_->figures = field.view(windows_tick_, covers()).figures;
    } else {
        stage_figures_ = stage.figures(covers());
    }
    show(true);
}

/// Windows keep clear of the player and of the one that it faces. If it faces several, any may count.
bool Model::opens_at_top(const Box& if_so) {
    const auto is_low = [&](int actor) {
        const std::optional<Point> corner = field.corner_in_view(field.actors[actor]);
        return corner && corner->y + cell_size > dialogue_y;
    };
    const std::vector<int> faced = field.speaker != none ? std::vector{field.speaker} : field.in_front(field.player());
    if (is_low(0) || std::ranges::none_of(faced, is_low)) return is_low(0);
    if (std::ranges::all_of(faced, is_low)) return true;
    std::size_t ahead = 0;
    while (trace_.peek(ahead + 1).kind != Event::keys_read) ++ahead;
    bool is_there = true;
    each_point({if_so.x, if_so.y, if_so.width, 4}, [&](Point place) {
        const int entry = pixel_of({if_so, 0, colours.paper, colours.ink}, place);
        is_there &=
            entry == none ||
            trace_.peek(ahead).frame->pixels[(24 + place.y) * vdp::Frame::width + 40 + place.x] == dimmed()[entry];
    });
    return is_there;
}

bool Model::push_window(Box box, bool dodges) {
    int kept = kept_length(plan.style) + kept_length(box);
    for (const OpenWindow& window : windows_) kept += kept_length(window.box);
    if (windows_.size() == 8 || kept > 4096) return false;
    const bool stops_map = on_map && !is_covered();
    if (windows_.empty()) skin_palette_ = colours.palette;
    if (windows_.empty() && on_map) {
        const std::vector<int> faced = field.in_front(field.player());
        if (field.speaker == none && faced.size() == 1) field.speaker = faced[0];
        if (stops_map) field.glide();
        const Box flipped{box.x, screen_height - box.y - box.height, box.width, box.height};
        if (dodges && opens_at_top(flipped)) box = flipped;
        if (stops_map) last_view_ = field.view(tick, {box});
    }
    OpenWindow& window = windows_.emplace_back(OpenWindow{box, colours.ink, colours.paper, colours.ink});
    if (plan.style.skin) {
        window.ink = nearest_entry(plan.style.ink, skin_palette_);
        window.paper = nearest_entry(plan.style.paper, skin_palette_);
    }
    if (stops_map) {
        show();
        cover_map();
    } else {
        look_at_actors_anew();
    }
    window.under = std::make_shared<Canvas>(*drafts_.back());
    blank_out(window_count() - 1, box);
    return true;
}

void Model::forget_windows() {
    windows_.clear();
    field.speaker = none;
}

void Model::close_windows_from(int window) {
    if (window >= window_count()) return;
    for (; window_count() > std::max(window, 1); windows_.pop_back()) put_back(windows_.back());
    if (window != 0) return;
    put_back(windows_.back());
    forget_windows();
    is_still_ = true;
    let_map_go_on();
}

void Model::put_back(const OpenWindow& window) {
    each_point(window.box, [&](Point place) { put(place, (*window.under)[place.y * screen_width + place.x]); });
}

int Model::open_window(const Box& box) {
    const bool fits = box.width > 2 * padding && box.height > 2 * padding &&
                      box.x + box.width <= (on_map ? view_width : screen_width) && box.y + box.height <= screen_height;
    return fits && push_window(box, false) ? window_count() - 1 : no_window;
}

Box Model::inside_of(int window) const {
    const Box& box = windows_[window].box;
    return {box.x + padding, box.y + padding, box.width - 2 * padding, box.height - 2 * padding};
}

bool Model::is_uncovered(int window, const Box& box) const {
    return std::none_of(windows_.begin() + window + 1, windows_.end(),
                        [&](const OpenWindow& above) { return above.box.overlaps(box); });
}

void Model::set_ink(int window, int entry) {
    if (window < window_count() && entry < 16) windows_[window].ink = entry;
}

void Model::erase_in(int window, Box box) {
    if (window >= window_count()) return;
    const Box inside = inside_of(window);
    box = {inside.x + box.x, inside.y + box.y, std::min(box.width, inside.width - box.x),
           std::min(box.height, inside.height - box.y)};
    if (box.width > 0 && box.height > 0 && is_uncovered(window, box)) blank_out(window, box);
}

void Model::print_in(int window, Point place, const std::string& text, bool on_right) {
    if (window >= window_count()) return;
    const Box inside = inside_of(window);
    const int room = on_right ? std::min(place.x, inside.width) : inside.width - place.x;
    if (room <= 0) return;
    for (const std::string& line : characters_in(lines_of(text, room))) {
        if (place.y + plan.font_height > inside.height) return;
        const Box box{inside.x + (on_right ? room - width_of(line) : place.x), inside.y + place.y, width_of(line),
                      plan.font_height};
        if (is_uncovered(window, box)) blank_out(window, box), put_ink({box.x, box.y}, line, windows_[window].ink);
        place.y += line_height();
    }
}

}  // namespace msx2kit::careless
