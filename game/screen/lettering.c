/* Letters on the screen. */
#include "buffer.h"
#include "draw.h"
#include "text.h"

_Static_assert(TEXT_SCRATCH_SIZE <= BUFFER_SIZE, "text's table fits in the buffer");

/* Of the 64 lines that are out of view, text takes the aligned 16 that hold this one. A status bar has the first 20. */
#define STAGE_LINE 48

uint8_t lettering_first, lettering_count;
bool lettering_merges;

static void draw_at_pen(void) {
    text_pen.manner = lettering_merges ? TEXT_MERGES : 0;
    if ((uint8_t)((text_pen.line & 0x7F) + text_font.height + 1) & 0x80) text_pen.manner |= TEXT_CAREFUL;
    text_pen.scratch = buffer_borrow();
    vdp_wait();
    if (lettering_count) text_draw(lettering_first, lettering_count);
    buffer_give_back();
    screen_has_drawn = true;
}

void lettering_draw(uint8_t x, uint8_t y) {
    text_pen.x = x + screen_surface.x;
    text_pen.line = y + screen_surface.line;
    text_pen.page = screen_surface.page;
    draw_at_pen();
}

/* It is put together out of view, so that what is printed over itself does not flicker. */
void lettering_replace(const Box* box) {
    static VdpCommand clear;
    draw_aim(box);
    text_pen.x = draw_command.source_x = (uint8_t)draw_command.x & 1;
    text_pen.line = (screen_surface.line + SCREEN_HEIGHT + STAGE_LINE) & 0xF0;
    text_pen.page = screen_is_plain() ? 1 : screen_surface.page;
    clear.y = draw_command.source_y = text_pen.page << 8 | text_pen.line;
    /* Letters may go on past the side of the screen. */
    clear.width = box->x + box->width == SCREEN_WIDTH ? SCREEN_WIDTH : box->width + 2;
    clear.height = text_font.height;
    clear.color = text_pen.paper;
    clear.operation = VDP_FILL_BYTES;
    vdp_run(&clear);
    lettering_merges = false;
    draw_at_pen();
    draw_command.operation = VDP_COPY_BYTES;
    draw_exactly();
}
