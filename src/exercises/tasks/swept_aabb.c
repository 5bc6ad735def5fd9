#include "exercises/exercise.h"

/* All the ground that the box would cover on its whole move. */
static carom_shape path_of(const Input *input) {
    carom_shape path = shape_of(&input->at[0]);
    carom_vector corners[8];
    carom_vector hull[8];
    size_t count = 0;
    for (int i = 0; i < 8; i++)
        corners[i] = carom_add_scaled(path.corners[i % 4].point, velocity_of(&input->at[1]), i >= 4);
    carom_convex_hull(corners, 8, hull, 8, &count);
    carom_shape_polygon(&path, hull, count);
    return path;
}

/* A box that keeps in line with a side of the wall only skims it, however far off it stops. */
static void solve(Case *c) {
    const Argument *at = c->input.at;
    const carom_shape box = shape_of(&at[0]);
    const carom_shape wall = shape_of(&at[2]);
    const carom_shape path = path_of(&c->input);
    carom_hit hit;
    c->judged = gap_between(&at[0], &at[2]) > MARGIN_OF_TOUCH &&
                fabs(carom_shapes_separation(&path, &wall).distance) > MARGIN_OF_TOUCH;
    for (int axis = 0; axis < 2; axis++)
        if (at[1].n[axis] == 0 && (at[0].n[axis] == at[2].n[2 + axis] || at[0].n[2 + axis] == at[2].n[axis]))
            c->judged = false;
    c->hit = carom_shapes_sweep(&box, &wall, velocity_of(&at[1]), &hit);
    c->right.n[0] = c->hit ? hit.time : 1;
    c->slack = 2e-4;
}

static const char *fault(const Case *c) {
    double got = c->got.n[0];
    return got < 0 || got > 1    ? _("A share of the move is from 0 to 1.")
           : !c->hit             ? _("The box would not hit the wall, and yours stops it.")
           : got < c->right.n[0] ? HITS_EARLY
                                 : _("Yours lets the box into the wall.");
}

static const char fill_box[] =
    "for (int i = 0; i < 4; i++) (i < 2 ? carom_it->min : carom_it->max)[i % 2] = carom_next();";

static void draw(DrawList *drawing, const Input *input, Answer answer, Style style) {
    draw_moved(drawing, input->at[0], carom_scale(velocity_of(&input->at[1]), answer.n[0]), style);
}

const Exercise swept_aabb_exercise = {
    .listing = &swept_aabb_listing,
    .function = "swept_aabb",
    .title = N_("A moving box"),
    .task = N_("A box starts apart from a wall, and is to move by move[0] along x and move[1] along y. "
               "Return the share of that move which it makes before it hits the wall, from 0 to 1. If it "
               "does not hit, return 1."),
    .unjudged = SWEEP_UNJUDGED,
    .result = RESULT_NUMBER,
    .names = {"box", "move", "wall"},
    .example =
        {3, {{KIND_MIN_MAX, 4, {0, 2, 4, 5}}, {KIND_MOVE, 2, {20, 8}}, {KIND_MIN_MAX, 4, {14, 4, 16, 14}}}},
    .own_types = true,
    .fills = {fill_box, "carom_it[0] = carom_next(); carom_it[1] = carom_next();", fill_box},
    .solve = solve,
    .fault = fault,
    .draw = draw};
