#include "patch.h"

#include <string.h>

#include "vdp.h"

bool patch_share(Patch* shared, const Patch* one, const Patch* other) {
    static Patch a, b;
    memcpy(&a, one, sizeof a);
    memcpy(&b, other, sizeof b);
    if (a.left < b.left) a.left = b.left;
    if (a.top < b.top) a.top = b.top;
    if (a.right > b.right) a.right = b.right;
    if (a.bottom > b.bottom) a.bottom = b.bottom;
    memcpy(shared, &a, sizeof a);
    return a.left <= a.right && a.top <= a.bottom;
}

bool patch_beside(Patch* rest, const Patch* whole, const Patch* part, uint8_t side) {
    static Patch outer, inner;
    memcpy(&outer, whole, sizeof outer);
    memcpy(&inner, part, sizeof inner);
    bool is_left = false;
    if (side == 0) {
        is_left = outer.top != inner.top, outer.bottom = inner.top - 1;
    } else if (side == 1) {
        is_left = outer.bottom != inner.bottom, outer.top = inner.bottom + 1;
    } else {
        outer.top = inner.top, outer.bottom = inner.bottom;
        if (side == 2) {
            is_left = outer.left != inner.left, outer.right = inner.left - 1;
        } else {
            is_left = outer.right != inner.right, outer.left = inner.right + 1;
        }
    }
    memcpy(rest, &outer, sizeof outer);
    return is_left;
}

static Patch copied;
static Layer source, target;

/* In parts, where either layer wraps. */
static void copy_columns(uint8_t left, uint16_t width, uint8_t operation) {
    static VdpCommand command;
    if (!width) return;
    command.source_x = (uint8_t)(left + source.x);
    command.x = (uint8_t)(left + target.x);
    command.width = width;
    command.operation = operation;
    for (uint8_t y = copied.top;; ++y) {
        const uint8_t from = y + source.line, to = y + target.line;
        uint8_t more = ~(from > to ? from : to);
        if (more > (uint8_t)(copied.bottom - y)) more = copied.bottom - y;
        command.source_y = source.page << 8 | from;
        command.y = target.page << 8 | to;
        command.height = more + 1;
        vdp_run(&command);
        y += more;
        if (y == copied.bottom) return;
    }
}

void patch_copy(const Patch* patch, const Layer* from, const Layer* to) {
    memcpy(&copied, patch, sizeof copied);
    memcpy(&source, from, sizeof source);
    memcpy(&target, to, sizeof target);
    const uint16_t width = copied.right - copied.left + 1;
    if ((source.x ^ target.x) & 1) {
        copy_columns(copied.left, width, VDP_COPY_PIXELS);
        return;
    }
    const uint8_t odd_start = (copied.left + source.x) & 1;
    copy_columns(copied.left, odd_start, VDP_COPY_PIXELS);
    copy_columns(copied.right, (width - odd_start) & 1, VDP_COPY_PIXELS);
    copy_columns(copied.left + odd_start, (width - odd_start) & ~1, VDP_COPY_BYTES);
}
