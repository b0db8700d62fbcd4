#include "asmgen/read/sheet/keys.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "asmgen/read/toml_value.hpp"
#include "asmgen/read/words.hpp"

namespace msx2kit::asmgen::sheet_files {
namespace {

constexpr int longest_side = 4096;

/// One number stands for both.
Point read_pair(const TomlValue& value, int least, std::string_view form) {
    const std::vector<TomlValue> numbers = value.list();
    if (value.is_list() && numbers.size() != 2) value.refuse(fmt::format("{}, or one number for both", form));
    return {numbers.front().integer(least, longest_side), numbers.back().integer(least, longest_side)};
}

std::vector<int> read_numbers(const TomlValue& value, int least, int most) {
    std::vector<int> numbers;
    for (const TomlValue& item : value.list()) numbers.push_back(item.integer(least, most));
    if (numbers.empty() || numbers.size() > max_poses) value.refuse(fmt::format("from 1 to {} numbers", max_poses));
    return numbers;
}

std::vector<int> read_frames(const TomlValue& value) {
    return read_numbers(value, 0, max_sheet_cells - 1);
}

Order read_order(const TomlValue& value) {
    Order order;
    for (const TomlValue& item : value.list()) {
        const std::size_t choice = item.text().empty() ? 4 : item.choice({"down", "left", "right", "up"});
        order.push_back(choice < 4 ? std::optional(static_cast<Direction>(choice)) : std::nullopt);
        if (order.back() && std::ranges::count(order, order.back()) > 1)
            throw Error(item.place(), in_quotes(item.text()) + " is in directions twice", R"(write "" to skip a row)");
    }
    if (std::ranges::none_of(order, [](const auto& direction) { return direction.has_value(); }))
        value.refuse(R"(at least one of "down", "left", "right" and "up")");
    return order;
}

AnimationSpec read_animation(const TomlValue& value) {
    AnimationSpec animation{.name = animation_name(value.key()), .place = value.place()};
    animation.is_left_out = value.is_flag() && !value.flag();
    if (animation.is_left_out) return animation;
    if (!value.is_table()) {
        if (value.is_text() || value.is_flag()) value.refuse("frames, as in [1, 2] or { frames = [1, 2], ticks = 6 }");
        animation.frames = read_frames(value);
        return animation;
    }
    value.allow_keys({"frames", "down", "left", "right", "up", "row", "tag", "ticks", "loop", "mirror"});
    bool has_lists = false;
    if (const auto frames = value.find("frames")) animation.frames = read_frames(*frames), has_lists = true;
    for (std::size_t direction = 0; direction < direction_names.size(); ++direction) {
        if (const auto frames = value.find(std::string(direction_names[direction])))
            animation.frames_facing[direction] = read_frames(*frames), has_lists = true;
    }
    if (const auto row = value.find("row")) animation.row = row->integer(0, longest_side);
    if (const auto tag = value.find("tag")) animation.tag = tag->text();
    if (has_lists + animation.row.has_value() + animation.tag.has_value() > 1)
        throw Error(value.place(), fmt::format("the animation {} gets its frames in two ways", in_quotes(value.key())),
                    "keep one of them: lists of frames, row or tag");
    if (const auto ticks = value.find("ticks")) animation.ticks = read_numbers(*ticks, 1, max_pose_ticks);
    if (const auto loop = value.find("loop")) animation.loops = loop->flag();
    if (const auto mirror = value.find("mirror")) animation.mirror = mirror->flag();
    return animation;
}

std::vector<AnimationSpec> read_animations(const TomlValue& table) {
    if (!table.is_table()) table.refuse("a table, under [character.animations] or [player.animations]");
    std::vector<AnimationSpec> animations;
    for (const TomlValue& entry : table.entries()) {
        animations.push_back(read_animation(entry));
        if (std::ranges::count(animations, animations.back().name, &AnimationSpec::name) > 1)
            throw Error(entry.place(), in_quotes(entry.key()) + " would give the same constant as another animation",
                        "rename one of them");
        if (animations.size() > max_animations)
            throw Error(entry.place(), fmt::format("there are more than the limit of {} animations", max_animations),
                        "remove some");
    }
    return animations;
}

}  // namespace

std::vector<std::string> with_sheet_keys(std::vector<std::string> others) {
    others.insert(others.end(), {"frame", "margin", "spacing", "layout", "index", "directions", "box", "ticks",
                                 "mirror", "faces", "animations"});
    return others;
}

SheetSpec parse_sheet_keys(const TomlValue& table) {
    SheetSpec sheet;
    for (const TomlValue& entry : table.entries()) sheet.places[entry.key()] = entry.place();
    if (const auto frame = table.find("frame")) sheet.frame = read_pair(*frame, 1, "[width, height]");
    if (const auto margin = table.find("margin")) sheet.margin = read_pair(*margin, 0, "[left, top]");
    if (const auto spacing = table.find("spacing")) sheet.spacing = read_pair(*spacing, 0, "[across, down]");
    if (const auto layout = table.find("layout"))
        sheet.layout = static_cast<Layout>(layout->choice({"rows", "columns", "rpg-maker", "lpc", "gb-studio"}));
    if (const auto index = table.find("index")) {
        if (sheet.layout != Layout::rpg_maker)
            throw Error(index->place(), "index picks one of the eight characters of an RPG Maker sheet",
                        R"(add layout = "rpg-maker", or pick the character with region)");
        sheet.index = index->integer(0, 7);
    }
    if (const auto directions = table.find("directions")) sheet.directions = read_order(*directions);
    if (const auto box = table.find("box")) {
        const std::vector<int> numbers = box->integers(4, longest_side, "[x, y, width, height]");
        sheet.box = {numbers[0], numbers[1], numbers[2], numbers[3]};
    }
    if (const auto ticks = table.find("ticks")) sheet.ticks = ticks->integer(1, max_pose_ticks);
    if (const auto mirror = table.find("mirror")) sheet.mirror = mirror->flag();
    if (const auto faces = table.find("faces")) sheet.faces = faces->choice({"left", "right"}) == 0 ? left : right;
    if (const auto animations = table.find("animations")) sheet.animations = read_animations(*animations);
    return sheet;
}

std::string animation_name(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string name;
    for (const unsigned char byte : text) {
        const bool starts_character = (byte & 0xC0) != 0x80;
        if (name.size() >= longest + (starts_character ? 0 : 3)) break;
        name += byte > 127 || std::isalnum(byte) ? static_cast<char>(byte) : '_';
    }
    return name.empty() ? "unnamed" : lower_case(name);
}

}  // namespace msx2kit::asmgen::sheet_files
