#include "exercises/hint.h"

static void describe(const Case *c, Tally *tally) {
    const Argument *a = &c->input.at[0];
    const Argument *b = &c->input.at[1];
    carom_vector line = carom_subtract(point_at(b, 0), point_at(a, 0));
    double radii = a->n[2] + b->n[2];
    circumstance(tally, _("the circles are apart, but the squares around them meet"),
                 !c->hit && fmax(fabs(line.x), fabs(line.y)) <= radii);
    circumstance(tally, _("neither centre is inside the other circle"),
                 c->hit && carom_length(line) >= fmax(a->n[2], b->n[2]));
    circumstance(tally, _("the centres differ in both x and y"), line.x != 0 && line.y != 0);
    note_places(tally, a, b);
}

const Exercise circles_exercise = {
    .listing = &circles_listing,
    .function = "circles_hit",
    .title = N_("Two circles"),
    .task = N_("Return true if the two circles overlap. If they only touch, either answer will do."),
    .unjudged = TOUCH_UNJUDGED,
    .result = RESULT_TRUTH,
    .names = {"a", "b"},
    .example = {2, {{KIND_CIRCLE, 3, {3, 4, 2}}, {KIND_CIRCLE, 3, {12, 8, 4}}}},
    .call = "out[0] = circles_hit(CIRCLE(in[0]), CIRCLE(in[1])) != 0;",
    .solve = solve_overlap,
    .describe = describe};
