#include "exercises/hint.h"

static void describe(const Case *c, Tally *tally) {
    const double *circle = c->input.at[0].n;
    const double *box = c->input.at[1].n;
    int axes_outside =
        (circle[0] < box[0] || circle[0] > box[2]) + (circle[1] < box[1] || circle[1] > box[3]);
    circumstance(tally, _("the circle's centre is off a corner of the box"), axes_outside == 2);
    circumstance(tally, _("the circle's centre is beside a side of the box"), axes_outside == 1);
    circumstance(tally, _("the circle's centre is inside the box"), axes_outside == 0);
    circumstance(tally, _("the circle's centre is outside the box"), axes_outside > 0);
    note_places(tally, &c->input.at[0], &c->input.at[1]);
}

const Exercise circle_box_exercise = {
    .listing = &circle_box_listing,
    .function = "circle_hits_box",
    .title = N_("A circle and a box"),
    .task = N_("Return true if the circle and the box overlap. y points down, so top is less than bottom. If "
               "they only touch, either answer will do."),
    .unjudged = TOUCH_UNJUDGED,
    .result = RESULT_TRUTH,
    .names = {"c", "b"},
    .example = {2, {{KIND_CIRCLE, 3, {1, 8, 4}}, {KIND_BOX, 4, {9, 5, 17, 11}}}},
    .call = "out[0] = circle_hits_box(CIRCLE(in[0]), BOX(in[1])) != 0;",
    .solve = solve_overlap,
    .describe = describe};
