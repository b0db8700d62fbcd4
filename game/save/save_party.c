/* The followers, by the names of their sheets. */
#include "actors.h"
#include "directory.h"
#include "save_sections.h"

static uint8_t sheets[MOST_FOLLOWERS], count;
static Digest name;

#define name_of_sheet(sheet) (((const Digest*)hw_reach(&save_game.sheets))[sheet])

void saved_party_write(void) {
    count = followers_list(sheets);
    if (!count) return;
    section_begin(SECTION_PARTY);
    for (uint8_t place = 0; place != count; ++place) {
        memcpy(&name, &name_of_sheet(sheets[place]), sizeof name);
        record_write(&name, sizeof name);
    }
    section_finish();
}

bool saved_party_read(void) {
    count = 0;
    if (!section_find(SECTION_PARTY)) return true;
    while (record_position < section_end && count != MOST_FOLLOWERS) {
        uint8_t sheet = 0;
        record_read(&name, sizeof name);
        while (!same_digest(name, name_of_sheet(sheet)))
            if (++sheet == world.sheet_count) return false;
        sheets[count++] = sheet;
    }
    return record_position == section_end;
}

void saved_party_restore(void) {
    followers_replace(count, sheets);
}
