// What [player] and [[character]] say about their sheet, checked for form.
#pragma once

#include <map>
#include <string_view>

#include "asmgen/read/image.hpp"

namespace msx2kit::asmgen {
class TomlValue;
}

namespace msx2kit::asmgen::sheet_files {

constexpr int max_sheet_cells = 65'536, max_poses = 255, max_pose_ticks = 255;

/// In the order of Animation::poses.
enum Direction { down, left, right, up };
constexpr std::array<std::string_view, 4> direction_names{"down", "left", "right", "up"};

/// Of a sheet's rows or columns. One without a direction is skipped.
using Order = std::vector<std::optional<Direction>>;

enum class Layout { rows, columns, rpg_maker, lpc, gb_studio };

struct AnimationSpec {
    std::string name;
    Place place;
    std::vector<int> frames;
    std::array<std::vector<int>, 4> frames_facing;
    std::optional<int> row;
    std::optional<std::string> tag;
    std::vector<int> ticks;  // none, one for all frames, or one for each
    std::optional<bool> loops, mirror;
    bool is_left_out = false;  // of the tag of this name
};

/// Lengths are in the image's own pixels, before any scale.
struct SheetSpec {
    std::optional<Point> frame;
    Point margin, spacing;
    Layout layout = Layout::rows;
    std::optional<int> index;
    Order directions;
    std::optional<Rectangle> box;
    std::optional<int> ticks;
    std::optional<bool> mirror;
    Direction faces = right;
    std::vector<AnimationSpec> animations;
    std::map<std::string, Place> places;  // of the keys that are given, `image` among them

    const Place& place_of(const std::string& key) const { return places.at(places.contains(key) ? key : "image"); }
};

/// `others` and the keys of a sheet.
std::vector<std::string> with_sheet_keys(std::vector<std::string> others);
/// Throws Error.
SheetSpec parse_sheet_keys(const TomlValue& table);

/// As in its constant, but in lower case: names that would give one constant are one animation.
std::string animation_name(std::string_view text);

}  // namespace msx2kit::asmgen::sheet_files
