/* The twin of scroll_step.s. */
#include "scroll_plan.h"

const ScrollStep* scroll_step;

void scroll_move(int8_t right, int8_t down) {
    scroll_x += right;
    scroll_y += down;
    if (map_wraps) {
        scroll_x = (scroll_x + map_width) % map_width;
        scroll_y = (scroll_y + map_height) % map_height;
    }
    if (scroll_pace == SCROLL_JUMPS) {
        scroll_jump(scroll_x, scroll_y);
        return;
    }
    scroll_right = right;
    scroll_down = down;
    scroll_line += down;
    scroll_shift += right;
    if (scroll_shift < TILE_SIZE) return;
    scroll_shift %= TILE_SIZE;
    scroll_page ^= 1;
    scroll_flips = true;
    scroll_knows_cells = false;
    scroll_column = scroll_x >> 4;
}

void scroll_find_first_row(void) {
    map_at_row = (scroll_y + (uint8_t)(scroll_area.y - scroll_line)) >> 4;
}

void scroll_begin_plan(void) {
    /* One set is planned while one waits and one is run. */
    static ScrollCommand edges[3][MOST_EDGE_COMMANDS];
    static int turn;
    turn = (turn + 1) % 3;
    scroll_plan.edges = scroll_plan.edges_end = scroll_queue = (uint8_t*)edges[turn];
    scroll_plan.slack = 0;
}

static void clear_piece(void) {
    const int y = (scroll_shift - FIRST_CLEARING) * CLEARED_ROWS;
    if (y < 0 || y >= 256) return;
    *(ScrollCommand*)scroll_queue =
        (ScrollCommand){0, 0, 0, 0, y, scroll_area.page, TILE_SIZE, CLEARED_ROWS, VDP_FILL_BYTES, TIME_TO_CLEAR};
    scroll_queue += sizeof(ScrollCommand);
}

bool scroll_queue_step(void) {
    scroll_step = (scroll_right > 0 ? scroll_steps_right : scroll_steps_left) + scroll_shift;
    scroll_area = (ScrollArea){.y = scroll_line - (scroll_down < 0 ? scroll_down : 0),
                               .height = VIEW_HEIGHT - (scroll_down < 0 ? -scroll_down : scroll_down),
                               .source_page = scroll_page ^ 1,
                               .page = scroll_page};
    if (!scroll_flips || scroll_right < 0) scroll_queue_tall(&scroll_step->blank);
    if (!scroll_flips) {
        scroll_queue_tall(&scroll_step->restore);
        scroll_area.page = scroll_page ^ 1;
        scroll_area.source_page = scroll_page;
    }
    scroll_plan.edges_end = scroll_queue;
    scroll_queue = scroll_work_head;
    if (scroll_hurries) return false;
    scroll_converted = scroll_shift;
    if (scroll_step->column != NO_COLUMN) return false;
    if (scroll_queue > buffer_ring + BUFFER_SIZE - ROOM_FOR_A_STRIP) scroll_make_room();
    if (scroll_right < 0) clear_piece();
    scroll_queue_tall(&scroll_step->strip);
    scroll_work_head = scroll_queue;
    return true;
}

void scroll_end_plan(void) {
    scroll_plan.adjust = scroll_shift ^ 8;
    scroll_plan.line = scroll_line;
    scroll_plan.page = scroll_page ? 0x3F : 0x1F;
    scroll_plan.attributes = scroll_sprites.attributes;
    scroll_plan.patterns = scroll_sprites.patterns;
    scroll_plan.sprites_from = scroll_sprites.top > 14 ? scroll_sprites.top - 14 : 0;
    scroll_plan.sprites_to = scroll_sprites.bottom + 3;
    scroll_plan.work_end = scroll_held_back ? scroll_held_back : scroll_work_head;
    scroll_held_back = 0;
}
