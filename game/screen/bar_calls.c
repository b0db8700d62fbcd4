/* The calls of msx2kit.h that change the status bar. */
#include "bar.h"
#include "checks.h"
#include "directory.h"
#include "screen.h"

static uint16_t values[BAR_MOST_FIELDS];

static void show_change(void) {
    if (screen_shows != SCREEN_STILL_MAP) return;
    screen_has_drawn = true;
    bar_update_standing();
}

void bar_set(uint8_t field, uint16_t value) {
    if (!VALID(field < world.bar_field_count, "the status bar has no field %d", field) || values[field] == value)
        return;
    if (!VALID(bar_want_value(field, value), "field %d of the status bar has letters, so it takes bar_print", field))
        return;
    values[field] = value;
    show_change();
}

void bar_print(uint8_t field, const char* characters) {
    if (VALID(field < world.bar_field_count, "the status bar has no field %d", field) &&
        VALID(bar_want_letters(field, characters), "field %d of the status bar has no letters, so it takes bar_set",
              field))
        show_change();
}
