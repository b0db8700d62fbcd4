/* Letters on the screen. */
#include "buffer.h"
#include "draw.h"
#include "text.h"

_Static_assert(TEXT_SCRATCH_SIZE <= BUFFER_SIZE, "text's table fits in the buffer");

/* Of the 64 lines that are out of view, text takes the aligned 16 that hold this one. A status bar has the first 20. */
#define STAGE_LINE 48

/* So much of the stage can be cleared while a line is being read. */
#define EARLY_WIDTH 64

uint8_t lettering_first, lettering_count, lettering_ground;

static VdpCommand clear; /* its width is what is clear now */

static void draw_at_pen(void) {
    text_pen.scratch = buffer_borrow();
    vdp_wait();
    if (lettering_count) text_draw(lettering_first, lettering_count);
    buffer_give_back();
}

static uint8_t manner_on_paper(void) {
    return (uint8_t)((text_pen.line & 0x7F) + text_font.height) & 0x80 ? TEXT_CAREFUL : TEXT_QUICK;
}

void lettering_draw(uint8_t x, uint8_t y) {
    text_pen.x = x + screen_surface.x;
    text_pen.line = y + screen_surface.line;
    text_pen.page = screen_surface.page;
    text_pen.manner = lettering_ground == ON_ANYTHING ? TEXT_MERGES : manner_on_paper();
    text_pen.first_manner = lettering_ground == ON_PAPER && text_pen.x & 1 ? TEXT_MERGES : text_pen.manner;
    screen_has_drawn = true;
    draw_at_pen();
}

static void clear_stage(void) {
    text_pen.line = (uint8_t)(screen_surface.line + SCREEN_HEIGHT + STAGE_LINE) & 0xF0;
    text_pen.page = screen_is_plain() ? 1 : screen_surface.page;
    clear.y = text_pen.page << 8 | text_pen.line;
    clear.height = text_font.height;
    clear.color = text_pen.paper;
    clear.operation = VDP_FILL_BYTES;
    vdp_run(&clear);
}

void lettering_begin_line(void) {
    clear.width = EARLY_WIDTH;
    clear_stage();
}

/* It is put together out of view, so that what is printed over itself does not flicker. */
void lettering_replace(const Box* box) {
    draw_aim(box);
    /* Letters may go on past the side of the screen. */
    const uint16_t width = (uint8_t)(draw_command.x + draw_command.width) ? draw_command.width + 2 : SCREEN_WIDTH;
    if (width > clear.width) {
        clear.width = width;
        clear_stage();
    }
    clear.width = 0;
    draw_command.source_x = text_pen.x = (uint8_t)draw_command.x & 1;
    draw_command.source_y = clear.y;
    draw_command.operation = VDP_COPY_BYTES;
    text_pen.first_manner = text_pen.manner = TEXT_QUICK;
    draw_at_pen();
    draw_exactly();
}
