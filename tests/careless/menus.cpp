// The model's menus, and the screen for a name.
#include <algorithm>

#include "tests/careless/model.hpp"

namespace msx2kit::careless {
namespace {

constexpr std::string_view name_keys{
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!abcdefghijklmnopqrstuvwxyz&,? 0123456789\0\0\0\0\0\0\0\0\b\r", 80};

bool is_sound(const Model& game, const MenuModel& menu) {
    return menu.count > 0 && (menu.draw || !menu.texts.empty()) &&
           std::ranges::all_of(menu.texts, [&](int text) { return game.has_text(text); });
}

int widest_glyph(const Plan& plan) {
    return std::ranges::max(plan.glyphs, {}, &Glyph::width).width;
}

}  // namespace

int Model::lines_of_row(const MenuModel& menu, int row) const {
    std::size_t most = 1;
    for (int item = row * menu.columns; item < std::min<int>((row + 1) * menu.columns, std::ssize(menu.texts)); ++item)
        most = std::max(most, lines_of(spelled(menu.texts[item]), menu.cell_width - menu.cursor_width).size());
    return static_cast<int>(most);
}

void Model::reveal(MenuModel& menu) const {
    const int row = menu.cursor / menu.columns;
    const auto lines_up_to_row = [&] {
        int lines = 0;
        for (int each = menu.first_row; each <= row; ++each) lines += lines_of_row(menu, each);
        return lines;
    };
    menu.first_row = menu.is_keyboard ? row - row % menu.lines : std::min(menu.first_row, row);
    while (menu.first_row < row && lines_up_to_row() > menu.lines) ++menu.first_row;
}

int Model::ink_for(const MenuModel& menu, int item) const {
    if (menu.is_enabled(item)) return menu.ink;
    const vdp::Colour ink = colours.palette[menu.ink], paper = colours.palette[windows_[menu.window].paper];
    vdp::Colour between = 0;
    for (const int shift : {0, 3, 6}) between |= ((ink >> shift & 7) + (paper >> shift & 7)) / 2 << shift;
    return nearest_entry(between, colours.palette, {ink, paper});
}

void Model::draw_rows(MenuModel& menu) {
    menu.row_tops.clear();
    for (int row = menu.first_row, line = 0; row < menu.rows() && line < menu.lines;
         line += lines_of_row(menu, row++)) {
        const int y = line * line_height();
        if (line == 0 || line + lines_of_row(menu, row) <= menu.lines) menu.row_tops.push_back(menu.area.y + y);
        for (int item = row * menu.columns; item < std::min((row + 1) * menu.columns, menu.count); ++item) {
            const int start = item % menu.columns * menu.cell_width + menu.cursor_width,
                      room = menu.cell_width - menu.cursor_width, ink = windows_[menu.window].ink = ink_for(menu, item);
            const auto lines = menu.texts.empty() ? std::vector<TextLine>{} : lines_of(spelled(menu.texts[item]), room);
            for (int n = 0; n < std::min<int>(std::ssize(lines), menu.lines - line); ++n)
                put_ink({menu.area.x + start, menu.area.y + y + n * line_height()}, lines[n].characters, ink);
            if (menu.draw) menu.draw(item, start, start + room, menu.y + y);
        }
    }
    windows_[menu.window].ink = menu.ink;
    show_more(menu.window, up, menu.first_row != 0);
    show_more(menu.window, down, menu.end_row() != menu.rows());
}

void Model::show_cursor(const MenuModel& menu, bool shown) {
    const Point place{menu.area.x + menu.cursor % menu.columns * menu.cell_width,
                      menu.row_tops[menu.cursor / menu.columns - menu.first_row] + plan.font_height / 2 - 3};
    shown ? put_arrow(place, right, ink_for(menu, menu.cursor)) : blank_out(menu.window, {place.x, place.y, 3, 5});
    if (shown && menu.counts_pointings) speech.pointings += menu.cursor + 1;
}

void Model::point_at(MenuModel& menu, int item) {
    if (item == menu.cursor) return;
    show_cursor(menu, false);
    menu.cursor = item;
    if (const int row = item / menu.columns; row < menu.first_row || row >= menu.end_row())
        reveal(menu), blank_out(menu.window, menu.area), draw_rows(menu);
    show_cursor(menu, true);
}

bool Model::begin_menu(int window, MenuModel& menu) {
    const Box inside = inside_of(window);
    menu.window = window;
    menu.area = {inside.x, inside.y + menu.y, inside.width, inside.height - menu.y};
    menu.cell_width = inside.width / menu.columns;
    if (menu.area.height < plan.font_height || menu.cell_width <= menu.cursor_width ||
        !is_uncovered(window, windows_[window].box))
        return false;
    menu.ink = windows_[window].ink;
    menu.lines = (menu.area.height - plan.font_height) / line_height() + 1;
    menu.cursor = std::min(menu.cursor, menu.count - 1);
    reveal(menu);
    blank_out(window, menu.area);
    draw_rows(menu);
    show_cursor(menu, true);
    return true;
}

int Model::moved(const MenuModel& menu) {
    const int row = menu.cursor / menu.columns, column = menu.cursor % menu.columns;
    const auto step = [&](int place, int size, int back, int on) {
        const int to = place + (key_repeated(on) ? 1 : -1);
        return key_pressed(back | on) ? wrapped(to, size) : std::clamp(to, 0, size - 1);
    };
    if (key_repeated(up_bit | down_bit))
        return std::min(step(row, menu.rows(), up_bit, down_bit) * menu.columns + column, menu.count - 1);
    if (!key_repeated(left_bit | right_bit)) return menu.cursor;
    const int first = row * menu.columns;
    if (menu.columns > 1) return first + step(column, std::min(menu.columns, menu.count - first), left_bit, right_bit);
    if (std::ssize(menu.row_tops) == menu.rows()) return menu.cursor;
    return std::clamp(menu.cursor + (key_repeated(right_bit) ? menu.lines : -menu.lines), 0, menu.count - 1);
}

int Model::pick(MenuModel& menu) {
    key_repeated(KEY_M);
    for (awaits_space = true;; point_at(menu, moved(menu))) {
        end_tick();
        const bool chooses = key_pressed(space_bit) && menu.is_enabled(menu.cursor);
        if (!chooses && (!key_pressed(KEY_M) || menu.must_choose)) continue;
        awaits_space = false;
        pressed = 0;
        return chooses ? menu.cursor : no_choice;
    }
}

int Model::choose_in(int window, MenuModel& menu) {
    if (window >= window_count() || !is_sound(*this, menu) || !begin_menu(window, menu)) return no_choice;
    const int choice = pick(menu);
    if (choice == no_choice) show_cursor(menu, false);
    return choice;
}

int Model::ask(int question, MenuModel& menu) {
    const int before = window_count(), room = page_width / menu.columns - menu.cursor_width;
    if (!is_sound(*this, menu) || room <= 0 || menu.y != 0) return no_choice;
    const bool is_below = show_pages(question) && windows_.back().box.y != dialogue_y;
    const int given = menu.width != 0 ? std::min(menu.width, room) : room;
    int width = menu.width != 0 || menu.texts.empty() ? given : 1, lines = 0;
    menu.cell_width = given + menu.cursor_width;
    for (int row = 0; row < menu.rows(); ++row) lines += lines_of_row(menu, row);
    for (const int text : menu.texts) width = std::max(width, widest_of(lines_of(spelled(text), given)));
    Box box{0, 0, (width + menu.cursor_width) * menu.columns + 2 * padding,
            std::min(lines, (dialogue_y - 2 * padding) / line_height()) * line_height() + 2 * padding};
    box.x = (on_map ? padding : 2 * padding) + dialogue_width - box.width;
    box.y = is_below ? screen_height - dialogue_y : dialogue_y - box.height;
    const int choice = push_window(box, true) && begin_menu(window_count() - 1, menu) ? pick(menu) : no_choice;
    close_windows_from(before);
    return choice;
}

void Model::draw_name(int window, int top, int letters, const std::string& name) {
    const int pitch = widest_glyph(plan) + 2, ink = windows_[window].ink;
    for (int slot = 0; slot < letters; ++slot) {
        const Box box{inside_of(window).x + slot * pitch, inside_of(window).y + top, pitch, plan.font_height};
        blank_out(window, box);
        const std::string letter = slot < std::ssize(name) ? name.substr(slot, 1) : "";
        put_ink({box.x + (pitch - 1 - width_of(letter)) / 2, box.y}, letter, ink);
        for (int x = 0; letter.empty() && x < pitch - 2; ++x) put({box.x + x, box.y + box.height - 1}, ink);
    }
}

bool Model::enter_name(int prompt, int letters) {
    const bool is_done = enter(prompt, letters, name_keys, speech.name);
    if (is_done) speech.name.erase(speech.name.find_last_not_of(' ') + 1);
    return is_done;
}

/// The name takes one line.
bool Model::enter(int prompt, int letters, std::string_view layout, std::string& name) {
    if (letters < 1 || letters > 64) return false;
    const int prompt_lines = has_text(prompt) ? static_cast<int>(lines_of(spelled(prompt), page_width).size()) : 0;
    const int top = std::min(prompt_lines, 2) * line_height(), upper = top + line_height() + 2 * padding;
    const int lower =
        std::min<int>((std::ssize(layout) + 9) / 10, (screen_height - 2 * padding - upper) / line_height()) *
            line_height() +
        2 * padding;
    const Box box{on_map ? padding : 2 * padding, (screen_height - upper - lower) / 2, dialogue_width, upper};
    const int field_window = open_window(box);
    if (field_window == no_window) return false;
    if (prompt_lines > 0)
        print_in(field_window, {}, spelled(prompt), false), erase_in(field_window, {0, top, 255, 255});
    name = name.substr(0, letters);
    draw_name(field_window, top, letters, name);

    MenuModel keys{.count = static_cast<int>(layout.size()), .columns = 10, .is_keyboard = true, .cursor_width = 6};
    keys.draw = [&](int item, int start, int, int y) {
        const Point place{keys.area.x + start, keys.area.y + y};
        const char key = layout[item];
        for (int x = 1; key == '\b' && x < 7; x += 3)
            put_arrow({place.x + x, place.y + plan.font_height / 2 - 3}, left, keys.ink);
        for (int x = 0; key == ' ' && x < 5; ++x) put({place.x + x, place.y + plan.font_height - 1}, keys.ink);
        if (key == '\r' || key > ' ') put_ink(place, key == '\r' ? "OK" : std::string{key}, keys.ink);
    };
    bool is_done = false;
    if (open_window({box.x, box.y + upper, dialogue_width, lower}) != no_window && begin_menu(field_window + 1, keys)) {
        for (int choice = pick(keys); choice != no_choice || !name.empty(); choice = pick(keys)) {
            const char key = choice == no_choice ? '\b' : layout[choice];
            is_done = key == '\r' && !name.empty();
            if (is_done) break;
            const bool adds = key >= ' ' && std::ssize(name) < letters && (key != ' ' || !name.empty());
            if (key == '\b' && !name.empty()) name.pop_back();
            if (adds) name += key;
            draw_name(field_window, top, letters, name);
            if (adds && std::ssize(name) == letters) point_at(keys, keys.count - 1);
        }
    }
    close_windows_from(field_window);
    return is_done;
}

}  // namespace msx2kit::careless
