#include "model/measurements.h"

#include "model/counters.h"

#include <stdlib.h>

/* Resting balls sink less than this share of a radius, and are not stuck. */
#define NOTICEABLE 0.01

static const carom_pairs *touching_pairs(const Host *host, const carom_world *world) {
    size_t count = carom_world_ball_count(world);
    const carom_ball *balls = carom_world_balls(world);
    carom_circle *circles = malloc((count + 1) * sizeof *circles);
    const carom_pairs *found = NULL;
    if (circles && !carom_world_report(world)->crowded) {
        for (size_t i = 0; i < count; i++)
            circles[i] = ball_circle(balls[i]);
        carom_find_circle_pairs(host->finder, circles, count, &found);
    }
    free(circles);
    return found;
}

static double depth_of(const carom_ball *balls, carom_pair pair) {
    const carom_ball *a = &balls[pair.a];
    const carom_ball *b = &balls[pair.b];
    double smaller = fmin(a->radius, b->radius);
    return smaller > 0
               ? (a->radius + b->radius - carom_length(carom_subtract(a->position, b->position))) / smaller
               : 0;
}

double deepest_overlap(const Host *host, const carom_world *world) {
    const carom_pairs *found = touching_pairs(host, world);
    double deepest = found ? 0 : NAN;
    for (size_t i = 0; found && i < found->count; i++)
        deepest = fmax(deepest, depth_of(carom_world_balls(world), found->pairs[i]));
    return deepest;
}

static int compare_overlaps(const void *first, const void *second) {
    carom_pair p = ((const Overlap *)first)->pair;
    carom_pair q = ((const Overlap *)second)->pair;
    return p.a != q.a ? p.a - q.a : p.b - q.b;
}

static void watch(const Host *host, Simulation *simulation) {
    size_t balls = carom_world_ball_count(simulation->world);
    const carom_pairs *found =
        balls <= CAROM_MAX_CLASSIC_BALLS ? touching_pairs(host, simulation->world) : NULL;
    size_t pairs = found && found->count <= 16 * balls ? found->count : 0;
    Overlap *now = malloc((pairs + 1) * sizeof *now);
    size_t count = 0;
    for (size_t i = 0; now && i < pairs; i++) {
        if (depth_of(carom_world_balls(simulation->world), found->pairs[i]) <= NOTICEABLE)
            continue;
        now[count] = (Overlap){found->pairs[i], 1};
        const Overlap *old = simulation->overlap_count == 0
                                 ? NULL
                                 : bsearch(&now[count], simulation->overlaps, simulation->overlap_count,
                                           sizeof *now, compare_overlaps);
        now[count++].steps += old ? old->steps - (old->steps == STUCK_STEPS) : 0;
    }
    if (now)
        qsort(now, count, sizeof *now, compare_overlaps);
    free(simulation->overlaps);
    simulation->overlaps = now;
    simulation->overlap_count = count;
}

void watch_overlaps(Scene *scene) {
    for (int i = 0; i < balls_of(scene)->simulation_count; i++)
        watch(scene->host, &balls_of(scene)->simulations[i]);
}

size_t stuck_pairs(const Simulation *simulation) {
    size_t stuck = 0;
    for (size_t i = 0; i < simulation->overlap_count; i++)
        stuck += simulation->overlaps[i].steps >= STUCK_STEPS;
    return stuck;
}

bool is_at_rest(const carom_world *world) {
    const carom_ball *balls = carom_world_balls(world);
    size_t count = carom_world_ball_count(world);
    bool resting = carom_world_report(world)->resting == count;
    for (size_t i = 0; resting && i < count; i++)
        resting = carom_length(balls[i].velocity) < balls[i].radius / 200;
    return resting;
}

void show_health(const Scene *scene, const Simulation *simulation, DrawList *drawing) {
    const char *const labels[] = {_("Stuck pairs"), _("Overlap, as % of a radius"), energy_label(scene)};
    const char *const short_forms[] = {_("{1} stuck"), _("overlap {1}"), _("energy {1}")};
    size_t stuck = stuck_pairs(simulation);
    double deepest =
        ball_count(scene) <= CAROM_MAX_CLASSIC_BALLS ? deepest_overlap(scene->host, simulation->world) : NAN;
    Word values[] = {number((double)stuck, 0), {"—"}, measured(carom_world_energy(simulation->world))};
    if (!isnan(deepest))
        values[1] = word_of(format_text("{1}%", measured(without_noise(100 * deepest, 1e6)).text).text);
    drawing->panes[drawing->pane].title = _(rule_choices[rule_of_pane(drawing->pane)].label);
    drawing->panes[drawing->pane].troubled = stuck > 0 || deepest > NOTICEABLE;
    for (int i = 0; i < 3; i++) {
        if (drawing->pane_count > 1)
            drawing->panes[drawing->pane].notes[i] =
                word_of(format_text(short_forms[i], values[i].text).text);
        else
            show(drawing, labels[i], values[i].text, i == 0 && stuck > 0);
    }
}

void draw_stuck(const Simulation *simulation, DrawList *drawing) {
    bool labelled = stuck_pairs(simulation) <= 4;
    const carom_ball *balls = carom_world_balls(simulation->world);
    for (size_t i = 0; i < simulation->overlap_count; i++) {
        if (simulation->overlaps[i].steps < STUCK_STEPS)
            continue;
        carom_pair pair = simulation->overlaps[i].pair;
        carom_vector a = drawn_place(simulation, (size_t)pair.a, drawing);
        carom_vector b = drawn_place(simulation, (size_t)pair.b, drawing);
        double radius = fmax(balls[pair.a].radius, balls[pair.b].radius);
        carom_shape band;
        carom_shape_capsule(&band, a, b, radius * 1.25);
        draw_shape(drawing, &band, (Style){COLOR_NONE, COLOR_AMBER, 2});
        if (labelled)
            draw_label(drawing, carom_xy((a.x + b.x) / 2, band.bounds.min.y), SIDE_ABOVE, COLOR_AMBER,
                       _("stuck"));
    }
}

carom_vector total_momentum(const Scene *scene) {
    const carom_ball *balls = scene_balls(scene);
    carom_vector sum = {0, 0};
    double size = 0;
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        sum = carom_add_scaled(sum, balls[i].velocity, balls[i].mass);
        size += balls[i].mass * (fabs(balls[i].velocity.x) + fabs(balls[i].velocity.y));
    }
    return carom_xy(without_noise(sum.x, size), without_noise(sum.y, size));
}

/* Rounding error is judged against the fastest of the first hundred balls. */
carom_vector clean_velocity(const Scene *scene, carom_vector velocity) {
    double size = carom_length(velocity);
    for (size_t i = 0; i < ball_count(scene) && i < 100; i++)
        size = fmax(size, carom_length(scene_balls(scene)[i].velocity));
    return carom_xy(without_noise(velocity.x, size), without_noise(velocity.y, size));
}

carom_vector center_of_mass(const Scene *scene) {
    const carom_ball *balls = scene_balls(scene);
    carom_vector sum = {0, 0};
    double mass = 0;
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        sum = carom_add_scaled(sum, balls[i].position, balls[i].mass);
        mass += balls[i].mass;
    }
    return carom_scale(sum, 1 / mass);
}

static bool has_gravity(const Scene *scene) {
    return carom_length(balls_of(scene)->gravity) > 0;
}

const char *energy_label(const Scene *scene) {
    return has_gravity(scene) ? _("Kinetic + potential energy") : _("Energy");
}

static void show_counter(const Counter *counter, const Scene *scene, DrawList *drawing) {
    uint32_t counts[MAX_COLUMNS];
    Gauges gauges = read_gauges(counter, scene);
    show(drawing, counter->name,
         number(count_balls_in(counter, scene, main_simulation(scene), counts), 0).text, true);
    show(drawing, _("Temperature"), measured(gauges.temperature).text, false);
    show(drawing, _("Pressure"), measured(gauges.pressure).text, false);
}

void show_totals(const Scene *scene, DrawList *drawing) {
    enum { MOST_COUNTERS_SHOWN = 6 };
    for (size_t i = 0; i < counter_count(scene) && i < MOST_COUNTERS_SHOWN; i++)
        show_counter(counter_at(scene, i), scene, drawing);
    const carom_ball *balls = scene_balls(scene);
    carom_vector momentum = total_momentum(scene);
    double energy = carom_world_energy(scene_world(scene));
    double kinetic = 0;
    for (size_t i = 0, count = ball_count(scene); i < count; i++)
        kinetic += kinetic_energy(balls[i]);
    show(drawing, _("Kinetic energy"), measured(kinetic).text, false);
    if (has_gravity(scene))
        show(drawing, _("Potential energy"), measured(without_noise(energy - kinetic, kinetic)).text, false);
    show(drawing, _("Momentum"), measured_pair(momentum.x, momentum.y).text, false);
    show(drawing, _("Balls"), number((double)ball_count(scene), 0).text, false);
}

void show_solver_notes(const Scene *scene, DrawList *drawing) {
    if (scene->crowded || scene->cut_short)
        drawing->remark = scene->crowded
                              ? _("Some balls are heaped too densely to collide with other balls, and are "
                                  "spread out where there is room. The rest collide as usual.")
                              : _("Some balls had too many collisions in this step, and stood still for the "
                                  "rest of it. The others went on.");
    if (ignored_by_rule(scene))
        drawing->remark = ignored_by_rule(scene);
}
