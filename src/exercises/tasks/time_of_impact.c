#include "exercises/exercise.h"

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

static const char *fault(const Case *c) {
    double got = c->got.n[0];
    return !c->hit                 ? _("These never meet, and yours does not answer INFINITY.")
           : isinf(got) || got < 0 ? _("These do meet, and yours gives no time to come.")
           : got < c->right.n[0]   ? HITS_EARLY
                                   : _("The hit comes too late.");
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
    .title = N_("The time of impact"),
    .task = N_("Two balls start apart and fly straight. Return the time from now at which they first touch, "
               "however far off, or INFINITY if they never do."),
    .unjudged = SWEEP_UNJUDGED,
    .result = RESULT_NUMBER,
    .names = {"p", "q"},
    .example = {2, {{KIND_BALL, 5, {1, 4, 4, 1, 2}}, {KIND_BALL, 5, {21, 15, -3, -3, 2}}}},
    .solve = solve,
    .fault = fault,
    .draw = draw};
