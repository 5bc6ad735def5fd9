#include "listings/tracing.h"

static const char *gap_or_not(bool gap) {
    return gap ? _("There is a gap on this side, and one gap is enough: no hit.")
               : _("No gap on this side, so it goes on to the next.");
}

static void edges(int axis, double first, double second) {
    carom_vector far = tracing->drawing->visible.max;
    for (int i = 0; i < 2; i++) {
        double at = i ? second : first;
        mark_line(axis ? carom_xy(0, at) : carom_xy(at, 0), axis ? carom_xy(far.x, at) : carom_xy(at, far.y));
    }
}

#define BOX(box) ((carom_box){{(box).left, (box).top}, {(box).right, (box).bottom}})
#define shared(a, b) draw_box(tracing->drawing, carom_boxes_intersection(BOX(a), BOX(b)), tinted(COLOR_AMBER))

#define SAY_NO_GAP _("No side has a gap, so the boxes hit.")

#include "traced/aabb.inc"

void explain_boxes(Trace *trace, carom_box a, carom_box b) {
    begin_trace(trace, &aabb_listing);
    draw_label(trace->drawing, box_center(a), SIDE_CENTER, COLOR_TEXT, "a");
    draw_label(trace->drawing, box_center(b), SIDE_CENTER, COLOR_TEXT, "b");
    boxes_hit((Box){a.min.x, a.min.y, a.max.x, a.max.y}, (Box){b.min.x, b.min.y, b.max.x, b.max.y});
}
