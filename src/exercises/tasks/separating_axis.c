#include "exercises/exercise.h"

static void solve(Case *c) {
    double gap = gap_between(&c->input.at[0], &c->input.at[1]);
    c->judged = fabs(gap) > MARGIN_OF_TOUCH;
    c->right.n[0] = fmax(-gap, 0);
    c->slack = 1e-3;
    c->hit = gap < 0;
}

static const char *fault(const Case *c) {
    double got = c->got.n[0];
    return got < 0               ? _("A depth is never negative.")
           : !c->hit             ? FINDS_OVERLAP
           : got == 0            ? MISSES_OVERLAP
           : got > c->right.n[0] ? _("The depth is too large.")
                                 : _("The depth is too small.");
}

static const char fill_polygon[] =
    "char carom_has_room[sizeof carom_it->y / sizeof *carom_it->y >= 16 ? 1 : -1];"
    "carom_it->count = carom_next();"
    "for (int i = 0; i < 2 * carom_it->count; i++)"
    "    (i < carom_it->count ? carom_it->x : carom_it->y)[i % carom_it->count] = carom_next();";

/* The first polygon, pushed the shortest way out by that depth. */
static void draw(DrawList *drawing, const Input *input, Answer answer, Style style) {
    const carom_shape shapes[] = {shape_of(&input->at[0]), shape_of(&input->at[1])};
    carom_vector normal = carom_shapes_separation(&shapes[0], &shapes[1]).normal;
    draw_moved(drawing, input->at[0], carom_scale(normal, -answer.n[0]), style);
}

const Exercise separating_axis_exercise = {
    .listing = &separating_axis_listing,
    .function = "penetration_depth",
    .title = N_("Two polygons"),
    .task = N_("Two convex polygons each have 3 to 16 corners, listed in either direction. Return the length "
               "of the shortest push that parts them, or 0 if they are apart."),
    .unjudged = TOUCH_UNJUDGED,
    .result = RESULT_NUMBER,
    .names = {"a", "b"},
    .example = {2,
                {{KIND_POLYGON, 6, {5, 4, 11, 7, 6, 10}},
                 {KIND_POLYGON, 10, {10, 3, 16, 2, 19, 8, 14, 14, 8, 10}}}},
    .own_types = true,
    .fills = {fill_polygon, fill_polygon},
    .solve = solve,
    .fault = fault,
    .draw = draw};
