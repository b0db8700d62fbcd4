/* Dialogue, letter by letter. */
#include "dialogue.h"

/* In letters, times frames a second. */
static uint16_t credit;
static bool is_hurried;

void dialogue_speed(uint8_t letters_a_second) {
    text_font.speed = letters_a_second;
}

void dialogue_blip(uint8_t sound) {
    text_font.blip = sound;
}

void typing_start_page(void) {
    credit = 0;
    is_hurried = !text_font.speed;
}

/* A tick in which something was drawn lasts two frames. */
static void wait_a_tick(void) {
    credit += screen_has_drawn ? 2 * text_font.speed : text_font.speed;
    tick();
    is_hurried = key_pressed(KEY_SPACE | KEY_M);
}

bool typing_put_line(uint8_t x, uint8_t y) {
    static uint8_t price, done;
    if (is_hurried) return false;
    price = hw_is_50hz() ? 50 : 60;
    for (done = 0; done != text_line.count; x = text_pen.x - screen_surface.x) {
        while (credit < price && !is_hurried) wait_a_tick();
        bool sounds = false;
        for (lettering_first = done; done != text_line.count && (is_hurried || credit >= price); ++done) {
            if (is_hurried) continue;
            credit -= price;
            if (!(text_traits(done) & TEXT_SPACE)) sounds = true;
        }
        lettering_count = done - lettering_first;
        windows_put_letters(x, y);
        if (sounds && text_font.blip != NO_SOUND) sound_play(text_font.blip);
    }
    return true;
}
