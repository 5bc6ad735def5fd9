#include "exercises/hint.h"

static void solve(Case *c) {
    double gap = gap_between(&c->input.at[0], &c->input.at[1]);
    c->judged = fabs(gap) > MARGIN_OF_TOUCH;
    c->right.n[0] = fmax(-gap, 0);
    c->slack = 1e-3;
    c->hit = gap < 0;
}

/* Its two ends, as x and y. */
static carom_vector shadow_on(carom_vector axis, const Argument *polygon) {
    carom_vector ends = {INFINITY, -INFINITY};
    for (int i = 0; i < polygon->count; i += 2) {
        double at = carom_dot(axis, point_at(polygon, i));
        ends = carom_xy(fmin(ends.x, at), fmax(ends.y, at));
    }
    return ends;
}

static carom_vector edge_of(const Argument *polygon, int from) {
    return carom_subtract(point_at(polygon, (from + 2) % polygon->count), point_at(polygon, from));
}

static void describe(const Case *c, Tally *tally) {
    const Argument *both = c->input.at;
    double least[2][2] = {{INFINITY, INFINITY},
                          {INFINITY, INFINITY}}; /* overlap, by polygon and by closing edge */
    bool clockwise[2];
    bool nested = false;
    for (int p = 0; p < 2; p++) {
        clockwise[p] = carom_cross(edge_of(&both[p], 0), edge_of(&both[p], 2)) > 0;
        for (int from = 0; from < both[p].count; from += 2) {
            carom_vector edge = edge_of(&both[p], from);
            carom_vector axis = carom_scale(carom_xy(edge.y, -edge.x), 1 / carom_length(edge));
            carom_vector a = shadow_on(axis, &both[0]);
            carom_vector b = shadow_on(axis, &both[1]);
            double *overlap = &least[p][from + 2 == both[p].count];
            *overlap = fmin(*overlap, fmax(fmin(a.y - b.x, b.y - a.x), 0));
            nested = nested || (a.x < b.x) != (a.y < b.y);
        }
    }
    double right = c->right.n[0];
    double got = c->got.n[0];
    double needless = right + c->slack; /* an edge with more overlap than this does not decide */
    symptom(tally, _("the answer is negative"), got < 0);
    symptom(tally, _("it finds a hit between shapes that are apart"), right == 0);
    symptom(tally, _("it misses shapes that overlap"), got == 0);
    symptom(tally, _("the depth is too large"), got > right);
    symptom(tally, _("the depth is too small"), got < right);
    circumstance(tally, _("on some axis one polygon's shadow lies inside the other's"), right > 0 && nested);
    circumstance(tally, _("an edge of a decides the answer"), fmin(least[1][0], least[1][1]) > needless);
    circumstance(tally, _("an edge of b decides the answer"), fmin(least[0][0], least[0][1]) > needless);
    circumstance(tally, _("the edge from the last corner back to the first decides the answer"),
                 fmin(least[0][0], least[1][0]) > needless);
    circumstance(tally, _("a polygon's corners go clockwise on screen"), clockwise[0] || clockwise[1]);
    circumstance(tally, _("a polygon's corners go anticlockwise on screen"), !clockwise[0] || !clockwise[1]);
    circumstance(tally, _("the polygons have different numbers of corners"), both[0].count != both[1].count);
    note_places(tally, &both[0], &both[1]);
}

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
    .call =
        "Polygon both[2] = {{.count = size[0] / 2}, {.count = size[1] / 2}};"
        "_Static_assert(sizeof both->x / sizeof *both->x >= 16 && sizeof both->y == sizeof both->x, \"\");"
        "for (int p = 0; p < 2; p++)"
        "    for (int i = 0; i < size[p] / 2; i++)"
        "        both[p].x[i] = in[p][2 * i], both[p].y[i] = in[p][2 * i + 1];"
        "out[0] = REAL(penetration_depth(&both[0], &both[1]));",
    .solve = solve,
    .describe = describe,
    .draw = draw};
