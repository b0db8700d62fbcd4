#include "sprites.h"

#include <stddef.h>
#include <string.h>

#include "scroll.h"

typedef struct {
    Far image;
    uint8_t first_sprite, shape;
    bool with_colors;
} Upload;

void (*sprites_cover)(void);
SpriteAttributes sprite_attributes[SPRITE_COUNT];
uint8_t sprite_set, sprites_in_use;
int16_t sprites_least_x, sprites_least_y;
uint16_t sprites_mask;
uint8_t sprite_frame, sprite_shape, sprite_y;

static bool taken[SPRITE_COUNT];
static Upload uploads[WORLD_MOST_ACTORS];
static Upload* upload;
static ActorState* starved; /* the most urgent of those that found no sprites */
static SpriteImage image;

void sprites_release(ActorState* actor) {
    if (actor == starved) starved = NULL;
    if (!actor->sprite_count) return;
    memset(taken + actor->first_sprite, false, actor->sprite_count);
    actor->sprite_count = 0;
    while (sprites_in_use && !taken[sprites_in_use - 1]) --sprites_in_use;
}

void sprites_give_up(void) {
    sprites_release(subject);
}

static bool take_sprites(uint8_t count) {
    uint8_t end = 0;
    for (uint8_t run = 0; run != count; ++end) {
        if (end == SPRITE_COUNT) return false;
        run = taken[end] ? 0 : run + 1;
    }
    if (end > sprites_in_use) sprites_in_use = end;
    end -= count;
    memset(taken + end, true, count);
    ActorState* actor = subject;
    actor->first_sprite = end;
    actor->sprite_count = count;
    actor->drawn[0].shape = actor->drawn[1].shape = SHAPE_UNKNOWN;
    return true;
}

/* With more than 32 sprites in view, actors take turns. */
static void feed_starved(void) {
    static uint8_t turn;
    subject = starved;
    starved = NULL;
    while (!subject->sprite_count && !take_sprites(subject->sheet.layers)) {
        if (++turn >= WORLD_MOST_ACTORS) turn = PLAYER + 1;
        sprites_release(&actor_states[turn]);
    }
    subject->urgency = 0;
}

static bool find_sprites(uint8_t count) {
    sprites_give_up();
    if (take_sprites(count)) return true;
    if (subject->urgency != 0xFF) ++subject->urgency;
    if (!starved || subject->urgency > starved->urgency) starved = subject;
    return false;
}

static void place_spares(void) {
    SpriteAttributes* spare = sprite_attributes + subject->first_sprite + image.layers;
    uint8_t x = subject->view_x + scroll_shift - (TILE_SIZE - 1);
    if (sprite_shape & SHAPE_EARLY) x += 32;
    for (uint8_t left = image.spares; left; --left, ++spare) spare->y = (uint8_t)SPRITE_SPARE_Y, spare->x = x;
}

uint8_t sprites_refresh(void) {
    static const Far* place;
    place = (const Far*)(hw_reach(&subject->sheet.frames) + (uint16_t)(sprite_frame * sizeof(SheetFrame)));
    if (sprite_shape & SHAPE_SHIFTED) ++place;
    memcpy(&upload->image, place, sizeof(Far));
    memcpy(&image, hw_reach(place), sizeof image);
    const uint8_t count = image.layers + image.spares;
    if (subject->sprite_count < count && !find_sprites(count)) return 0;
    sprite_y += image.lift;
    if (image.spares) place_spares();

    DrawnActor* drawn = &subject->drawn[sprite_set];
    if (drawn->frame == sprite_frame && drawn->shape == sprite_shape) return image.layers;
    upload->with_colors = drawn->frame != sprite_frame || (drawn->shape ^ sprite_shape) & ~SHAPE_CUT;
    drawn->frame = sprite_frame;
    upload->shape = drawn->shape = sprite_shape;
    upload->first_sprite = subject->first_sprite;
    ++upload;
    return image.layers;
}

static void send_image(void) {
    static const uint8_t* bytes;
    static uint8_t first, shape, count;
    first = upload->first_sprite;
    shape = upload->shape;
    bytes = hw_reach(&upload->image);
    count = ((const SpriteImage*)bytes)->layers + ((const SpriteImage*)bytes)->spares;
    bytes += sizeof(SpriteImage);
    vdp_write_at((first & 3) * SPRITE_PATTERN_SIZE, SPRITE_PATTERNS_ROW + (uint8_t)(sprite_set * 16 + first / 4));
    if (shape & SHAPE_CUT) {
        sprites_mask = shape & TILE_SIZE ? 0xFFFF << (shape & 15) : 0xFFFF >> (shape & 15);
        sprites_send_cut(bytes, count);
    } else {
        hw_send(bytes, count * SPRITE_PATTERN_SIZE);
    }
    if (!upload->with_colors) return;
    count *= SPRITE_COLORS_SIZE;
    bytes += (uint16_t)(count * 2);
    if (shape & SHAPE_EARLY) bytes += (uint16_t)count;
    vdp_write_at((first & 7) * SPRITE_COLORS_SIZE, SPRITE_TABLES_ROW + (uint8_t)(sprite_set * 8 + first / 8));
    hw_send(bytes, count);
}

static void send_tables(void) {
    vdp_write_at(0, sprite_set ? SPRITE_TABLES_ROW + 8 + 4 : SPRITE_TABLES_ROW + 4);
    if (sprites_in_use)
        hw_send((const uint8_t*)sprite_attributes, (uint8_t)(sprites_in_use * sizeof(SpriteAttributes)));
    hw_out(VDP_DATA, SPRITES_END);
    while (upload != uploads) {
        --upload;
        send_image();
    }
}

void sprites_start(void) {
    vdp_set(11, 3);
    for (uint8_t n = 0; n != SPRITE_COUNT; ++n) sprite_attributes[n].pattern = 4 * n;
    scroll_sprites.upload = send_tables;
    sprites_least_x = (VIEW_WIDTH + TILE_SIZE) / 2 - 1 - (int16_t)(map_width / 2);
    sprites_least_y = (VIEW_HEIGHT + TILE_SIZE) / 2 - 1 - (int16_t)(map_height / 2);
    for (uint8_t n = 0; n != WORLD_MOST_ACTORS; ++n) actor_states[n].sprite_count = 0;
    memset(taken, false, sizeof taken);
    sprites_in_use = 0;
    starved = NULL;
    upload = uploads;
    /* In front of the others. */
    subject = &player;
    if (player.sheet.layers) take_sprites(player.sheet.layers);
}

void sprites_plan(void) {
    sprite_set ^= 1;
    scroll_sprites.attributes = (uint8_t)SPRITE_TABLES_ROW | (sprite_set ? 8 | 7 : 7);
    scroll_sprites.patterns = SPRITE_PATTERNS_ROW / 16 + sprite_set;
    if (starved) feed_starved();
    const uint8_t count = sprites_locate();
    if (sprites_cover) sprites_cover();
    if (count > SPRITES_A_LINE) sprites_thin_out();
    sprites_place();
}
