#include "listings/tracing.h"

#define BOX(box) ((carom_box){{(box).min[0], (box).min[1]}, {(box).max[0], (box).max[1]}})
#define band(wall, axis) mark_band(BOX(wall), axis)
#define ghosts(box, move, first, second)                                                                     \
    (mark_ghost(BOX(box), move, first, COLOR_AMBER), mark_ghost(BOX(box), move, second, COLOR_MUTED))

/* Everywhere that the wall reaches on one axis. */
static void mark_band(carom_box wall, int axis) {
    carom_box band = tracing->drawing->visible;
    band = axis ? (carom_box){{band.min.x, wall.min.y}, {band.max.x, wall.max.y}}
                : (carom_box){{wall.min.x, band.min.y}, {wall.max.x, band.max.y}};
    draw_box(tracing->drawing, band, tinted(COLOR_AMBER));
}

static void mark_ghost(carom_box box, const double move[2], double time, Color color) {
    carom_vector by = {move[0] * time, move[1] * time};
    if (isfinite(time))
        draw_box(tracing->drawing, (carom_box){carom_add(box.min, by), carom_add(box.max, by)},
                 tinted(color));
}

#define SAY_NEAR_FAR _("On this axis: how far it must go to reach the wall, and to be past it.")
#define SAY_BESIDE _("It does not move on this axis and is beside the wall, so it cannot hit.")
#define SAY_IN_LINE                                                                                          \
    _("It does not move on this axis and is in line with the wall, so the other axis decides.")
#define SAY_ENTRY_EXIT _("The same as shares of the move: when it enters, and when it leaves.")
#define SAY_BOTH_AXES _("It is inside only after the last entry and before the first exit.")
#define SAY_STOPS _("It enters before it leaves, so it stops at that share of the move.")
#define SAY_WHOLE_MOVE _("It is never inside on both axes at once, so it makes the whole move.")

#include "traced/swept_aabb.inc"

void explain_swept_box(Trace *trace, carom_box box, carom_vector move, carom_box wall) {
    begin_trace(trace, &swept_aabb_listing);
    draw_box(trace->drawing, box, outline(COLOR_TEXT));
    draw_box(trace->drawing, wall, outline(COLOR_TEXT));
    draw_arrow(trace->drawing, box_center(box), carom_add(box_center(box), move), COLOR_TEXT);
    swept_aabb((Box){{box.min.x, box.min.y}, {box.max.x, box.max.y}}, (double[]){move.x, move.y},
               (Box){{wall.min.x, wall.min.y}, {wall.max.x, wall.max.y}});
}
