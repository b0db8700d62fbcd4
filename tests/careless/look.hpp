// What the screen may show at some point of the game, and the painter that holds a frame against it.
#pragma once

#include <bitset>
#include <memory>
#include <optional>

#include "tests/careless/trace.hpp"

namespace msx2kit::careless {

/// The plain screen, or the windows over a map.
using Canvas = std::array<std::uint8_t, screen_width * screen_height>;
constexpr std::uint8_t see_through = 0xFF;

constexpr int most_parts = 4, most_figures = (most_actors + most_shots) * most_parts;

/// 16x16 pixels of an actor or a shot that are in view, and under no window.
struct Figure {
    int actor = 0, part = 0;
    Point corner;
    Cell image{};  // less what roofs hide
    int layers = 1;
    bool always_drawn = false;
    bool may_be_shifted = false;  // its Y may be 216, and its sprites then twice as many and on other lines

    int number() const { return actor * most_parts + part; }
};

/// A recent tile_set, which the screen need not show yet.
struct Change {
    Point cell;
    const Cell *before = nullptr, *after = nullptr;
    int due = 0;            // the tick by which it must
    bool has_turn = false;  // else it may show at once: the cell was out of view, or waiting already
    bool has_shown = false;
};

struct View {
    static constexpr int columns = view_width / cell_size + 1, rows = screen_height / cell_size + 1;
    struct Spot {
        Point cell;  // of the map
        const Cell* tile = nullptr;
        bool operator==(const Spot&) const = default;
    };

    Point shift;  // how much of the first spot is cut off
    std::array<Spot, columns * rows> spots;
    std::vector<std::shared_ptr<Change>> changes;  // oldest first
    std::vector<Figure> figures;
    int unseen_layers = 0;  // of the player, who keeps its sprites, and of those that have only just gone
};

/// What the status bar has been asked to show of late, oldest first, and the entries of its black and its white.
struct BarLook {
    std::shared_ptr<const std::deque<test::BarCase::Pixels>> recent;
    std::array<int, 2> entries{};
};

struct Look {
    int tick = 0;  // how often the keys had been read
    bool may_be_skipped = false;
    Palette palette{};
    int border = 0;
    std::optional<View> view;
    /// More than one while something is being drawn: each pixel is then that of any of them.
    std::vector<std::shared_ptr<const Canvas>> drafts;
    Point shaken_by;
    std::optional<BarLook> bar;  // only below a view
    std::vector<Figure> stage;   // on the plain screen

    const std::vector<Figure>& figures() const { return view ? view->figures : stage; }
};

struct Verdict {
    std::string wrong;                                 // empty if the look allows the frame
    std::bitset<most_figures> left_out;                // of the figures
    std::vector<std::shared_ptr<Change>> now_showing;  // of the changes
};

class Painter {
public:
    Verdict judge(const Look& look, const vdp::Frame& frame);
    /// Of the pictures that the look last judged allows, the one that is most like the frame.
    const vdp::Frame& nearest() const { return nearest_; }

private:
    /// A look with its newest tiles and draft, and no figures.
    struct Backdrop {
        std::optional<Look> look;
        vdp::Frame frame;
    };
    const vdp::Frame& backdrop_of(const Look& look);

    std::array<Backdrop, 5> backdrops_;  // kept because each is wanted for several frames
    std::size_t oldest_ = 0;
    vdp::Frame nearest_;
    std::vector<std::uint8_t> settled_ = std::vector<std::uint8_t>(nearest_.pixels.size());
};

}  // namespace msx2kit::careless
