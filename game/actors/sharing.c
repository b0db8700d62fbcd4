#include "sharing.h"

#include <string.h>

#include "directory.h"

#define FOR_GOOD 0x80
#define MANY 2

static uint8_t users[WORLD_NONE];
static uint8_t owners[SHEET_MOST_SHARED + 1];

void sharing_start(void) {
    memset(users, 0, world.sheet_count);
    memset(owners, WORLD_NONE, sizeof owners);
}

static void tell_actors(uint8_t sheet, uint8_t shared) {
    ActorState* const before = subject;
    for (ActorState** entry = actor_list; (subject = *entry); ++entry)
        if (subject->sheet == sheet) actors_share(shared);
    subject = before;
}

static void evict(uint8_t sheet) {
    for (uint8_t n = 0; n != SHEET_MOST_SHARED; ++n)
        if (owners[n] == sheet) owners[n] = WORLD_NONE;
    if (users[sheet]) tell_actors(sheet, 0);
}

/* At the cost of sheets that have fewer users than this. */
static uint8_t move_in(uint8_t sheet, uint8_t count, uint8_t fewest_that_stay) {
    uint8_t end = 0;
    for (uint8_t left = count; left; --left) {
        if (end == SHEET_MOST_SHARED) return 0;
        const uint8_t owner = owners[end++];
        if (owner != WORLD_NONE && users[owner] >= fewest_that_stay) left = count + 1;
    }
    while (count--) {
        if (owners[--end] != WORLD_NONE) evict(owners[end]);
        owners[end] = sheet;
        sprite_uses[end].loaded = 0;
    }
    const uint8_t shared = FIRST_SHARED_PATTERN + 4 * end;
    if (users[sheet] != 1) tell_actors(sheet, shared);
    return shared;
}

static uint8_t find(uint8_t sheet) {
    const uint8_t* owner = owners;
    owners[SHEET_MOST_SHARED] = sheet; /* ends the search, and its pattern's number wraps round to 0 */
    while (*owner != sheet) ++owner;
    return (uint8_t)(FIRST_SHARED_PATTERN + 4 * (owner - owners));
}

uint8_t sharing_join(uint8_t sheet, uint8_t count) {
    const uint8_t now = ++users[sheet], shared = find(sheet);
    return shared || !count || now > MANY ? shared : move_in(sheet, count, now);
}

uint8_t sharing_join_for_good(uint8_t sheet, uint8_t count) {
    const bool has_tried = users[sheet] & FOR_GOOD;
    users[sheet] |= FOR_GOOD;
    const uint8_t shared = find(sheet);
    return shared || !count || has_tried ? shared : move_in(sheet, count, MANY);
}

void sharing_leave(uint8_t sheet) {
    --users[sheet];
}
