/* How a game begins. */
#include "cues.h"
#include "draw.h"
#include "interrupt.h"
#include "resume.h"
#include "text.h"
#include "world.h"

WorldMap world_map;
uint8_t world_map_number;
bool resume_wanted;

static void start_runtime(void) {
    frame_start();
    frame_is_wary = interrupt_may_stall();
    directory_read();
    cues_start();
    world_map_number = NO_MAP;
    if (world.text.bank) text_start(&world.text);
    story_start();
    frame_has_sound = world.has_code;
}

static void start_first_screen(void) {
    if (world.map_count) {
        if (world_map_number == NO_MAP) maps_load_first();
    } else if (world.has_code) {
        plain_start();
    }
}

void game_main(void) {
    start_runtime();
    if (!resume_wanted) {
        if (directory.title.bank) title_play();
        opening_play();
    }
    start_first_screen();
    game_start();
    if (resume_wanted) resume_at_place();
    resume_wanted = false;
    story_catch_up();
    loop_run();
}
