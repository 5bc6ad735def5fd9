#include "exercises/hint.h"

static double gap_at(const Input *input, int i, int k) {
    const Argument *a = &input->at[i];
    const Argument *b = &input->at[k];
    return carom_length(carom_subtract(point_at(a, 0), point_at(b, 0))) - a->n[2] - b->n[2];
}

static void solve(Case *c) {
    c->judged = true;
    c->right.n[0] = 0;
    for (int k = 1; k < c->input.count; k++)
        for (int i = 0; i < k; i++) {
            c->judged = c->judged && fabs(gap_at(&c->input, i, k)) > MARGIN_OF_TOUCH;
            c->right.n[0] += gap_at(&c->input, i, k) < 0;
        }
    c->hit = c->right.n[0] > 0;
}

static void describe(const Case *c, Tally *tally) {
    int count = c->input.count;
    int partners[MOST_ARGUMENTS] = {0};
    bool several = false;
    bool distant = false;
    bool concentric = false;
    for (int k = 1; k < count; k++)
        for (int i = 0; i < k; i++)
            if (gap_at(&c->input, i, k) < 0) {
                partners[i]++;
                partners[k]++;
                several = several || partners[i] > 1 || partners[k] > 1;
                distant = distant || k > i + 1;
                concentric =
                    concentric || gap_at(&c->input, i, k) == -c->input.at[i].n[2] - c->input.at[k].n[2];
            }
    double right = c->right.n[0];
    double got = c->got.n[0];
    symptom(tally, _("each pair is counted twice"), got == 2 * right);
    symptom(tally, _("it counts one too many for each circle, as if that met itself, or one past the end"),
            got == right + count);
    symptom(tally, _("each pair is counted twice, and each circle with itself"), got == 2 * right + count);
    symptom(tally, _("it counts too many"), got > right);
    symptom(tally, _("it counts too few"), got < right);
    circumstance(tally, _("there are no circles"), count == 0);
    circumstance(tally, _("the first circle overlaps another"), partners[0] > 0);
    circumstance(tally, _("the last circle overlaps another"), count > 0 && partners[count - 1] > 0);
    circumstance(tally, _("one circle overlaps several"), several);
    circumstance(tally, _("two circles overlap that are not next to each other in the array"), distant);
    circumstance(tally, _("two centres are the same"), concentric);
}

const Exercise pairs_exercise = {
    .listing = &pairs_listing,
    .function = "count_pairs",
    .title = N_("Every pair"),
    .task = N_("Return how many pairs of the circles overlap. There may be from 0 to 24 circles."),
    .unjudged = TOUCH_UNJUDGED,
    .result = RESULT_COUNT,
    .names = {"circles"},
    .takes_array = true,
    .example = {5,
                {{KIND_CIRCLE, 3, {2, 3, 2}},
                 {KIND_CIRCLE, 3, {10, 6, 3}},
                 {KIND_CIRCLE, 3, {14, 8, 2}},
                 {KIND_CIRCLE, 3, {6, 14, 2}},
                 {KIND_CIRCLE, 3, {18, 10, 3}}}},
    /* A huge circle lies beyond each end, so that a loop that goes too far is always wrong. */
    .call = "Circle all[1 + MOST_ARGUMENTS + 1];"
            "for (int i = -1; i <= count; i++)"
            "    all[1 + i] = i >= 0 && i < count ? CIRCLE(in[i]) : (Circle){.radius = 1000};"
            "out[0] = count_pairs(all + 1, count);",
    .solve = solve,
    .describe = describe};
