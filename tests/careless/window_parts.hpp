// What the model knows of text, windows and menus.
#pragma once

#include <functional>

#include "tests/careless/look.hpp"

namespace msx2kit::careless {

constexpr int padding = 8, no_window = 0xFF, no_portrait = 0xFF, no_choice = -1, no_cancel = -2;
constexpr int space_bit = 0x01, left_bit = 0x10, up_bit = 0x20, down_bit = 0x40,
              right_bit = 0x80;  // KEY_SPACE and so on
constexpr int page_width = 208, page_height = 48;
constexpr int dialogue_width = page_width + 2 * padding, dialogue_height = page_height + 2 * padding;
constexpr int dialogue_y = screen_height - dialogue_height - padding;

Glyph glyph_of(const Plan& plan, char letter);

struct TextLine {
    std::string characters;
    bool starts_page = false;
};
std::vector<std::string> characters_in(const std::vector<TextLine>& lines);

struct OpenWindow {
    Box box;
    int ink = 0, paper = 0, frame_ink = 0;
    std::shared_ptr<const Canvas> under;
};

struct MenuModel {
    int count = 0, columns = 1, y = 0, width = 0;
    std::vector<int> texts;
    std::function<void(int item, int left, int right, int y)> draw;
    bool disables = false, must_choose = false, is_keyboard = false, counts_pointings = false;
    int cursor = 0, first_row = 0;

    // Where it has been put.
    int window = 0, ink = 0, lines = 0, cell_width = 0, cursor_width = 8;
    Box area;
    std::vector<int> row_tops;  // of those that show whole

    int rows() const { return (count + columns - 1) / columns; }
    int end_row() const { return first_row + static_cast<int>(row_tops.size()); }
    bool is_enabled(int item) const { return !disables || item % 3 != 1; }
};

/// What the game has set, and its own variables.
struct Speech {
    struct Value {
        std::optional<int> number, text;
        bool is_name = false;
    };
    std::array<Value, value_count> values;
    int portrait = no_portrait, blip = 0xFF, cancel = no_cancel;
    std::optional<int> speed;

    std::string name;
    MenuModel menu;
    int pointings = 0;
};

struct Typing {
    int credit = 0;
    bool has_drawn = true, is_hurried = false;
};

}  // namespace msx2kit::careless
