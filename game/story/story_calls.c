/* The calls of msx2kit.h about the story. */
#include "story.h"

static bool is_variable(uint16_t variable) {
    return VALID(variable < STORY_BIT ? variable < WORD_VALUE(story.word_count)
                                      : variable - STORY_BIT < WORD_VALUE(story.bit_count),
                 "there is no variable %d", variable);
}

void story_run(uint16_t node) {
    if (VALID(node < WORD_VALUE(story.node_count), "there is no node %d", node))
        story_play(story_word_at(WORD_VALUE(story.nodes) + 2 * node), WORLD_NO_OBJECT);
}

void story_stop(void) {
    story_stopped_level = story_now.level;
}

int16_t story_get(uint16_t variable) {
    return is_variable(variable) ? story_read(variable) : 0;
}

void story_set(uint16_t variable, int16_t value) {
    if (is_variable(variable) &&
        VALID(variable >= WORD_VALUE(story.string_count) || (uint16_t)value < WORD_VALUE(world.string_count) ||
                  (uint16_t)(value - STORY_NAME) < WORD_VALUE(story.name_count),
              "there is no string %d", value))
        story_write(variable, value);
}

void story_value(uint8_t value, uint16_t variable) {
    if (!is_variable(variable)) return;
    const int16_t held = story_read(variable);
    if (variable >= WORD_VALUE(story.string_count)) {
        value_set_number(value, held);
    } else if (held < 0) {
        value_set_name(value, story_name(held));
    } else {
        value_set_text(value, held);
    }
}

void story_keep(void* bytes, uint16_t count) {
    story_kept_bytes = bytes, story_kept_count = count;
}

static bool find_flag(Object object) {
    return story_read_object(object) && VALID(WORD_VALUE(story_object.flag) != STORY_NO_VARIABLE,
                                              "no source file spells out its name, so its tables were not made", 0);
}

bool object_flag(Object object) {
    return find_flag(object) && story_read(WORD_VALUE(story_object.flag));
}

void object_set_flag(Object object, bool on) {
    if (find_flag(object)) story_write(WORD_VALUE(story_object.flag), on);
}

int16_t object_property(Object object, uint16_t property) {
    const int16_t otherwise = property & STORY_TEXT_PROPERTY ? (int16_t)NO_TEXT : 0;
    return story_read_object(object) ? story_look_up(WORD_VALUE(story_object.properties), property, otherwise) : 0;
}
