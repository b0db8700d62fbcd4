/* Draws the plain screen's actors. Each part of one has its own sprites, and each sprite its own pattern. */
#include <string.h>

#include "buffer.h"
#include "memory_map.h"
#include "stage.h"
#include "windows.h"

#define SIZE 16
#define SPRITES_A_LINE 8
#define BELOW_SCREEN 200

typedef struct {
    Far image;
    bool is_early;
} Held;

typedef struct {
    uint8_t y, x, pattern, unused;
} Attributes;

typedef struct {
    Attributes attributes[STAGE_SPRITES];
    uint8_t on_line[SCREEN_HEIGHT + 2 * SIZE]; /* sprites, from a part's height above the screen */
} Scratch;

static Held held[2][STAGE_SPRITES];
static uint8_t set;
static uint8_t first_turn, next_turn; /* the first actor that a crowded line left out goes first next time */
static bool may_crowd;

/* Static, as sdcc reaches those several times sooner than locals. */
static Scratch* scratch;
static const StageActor* actor;
static SheetPart part;
static uint8_t sprite;
static int16_t x, y;

void stage_forget_images(void) {
    memset(held, 0, sizeof held);
    uint8_t count = 0;
    for (actor = stage_actors; actor != stage_actors + STAGE_MOST_ACTORS; ++actor) count += actor->sprite_count;
    may_crowd = count > SPRITES_A_LINE;
}

static bool is_under_window(void) {
    static Box box;
    for (uint8_t n = screen_windows; n--;) {
        memcpy(&box, &windows[n].box, sizeof box);
        if (y > box.y - SIZE && y < box.y + box.height && x > box.x - SIZE && x < box.x + (int16_t)box.width)
            return true;
    }
    return false;
}

static bool take_room_on_lines(void) {
    uint8_t* line = scratch->on_line + (uint8_t)(y + SIZE);
    const uint8_t layers = part.layers, room = SPRITES_A_LINE - layers;
    /* All are as high, so one that covers any of these lines covers the first or the last. */
    if ((uint8_t)(line[0] + line[SIZE - 1]) > room) {
        for (uint8_t n = 0; n != SIZE; ++n)
            if (line[n] > room) return false;
    }
    uint8_t left = SIZE;
    do *line++ += layers;
    while (--left);
    return true;
}

static void send_image(void) {
    static Held wanted;
    memcpy(&wanted.image, &((const SheetFrame*)hw_reach(&part.frames))[actor->image].usual, sizeof(Far));
    wanted.is_early = x < 0;
    Held* const has = &held[set][sprite];
    if (memcmp(has, &wanted, sizeof wanted) == 0) return;
    memcpy(has, &wanted, sizeof wanted);
    const uint8_t* patterns = hw_reach(&wanted.image) + sizeof(SpriteImage);
    const uint8_t size = part.layers * SPRITE_COLORS_SIZE;
    vdp_write_at((sprite & 3) * SPRITE_PATTERN_SIZE, SPRITE_PATTERNS_ROW + set * 16 + (sprite >> 2));
    hw_send(patterns, 2 * size);
    vdp_write_at((sprite & 7) * SPRITE_COLORS_SIZE, SPRITE_TABLES_ROW + set * 8 + (sprite >> 3));
    hw_send(patterns + (uint8_t)((x < 0 ? 3 : 2) * size), size);
}

/* Returns false if its lines are full. */
static bool draw_part(void) {
    static Attributes next;
    x = (int16_t)(actor->x + (part.place & ~PART_IS_ABOVE));
    y = part.place & PART_IS_ABOVE ? (int16_t)(actor->y - SIZE) : actor->y;
    if ((uint16_t)(x + (SIZE - 1)) >= SCREEN_WIDTH + SIZE - 1 || (uint16_t)(y + (SIZE - 1)) >= SCREEN_HEIGHT + SIZE - 1)
        return true;
    if (is_under_window()) return true;
    if (may_crowd && !take_room_on_lines()) return false;
    send_image();
    next.y = y - 1;
    next.x = x < 0 ? x + 32 : x;
    next.pattern = 4 * sprite;
    Attributes* to = scratch->attributes + sprite;
    for (uint8_t left = part.layers; left; --left, next.pattern += 4) memcpy(to++, &next, sizeof next);
    return true;
}

static bool draw_actor(void) {
    static uint8_t number;
    bool is_whole = true;
    sprite = actor->first_sprite;
    for (number = 0; number != actor->part_count; ++number, sprite += part.layers) {
        memcpy(&part, (const SheetPart*)hw_reach(&actor->parts) + number, sizeof part);
        if (!draw_part()) is_whole = false;
    }
    return is_whole;
}

void stage_send_sprites(void) {
    static uint8_t number;
    static bool all_fit;
    set ^= 1;
    scratch = (Scratch*)buffer_borrow();
    memset(scratch->attributes, BELOW_SCREEN, sizeof scratch->attributes);
    if (may_crowd) memset(scratch->on_line, 0, sizeof scratch->on_line);
    all_fit = true;
    number = first_turn = next_turn;
    actor = stage_actors + number;
    do {
        if (actor->part_count && !actor->is_hidden && !draw_actor() && all_fit) all_fit = false, next_turn = number;
        ++actor;
        if (++number == STAGE_MOST_ACTORS) number = 0, actor = stage_actors;
    } while (number != first_turn);
    vdp_write_at(0, SPRITE_TABLES_ROW + set * 8 + 4);
    hw_send((const uint8_t*)scratch->attributes, sizeof scratch->attributes);
    buffer_give_back();
}

void stage_show_sprites(void) {
    vdp_set(11, 3);
    vdp_set(5, (uint8_t)(set * 8 + (SPRITE_TABLES_ROW | 7)));
    vdp_set(6, SPRITE_PATTERNS_ROW / 16 + set);
    vdp_set(8, VDP_SPRITES_ON);
}
