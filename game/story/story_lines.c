/* The story's lines and options, in the dialogue window. */
#include "dialogue.h"
#include "story.h"

/* How many windows there are with it open, or 0. */
static uint8_t height;

void story_close_window(void) {
    if (height && height == screen_windows) windows_pop_to(height - 1);
    height = 0;
}

static void set_values(void) {
    uint16_t strings = story_now.strings;
    for (uint8_t number = 0; number != story_now.count; ++number, strings >>= 1) {
        const int16_t value = story_argument(number);
        if (!(strings & 1)) {
            value_set_number(story.values[number], value);
        } else if (value < 0) {
            value_set_name(story.values[number], story_name(value));
        } else {
            value_set_text(story.values[number], value);
        }
    }
}

static bool show_line(void) {
    if (height && height == screen_windows) {
        dialogue_show_next(story_now.subject);
    } else {
        height = dialogue_show(story_now.subject) ? screen_windows : 0;
    }
    return height;
}

void story_say(void) {
    set_values();
    if (!show_line()) return;
    do tick(), ++story_chance;
    while (!(tick_new_keys & KEY_SPACE));
    tick_new_keys = 0;
}

Choice story_ask(void) {
    static Menu menu;
    const uint8_t cancel = story_cancel_option();
    set_values();
    if (story_now.subject == NO_TEXT) story_close_window();
    menu.items = story_option_texts + story_now.first_option;
    menu.count = story_now.option_end - story_now.first_option;
    menu.must_choose = cancel == 0xFF;
    menu.cursor = menu.first_row = 0;
    const Choice choice = dialogue_pick(&menu, story_now.subject != NO_TEXT && show_line());
    if (choice != NO_CHOICE) return choice;
    /* With no room for the menu, the first might be the one that asks again. */
    return cancel == 0xFF ? menu.count - 1 : cancel;
}
