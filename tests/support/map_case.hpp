// A random map project, and the pictures that it must give, worked out the plain way.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "host-sim/machine.hpp"

namespace msx2kit::test {

struct MapRules {
    int columns = 40, rows = 30;
    std::string edge = "wrap", movement = "free";
    int speed = 1;
    int tiles = 10;   // the last is solid. Over 256 are used a district at a time
    int patches = 1;  // cells a side that hold the same tile
    bool has_walls = true;
    unsigned seed = 1;  // counted from `chosen_seed`
};

class MapCase {
public:
    explicit MapCase(MapRules rules);

    /// `more` is added to the project file.
    void write(const std::filesystem::path& folder, const std::string& more = "") const;
    /// Walks each way, and then turns at random.
    std::vector<sim::Keys> walk(int ticks_each_way) const;

    /// Plays one tick.
    void press(sim::Keys keys);
    /// Moves the player, whatever is in the way.
    void move(int across, int along);
    void hide_player() { hero_.assign(hero_.size(), 0); }
    /// Returns whether that changes the cell.
    bool copy_corner_tile(int column, int row) {
        return std::exchange(cells_[row * rules_.columns + column], cells_[0]) != cells_[0];
    }
    vdp::Frame picture() const;

private:
    int tile_at(int x, int y) const;
    bool is_open(int x, int y) const;
    int view_corner(int player, int view, int cells) const;

    MapRules rules_;
    std::vector<std::uint8_t> sheet_, hero_;
    std::vector<int> cells_;
    int x_ = 16, y_ = 16, facing_ = 0;
    int step_left_ = 0;
    sim::Keys last_keys_ = 0;
};

/// Its C draws a line of as many pixels as a function in answer.s gives: 42.
void write_game_with_assembly(const std::filesystem::path& folder);

/// The colour that an index of `sixteen_colours` shows as.
vdp::Colour shown_colour(int index);

}  // namespace msx2kit::test
