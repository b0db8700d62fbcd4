// The model's dialogue window.
#include "tests/careless/model.hpp"

namespace msx2kit::careless {

void Model::await_space() {
    awaits_space = true;
    do end_tick();
    while (!(pressed & sim::key::space));
    awaits_space = false;
}

/// Returns how far it moves the text. A column of paper may come and go on each side.
int Model::put_portrait() {
    if (speech.portrait == no_portrait) return 0;
    const Art& art = plan.style.portraits[speech.portrait];
    const int window = window_count() - 1, paper = windows_[window].paper, width = art.width + art.width % 2;
    const Point corner{inside_of(window).x, inside_of(window).y + (page_height - art.height) / 2};
    for (int y = 0; y < art.height; ++y) {
        for (int x = -1; x <= width; ++x) {
            const int colour = x >= 0 && x < art.width ? art.at(x, y) : none;
            put({corner.x + x, corner.y + y}, colour == none ? paper : nearest_entry(colour, colours.palette));
        }
    }
    for (const int x : {-1, width}) blank_out(window, {corner.x + x, corner.y, 1, art.height});
    return width + 6;
}

/// A tick that follows a letter lasts two frames.
void Model::type_line(Point place, const std::string& line, Typing& typing) {
    const int speed = speech.speed.value_or(plan.style.speed);
    for (std::size_t done = 0; done < line.size();) {
        while (typing.credit < plan.hz && !typing.is_hurried) {
            typing.credit += std::exchange(typing.has_drawn, false) ? 2 * speed : speed;
            end_tick();
            typing.is_hurried = key_pressed(space_bit | KEY_M);
        }
        const std::string part = line.substr(done, typing.is_hurried ? line.size() : typing.credit / plan.hz);
        put_ink(place, part, windows_.back().ink);
        place.x += width_of(part);
        done += part.size();
        typing.credit -= plan.hz * static_cast<int>(part.size());
        typing.has_drawn = true;
        if (!typing.is_hurried && part.find_first_not_of(' ') != std::string::npos) ear.sound(speech.blip);
    }
}

bool Model::show_pages(int text) {
    if (!has_text(text) ||
        !push_window({on_map ? padding : 2 * padding, dialogue_y, dialogue_width, dialogue_height}, true))
        return false;
    const int window = window_count() - 1, indent = put_portrait();
    const Box page{inside_of(window).x + indent, inside_of(window).y, page_width - indent, page_height};
    Typing typing;
    int y = 0;
    for (const auto& [line, starts_page] : lines_of(spelled(text), page.width)) {
        if (starts_page && y != 0) y = page_height;
        const bool is_full = y + line_height() > page_height;
        if ((is_full || y == 0) && line.find_first_not_of(' ') == std::string::npos) continue;
        if (is_full) {
            show_more(window, down, true);
            await_space();
            show_more(window, down, false);
            blank_out(window, page);
            y = 0;
        }
        if (y == 0) typing = {.is_hurried = speech.speed.value_or(plan.style.speed) == 0};
        type_line({page.x, page.y + y}, line, typing);
        y += line_height();
    }
    return true;
}

void Model::say(int text) {
    if (!show_pages(text)) return;
    await_space();
    pressed = 0;
    close_windows_from(window_count() - 1);
}

}  // namespace msx2kit::careless
