#include <string.h>

#include "camera.h"
#include "frame.h"
#include "resume.h"
#include "scroll.h"
#include "sprites.h"
#include "text.h"
#include "world.h"

WorldHeader world;
WorldMap world_map;
uint8_t world_map_number;
uint8_t world_keys, world_new_keys;
uint8_t world_screen;
bool world_has_drawn;

static uint8_t end_still_tick(void) {
    if (world_has_drawn) {
        vdp_wait();
        frame_wait();
        world_has_drawn = false;
    }
    hw_interrupts_off();
    frame_checkpoint_due = true;
    return frame_wait_for_keys();
}

void world_end_tick(void) {
    uint8_t keys;
    if (world_screen == SCREEN_MAP) {
        camera_tick();
        sprites_plan();
        keys = scroll_tick();
    } else {
        keys = end_still_tick();
    }
    world_new_keys = keys & ~world_keys;
    world_keys = keys;
}

void world_hold_still(void) {
    if (world_screen == SCREEN_MAP) {
        camera_tick();
        sprites_plan();
        scroll_stop();
        world_screen = SCREEN_STILL_MAP;
    }
    world_has_drawn = true;
}

void world_carry_on(void) {
    if (world_screen != SCREEN_STILL_MAP) return;
    vdp_wait();
    world_screen = SCREEN_MAP;
}

static void advance_actors(void) {
    if (actor_total != 1) objects_wander();
    actors_advance();
}

void game_wait(uint16_t ticks) {
    world_carry_on();
    for (; ticks; --ticks) {
        world_end_tick();
        if (world_screen == SCREEN_MAP) advance_actors();
    }
}

void game_wait_for_space(void) {
    do game_wait(1);
    while (!(world_new_keys & KEY_SPACE));
    world_new_keys = 0;
}

bool key_held(uint8_t keys) {
    return world_keys & keys;
}

bool key_pressed(uint8_t keys) {
    return world_new_keys & keys;
}

void game_main(void) {
    static Directory directory;
    frame_start();
    memcpy(&directory, hw_window(0, sizeof directory), sizeof directory);
    world_map_number = NO_MAP;
    if (directory.world.bank) memcpy(&world, hw_reach(&directory.world), sizeof world);
    if (world.text.bank) text_start(&world.text);
    frame_has_sound = true;
    if (directory.title.bank && !game_is_resuming()) title_play(&directory.title);
    if (world.map_count) {
        maps_enter_first();
    } else if (world.has_code) {
        screen_clear();
    }
    game_start();
    for (;;) {
        if (world_screen == SCREEN_STILL_MAP) world_carry_on();
        world_end_tick();
        if (world_screen == SCREEN_MAP) {
            player_steer();
            advance_actors();
            player_react();
        }
        game_frame();
    }
}
