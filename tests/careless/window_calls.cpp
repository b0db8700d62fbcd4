// The lines of calls.cpp for dialogue, values, windows and menus.
#include "tests/careless/mailbox.h"
#include "tests/careless/whims.hpp"

namespace msx2kit::careless {
namespace {

using namespace whim;

int some_window(test::Dice& dice, Model& game) {
    return one_or_none(dice, std::max(1, game.window_count()));
}

// These are the twins of helpers in game.c.

std::vector<int> choices_from(int first, int count) {
    std::vector<int> choices(std::max(count, 0));
    for (int n = 0; n < count; ++n) choices[n] = n < 3 ? (first + n) & 0xFFFF : n % 9;
    return choices;
}

MenuModel& menu_of(Model& m, int count, int columns, int traits) {
    MenuModel& menu = m.speech.menu;
    menu = {.count = count,
            .columns = std::max(columns, 1),
            .y = traits & MENU_IS_LOWER ? 13 : 0,
            .width = traits & MENU_HAS_WIDTH ? 45 : 0,
            .disables = (traits & MENU_DISABLES) != 0,
            .must_choose = (traits & MENU_MUST_CHOOSE) != 0,
            .counts_pointings = true,
            .cursor = menu.cursor,
            .first_row = menu.first_row};
    if (traits & MENU_HAS_TEXTS && count <= 20) menu.texts = choices_from(5, count);
    if (traits & MENU_DRAWS) {
        menu.draw = [&](int item, int start, int end, int top) {
            m.print_in(menu.window, {end, top}, std::to_string(item + start), true);
        };
    }
    return menu;
}

int with_pointings(const Model& m, int choice) {
    return choice + 256 * (m.speech.pointings & 0xFF);
}

int choose_among(Model& m, A a) {
    const int cancel = m.speech.cancel;
    MenuModel menu{.count = a[2], .texts = choices_from(a[1], a[2]), .must_choose = cancel == no_cancel};
    if (menu.count == 0 || !m.has_text(std::ranges::max(menu.texts))) return 0;
    const int choice = m.ask(a[0], menu);
    return choice != no_choice ? choice : menu.must_choose ? 0 : cancel;
}

int sum_of_name(Model& m, A a) {
    std::uint16_t sum = m.enter_name(a[0], a[1]);
    for (const char letter : m.speech.name) sum = 3 * sum + letter;
    return sum;
}

int long_of(int high, int low) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(high) << 16 | low);
}

void set_value(Model& m, int value, const Speech::Value& contents) {
    if (value < value_count) m.speech.values[value] = contents;
}

}  // namespace

std::vector<Call> list_window_calls() {
    const Whim value = below(value_count + 1), high = among({0, 0, 0, 1, 0x7FFF, 0x8000, 0xFFFF}),
               low = among({0, 7, 10, 999, 10'000, 65'535}), inward = among({0, 0, 1, 12, 25, 60, 255}),
               room = among({0, 5, 40, 100, 208, 255}), count = among({0, 1, 2, 3, 7, 20, 300}),
               columns = among({0, 1, 1, 2, 3, 24}), traits = below(64);
    const auto print = [](bool on_right) {
        return [=](Model& m, A a) {
            if (m.has_text(a[3])) m.print_in(a[0], {a[1], a[2]}, m.spelled(a[3]), on_right);
        };
    };
    // clang-format off
    return {
        {"dialogue_say", seldom, {text}, [](Model& m, A a) { m.say(a[0]); }},
        {"dialogue_choose", seldom, {text, among({0, 1, 2, 3, 4, 6, 0xFFFF}), among({0, 1, 2, 3, 7, 20})}, choose_among,
            "dialogue_choose(a, choices_from(b), c)"},
        {"dialogue_on_cancel", seldom, {among({no_choice, no_cancel, 1})}, [](Model& m, A a) { m.speech.cancel = a[0]; }},
        {"dialogue_portrait", seldom, {among({0, 1, 2, no_portrait})}, [](Model& m, A a) {
            if (a[0] != 2) m.speech.portrait = a[0]; }},
        {"dialogue_speed", seldom, {among({0, 0, 0, 25, 90, 255})}, [](Model& m, A a) { m.speech.speed = a[0]; }},
        {"dialogue_blip", seldom, {among({0, 1, 3, 255})}, [](Model& m, A a) { m.speech.blip = a[0]; }},

        {"value_set_number", often, {value, high, low}, [](Model& m, A a) {
            set_value(m, a[0], {.number = long_of(a[1], a[2])}); }, "value_set_number(a, long_of(b, c))"},
        {"value_set_text", often, {value, text}, [](Model& m, A a) { if (m.has_text(a[1])) set_value(m, a[0], {.text = a[1]}); }},
        {"value_set_name", seldom, {value}, [](Model& m, A a) { set_value(m, a[0], {.is_name = true}); }, "value_set_name(a, name)"},
        {"name_enter", rare, {text, among({0, 1, 2, 4, 65})}, sum_of_name, "sum_of_name(name_enter(a, name, b))"},

        {"window_open", seldom, {among({0, 0, 1, 16, 77, 223}), among({0, 0, 3, 60, 127, 175}),
            among({16, 17, 64, 99, 99, 160, 240, 256, 0xFFFF}), among({16, 17, 40, 65, 65, 120, 192})},
            [](Model& m, A a) { return m.open_window({a[0], a[1], a[2], a[3]}); }},
        {"window_close", seldom, {some_window}, [](Model& m, A a) { m.close_windows_from(a[0]); }},
        {"window_print", rare, {some_window, inward, inward, text}, print(false)},
        {"window_print_right", rare, {some_window, room, inward, text}, print(true)},
        {"window_print_name", rare, {some_window, inward, inward}, [](Model& m, A a) {
            m.print_in(a[0], {a[1], a[2]}, m.speech.name, false); }, "window_print_name(a, b, c, name)"},
        {"window_print_number", rare, {some_window, room, inward, high, low}, [](Model& m, A a) {
            m.print_in(a[0], {a[1], a[2]}, std::to_string(long_of(a[3], a[4])), true); }, "window_print_number(a, b, c, long_of(d, e))"},
        {"window_erase", rare, {some_window, inward, inward, room, room}, [](Model& m, A a) {
            m.erase_in(a[0], {a[1], a[2], a[3], a[4]}); }},
        {"window_clear", rare, {some_window}, [](Model& m, A a) { m.erase_in(a[0], {0, 0, 255, 255}); }},
        {"window_ink", rare, {some_window, below(17)}, [](Model& m, A a) { m.set_ink(a[0], a[1]); }},
        {"text_width", seldom, {text, room}, [](Model& m, A a) {
            return m.has_text(a[0]) ? m.widest_of(m.lines_of(m.spelled(a[0]), a[1])) : 0; }},
        {"text_lines", seldom, {text, room}, [](Model& m, A a) {
            return m.has_text(a[0]) ? std::min<int>(255, std::ssize(m.lines_of(m.spelled(a[0]), a[1]))) : 0; }},
        {"text_name_width", rare, {}, [](Model& m, A) { return m.widest_of(m.lines_of(m.speech.name, 255)); }, "text_name_width(name)"},
        {"text_line_height", rare, {}, [](Model& m, A) { return m.line_height(); }},

        {"menu_choose", rare, {some_window, count, columns, traits}, [](Model& m, A a) {
            return with_pointings(m, m.choose_in(a[0], menu_of(m, a[1], a[2], a[3]))); },
            "with_pointings(menu_choose(a, menu_of(b, c, d)))"},
        {"dialogue_menu", seldom, {text, count, columns, traits}, [](Model& m, A a) {
            return with_pointings(m, m.ask(a[0], menu_of(m, a[1], a[2], a[3]))); },
            "with_pointings(dialogue_menu(a, menu_of(b, c, d)))"},
    };
    // clang-format on
}

}  // namespace msx2kit::careless
