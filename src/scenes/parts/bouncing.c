#include "scenes/parts/bouncing.h"

#include "model/measurements.h"

/* Name, member, default, least, most, label. */
static const Field rows[] = {
    WORLD_SETTINGS(Bouncing, CAROM_RULE_OFFSET),
    {"count", FIELD(Bouncing, count), 8, 0, MAX_BALLS, N_("Balls"), .generates = true},
    {"radius", FIELD(Bouncing, radius), 10, 0, LARGEST, N_("Radius"), .generates = true, .is_radius = true},
    {"compare", FIELD(Bouncing, compare), .label = N_("Compare all four rules")},
    {"show_pairs", FIELD(Bouncing, show_pairs), .label = N_("Show tested pairs"), .cosmetic = true},
    {"cure", FIELD(Bouncing, cure), .label = N_("The cure: skip parting pairs")},
    {"normal_curve", FIELD(Bouncing, balls.shows_curve), .label = N_("Normal curve"), .cosmetic = true},
    {"counter", FIELD(Bouncing, counter), .in_start = true, .cosmetic = true},
    {"counted", FIELD(Bouncing, counted), ANY_COUNT, .cosmetic = true},
    {"duration", FIELD(Bouncing, duration), ANY_SIZE, .in_start = true},
    {"follow", FIELD(Bouncing, balls.followed), -1, -1, MAX_BALLS, .in_start = true, .cosmetic = true}};
const Fields bouncing_settings = FIELDS(rows);

/* Balls that would cover more than 40% of the field are made smaller, and slower in proportion. */
static bool scatter(Scene *scene) {
    Bouncing *own = (Bouncing *)scene;
    double count = (double)own->count;
    double size = own->radius;
    double radius =
        fmin(size, carom_sqrt(0.4 * scene->width * scene->height / 3.141592653589793 / fmax(count, 1)));
    if (own->compare && count > CAROM_MAX_CLASSIC_BALLS)
        return scene_check(scene, CAROM_ERROR_CLASSIC_TOO_BIG);
    double speed = 3 / STEP_SECONDS * (radius < size ? fmin(radius / fmin(size, 10), 1) : 1);
    if (!balls_scatter(scene, (size_t)count, radius, speed))
        return false;
    restart_emitters(scene);
    return true;
}

bool bouncing_start(Scene *scene) {
    Bouncing *own = (Bouncing *)scene;
    if (own->balls.simulation_count == 0 && !scatter(scene))
        return false;
    own->count = (int64_t)balls_placed(scene);
    return check_emitters(scene) && balls_configure(scene, own->compare);
}

bool bouncing_changed(Scene *scene, const Field *setting) {
    Bouncing *own = (Bouncing *)scene;
    return (!setting->generates || scatter(scene)) && balls_configure(scene, own->compare);
}

bool bouncing_step(Scene *scene) {
    Bouncing *own = (Bouncing *)scene;
    if (own->duration > 0 && (double)scene->step * STEP_SECONDS >= own->duration) {
        balls_remember(scene);
        return scene->still = true;
    }
    int before = (int)ball_count(scene);
    if (!emit_balls(scene))
        return false;
    if (scene->drag.item >= before) /* a held obstacle is numbered after the balls */
        scene->drag.item += (int)ball_count(scene) - before;
    Simulation *first = &own->balls.simulations[0];
    first->spared = 0;
    if (own->cure && carom_world_get_options(first->world).rule == CAROM_RULE_REVERSE)
        apply_cure(first);
    if (!step_with_drag(scene))
        return false;
    watch_overlaps(scene);
    measure_gas(scene);
    const carom_step_report *report = carom_world_report(scene_world(scene));
    own->counted += (int64_t)(pair_collisions(scene) + report->border_hits + report->obstacle_hits);
    bool rests = own->balls.simulation_count == 1 && scene->drag.item < 0 && !bodies_move(&own->obstacles) &&
                 !is_emitting(scene) && is_at_rest(scene_world(scene));
    own->steps_at_rest = rests ? min_int(own->steps_at_rest + 1, STEPS_A_SECOND + 1) : 0;
    scene->still = own->steps_at_rest >
                   (counter_count(scene) > 0 ? STEPS_A_SECOND : 0); /* a gauge takes a second to settle */
    return true;
}

static bool add_at(Scene *scene, carom_vector at) {
    Bouncing *own = (Bouncing *)scene;
    size_t count = ball_count(scene);
    double radius = count > 0 ? scene_balls(scene)[count - 1].radius : own->radius;
    carom_ball ball = {
        .position = at, .radius = radius, .mass = count > 0 ? scene_balls(scene)[count - 1].mass : 1};
    ball.velocity.x = random_between(&scene->random, -18, 18) * fmin(radius, 10);
    ball.velocity.y = random_between(&scene->random, -18, 18) * fmin(radius, 10);
    ball.tag = palette_color(random_next(&scene->random));
    bool added = balls_add(scene, ball);
    own->count = (int64_t)balls_placed(scene);
    return added;
}

static bool remove_at(Scene *scene, int index) {
    bool removed = index >= 0 && balls_remove(scene, (BallSet){(size_t)index, 1, &(bool){true}});
    ((Bouncing *)scene)->count = (int64_t)balls_placed(scene);
    return removed;
}

bool remove_a_ball(Scene *scene, Key key) {
    (void)key;
    return remove_at(scene, (int)ball_count(scene) - 1);
}

bool add_a_ball(Scene *scene, Key key) {
    (void)key;
    double x = random_between(&scene->random, 0, scene->width);
    return add_at(scene, carom_xy(x, random_between(&scene->random, 0, scene->height)));
}

bool bouncing_point(Scene *scene, PointerEvent event) {
    grab_point(scene, event);
    if (grab_obstacle(scene, event))
        return false;
    if (event.kind == POINTER_DOWN && scene->drag.item < 0)
        return add_at(scene, event.at);
    return event.kind == POINTER_OTHER_BUTTON && remove_at(scene, ball_under(scene, event));
}
