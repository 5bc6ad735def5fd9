/* Scene 4: two balls meet. What must the bounce keep the same? */
#include "instruments/gauges.h"

#include <float.h>
#include <stdlib.h>

enum {
    PINK_MASS = FLOCK_SETTINGS,
    BLUE_MASS,
    PINK_SPEED,
    BLUE_SPEED,
    OFF_CENTRE,
    MET,
    MET_X,
    MET_Y,
    MOMENTUM_BEFORE,
    ENERGY_BEFORE,
    STEPS_IDLE
};
enum { MOST_STEPS_IDLE = 180 };

/* Name, kind, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {
    {RULE_SETTING(CAROM_RULE_REVERSE), .more = KEY_TAB},
    {RESTITUTION_SETTING, .label = T_RESTITUTION, .more = 'b'},
    {GRAVITY_SETTING(SETTING_X)},
    {GRAVITY_SETTING(SETTING_Y)},
    {BROAD_PHASE_SETTING},
    {"pink_mass", SETTING_NUMBER, 1, 1 / LARGEST, LARGEST, .label = T_PINK_MASS, .more = 'q', .from = 0.1,
     .to = 100},
    {"blue_mass", SETTING_NUMBER, 1, 1 / LARGEST, LARGEST, .label = T_BLUE_MASS, .more = 'w', .from = 0.1,
     .to = 100},
    {"pink_speed", SETTING_NUMBER, 120, 0, LARGEST, .label = T_PINK_SPEED, .more = 'a', .to = 600, .by = 30},
    {"blue_speed", SETTING_NUMBER, 120, 0, LARGEST, .label = T_BLUE_SPEED, .more = 's', .to = 600, .by = 30},
    {"off_center", SETTING_NUMBER, 0, -LARGEST, LARGEST, .label = T_OFF_CENTRE, .more = KEY_DOWN,
     .less = KEY_UP, .from = -26, .to = 26, .by = 2},
    {"met_at_step", SETTING_WHOLE, 0, 0, 1e15},
    ANY_POINT("met_at", 0, 0),
    {"momentum_before", SETTING_NUMBER, 0, -DBL_MAX, DBL_MAX},
    {"energy_before", SETTING_NUMBER, 0, -DBL_MAX, DBL_MAX},
    {"steps_idle", SETTING_WHOLE, 0, 0, MOST_STEPS_IDLE}};

static bool open_the_field(Scene *scene) {
    carom_world_options options = flock_options(scene);
    options.borders = false;
    return scene_check(scene, carom_world_set_options(scene->flocks[0].world, &options));
}

/* The balls start at the borders, except that one at rest waits in the middle. */
static bool serve(Scene *scene) {
    const double *value = scene->value;
    double radius = fmin(12, fmin(scene->width, scene->height) / 2);
    double y = scene->height / 2;
    double middle = scene->width / 2;
    carom_ball balls[] = {
        {{value[PINK_SPEED] > 0 ? 0 : middle - radius, y}, {value[PINK_SPEED], 0}, radius, value[PINK_MASS]},
        {{value[BLUE_SPEED] > 0 ? scene->width : middle + radius, y + value[OFF_CENTRE]},
         {0 - value[BLUE_SPEED], 0},
         radius,
         value[BLUE_MASS]}};
    Color *colors = malloc(2 * sizeof *colors);
    if (colors) {
        colors[0] = COLOR_PINK;
        colors[1] = COLOR_BLUE;
    }
    scene->value[MET] = scene->value[STEPS_IDLE] = 0;
    return flock_replace(scene, balls, colors, 2) && open_the_field(scene);
}

static bool start(Scene *scene) {
    if (scene->flock_count == 0)
        return serve(scene);
    return ball_count(scene) == 2 && scene->flock_count == 1 ? open_the_field(scene)
                                                             : scene_fail(scene, plainly(T_NEEDS_TWO_BALLS));
}

static bool changed(Scene *scene, int setting) {
    (void)setting;
    return scene->regenerated = serve(scene);
}

static bool has_left(const Scene *scene, carom_ball ball) {
    carom_box bounds = carom_circle_bounds((carom_circle){ball.position, ball.radius});
    return carom_boxes_relation(bounds, scene_field(scene)) == CAROM_APART &&
           carom_dot(ball.velocity, carom_box_push_inside(bounds, scene_field(scene))) <= 0;
}

static bool step(Scene *scene) {
    carom_world *world = scene->flocks[0].world;
    const carom_ball *balls = carom_world_balls(world);
    if (scene->value[MET] == 0) {
        scene->value[MOMENTUM_BEFORE] = total_momentum(world).x;
        scene->value[ENERGY_BEFORE] = carom_world_energy(world);
    }
    /* A classic rule here moves first and then tests. So move, and let the world test in no time at all. */
    flock_remember(&scene->flocks[0]);
    for (size_t i = 0; i < 2 && rule_is_classic(scene); i++) {
        carom_ball ball = balls[i];
        ball.position = carom_add_scaled(ball.position, ball.velocity, STEP_SECONDS);
        carom_world_set_ball(world, i, ball);
    }
    carom_vector middle = between(balls[0].position, balls[1].position, 0.5);
    if (!flock_step(scene, rule_is_classic(scene) ? 0 : STEP_SECONDS))
        return false;

    const carom_step_report *report = carom_world_report(world);
    if (report->collision_count > 0 && scene->value[MET] == 0) {
        scene->value[MET] = (double)scene->step + 1;
        scene_set_vector(scene, MET_X, rule_is_classic(scene) ? middle : report->collisions[0].point);
    }
    int gone = has_left(scene, balls[0]) + has_left(scene, balls[1]);
    int stopped = (carom_length(balls[0].velocity) < 1e-6) + (carom_length(balls[1].velocity) < 1e-6);
    scene->value[STEPS_IDLE] = gone + stopped >= 2 ? scene->value[STEPS_IDLE] + 1 : 0;
    return (gone < 2 && scene->value[STEPS_IDLE] < MOST_STEPS_IDLE) || serve(scene);
}

static void show_change(Picture *picture, TextId label, double before, double now, bool met) {
    bool differs = met && fabs(now - before) > 1e-6 * (1 + fabs(before));
    Word after = number(now, 0);
    show(picture, text(label),
         met ? say(T_BEFORE_AFTER, number(before, 0).text, after.text).text : after.text, differs);
}

static void draw(const Scene *scene, Picture *picture) {
    const Flock *flock = &scene->flocks[0];
    bool met = scene->value[MET] > 0;
    draw_dashes(picture, carom_xy(0, scene->height / 2), carom_xy(scene->width, scene->height / 2),
                COLOR_BORDER);
    draw_balls(picture, flock_batch(scene, flock));
    for (size_t i = 0; i < 2; i++) {
        carom_ball ball = scene_balls(scene)[i];
        carom_vector at = flock_place(flock, i, picture);
        draw_arrow(picture, at, carom_add_scaled(at, ball.velocity, 0.25), COLOR_TEXT);
        if (!has_left(scene, ball))
            draw_label(picture, carom_xy(at.x, at.y + ball.radius), SIDE_BELOW, scene->colors[i],
                       say(T_SPEED_IS, number(carom_length(ball.velocity), 0).text).text);
    }
    if (met) {
        carom_vector at = scene_vector(scene, MET_X);
        double age = (double)scene->step - scene->value[MET] + picture->blend;
        if (age >= 0 && age < 24)
            draw_circle(picture, (carom_circle){at, 2 + age},
                        outline(faded(COLOR_AMBER, (unsigned)(255 - 10 * age))));
        draw_dashes(picture, at, carom_xy(at.x, at.y - 30), COLOR_AMBER);
        draw_dot(picture, at, COLOR_AMBER);
        draw_label(picture, carom_xy(at.x, at.y - 30), SIDE_ABOVE, COLOR_AMBER,
                   say(T_CONTACT_AT, number(scene->value[MET], 0).text).text);
    }
    double momentum = total_momentum(flock->world).x;
    show_change(picture, T_MOMENTUM_ALONG_X, scene->value[MOMENTUM_BEFORE], momentum, met);
    show_change(picture, T_ENERGY, scene->value[ENERGY_BEFORE], carom_world_energy(flock->world), met);
    if (picture->readouts[0].marked && rule_is_classic(scene))
        picture->remark = T_MOMENTUM_LOST;
}

const SceneType head_on_scene = {.name = "head-on",
                                 .tab = T_HEAD_ON,
                                 .title = T_HEAD_ON_TITLE,
                                 .about = T_HEAD_ON_ABOUT,
                                 .hint = T_HEAD_ON_HINT,
                                 .width = 270,
                                 .height = 200,
                                 .contents = CONTENTS_BALLS,
                                 .ball_radius = 12,
                                 .settings = settings,
                                 .setting_count = COUNT_OF(settings),
                                 .start = start,
                                 .changed = changed,
                                 .step = step,
                                 .draw = draw};
