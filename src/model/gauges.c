/* A counter as a thermometer and a pressure gauge.
 *
 * Temperature is the mean kinetic energy of a ball about the mean motion, which in two dimensions is kT.
 * Pressure is the flux of momentum. By the virial theorem, pressure × area is that kinetic energy in all,
 * plus half the sum of force × distance over the pairs that push each other. Flight alone gives the ideal
 * gas, P = n kT; collisions add the rest. Each ball is given its own radius's share of that distance, so a
 * pair that lies across the counter's edge counts in part. */
#include "model/counters.h"

/* Velocities are taken from the first ball's, or the difference of two large sums would lose a slow gas in a
 * fast stream. */
static GasSample sample_flight(const Counter *counter, const Scene *scene) {
    const carom_ball *balls = scene_balls(scene);
    GasSample sample = {0};
    carom_vector first = {0, 0};
    carom_vector momentum = {0, 0};
    double mass = 0;
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        if (counter_holds(counter, &balls[i])) {
            first = sample.balls++ == 0 ? balls[i].velocity : first;
            carom_vector velocity = carom_subtract(balls[i].velocity, first);
            mass += balls[i].mass;
            momentum = carom_add_scaled(momentum, velocity, balls[i].mass);
            sample.kinetic += balls[i].mass * carom_dot(velocity, velocity) / 2;
        }
    }
    double streaming = mass > 0 ? carom_dot(momentum, momentum) / mass / 2 : 0;
    sample.kinetic = fmax(sample.kinetic - streaming, 0);
    return sample;
}

/* Of an impulse between two balls during the step. One with a border or an obstacle is no part of the gas. */
static double virial_of(const Counter *counter, const carom_ball *balls, int32_t a, int32_t b,
                        double impulse) {
    if (b < 0)
        return 0;
    double distance = counter_holds(counter, &balls[a]) * balls[a].radius +
                      counter_holds(counter, &balls[b]) * balls[b].radius;
    return impulse / STEP_SECONDS * distance / 2;
}

void measure_gas(Scene *scene) {
    const carom_step_report *report = carom_world_report(scene_world(scene));
    const carom_ball *balls = scene_balls(scene);
    size_t support_count = 0;
    const carom_support *supports = carom_world_supports(scene_world(scene), &support_count);
    for (size_t i = 0; i < counter_count(scene); i++) {
        Counter *counter = counter_at(scene, i);
        GasSample sample = sample_flight(counter, scene);
        for (size_t k = 0; k < report->collision_count; k++) {
            carom_collision c = report->collisions[k];
            sample.virial += virial_of(counter, balls, c.a, c.b, c.impulse);
        }
        for (size_t k = 0; k < support_count; k++)
            sample.virial += virial_of(counter, balls, supports[k].a, supports[k].b, supports[k].impulse);
        counter->recent[counter->steps_measured++ % STEPS_A_SECOND] = sample;
    }
}

Gauges read_gauges(const Counter *counter, const Scene *scene) {
    size_t steps = counter->steps_measured < STEPS_A_SECOND ? counter->steps_measured : STEPS_A_SECOND;
    GasSample sum = steps == 0 ? sample_flight(counter, scene) : (GasSample){0};
    for (size_t i = counter->steps_measured - steps; i < counter->steps_measured; i++) {
        GasSample sample = counter->recent[i % STEPS_A_SECOND];
        sum.balls += sample.balls;
        sum.kinetic += sample.kinetic;
        sum.virial += sample.virial;
    }
    return (Gauges){sum.kinetic / fmax(sum.balls, 1),
                    (sum.kinetic + sum.virial) / fmax((double)steps, 1) / (counter->width * counter->height)};
}

json_t *json_of_gauges(const Scene *scene) {
    json_t *all = json_object();
    for (size_t i = 0; i < counter_count(scene); i++) {
        Gauges gauges = read_gauges(counter_at(scene, i), scene);
        put_member(&all, true, counter_at(scene, i)->name,
                   json_pack("{soso}", "temperature", json_of_number(gauges.temperature), "pressure",
                             json_of_number(gauges.pressure)));
    }
    return all;
}
