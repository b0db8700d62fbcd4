// A game whose ground and actors are each of one colour, so that its pictures can be written down by hand.
#pragma once

#include <memory>
#include <string>

#include "host-sim/machine.hpp"
#include "tests/support/program.hpp"

namespace msx2kit::test {

struct FlatRules {
    std::string edge = "clamp", movement = "grid";
    int speed = 1;
    int columns = 20, rows = 14;
    std::string more;  // for the end of the project file
};

/// The player starts at column 1, row 1 of MAP_FIELD, which has one wall, at column 3, row 9. MAP_CAVE is as large as
/// the view, and has OBJECT_CAVE_STAIRS at column 5, row 4. SHEET_WALKER has four rows of three frames, in colours 1 to
/// 12, but the sixth is transparent; SHEET_BLOCK is one cell.
class FlatGame {
public:
    static constexpr int field = 13, wall = 1, cave = 2, block = 14, hero = 15;

    explicit FlatGame(const std::string& c_code, const FlatRules& rules = {});
    std::unique_ptr<sim::Machine> start(bool on_z80) const;
    const std::filesystem::path& folder() const { return folder_.path(); }

private:
    ScratchFolder folder_;
};

/// Coordinates count from the corner of the view, or of the plain screen.
class FlatPicture {
public:
    static FlatPicture of_field();
    static FlatPicture of_map(int ground) { return FlatPicture(0, 240).box(0, 0, 240, 192, ground); }
    static FlatPicture of_plain_screen(int paper) { return {paper, 256}; }

    FlatPicture& box(int x, int y, int width, int height, int entry);
    FlatPicture& cell(int x, int y, int entry) { return box(x, y, 16, 16, entry); }
    /// With so many levels taken off each channel.
    vdp::Frame frame(int darkness = 0) const;

private:
    FlatPicture(int border, int width);

    int width_;
    vdp::Frame frame_;
};

}  // namespace msx2kit::test
