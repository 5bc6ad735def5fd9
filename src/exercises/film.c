#include "exercises/film.h"

#include "exercises/runner.h"

static void fly(Argument *ball) {
    const double sides[] = {FILM_WIDTH, FILM_HEIGHT};
    double *n = ball->n;
    for (int axis = 0; axis < 2; axis++) {
        n[axis] += n[2 + axis] * STEP_SECONDS;
        if (n[2 + axis] < 0 ? n[axis] < n[4] : n[axis] > sides[axis] - n[4])
            n[2 + axis] = -n[2 + axis];
    }
}

/* Only the velocities are taken from the answer. False if there is none that can be drawn. */
static bool collide(const Build *build, Case *c, Argument *pair[2], bool own, carom_vector *made) {
    c->input.at[0] = *pair[0];
    c->input.at[1] = *pair[1];
    if (own)
        conform(&build->reading, &c->input);
    build->reading.exercise->solve(c);
    if (own && (!run_cases(build, c, 1, SHORT_TIMEOUT, NULL) || !returned(c)))
        return false;
    for (int i = 0; i < 2; i++) {
        carom_vector after = {(own ? c->got : c->right).n[2 * i], (own ? c->got : c->right).n[2 * i + 1]};
        if (!(carom_length(after) < 1e4))
            return false;
        *made = carom_add_scaled(*made, carom_subtract(after, velocity_of(pair[i])), pair[i]->n[5]);
        pair[i]->n[2] = after.x;
        pair[i]->n[3] = after.y;
    }
    return true;
}

int make_film(Still *film, const Build *build, const Input *input, bool own, Deadline *deadline) {
    Case c = {*input};
    Argument balls[FILM_BALLS];
    carom_vector made = {0, 0};
    for (int i = 0; i < FILM_BALLS; i++) {
        int row = i / 3;
        double radius = 5 + i * 5 % 4;
        carom_vector velocity = carom_scale(carom_direction(137.5 * i + 20), 50);
        balls[i] = (Argument){KIND_HEAVY_BALL,
                              6,
                              {20 + 40 * (i % 3), 15 + 30 * row, velocity.x, velocity.y, radius,
                               pow(radius / 5, build->reading.massless ? build->reading.mass_power : 2)}};
    }
    for (int step = 0; step < FILM_STEPS; step++) {
        Still *still = &film[step];
        *still = (Still){.momentum = carom_length(made)};
        for (int i = 0; i < FILM_BALLS; i++) {
            still->balls[i] = (carom_circle){point_at(&balls[i], 0), balls[i].n[4]};
            still->energy += balls[i].n[5] * carom_dot(velocity_of(&balls[i]), velocity_of(&balls[i])) / 2;
        }
        for (int k = 1; k < FILM_BALLS; k++)
            for (int i = 0; i < k; i++)
                if (carom_circles_relation(still->balls[i], still->balls[k]) == CAROM_OVERLAPPING &&
                    ((own && has_passed(deadline)) ||
                     !collide(build, &c, (Argument *[]){&balls[i], &balls[k]}, own, &made)))
                    return step + 1;
        for (int i = 0; i < FILM_BALLS; i++)
            fly(&balls[i]);
    }
    return FILM_STEPS;
}
