/* The story's interpreter. It shows nothing: its caller does, be that the game or the terminal.
 * Calls switch the data bank. */
#ifndef MSX2KIT_STORY_MACHINE_H
#define MSX2KIT_STORY_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
#include "game/tables/story_tables.h"
extern "C" {
#else
#include "story_tables.h"
#endif

/* ---- story_state.c ---- */

extern StoryHeader story;
extern uint8_t story_state[];
/* A variable has changed since the objects' conditions were last tested. */
extern bool story_is_stale;
/* The game's own, for the story's commands to save. */
extern void* story_kept_bytes;
extern uint16_t story_kept_count;

void story_reset(void);
int16_t story_read(uint16_t variable);
void story_write(uint16_t variable, int16_t value);
char* story_name(uint16_t string);

/* ---- story_machine.c ---- */

/* A run may begin while another waits for an answer, and then ends first. */
typedef struct {
    uint16_t next, object;
    uint8_t level, top, depth, first_depth, first_option, option_end;
    uint8_t times_busy, best_rank;
    uint16_t best, best_count;
    /* Of the last event: */
    uint8_t event, count;
    uint16_t subject; /* its Text, command or function */
    uint16_t strings;
    int16_t* values;
} StoryRun;
extern StoryRun story_now;

extern uint16_t story_option_texts[STORY_MOST_OPTIONS];
/* The index among the run's options of the one that a cancel picks, or 0xFF. */
uint8_t story_cancel_option(void);
/* Dice are thrown from this, which the player's timing stirs. */
extern uint16_t story_chance;
/* Runs up to this level end at their next step. */
extern uint8_t story_stopped_level;

#define STORY_WELL 0
#define STORY_GOES_ROUND 1
#define STORY_TOO_DEEP 2
#define STORY_NO_SUCH_NODE 3
/* Why the last run ended. */
extern uint8_t story_fault;

void story_begin(uint16_t address, StoryRun* outer);
/* Runs up to an event, from STORY_LINE on. All but STORY_END need an answer: a result, or an option's index. */
uint8_t story_step(void);
void story_answer(int16_t answer);
/* Gives the value that the run has left, or 0. */
int16_t story_end(const StoryRun* outer);

uint16_t story_word_at(uint16_t address);
int16_t story_look_up(uint16_t list, uint16_t key, int16_t otherwise);

#ifdef __cplusplus
}
#endif

#endif
