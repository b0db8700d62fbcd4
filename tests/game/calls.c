/* A game that tries the calls of msx2kit.h, and ends on a white screen if each did what it should. */
#include "assets.h"
#include "msx2kit.h"

static uint16_t failed_line;
#define EXPECT(condition) expect(condition, __LINE__)
static void expect(bool holds, uint16_t line) {
    if (!holds && !failed_line) failed_line = line;
}

static volatile uint16_t sound_calls;
void game_sound(void) {
    ++sound_calls;
    psg_write(7, 0xFF);
}

static void try_tiles(void) {
    const uint8_t other = tile_get(5, 5) ? 0 : 1, first = tile_get(5, 5);
    EXPECT(tile_set(5, 5, other) && tile_get(5, 5) == other);
    EXPECT(!tile_set(200, 5, 0) && tile_is_solid(200, 5) && !tile_is_solid(1, 1));
    uint8_t changed = 1;
    for (uint8_t n = 0; n != 140; ++n) {
        const uint8_t column = 22 + n % 14, row = 16 + n / 14;
        changed += tile_set(column, row, tile_get(column, row) ? 0 : 1);
    }
    EXPECT(changed == 128);
    map_load(MAP_FIELD, 1, 1);
    EXPECT(map_current() == MAP_FIELD && tile_get(5, 5) == other);
    EXPECT(tile_set(5, 5, first) && tile_set(6, 6, tile_get(6, 6) ? 0 : 1));
}

static void try_actors(void) {
    const Actor other = actor_create(SHEET_OTHER, 2, 1);
    EXPECT(other != NO_ACTOR && actor_x(other) == 32 && actor_y(other) == 16);
    EXPECT(!actor_walk(PLAYER, RIGHT) && actor_facing(PLAYER) == RIGHT && actor_in_front(PLAYER) == other);
    EXPECT(actor_walk(other, DOWN) && actor_is_walking(other));
    game_wait(16);
    EXPECT(actor_y(other) == 32 && !actor_is_walking(other) && !actor_touches(other, PLAYER));
    EXPECT(actor_move(other, -5, 0) && !actor_move(other, 0, -3) && actor_x(other) == 27 && actor_y(other) == 32);
    actor_set(other, ACTOR_COLLIDES, false);
    EXPECT(actor_move(other, 0, -3) && actor_touches(other, PLAYER));
    actor_remove(other);
    EXPECT(actor_x(other) == 0 && actor_create(99, 0, 0) == NO_ACTOR);
    uint8_t made = 0;
    while (actor_create(SHEET_OTHER, made % 12, 4 + made / 12) != NO_ACTOR) ++made;
    EXPECT(made == 23);
}

static void try_camera(void) {
    camera_pan_to(20, 7);
    game_wait(10);
    EXPECT(camera_x() == 10 && camera_y() == 7);
    camera_pan_to(9000, 33);
    camera_cut();
    game_wait(1);
    EXPECT(camera_x() == 400 && camera_y() == 33);
    camera_follow(PLAYER);
    game_wait(3);
    EXPECT(camera_x() == 397 && camera_y() == 30);
}

static void try_services(void) {
    static uint8_t bytes[4];
    random_seed(1);
    EXPECT(random_next() == 0x8181 && random_next() == 0x6021 && random_below(1) == 0);
    EXPECT(data_size(DATA_COUNTING) == 20000 && *data_at(DATA_COUNTING, 9000) == 9000 % 251);
    data_copy(bytes, DATA_COUNTING, 8190, 4);
    EXPECT(bytes[0] == 8190 % 251 && bytes[3] == 8193 % 251);
    const uint16_t before = sound_calls;
    palette_fade_out(2);
    palette_fade_in(2);
    EXPECT(sound_calls - before >= 28);
}

void game_start(void) {
    try_tiles();
    try_actors();
    try_camera();
    try_services();
    picture_fade_in(PICTURE_HERO);
    picture_fade_out();
    picture_show(PICTURE_HERO);
    screen_print_ascii(0, 0, "Text");
    map_show();
    game_wait(2);
    screen_clear();
    palette_set(1, 7, 7, 7);
    if (failed_line) {
        screen_print_number(8, 8, failed_line);
    } else {
        screen_fill(0, 0, 256, 192, 1);
    }
}
