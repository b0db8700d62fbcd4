/* Actors that tread in the player's steps, a cell apart. */
#include <string.h>

#include "actors.h"
#include "checks.h"
#include "directory.h"

/* Each is a pixel from the last at least. */
#define FOOTPRINTS (MOST_FOLLOWERS * TILE_SIZE + 2)

typedef struct {
    uint16_t x, y;
    uint8_t facing;
    uint8_t length; /* of the move that led here, up to a cell */
} Footprint;

typedef struct {
    Footprint* at;
    uint8_t lag; /* pixels from there to the player */
    uint8_t sheet;
    Actor actor; /* or NO_ACTOR, where it cannot appear */
} Follower;

static Footprint footprints[FOOTPRINTS];
static Footprint* newest;
static Follower party[MOST_FOLLOWERS];
static uint8_t party_size;
static Follower* follower;

#define EACH_FOLLOWER for (follower = party; follower != party + party_size; ++follower)

static Footprint* after(Footprint* print) {
    return print == footprints + FOOTPRINTS - 1 ? footprints : print + 1;
}

static void tread(uint8_t length) {
    newest->x = player.x, newest->y = player.y;
    newest->facing = player.facing;
    newest->length = length;
}

static void stand(void) {
    if (follower->actor == NO_ACTOR) return;
    actors_choose(follower->actor);
    if (((subject->x ^ follower->at->x) | (subject->y ^ follower->at->y)) >= 2 * TILE_SIZE) subject->figure.settled = 0;
    memcpy(subject, follower->at, 2 * sizeof(uint16_t));
    subject->pixels_left = 0;
    subject->flags |= ACTOR_MOVED;
    actors_turn(follower->at->facing);
}

static void tuck_in(void) {
    static const Footprint* ahead;
    ahead = newest;
    EACH_FOLLOWER {
        if (follower->actor == NO_ACTOR) continue;
        Figure* figure = &actor_states[follower->actor].figure;
        if ((follower->at == ahead) != !!(figure->traits & FIGURE_TUCKED)) {
            figure->traits ^= FIGURE_TUCKED;
            figure->settled = 0;
        }
        ahead = follower->at;
    }
}

static void appear(void) {
    follower->actor = NO_ACTOR;
    if (!actor_total || !actors_find_sheet(follower->sheet)->part_count) return;
    follower->actor = actors_add(follower->sheet, 0, 0);
    if (follower->actor == NO_ACTOR) return;
    actors_set_traits(0);
    stand();
}

static void start_trail(void) {
    newest = footprints;
    tread(0);
    EACH_FOLLOWER follower->at = newest, follower->lag = 0;
}

void followers_enter(void) {
    start_trail();
    EACH_FOLLOWER appear();
    tuck_in();
}

static uint8_t apart(uint16_t one, uint16_t other, uint16_t size) {
    uint16_t distance = one < other ? other - one : one - other;
    if (map_wraps && distance > size / 2) distance = size - distance;
    return distance > TILE_SIZE ? TILE_SIZE + 1 : distance;
}

/* More than TILE_SIZE if it is further than that. */
static uint8_t way_to_player(void) {
    const uint8_t across = apart(player.x, newest->x, map_width), down = apart(player.y, newest->y, map_height);
    return across > down ? across : down;
}

void followers_gather(void) {
    if (!party_size || way_to_player() <= TILE_SIZE) return;
    start_trail();
    EACH_FOLLOWER stand();
    tuck_in();
}

void followers_trail(void) {
    static uint8_t length, gap;
    if (!party_size || (player.x == newest->x && player.y == newest->y)) return;
    length = way_to_player();
    if (length > TILE_SIZE) length = TILE_SIZE;
    newest = after(newest);
    tread(length);
    gap = 0;
    EACH_FOLLOWER {
        static const Footprint* before;
        gap += TILE_SIZE;
        follower->lag += length;
        for (before = follower->at; follower->lag > gap;) {
            Footprint* next = after(follower->at);
            if ((uint8_t)(follower->lag - next->length) < gap) break;
            follower->lag -= next->length;
            follower->at = next;
        }
        if (follower->at != before) stand();
    }
    tuck_in();
}

bool follower_add(uint8_t sheet) {
    if (!VALID(sheet < world.sheet_count, "there is no sheet %d", sheet) || party_size == MOST_FOLLOWERS) return false;
    if (!party_size) start_trail();
    follower = &party[party_size];
    follower->at = party_size ? follower[-1].at : newest;
    follower->lag = party_size ? follower[-1].lag : 0;
    follower->sheet = sheet;
    ++party_size;
    appear();
    tuck_in();
    return true;
}

static void leave_party(uint8_t place) {
    --party_size;
    for (follower = party + place; follower != party + party_size; ++follower)
        memcpy(follower, follower + 1, sizeof *follower);
    tuck_in();
}

void followers_forget(Actor actor) {
    for (uint8_t place = 0; place != party_size; ++place) {
        if (party[place].actor != actor) continue;
        leave_party(place);
        return;
    }
}

void follower_remove(uint8_t place) {
    if (!VALID(place < party_size, "there is no follower %d", place)) return;
    if (party[place].actor == NO_ACTOR) {
        leave_party(place);
    } else {
        actor_remove(party[place].actor);
    }
}

uint8_t followers_list(uint8_t* sheets) {
    for (uint8_t place = 0; place != party_size; ++place) sheets[place] = party[place].sheet;
    return party_size;
}

void followers_replace(uint8_t count, const uint8_t* sheets) {
    for (party_size = 0; party_size != count && party_size != MOST_FOLLOWERS; ++party_size)
        party[party_size].sheet = *sheets++;
}

Actor follower_actor(uint8_t place) {
    return place < party_size ? party[place].actor : NO_ACTOR;
}
