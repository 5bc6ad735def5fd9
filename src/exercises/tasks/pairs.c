#include "exercises/exercise.h"

static double gap_at(const Input *input, int i, int k) {
    const Argument *a = &input->at[i];
    const Argument *b = &input->at[k];
    return carom_length(carom_subtract(point_at(a, 0), point_at(b, 0))) - a->n[2] - b->n[2];
}

static void solve(Case *c) {
    c->judged = true;
    c->right.n[0] = c->slack = 0;
    for (int k = 1; k < c->input.count; k++)
        for (int i = 0; i < k; i++) {
            c->judged = c->judged && fabs(gap_at(&c->input, i, k)) > MARGIN_OF_TOUCH;
            c->right.n[0] += gap_at(&c->input, i, k) < 0;
        }
    c->hit = c->right.n[0] > 0;
}

static const char *fault(const Case *c) {
    return c->got.n[0] > c->right.n[0] ? _("Yours counts too many.") : _("Yours counts too few.");
}

const Exercise pairs_exercise = {
    .listing = &pairs_listing,
    .function = "count_pairs",
    .title = N_("Every pair"),
    .task = N_("Return how many pairs of the circles overlap. There may be from 0 to 24 circles."),
    .unjudged = TOUCH_UNJUDGED,
    .result = RESULT_COUNT,
    .names = {"circles", "count"},
    .takes_array = true,
    .example = {5,
                {{KIND_CIRCLE, 3, {2, 3, 2}},
                 {KIND_CIRCLE, 3, {10, 6, 3}},
                 {KIND_CIRCLE, 3, {14, 8, 2}},
                 {KIND_CIRCLE, 3, {6, 14, 2}},
                 {KIND_CIRCLE, 3, {18, 10, 3}}}},
    .own_types = true,
    /* A huge circle lies beyond each end, so that a loop that goes too far is always wrong. */
    .fills = {"for (carom_it[-1].radius = 1000; carom_left() > 1; carom_it++)"
              "    carom_it->x = carom_next(), carom_it->y = carom_next(), carom_it->radius = carom_next();"
              "carom_it->radius = 1000;"},
    .solve = solve,
    .fault = fault};
