/* The twin of picture_rows.s. */
#include "picture_rows.h"

#include "vdp.h"

RowsJob picture_rows_job;
#define job picture_rows_job

static uint8_t read_byte(uint8_t x, uint8_t line, uint8_t page) {
    vdp_set(14, page << 1 | line >> 7);
    hw_interrupts_off();
    hw_out(VDP_CONTROL, (uint8_t)(line << 7 | x >> 1));
    hw_out(VDP_CONTROL, line >> 1 & 0x3F);
    hw_interrupts_on();
    return hw_in(VDP_DATA);
}

static void merge(uint8_t x, uint8_t keep, uint8_t bits) {
    const uint8_t kept = read_byte(x, job.line, job.page) & keep;
    vdp_write_at(x / 2, job.page << 8 | job.line);
    hw_out(VDP_DATA, kept | bits);
}

static void draw_run(const PictureRun* run) {
    const uint8_t* bytes = (const uint8_t*)(run + 1) - run->first / 2;
    const int first = run->first > job.left ? run->first : job.left;
    const int last = run->last < job.right ? run->last : job.right;
    for (int at = first; at <= last; ++at) {
        const uint8_t x = at + job.shift;
        if (job.way == ROWS_WHOLE) {
            const uint8_t color = at % 2 ? bytes[at / 2] & 15 : bytes[at / 2] >> 4;
            merge(x, x % 2 ? 0xF0 : 0x0F, x % 2 ? color : color << 4);
        } else if (at % 8 == job.column) {
            const uint8_t byte =
                job.way == ROWS_MESH ? bytes[at / 2] : read_byte(x, job.line + job.back_lines, job.back_page);
            merge(x, job.keep, job.scratch[byte & job.take]);
        }
    }
}

static const uint8_t* skip_rows(const uint8_t* row, int count) {
    for (; count; --count) row += 1 + WORD_VALUE(((const PictureRow*)row)->to_next);
    return row;
}

void picture_rows_draw(const uint8_t* band) {
    const int stride = job.way == ROWS_WHOLE ? 1 : 2;
    for (const uint8_t* row = skip_rows(band, job.skip);; row = skip_rows(row, stride)) {
        const PictureRun* run = (const PictureRun*)(row + sizeof(PictureRow));
        for (int left = ((const PictureRow*)row)->run_count; left; --left) {
            draw_run(run);
            run = (const PictureRun*)((const uint8_t*)(run + 1) + run->last / 2 - run->first / 2 + 1);
        }
        job.line += stride;
        if (!--job.count) return;
    }
}
