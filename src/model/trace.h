/* One run of a listing, looked at up to one of its steps. Nothing is recorded: to show another step, or the
 * same one after a shape has moved, the listing is run again. */
#ifndef MODEL_TRACE_H
#define MODEL_TRACE_H

#include "render/draw_list.h"

enum { MOST_CODE_LINES = 80 };

typedef struct Listing {
    const char *name;
    const char *const *lines;
    int line_count;
} Listing;

typedef struct Trace {
    /* The caller sets these four. */
    DrawList *drawing;
    int wanted;                /* the step to stop at */
    int variant;               /* which of the scene's listings, modulo their number */
    const carom_ball *meeting; /* two balls just before the collision that is on show, or NULL */

    const Listing *listing;
    int variant_count, step_count;
    int line; /* of the wanted step */
    const char *sentence;
    bool is_step;                      /* the listing shows what the scene's next step will do */
    bool idle;                         /* no balls overlap in that step */
    char values[MOST_CODE_LINES][160]; /* beside each line: its values when it last ran */
    carom_box focus;                   /* what to zoom in on, where the field can be zoomed */
} Trace;

#endif
