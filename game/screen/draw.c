#include "draw.h"

#include <string.h>

#define BYTES_TO_PIXELS (VDP_COPY_BYTES - VDP_COPY_PIXELS) /* of a fill too */

VdpCommand draw_command;

static uint16_t below(uint16_t row, uint8_t rows) {
    return (row & 0xFF00) | (uint8_t)(row + rows);
}

static void run_in_parts(void) {
    static VdpCommand part;
    memcpy(&part, &draw_command, sizeof part);
    for (uint8_t left = (uint8_t)part.height, rows = 0; left; left -= rows) {
        const uint8_t lowest = (uint8_t)part.y > (uint8_t)part.source_y ? (uint8_t)part.y : (uint8_t)part.source_y;
        part.height = rows = left < 256 - lowest ? left : (uint8_t)(256 - lowest);
        vdp_run(&part);
        part.y = below(part.y, rows);
        part.source_y = below(part.source_y, rows);
    }
}

void draw_run(void) {
    const uint8_t lowest = -(uint8_t)draw_command.height;
    screen_has_drawn = true;
    if ((uint8_t)draw_command.y <= lowest && (uint8_t)draw_command.source_y <= lowest) {
        vdp_run(&draw_command);
    } else {
        run_in_parts();
    }
}

static void run_column(void) {
    const uint16_t width = draw_command.width;
    draw_command.width = 1;
    draw_command.operation -= BYTES_TO_PIXELS;
    draw_run();
    draw_command.operation += BYTES_TO_PIXELS;
    draw_command.width = width - 1;
}

/* The long command comes last, so that the Z80 can go on meanwhile. */
void draw_exactly(void) {
    if (draw_command.x & 1) {
        run_column();
        ++draw_command.x;
        ++draw_command.source_x;
    }
    if (draw_command.width & 1) {
        draw_command.x += draw_command.width - 1;
        draw_command.source_x += draw_command.width - 1;
        run_column();
        draw_command.x -= draw_command.width;
        draw_command.source_x -= draw_command.width;
    }
    if (draw_command.width) draw_run();
}

void draw_aim(const Box* box) {
    draw_command.x = (uint8_t)(box->x + screen_surface.x);
    draw_command.y = screen_surface.page << 8 | (uint8_t)(box->y + screen_surface.line);
    draw_command.width = box->width;
    draw_command.height = box->height;
}

void draw_box(const Box* box, uint8_t color) {
    static Box shown;
    draw_command.color = color << 4 | color;
    memcpy(&shown, box, sizeof shown);
    if (shown.x >= screen_surface.width || shown.y >= SCREEN_HEIGHT || !shown.width || !shown.height) return;
    if (shown.width > screen_surface.width - shown.x) shown.width = screen_surface.width - shown.x;
    if (shown.height > (uint8_t)(SCREEN_HEIGHT - shown.y)) shown.height = SCREEN_HEIGHT - shown.y;
    draw_aim(&shown);
    draw_command.source_x = draw_command.source_y = 0;
    draw_command.operation = VDP_FILL_BYTES;
    draw_exactly();
}
