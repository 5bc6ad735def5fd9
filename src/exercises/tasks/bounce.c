#include "exercises/exercise.h"

enum { VELOCITY = 2, MASS = 5 };

/* Along the normal and across it: the first ball's velocity, as seen from the second. */
static carom_vector relative(const Input *input, Answer velocities) {
    carom_vector line = carom_subtract(point_at(&input->at[1], 0), point_at(&input->at[0], 0));
    carom_vector velocity = {velocities.n[0] - velocities.n[2], velocities.n[1] - velocities.n[3]};
    return carom_scale(carom_xy(carom_dot(line, velocity), carom_cross(line, velocity)),
                       1 / carom_length(line));
}

static Answer before(const Input *input) {
    const double *a = &input->at[0].n[VELOCITY];
    const double *b = &input->at[1].n[VELOCITY];
    return (Answer){{a[0], a[1], b[0], b[1]}};
}

static void solve(Case *c) {
    const Argument *balls = c->input.at;
    carom_vector line = carom_subtract(point_at(&balls[1], 0), point_at(&balls[0], 0));
    double distance = carom_length(line);
    double gap = gap_between(&balls[0], &balls[1]);
    c->right = before(&c->input);
    double approach = distance > 0 ? relative(&c->input, c->right).x : 0;
    c->judged = distance > 0 && gap < -MARGIN_OF_TOUCH && (approach == 0 || fabs(approach) > MARGIN_OF_TOUCH);
    c->slack = 1e-3 * (1 + carom_length(velocity_of(&balls[0])) + carom_length(velocity_of(&balls[1])));
    c->hit = approach > 0 && gap < 0;
    for (int i = 0; i < 4 && c->hit; i++) {
        double share = balls[1 - i / 2].n[MASS] / (balls[0].n[MASS] + balls[1].n[MASS]);
        c->right.n[i] +=
            (i < 2 ? -1 : 1) * (1 + balls[2].n[0]) * approach * share * (i % 2 ? line.y : line.x) / distance;
    }
}

static const char *fault(const Case *c) {
    const Argument *balls = c->input.at;
    Answer start = before(&c->input);
    double mass = balls[0].n[MASS] + balls[1].n[MASS];
    double momentum[2] = {0, 0};
    double energy = 0;
    bool unchanged = true;
    for (int i = 0; i < 4; i++) {
        double share = balls[i / 2].n[MASS] / mass;
        momentum[i % 2] += share * (c->got.n[i] - start.n[i]);
        energy += share * (c->got.n[i] * c->got.n[i] - start.n[i] * start.n[i]);
        unchanged = unchanged && fabs(c->got.n[i] - start.n[i]) < 1e-9;
    }
    carom_vector now = relative(&c->input, c->got);
    carom_vector right = relative(&c->input, c->right);
    return unchanged           ? _("These are approaching, and yours does not bounce them.")
           : !c->hit           ? _("These are not approaching, and yours changes their velocities.")
           : energy > c->slack ? _("The energy grows.")
           : hypot(momentum[0], momentum[1]) > c->slack / 64 ? _("The total momentum changes.")
           : fabs(now.y - right.y) > fabs(now.x - right.x)
               ? _("The push is not along the line between the centres.")
           : now.x < right.x ? _("The bounce is too strong.")
                             : _("The bounce is too weak.");
}

static void draw(DrawList *drawing, const Input *input, Answer answer, Style style) {
    for (int i = 0; i < 4; i += 2) {
        carom_vector from = point_at(&input->at[i / 2], 0);
        carom_vector to = carom_add(from, carom_xy(answer.n[i], answer.n[i + 1]));
        draw_line(drawing, from, to, style.stroke, style.width);
        draw_arrow(drawing, from, to, style.stroke);
    }
}

const Exercise bounce_exercise = {
    .listing = &bounce_listing,
    .function = "bounce",
    .title = N_("A bounce"),
    .task = N_("Two smooth balls overlap, with distinct centres. Give them their velocities after the "
               "bounce. They part at restitution times the speed at which they met. Balls that are already "
               "parting keep their velocities. Only the velocities are judged."),
    .unjudged = N_("This is not judged: the balls must overlap, with distinct centres, and not just graze."),
    .result = RESULT_VELOCITIES,
    .names = {"a", "b", "restitution"},
    .example = {3,
                {{KIND_HEAVY_BALL, 6, {9, 7, 7, 0, 2, 1}},
                 {KIND_HEAVY_BALL, 6, {13, 9, -2, 3, 3, 2}},
                 {KIND_RESTITUTION, 1, {0.75}}}},
    .solve = solve,
    .fault = fault,
    .draw = draw};
