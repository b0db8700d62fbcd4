/* Finds where the screen's own pixels are while windows cover them. */
#include "drawn.h"
#include "windows.h"

static Visit visitor;

static bool share_box(Patch* shared, const Patch* patch, const Box* box) {
    static Patch covered;
    covered.left = box->x, covered.right = box->x + (uint8_t)box->width - 1;
    covered.top = box->y, covered.bottom = box->y + box->height - 1;
    return patch_share(shared, patch, &covered);
}

static void visit_kept(const Patch* patch, const WindowState* window) {
    static KeptPart kept;
    static Patch part;
    static Layer layer;
    for (uint8_t number = 0; windows_find_kept(window, number, &kept); ++number) {
        if (!share_box(&part, patch, &kept.box)) continue;
        layer.x = kept.x - kept.box.x;
        layer.line = (uint8_t)kept.row - kept.box.y;
        layer.page = kept.row >> 8;
        visitor(&part, &layer);
    }
}

/* The lowest window over a pixel has kept it. Those above have kept that window's. */
static void visit_from(const Patch* patch, const WindowState* window) {
    Patch shared, rest;
    for (; window != windows + screen_windows; ++window) {
        if (!share_box(&shared, patch, &window->box)) continue;
        for (uint8_t side = 0; side != PATCH_SIDES; ++side)
            if (patch_beside(&rest, patch, &shared, side)) visit_from(&rest, window + 1);
        visit_kept(&shared, window);
        return;
    }
    visitor(patch, &drawn_screen);
}

void drawn_visit(const Patch* patch, Visit visit) {
    visitor = visit;
    visit_from(patch, windows);
}
