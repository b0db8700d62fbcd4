/* Runs nodes, and hands what they ask for to those who do it. */
#include "palette.h"
#include "story.h"

uint8_t story_staging;
uint16_t story_due;

static int16_t obey_command(uint8_t command) {
    switch (STORY_GROUP_OF(command)) {
        case STORY_QUERIES:
            return story_query(command);
        case STORY_SCENES:
            return story_scene_command(command);
        case STORY_ACTORS:
            return story_actor_command(command);
        case STORY_FOLLOWERS:
            return story_follower_command(command);
        case STORY_PICTURES:
            return story_picture_command(command);
        case STORY_SOUNDS:
            return story_sound_command(command);
        case STORY_NAMES:
            return story_name_command(command);
        default:
            return story_save_command(command);
    }
}

static int16_t answer_to(uint8_t event) {
    if (event == STORY_LINE) story_say();
    if (event == STORY_CHOOSE) return story_ask();
    if (event == STORY_COMMAND) return obey_command((uint8_t)story_now.subject);
    return event == STORY_CALL ? story_call(story_now.subject, story_now.values) : 0;
}

/* Whatever came before the event is to be seen first. */
static void set_the_stage(uint8_t event) {
    const uint8_t command = event == STORY_COMMAND ? (uint8_t)story_now.subject : 0xFF;
    const bool speaks = event <= STORY_CHOOSE;
    if (STORY_GROUP_OF(command) == STORY_QUERIES || STORY_GROUP_OF(command) == STORY_SOUNDS) return;
    if (!speaks) story_close_window();
    if (story_is_stale && story_refresh() && screen_shows >= SCREEN_STILL_MAP) game_wait(STORY_TICKS_TO_SHOW_CHANGES);
    if (command != ACT_WALK_BY && command != ACT_WALK_TO) story_finish_walks();
    if (speaks && palette_darkness) palette_fade_in(STORY_FADE_FRAMES);
    if (event == STORY_BUSY) game_wait(1);
}

static int16_t finish(const StoryRun* outer) {
    WARN_UNLESS(story_fault != STORY_GOES_ROUND, "the story was stopped: it goes round with nothing happening", 0);
    WARN_UNLESS(story_fault != STORY_TOO_DEEP, "the story was stopped: too many nodes are running within each other",
                0);
    WARN_UNLESS(story_fault != STORY_NO_SUCH_NODE, "the story was stopped: a string names no node to go to", 0);
    return story_end(outer);
}

bool story_test(uint16_t address, Object object) {
    StoryRun outer;
    story_begin(address, &outer);
    story_now.object = object;
    for (uint8_t event; (event = story_step()) != STORY_END;) story_answer(answer_to(event));
    return finish(&outer);
}

static void put_screen_back(void) {
    if (world_map_number == NO_MAP) return;
    if (story_staging & STORY_LEFT_MAP) map_show();
    if (story_staging & STORY_FADED && palette_darkness) palette_fade_in(STORY_FADE_FRAMES);
    if (story_staging & STORY_PANNED) story_pan_back();
}

static void play(uint16_t address, Object object, bool is_opening) {
    StoryRun outer;
    const uint8_t outer_staging = story_staging;
    story_staging = 0;
    story_begin(address, &outer);
    story_now.object = object;
    for (uint8_t event; (event = story_step()) != STORY_END;) {
        if (event == STORY_BUSY && story_fault) break;
        set_the_stage(event);
        story_answer(answer_to(event));
    }
    finish(&outer);
    story_close_window();
    story_finish_walks();
    if (is_opening && world_map_number == NO_MAP && world.map_count) maps_load_first();
    if (story_is_stale) story_refresh();
    put_screen_back();
    story_staging = outer_staging;
    tick_new_keys = 0;
}

void story_play(uint16_t address, Object object) {
    play(address, object, false);
}

bool story_has_opening(void) {
    return WORD_VALUE(story.start) != 0;
}

void story_play_opening(void) {
    if (story_has_opening() && world_map_number == NO_MAP) play(WORD_VALUE(story.start), WORLD_NO_OBJECT, true);
}

void story_catch_up(void) {
    if (screen_is_plain() || screen_is_covered()) return;
    if (story_is_stale) story_refresh();
    const uint16_t node = story_due;
    story_due = 0;
    if (node) story_play(node, WORLD_NO_OBJECT);
}
