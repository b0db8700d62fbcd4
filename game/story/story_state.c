/* The story's variables. */
#include <string.h>

#include "directory.h"
#include "hardware.h"
#include "story_hooks.h"
#include "story_machine.h"

StoryHeader story;
bool story_is_stale;
void* story_kept_bytes;
uint16_t story_kept_count;

void story_reset(void) {
    memset(story_state, 0, WORD_VALUE(story.size));
    if (story.initial.bank) memcpy(story_state, hw_reach(&story.initial), WORD_VALUE(story.saved_size));
    story_is_stale = true;
}

void story_start(void) {
    if (!directory.world.bank) return;
    const Far* header = &((const WorldTable*)hw_reach(&directory.world))->story;
    if (!header->bank) return;
    memcpy(&story, hw_reach(header), sizeof story);
    story_reset();
}

static uint8_t* place_of(uint16_t variable) {
    if (variable < STORY_BIT) return story_state + 2 * variable;
    return story_state + 2 * WORD_VALUE(story.word_count) + (uint16_t)(variable - STORY_BIT) / 8;
}

int16_t story_read(uint16_t variable) {
    const uint8_t* place = place_of(variable);
    return variable < STORY_BIT ? (int16_t)WORD_VALUE(*(const Word*)place) : *place >> (variable & 7) & 1;
}

char* story_name(uint16_t string) {
    return (char*)story_state + WORD_VALUE(story.names_at) + (uint16_t)(string - STORY_NAME) * STORY_NAME_SIZE;
}

void story_write(uint16_t variable, int16_t value) {
    if (variable >= STORY_BIT) value = value != 0;
    if (story_read(variable) == value) return;
    story_is_stale = true;
    uint8_t* place = place_of(variable);
    if (variable >= STORY_BIT) {
        *place ^= 1 << (variable & 7);
        return;
    }
    if (variable < WORD_VALUE(story.name_count) && value < 0) {
        memcpy(story_name(STORY_NAME + variable), story_name(value), STORY_NAME_SIZE);
        value = (int16_t)(STORY_NAME + variable);
    }
    place[0] = (uint8_t)value;
    place[1] = (uint16_t)value >> 8;
}
