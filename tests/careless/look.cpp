#include "tests/careless/look.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace msx2kit::careless {
namespace {

constexpr int sprites_a_line = 8, sprites_in_all = 32;

/// Where the look's pixels are in a frame.
class Pane {
public:
    explicit Pane(const Look& look)
        : left_((look.view ? 40 : 32) + look.shaken_by.x),
          top_(24 - (look.bar ? test::BarCase::view_lift : 0) + look.shaken_by.y),
          width_(look.view ? view_width : screen_width) {}

    int at(int x, int y) const { return (top_ + y) * vdp::Frame::width + left_ + x; }
    int width() const { return width_; }
    /// Visits what is in view of a 16x16 cell, with its place in the frame and in the cell.
    template <typename Visit>
    void each_pixel(Point corner, const Visit& visit) const {
        const int first = std::max(0, -corner.x), end = std::min(cell_size, width_ - corner.x);
        for (int y = std::max(0, -corner.y); y < std::min(cell_size, screen_height - corner.y); ++y)
            for (int x = first, start = at(corner.x, corner.y + y); x < end; ++x) visit(start + x, y * cell_size + x);
    }

private:
    int left_, top_, width_;
};

Point corner_of(const View& view, int spot) {
    return {spot % View::columns * cell_size - view.shift.x, spot / View::columns * cell_size - view.shift.y};
}

bool has_same_backdrop(const Look& one, const Look& other) {
    const auto newest = [](const Look& look) { return look.drafts.empty() ? nullptr : look.drafts.back().get(); };
    if (one.palette != other.palette || one.border != other.border || newest(one) != newest(other)) return false;
    if (one.shaken_by != other.shaken_by) return false;
    if (!one.view || !other.view) return !one.view && !other.view;
    return one.view->shift == other.view->shift && one.view->spots == other.view->spots;
}

void paint_backdrop(const Look& look, vdp::Frame& frame) {
    const Pane pane(look);
    const Palette palette = look.palette;
    std::ranges::fill(frame.pixels, palette[look.border]);
    vdp::Colour* pixels = frame.pixels.data();
    for (int spot = 0; look.view && spot < std::ssize(look.view->spots); ++spot) {
        const Cell& tile = *look.view->spots[spot].tile;
        pane.each_pixel(corner_of(*look.view, spot), [&](int at, int dot) { pixels[at] = palette[tile[dot]]; });
    }
    for (int y = 0; !look.drafts.empty() && y < screen_height; ++y) {
        const std::uint8_t* line = &(*look.drafts.back())[y * screen_width];
        for (int x = 0; x < pane.width(); ++x)
            if (line[x] != see_through) pixels[pane.at(x, y)] = palette[line[x]];
    }
}

/// The V9938 shows eight sprites a line and 32 in all. An actor may need twice its layers of those.
bool has_to_take_turns(const Figure& figure, const std::vector<Figure>& figures, int unseen_layers) {
    int in_all = 2 * unseen_layers;
    const auto sprites_on = [](const Figure& one, int y) {
        const int row = y - one.corner.y;
        if (one.may_be_shifted) return row >= -1 && row < 2 * cell_size - 1 ? one.layers : 0;
        return row >= 0 && row < cell_size ? one.layers : 0;
    };
    std::array<int, 2 * cell_size> on_line{};
    for (const Figure& other : figures) {
        in_all += 2 * other.layers;
        for (int y = figure.corner.y - 1; int& sprites : on_line) {
            if (sprites_on(figure, y) != 0) sprites += sprites_on(other, y);
            ++y;
        }
    }
    return in_all > sprites_in_all || std::ranges::max(on_line) > sprites_a_line;
}

/// Takes the frame's word for all that the docs leave open, one layer after another from the front.
class Judge {
public:
    Judge(const Look& look, const vdp::Frame& frame, vdp::Frame& nearest, std::vector<std::uint8_t>& settled)
        : look_(look), pane_(look), seen_(frame.pixels), nearest_(nearest.pixels), settled_(settled) {}

    Verdict run() {
        std::ranges::fill(settled_, false);
        allow_figures(look_.figures());
        if (look_.drafts.size() > 1 || (look_.view && !look_.view->changes.empty())) allow_drafts();
        if (look_.view) allow_changes(*look_.view);
        if (seen_ != nearest_ && verdict_.wrong.empty()) verdict_.wrong = "the picture is wrong";
        return std::move(verdict_);
    }

private:
    bool shows(int at, int entry) const { return seen_[at] == look_.palette[entry]; }
    void settle(int at, int entry) { nearest_[at] = look_.palette[entry], settled_[at] = true; }

    template <typename Visit>
    void each_dot(const Figure& figure, const Visit& visit) const {
        pane_.each_pixel(figure.corner, [&](int at, int dot) {
            if (const int entry = figure.image[dot]; entry != 0) visit(at, entry);
        });
    }

    /// A figure is drawn if each of its pixels shows it, or another that is drawn.
    void allow_figures(const std::vector<Figure>& figures) {
        std::vector<Figure> drawn = figures;
        for (bool is_stable = false; !is_stable;) {
            for (const Figure& figure : figures) each_dot(figure, [&](int at, int) { settled_[at] = false; });
            for (const Figure& figure : drawn)
                each_dot(figure, [&](int at, int entry) { settled_[at] |= shows(at, entry); });
            is_stable = 0 == std::erase_if(drawn, [&](const Figure& figure) {
                            bool whole = true;
                            each_dot(figure, [&](int at, int) { whole &= settled_[at]; });
                            return verdict_.left_out[figure.number()] = !whole;
                        });
        }
        for (const Figure& figure : figures) {
            if (!verdict_.left_out[figure.number()]) {
                each_dot(figure, [&](int at, int) { nearest_[at] = seen_[at]; });
            } else if (figure.always_drawn ||
                       !has_to_take_turns(figure, figures, look_.view ? look_.view->unseen_layers : 0)) {
                each_dot(figure, [&](int at, int entry) { settle(at, entry); });
                verdict_.wrong = fmt::format("actor {} is not drawn whole at ({}, {})", figure.actor, figure.corner.x,
                                             figure.corner.y);
            }
        }
    }

    void allow_drafts() {
        for (int y = 0; !look_.drafts.empty() && y < screen_height; ++y)
            for (int x = 0; x < pane_.width(); ++x)
                if (look_.view || seen_[pane_.at(x, y)] != nearest_[pane_.at(x, y)]) allow_drafts_at(x, y);
    }

    void allow_drafts_at(int x, int y) {
        const int at = pane_.at(x, y);
        bool shows_map = false;
        for (const auto& draft : look_.drafts) {
            const int entry = (*draft)[y * screen_width + x];
            if (entry != see_through && shows(at, entry)) settle(at, entry);
            shows_map = shows_map || entry == see_through;
        }
        if (settled_[at]) return;
        if (!shows_map) {
            settled_[at] = true;
        } else if (look_.view) {
            const Point place{x + look_.view->shift.x, y + look_.view->shift.y};
            const Cell& tile = *look_.view->spots[place.y / cell_size * View::columns + place.x / cell_size].tile;
            nearest_[at] = look_.palette[tile[place.y % cell_size * cell_size + place.x % cell_size]];
        }
    }

    template <typename Visit>
    void each_bare_pixel(const View& view, Point cell, const Visit& visit) const {
        for (int spot = 0; spot < std::ssize(view.spots); ++spot) {
            if (view.spots[spot].cell != cell) continue;
            pane_.each_pixel(corner_of(view, spot), [&](int at, int dot) {
                if (!settled_[at]) visit(at, dot);
            });
        }
    }

    bool shows_tile(const View& view, Point cell, const Cell& tile) const {
        bool same = true;
        each_bare_pixel(view, cell, [&](int at, int dot) { same = same && shows(at, tile[dot]); });
        return same;
    }

    /// A changed cell is wholly its old tile or its new one, never goes back, and does not overtake another.
    void allow_changes(const View& view) {
        const Change* waiting = nullptr;
        for (const auto& change : view.changes) {
            const bool is_old = shows_tile(view, change->cell, *change->before),
                       is_new = shows_tile(view, change->cell, *change->after),
                       is_only = 1 == std::ranges::count(view.changes, change->cell, &Change::cell);
            if (is_old && !change->has_shown) {
                each_bare_pixel(view, change->cell, [&](int at, int) { nearest_[at] = seen_[at]; });
                if (!is_new && is_only && waiting == nullptr) waiting = change.get();
            }
            if (is_old || !is_new || !is_only) continue;
            verdict_.now_showing.push_back(change);
            if (waiting != nullptr && change->has_turn) {
                verdict_.wrong = fmt::format("cell ({}, {}) shows its change before ({}, {}), which was changed first",
                                             change->cell.x, change->cell.y, waiting->cell.x, waiting->cell.y);
            }
        }
    }

    const Look& look_;
    Pane pane_;
    const std::vector<vdp::Colour>& seen_;
    std::vector<vdp::Colour>& nearest_;
    std::vector<std::uint8_t>& settled_;  // pixels that a layer further to the front accounts for
    Verdict verdict_;
};

}  // namespace

const vdp::Frame& Painter::backdrop_of(const Look& look) {
    for (const Backdrop& backdrop : backdrops_)
        if (backdrop.look && has_same_backdrop(*backdrop.look, look)) return backdrop.frame;
    Backdrop& backdrop = backdrops_[oldest_++ % backdrops_.size()];
    backdrop.look = look;
    paint_backdrop(look, backdrop.frame);
    return backdrop.frame;
}

Verdict Painter::judge(const Look& look, const vdp::Frame& frame) {
    copy_frame(backdrop_of(look), nearest_);
    if (look.bar) {
        const std::array colours{look.palette[look.bar->entries[0]], look.palette[look.bar->entries[1]]};
        const int moved = look.shaken_by.y * vdp::Frame::width + look.shaken_by.x;
        test::BarCase::paint(test::BarCase::nearest(*look.bar->recent, frame, colours.data(), moved), nearest_,
                             colours.data(), moved);
    }
    return Judge(look, frame, nearest_, settled_).run();
}

}  // namespace msx2kit::careless
