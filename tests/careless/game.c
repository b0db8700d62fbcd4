/* The careless game: it asks the test what to call next. The test writes calls.inc from its list. */
#include <string.h>

#include "actors.h"
#include "assets.h"
#include "mailbox.h"
#include "msx2kit.h"

volatile Mailbox mailbox;

#ifdef __SDCC
__sfr __at(MAILBOX_PORT) mailbox_port;
#define careless_ask() (mailbox_port = 0)
#else
void careless_ask_at(volatile void* place);
#define careless_ask() careless_ask_at(&mailbox)
#endif

static uint16_t a, b, c, d, e, f;

static char name[NAME_SIZE(4)];
static Text choices[20];
static Menu menu;
static uint8_t pointings;

static const Text* choices_from(Text first) {
    for (uint8_t n = 0; n != 20; ++n) choices[n] = n < 3 ? first + n : n % 9;
    return choices;
}

static void draw_item(Window window, Choice item, uint8_t left, uint8_t right, uint8_t y) {
    window_print_number(window, right, y, item + left);
}

static bool is_enabled(Choice item) {
    return item % 3 != 1;
}

static void on_point(Choice item) {
    pointings += item + 1;
}

/* It goes on from where the last was left. */
static Menu* menu_of(Choice count, uint8_t columns, uint8_t traits) {
    menu.count = count;
    menu.columns = columns;
    menu.items = traits & MENU_HAS_TEXTS && count <= 20 ? choices_from(5) : 0;
    menu.draw = 0, menu.is_enabled = 0;
    if (traits & MENU_DRAWS) menu.draw = draw_item;
    if (traits & MENU_DISABLES) menu.is_enabled = is_enabled;
    menu.on_point = on_point;
    menu.must_choose = traits & MENU_MUST_CHOOSE;
    menu.y = traits & MENU_IS_LOWER ? 13 : 0;
    menu.width = traits & MENU_HAS_WIDTH ? 45 : 0;
    return &menu;
}

static uint16_t with_pointings(Choice choice) {
    return (uint16_t)choice + 256U * pointings;
}

static uint16_t sum_of_name(bool is_done) {
    uint16_t sum = is_done;
    for (const char* letter = name; *letter; ++letter) sum = 3 * sum + *letter;
    return sum;
}

static int32_t long_of(uint16_t high, uint16_t low) {
    return (int32_t)((uint32_t)high << 16 | low);
}

static const char* letters(uint8_t first, uint8_t count) {
    static char text[64];
    for (uint8_t n = 0; n != count; ++n) text[n] = (char)(first + n);
    text[count] = 0;
    return text;
}

static uint16_t sum_of_copy(uint8_t data, uint16_t offset, uint8_t count) {
    static uint8_t bytes[24];
    memset(bytes, 1, sizeof bytes);
    data_copy(bytes, data, offset, count);
    uint16_t sum = 0;
    for (uint8_t n = 0; n != sizeof bytes; ++n) sum += sum + bytes[n];
    return sum;
}

static uint16_t byte_at(const uint8_t* place) {
    return place ? *place : 0xFFFF;
}

static void dawdle(uint16_t rounds) {
    for (volatile uint16_t left = rounds; left; --left) continue;
}

void halt_story(void) {
    story_stop();
}

#include "saves.inc"

static uint16_t make_call(uint8_t call) {
    switch (call) {
#include "calls.inc"
        default:
            return 0;
    }
}

static void play(uint8_t hook, Object object) {
    mailbox.news = hook;
    mailbox.value = object;
    for (careless_ask(); mailbox.call != NO_MORE_CALLS; careless_ask()) {
        a = mailbox.arguments[0];
        b = mailbox.arguments[1];
        c = mailbox.arguments[2];
        d = mailbox.arguments[3];
        e = mailbox.arguments[4];
        f = mailbox.arguments[5];
        mailbox.value = make_call(mailbox.call);
        mailbox.news = CALL_RETURNED;
    }
}

void game_start(void) {
    mailbox.actor_size = sizeof actor_states[0];
    play(IN_GAME_START, 0);
}

void game_frame(void) {
    play(IN_GAME_FRAME, 0);
}

void game_event(Object object) {
    play(IN_GAME_EVENT, object);
}

void game_hit(Actor actor, Actor other) {
    play(IN_GAME_HIT, actor << 8 | other);
}

/* It switches the data bank under whatever the game is doing. */
void game_sound(void) {
    if (mailbox.sound_offset) mailbox.sound_byte = *data_at(0, mailbox.sound_offset);
}
