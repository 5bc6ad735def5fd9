#include "exercises/hint.h"

/* The second ball, as seen from the first. */
typedef struct Flight {
    double speed, distance, radii;
    double ahead, aside; /* how far it has to go to its nearest, and how near that is */
} Flight;

static Flight flight_of(const Input *input) {
    const Argument *balls = input->at;
    carom_vector line = carom_subtract(point_at(&balls[1], 0), point_at(&balls[0], 0));
    carom_vector velocity = carom_subtract(velocity_of(&balls[1]), velocity_of(&balls[0]));
    double speed = carom_length(velocity);
    carom_vector way = carom_scale(velocity, speed > 0 ? 1 / speed : 0);
    return (Flight){speed, carom_length(line), balls[0].n[4] + balls[1].n[4], -carom_dot(line, way),
                    fabs(carom_cross(line, way))};
}

/* The usual quadratic subtracts squares of the distance, so in `float` a graze is wider from far away. */
static void solve(Case *c) {
    Flight f = flight_of(&c->input);
    double chord_squared = f.radii * f.radii - f.aside * f.aside; /* half of it */
    double graze = 2 * f.radii * MARGIN_OF_TOUCH + 1e-5 * f.distance * f.distance;
    c->hit = f.ahead > 0 && chord_squared > 0;
    c->judged = f.distance > f.radii + MARGIN_OF_TOUCH && (f.ahead <= 0 || fabs(chord_squared) > graze);
    c->right.n[0] = c->hit ? fmax(f.ahead - sqrt(chord_squared), 0) / f.speed : INFINITY;
    c->slack = c->hit ? 5e-4 * (1 + f.distance) / f.speed : 0;
}

static void describe(const Case *c, Tally *tally) {
    Flight f = flight_of(&c->input);
    double right = c->right.n[0];
    double got = c->got.n[0];
    bool meet = c->hit;
    symptom(tally, T_HINT_NEGATIVE, got < 0);
    symptom(tally, T_HINT_FALSE_MEETING, !meet);
    symptom(tally, T_HINT_MISSED_MEETING, isinf(got));
    symptom(tally, T_HINT_SECOND_ROOT, meet && fabs(got + right - 2 * f.ahead / f.speed) <= c->slack);
    symptom(tally, T_HINT_EARLY, got < right);
    symptom(tally, T_HINT_LATE, got > right);
    circumstance(tally, T_WHEN_SAME_VELOCITY, f.speed == 0);
    circumstance(tally, T_WHEN_PARTING, f.ahead < 0);
    circumstance(tally, T_WHEN_PASSING, f.ahead > 0 && !meet);
    circumstance(tally, T_WHEN_AFTER_A_SECOND, meet && right + c->slack >= 1);
    circumstance(tally, T_WHEN_GLANCING, meet && f.aside > 0);
    circumstance(tally, T_WHEN_P_MOVES, carom_length(velocity_of(&c->input.at[0])) > 0);
    circumstance(tally, T_WHEN_Q_MOVES, carom_length(velocity_of(&c->input.at[1])) > 0);
    note_places(tally, &c->input.at[0], &c->input.at[1]);
}

static void draw(DrawList *drawing, const Input *input, Answer answer, Style style) {
    for (const Argument *ball = input->at; ball < input->at + 2; ball++) {
        carom_vector flown = carom_scale(velocity_of(ball), answer.n[0]);
        draw_dashes(drawing, point_at(ball, 0), carom_add(point_at(ball, 0), flown),
                    faded(style.stroke, 0x80));
        draw_moved(drawing, *ball, flown, style);
    }
}

const Exercise time_of_impact_exercise = {
    .listing = &time_of_impact_listing,
    .function = "time_of_impact",
    .title = T_TRY_TIME_OF_IMPACT,
    .task = T_TASK_TIME_OF_IMPACT,
    .unjudged = T_SWEEP_UNJUDGED,
    .result = RESULT_NUMBER,
    .names = {"p", "q"},
    .example = {2, {{KIND_BALL, 5, {1, 4, 4, 1, 2}}, {KIND_BALL, 5, {21, 15, -3, -3, 2}}}},
    .call = "out[0] = REAL(time_of_impact(BALL(in[0]), BALL(in[1])));",
    .solve = solve,
    .describe = describe,
    .draw = draw};
