/* What scroll_engine_twin.c and bar_engine_twin.c share, as their assembly does through scroll_feeder.inc. */
#ifndef MSX2KIT_SCROLL_ENGINE_TWIN_H
#define MSX2KIT_SCROLL_ENGINE_TWIN_H

#include "scroll_engine.h"

enum { LINE_INTERRUPT_OFF = 0x06, LINE_INTERRUPT_ON = 0x16 };

typedef struct {
    ScrollFrame frame, shown;
    const uint8_t *edge, *work, *work_end;
    const uint8_t* last_work; /* the ring's command that was started last; null if another has been since */
    ScrollRun run;
    int now, blank_left;
} Feeder;
extern Feeder feeder;

/* Whether the frame being prepared may be shown, once the engine is idle. */
bool feeder_is_ready(void);
void feeder_promote(void);
/* Starts a command, moves `next` past it, and returns its lines. */
int feeder_send_command(const uint8_t** next);
void feeder_feed(void); /* with S#2 selected */
void feeder_wake(int line);
void feeder_send_palette(const uint8_t* entries);
void feeder_after_stall(void);

/* In place of the plain engine's, while frame_has_bar. */
void bar_engine_reset(void);
uint8_t bar_on_blank(void);
bool bar_on_line(void); /* true if it was the split */
void bar_after_stall(void);
void bar_set_split(void);
void bar_send_adjust(void); /* if it is due; with S#2 selected */
bool bar_has_adjust_left(void);

#endif
