/* Only the preview resumes a game, after reloading it: see host/resume.h. */
#ifndef MSX2KIT_GAME_RESUME_H
#define MSX2KIT_GAME_RESUME_H

#include <stdbool.h>

#ifdef __SDCC
#define game_is_resuming() false
#define game_resume() false
#else
bool game_is_resuming(void);
/* Loads the map to resume on, or returns false. */
bool game_resume(void);
#endif

#endif
