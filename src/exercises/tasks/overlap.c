/* The three tests of whether two shapes overlap. */
#include "exercises/exercise.h"

static void solve(Case *c) {
    double gap = gap_between(&c->input.at[0], &c->input.at[1]);
    c->slack = 0;
    c->judged = fabs(gap) > MARGIN_OF_TOUCH;
    c->right.n[0] = c->hit = gap < 0;
}

static const char *fault(const Case *c) {
    return c->hit ? MISSES_OVERLAP : FINDS_OVERLAP;
}

const Exercise aabb_exercise = {.listing = &aabb_listing,
                                .function = "boxes_hit",
                                .title = N_("Two boxes"),
                                .task = N_("Return true if the two boxes overlap. y points down, so top is "
                                           "less than bottom. If they only touch, either answer will do."),
                                .unjudged = TOUCH_UNJUDGED,
                                .names = {"a", "b"},
                                .example = {2, {{KIND_BOX, 4, {0, 3, 8, 6}}, {KIND_BOX, 4, {11, 4, 15, 13}}}},
                                .solve = solve,
                                .fault = fault};

const Exercise circles_exercise = {
    .listing = &circles_listing,
    .function = "circles_hit",
    .title = N_("Two circles"),
    .task = N_("Return true if the two circles overlap. If they only touch, either answer will do."),
    .unjudged = TOUCH_UNJUDGED,
    .names = {"a", "b"},
    .example = {2, {{KIND_CIRCLE, 3, {3, 4, 2}}, {KIND_CIRCLE, 3, {12, 8, 4}}}},
    .solve = solve,
    .fault = fault};

const Exercise circle_box_exercise = {
    .listing = &circle_box_listing,
    .function = "circle_hits_box",
    .title = N_("A circle and a box"),
    .task = N_("Return true if the circle and the box overlap. y points down, so top is less than bottom. If "
               "they only touch, either answer will do."),
    .unjudged = TOUCH_UNJUDGED,
    .names = {"c", "b"},
    .example = {2, {{KIND_CIRCLE, 3, {1, 8, 4}}, {KIND_BOX, 4, {9, 5, 17, 11}}}},
    .solve = solve,
    .fault = fault};
