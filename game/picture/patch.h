/* Rectangles of the screen, and the places in VRAM that hold them. */
#ifndef MSX2KIT_PATCH_H
#define MSX2KIT_PATCH_H

#include <stdbool.h>
#include <stdint.h>

/* Its last column and line belong to it, so it is never empty. */
typedef struct {
    uint8_t left, top, right, bottom;
} Patch;

/* The screen, or a copy of part of it: what to add to x and y. Each wraps at 256. */
typedef struct {
    uint8_t x, line, page;
} Layer;

/* False if they share nothing. */
bool patch_share(Patch* shared, const Patch* one, const Patch* other);

/* What is left of a patch beside a part of it, on one of four sides. False if nothing is. */
#define PATCH_SIDES 4
bool patch_beside(Patch* rest, const Patch* whole, const Patch* part, uint8_t side);

/* The command engine finishes in its own time. */
void patch_copy(const Patch* patch, const Layer* from, const Layer* to);

#endif
