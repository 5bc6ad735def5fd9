#include "exercises/hint.h"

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

static void describe(const Case *c, Tally *tally) {
    const Argument *at = c->input.at;
    carom_vector move = velocity_of(&at[1]);
    Argument moved = at[0];
    move_argument(&moved, move);
    bool near = carom_boxes_relation(path_of(&c->input).bounds, shape_of(&at[2]).bounds) != CAROM_APART;
    double right = c->right.n[0];
    double got = c->got.n[0];
    symptom(tally, _("the answer is negative"), got < 0);
    symptom(tally, _("the answer is more than 1"), got > 1);
    symptom(tally, _("it stops a box that would not hit the wall"), right == 1);
    symptom(tally, _("it lets the box into the wall"), got == 1);
    symptom(tally, _("the hit comes too early"), got < right);
    symptom(tally, _("the hit comes too late"), got > right);
    circumstance(tally, _("the box does not move at all"), move.x == 0 && move.y == 0);
    circumstance(tally, _("the move is zero along an axis"), move.x == 0 || move.y == 0);
    circumstance(tally, _("the box moves along both axes"), move.x != 0 && move.y != 0);
    circumstance(tally, _("the move is negative along an axis"), move.x < 0 || move.y < 0);
    circumstance(tally, _("the whole move would end beyond the wall"),
                 right < 1 && gap_between(&moved, &at[2]) >= 0);
    circumstance(tally, _("the box slants past a corner of the wall"), right == 1 && near);
    note_places(tally, &at[0], &at[2]);
}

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
    /* An array is not converted by a call, so the move must be of the type that the function takes. */
    .call = "float narrow[2] = {in[1][0], in[1][1]};"
            "out[0] = REAL(swept_aabb(MIN_MAX(in[0]), _Generic(&swept_aabb,"
            "    float (*)(Box, const float *, Box): narrow, float (*)(Box, float *, Box): narrow,"
            "    double (*)(Box, const float *, Box): narrow, double (*)(Box, float *, Box): narrow,"
            "    default: in[1]), MIN_MAX(in[2])));",
    .solve = solve,
    .describe = describe,
    .draw = draw};
