/* The V9938 in SCREEN 5. These calls are for the main program, not for an interrupt handler, and leave interrupts on.
 * Between calls R#15 is 0. VRAM is 1,024 rows of 128 bytes: page p starts at row 256p. */
#ifndef MSX2KIT_VDP_H
#define MSX2KIT_VDP_H

#include "hardware.h"

#define VDP_ROW_BYTES 128
#define VDP_PALETTE_BYTES 32

/* R#1, with the frame interrupt and 16x16 sprites. */
#define VDP_DISPLAY_OFF 0x22
#define VDP_DISPLAY_ON 0x62

/* R#8. Colour 0 is solid. */
#define VDP_SPRITES_ON 0x28
#define VDP_SPRITES_OFF 0x2A

/* R#46. */
#define VDP_COPY_BYTES 0xD0  /* HMMM */
#define VDP_FILL_BYTES 0xC0  /* HMMV */
#define VDP_COPY_PIXELS 0x90 /* LMMM */
#define VDP_FILL_PIXELS 0x80 /* LMMV */

/* R#32 to R#46. */
typedef struct {
    uint16_t source_x, source_y;
    uint16_t x, y;
    uint16_t width, height;
    uint8_t color, argument, operation;
} VdpCommand;

void vdp_set(uint8_t number, uint8_t value);
uint8_t vdp_status(uint8_t number);

/* Makes VDP_DATA write from a byte of a row on. */
void vdp_write_at(uint8_t byte, uint16_t row);

/* Waits for the command before, and starts this one. */
void vdp_run(const VdpCommand* command);
void vdp_wait(void);

/* Two bytes an entry, as the chip takes them. */
void vdp_set_palette(const uint8_t* entries);

/* Turns the display off, then sets up SCREEN 5 with 192 lines and the frame interrupt: page 0, no scroll, border
 * colour 0 and sprites off. The sprite tables are left to the caller. */
void vdp_start_screen(void);
/* Shows the picture, or only the border colour. */
void vdp_display(bool on);

#endif
