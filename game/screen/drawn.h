/* The pictures that picture_draw has put on the screen. What they cover is kept in the page that is not shown, at the
 * same place. They lie beneath any open window. */
#ifndef MSX2KIT_DRAWN_H
#define MSX2KIT_DRAWN_H

#include "paint.h"

/* The picture that the call under way is about. */
extern Placed drawn_subject;
extern Layer drawn_screen;

/* Each sets the subject, or returns false if there is nothing to do. */
/* Puts it in front of the others, but does not draw it. */
bool drawn_add(uint8_t picture, int16_t x, int16_t y);
/* Takes it from among them, but does not erase it. */
bool drawn_remove(uint8_t picture, int16_t x, int16_t y);

void drawn_paint_subject(void);
void drawn_erase_subject(void);

/* A hook: whether any lies over the 16x16 pixels that end here. */
bool drawn_covers(uint8_t x, uint8_t y);

/* beneath.c. Visits the parts of a patch, each with where it is: on drawn_screen, or among what a window has kept. */
typedef void (*Visit)(const Patch* part, const Layer* layer);
void drawn_visit(const Patch* patch, Visit visit);
/* The same for the subject's patch, while drawn_source has that part as it is without the subject. */
void drawn_visit_without_subject(Visit visit);
extern const Layer* drawn_source;

#endif
