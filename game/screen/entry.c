#include "entry.h"

#include <stddef.h>
#include <string.h>

#include "dialogue.h"
#include "menu.h"

static const char* given_keys;
static char key[TEXT_KEY_SIZE + 1];
static Menu keyboard;

static Window field;
static char* typed_text;
static uint8_t length, longest; /* in letters */
static uint8_t slots_y, pitch, slots_a_line;

static void read_key(Choice number) {
    memset(key, 0, sizeof key);
    if (!given_keys) {
        memcpy(key, hw_reach(&text_font.keys) + number * TEXT_KEY_SIZE, TEXT_KEY_SIZE);
    } else if (number < keyboard.count - 2) {
        key[0] = given_keys[number];
    } else {
        key[0] = number == keyboard.count - 2 ? TEXT_KEY_DELETE : TEXT_KEY_DONE;
    }
}

/* These draw on the blank pane. The characters stand in the middle of `room`, if that is wider. */
static void put_characters(const char* characters, uint8_t x, uint8_t y, uint8_t room) {
    text_open_characters(characters);
    text_fill();
    text_room = room;
    if (text_fit(0, text_count) == text_count) x += text_room / 2;
    lettering_first = 0, lettering_count = text_count;
    windows_put_letters(x, y);
}

static void underline(uint8_t x, uint8_t y, uint8_t width) {
    pane_part.x = x, pane_part.y = y + text_font.height - 1, pane_part.width = width, pane_part.height = 1;
    draw_box(&pane_part, pane->ink);
}

static void draw_key(Window window, Choice number, uint8_t left, uint8_t right, uint8_t y) {
    (void)window, (void)right;
    left += pane->box.x + TEXT_PADDING, y += pane->box.y + TEXT_PADDING;
    read_key(number);
    if (key[0] == TEXT_KEY_DELETE) {
        pane_part.y = y + text_font.height / 2 - 3;
        for (pane_part.x = left + 1; pane_part.x != left + 7; pane_part.x += 3) windows_show_arrow(LEFT, true);
    } else if (key[0] == ' ') {
        underline(left, y, TEXT_ARROW_SIZE);
    } else {
        put_characters(key[0] == TEXT_KEY_DONE ? "OK" : key, left, y, 0);
    }
}

static bool continues_letter(const char* byte) {
    return (*byte & 0xC0) == 0x80;
}

/* Shows `key` there, or a line if it is empty. */
static void draw_slot(uint8_t slot) {
    const uint8_t x = (uint8_t)(slot % slots_a_line) * pitch;
    const uint8_t y = slots_y + (uint8_t)(slot / slots_a_line) * text_font.line_height;
    window_erase(field, x, y, pitch, text_font.height);
    if (key[0]) {
        put_characters(key, pane_part.x, pane_part.y, pitch - 1);
    } else {
        underline(pane_part.x, pane_part.y, pitch - 2);
    }
}

/* Cuts off what is too long. */
static void draw_slots(void) {
    char* next = typed_text;
    length = 0;
    for (uint8_t slot = 0; slot != longest; ++slot) {
        memset(key, 0, sizeof key);
        if (*next) key[0] = *next++, ++length;
        for (uint8_t n = 1; !given_keys && n != TEXT_KEY_SIZE && continues_letter(next); ++n) key[n] = *next++;
        if (key[0] & 0x80 && !key[1]) key[0] = '?';
        draw_slot(slot);
    }
    *next = 0;
}

static void delete_letter(void) {
    char* last = typed_text + strlen(typed_text) - 1;
    while (last != typed_text && continues_letter(last)) --last;
    *last = key[0] = 0;
    draw_slot(--length);
}

static Choice find_done_after(Choice number) {
    do read_key(++number);
    while (key[0] != TEXT_KEY_DONE);
    return number;
}

static bool edit(void) {
    for (;;) {
        const Choice choice = menu_pick();
        if (choice == NO_CHOICE && !length) return false;
        if (choice != NO_CHOICE) read_key(choice);
        if (choice == NO_CHOICE || key[0] == TEXT_KEY_DELETE) {
            if (length) delete_letter();
        } else if (key[0] == TEXT_KEY_DONE) {
            if (length) return true;
        } else if (key[0] && length != longest && (length || key[0] != ' ')) {
            memcpy(typed_text + strlen(typed_text), key, strlen(key) + 1);
            draw_slot(length++);
            if (length == longest) menu_point_at(find_done_after(choice));
        }
    }
}

/* The prompt has two lines at most. */
static bool open_windows(Text prompt) {
    const uint8_t line = text_font.line_height, x = dialogue_x();
    const uint8_t prompt_lines = prompt == NO_TEXT ? 0 : text_lines(prompt, TEXT_WINDOW_WIDTH);
    pitch = text_font.widest_key + 2;
    slots_a_line = (uint8_t)TEXT_WINDOW_WIDTH / pitch;
    slots_y = (prompt_lines < 2 ? prompt_lines : 2) * line;
    const uint16_t upper = slots_y + ((uint8_t)(longest - 1) / slots_a_line + 1) * line + WINDOW_MARGINS;
    if (!VALID(upper + line + WINDOW_MARGINS <= SCREEN_HEIGHT, "%d letters of this font do not fit", longest))
        return false;
    uint8_t rows = (uint8_t)(SCREEN_HEIGHT - WINDOW_MARGINS - upper) / line;
    const uint8_t wanted = given_keys ? (uint8_t)(keyboard.count - 1) / TEXT_KEYS_A_ROW + 1 : text_font.key_rows;
    if (rows > wanted) rows = wanted;
    const uint8_t lower = rows * line + WINDOW_MARGINS, y = (uint8_t)(SCREEN_HEIGHT - upper - lower) / 2;
    field = window_open(x, y, DIALOGUE_WIDTH, (uint8_t)upper);
    if (field == NO_WINDOW) return false;
    if (prompt_lines) {
        window_print(field, 0, 0, prompt);
        if (prompt_lines > 2) window_erase(field, 0, slots_y, 0xFF, 0xFF);
    }
    draw_slots();
    return window_open(x, y + (uint8_t)upper, DIALOGUE_WIDTH, lower) != NO_WINDOW;
}

bool entry_run(Text prompt, const char* keys, char* typed, uint8_t most) {
    static const Menu any = {.count = 1, .draw = draw_key, .columns = TEXT_KEYS_A_ROW};
    const uint8_t before = screen_windows;
    if (!VALID(typed, "the name is a null pointer", 0) ||
        !VALID(most && most <= ENTRY_LONGEST, "an entry cannot have %d letters", most) || !menu_is_sound(&any))
        return false;
    given_keys = keys, typed_text = typed, longest = most;
    memcpy(&keyboard, &any, sizeof any);
    keyboard.count = keys ? (Choice)strlen(keys) + 2 : text_font.key_count;
    bool is_done = false;
    menu_is_keyboard = true;
    if (open_windows(prompt) && menu_begin(&keyboard)) {
        is_done = edit();
        menu_end();
    }
    menu_is_keyboard = false;
    windows_pop_to(before);
    return is_done;
}

bool name_enter(Text prompt, char* name, uint8_t letters) {
    if (!entry_run(prompt, NULL, name, letters)) return false;
    for (char* end = name + strlen(name); end != name && end[-1] == ' ';) *--end = 0;
    return true;
}
