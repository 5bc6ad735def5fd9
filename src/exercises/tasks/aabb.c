#include "exercises/hint.h"

static bool has_corner_in(const Argument *box, const Argument *other) {
    const carom_shape shapes[] = {shape_of(box), shape_of(other)};
    bool inside = false;
    for (int i = 0; i < shapes[0].count; i++)
        inside = inside || carom_shape_contains(&shapes[1], shapes[0].corners[i].point);
    return inside;
}

static void describe(const Case *c, Tally *tally) {
    const Argument *a = &c->input.at[0];
    const Argument *b = &c->input.at[1];
    bool in_line = false;
    for (int i = 0; i < 4; i++)
        in_line = in_line || a->n[i] == b->n[i];
    circumstance(tally, _("the boxes make a cross, with no corner of either inside the other"),
                 c->hit && !has_corner_in(a, b) && !has_corner_in(b, a));
    circumstance(tally, _("no corner of a is inside b"), c->hit && !has_corner_in(a, b));
    circumstance(tally, _("no corner of b is inside a"), c->hit && !has_corner_in(b, a));
    circumstance(tally, _("the boxes have the same left, top, right or bottom"), in_line);
    note_places(tally, a, b);
}

const Exercise aabb_exercise = {.listing = &aabb_listing,
                                .function = "boxes_hit",
                                .title = N_("Two boxes"),
                                .task = N_("Return true if the two boxes overlap. y points down, so top is "
                                           "less than bottom. If they only touch, either answer will do."),
                                .unjudged = TOUCH_UNJUDGED,
                                .result = RESULT_TRUTH,
                                .names = {"a", "b"},
                                .example = {2, {{KIND_BOX, 4, {0, 3, 8, 6}}, {KIND_BOX, 4, {11, 4, 15, 13}}}},
                                .call = "out[0] = boxes_hit(BOX(in[0]), BOX(in[1])) != 0;",
                                .solve = solve_overlap,
                                .describe = describe};
