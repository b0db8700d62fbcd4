/* Draws a picture, but for its transparent pixels. The scroller must be stopped. */
#ifndef MSX2KIT_PAINT_H
#define MSX2KIT_PAINT_H

#include "fade_tables.h"
#include "patch.h"
#include "picture_tables.h"

/* The picture that paint_find last found. */
extern WorldPicture paint_picture;
extern FadeHeader paint_header;
/* False if the number names none. */
bool paint_find(uint8_t picture);

typedef struct {
    Patch patch;  /* what is on the screen of it */
    uint8_t x, y; /* of its corner, modulo 256 */
    Far bands;
    uint8_t picture;
} Placed;

/* These draw what a patch has of it. */
void paint_whole(const Placed* placed, const Patch* patch, const Layer* layer);
void paint_mesh(const Placed* placed, const Patch* patch, const Layer* layer);

/* The pixels that paint_mesh draws: every eighth of every other row, from here in the picture. */
extern uint8_t paint_mesh_x, paint_mesh_y;
/* Each shows the shade that this has for its colour; or if paint_mesh_from is not null, what that layer has there. */
extern uint8_t paint_shades[FADE_COLORS];
extern const Layer* paint_mesh_from;

#endif
