/* Scene 4: two balls meet. What must the bounce keep the same? */
#include "instruments/gauges.h"

#include <float.h>
#include <stdlib.h>

typedef struct HeadOn {
    Scene scene;
    Balls balls;
    double pink_mass, blue_mass, pink_speed, blue_speed, off_centre;
    int64_t met_at_step; /* 0 until they meet */
    carom_vector met_at;
    double momentum_before, energy_before;
    int64_t steps_idle;
} HeadOn;

enum { MOST_STEPS_IDLE = 180 };

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {{RULE_SETTING(HeadOn, CAROM_RULE_REVERSE), .more = KEY_TAB},
                                   {RESTITUTION_SETTING(HeadOn), .label = T_RESTITUTION, .more = 'b'},
                                   {GRAVITY_SETTING(HeadOn)},
                                   {BROAD_PHASE_SETTING(HeadOn)},
                                   {"pink_mass", FIELD(HeadOn, pink_mass), 1, 1 / LARGEST, LARGEST,
                                    .label = T_PINK_MASS, .more = 'q', .from = 0.1, .to = 100},
                                   {"blue_mass", FIELD(HeadOn, blue_mass), 1, 1 / LARGEST, LARGEST,
                                    .label = T_BLUE_MASS, .more = 'w', .from = 0.1, .to = 100},
                                   {"pink_speed", FIELD(HeadOn, pink_speed), 120, 0, LARGEST,
                                    .label = T_PINK_SPEED, .more = 'a', .to = 600, .by = 30},
                                   {"blue_speed", FIELD(HeadOn, blue_speed), 120, 0, LARGEST,
                                    .label = T_BLUE_SPEED, .more = 's', .to = 600, .by = 30},
                                   {"off_center", FIELD(HeadOn, off_centre), 0, -LARGEST, LARGEST,
                                    .label = T_OFF_CENTRE, .more = KEY_DOWN, .less = KEY_UP, .from = -26,
                                    .to = 26, .by = 2},
                                   {"met_at_step", FIELD(HeadOn, met_at_step), ANY_COUNT},
                                   {"met_at", FIELD(HeadOn, met_at), ANY_PLACE},
                                   {"momentum_before", FIELD(HeadOn, momentum_before), 0, -DBL_MAX, DBL_MAX},
                                   {"energy_before", FIELD(HeadOn, energy_before), 0, -DBL_MAX, DBL_MAX},
                                   {"steps_idle", FIELD(HeadOn, steps_idle), 0, 0, MOST_STEPS_IDLE}};

static bool open_the_field(Scene *scene) {
    carom_world_options options = balls_options(scene);
    options.borders = false;
    return scene_check(scene, carom_world_set_options(scene_world(scene), &options));
}

/* The balls start at the borders, except that one at rest waits in the middle. */
static bool serve(Scene *scene) {
    HeadOn *meeting = (HeadOn *)scene;
    double radius = fmin(12, fmin(scene->width, scene->height) / 2);
    double y = scene->height / 2;
    double middle = scene->width / 2;
    carom_ball balls[] = {
        {{meeting->pink_speed > 0 ? 0 : middle - radius, y},
         {meeting->pink_speed, 0},
         radius,
         meeting->pink_mass},
        {{meeting->blue_speed > 0 ? scene->width : middle + radius, y + meeting->off_centre},
         {0 - meeting->blue_speed, 0},
         radius,
         meeting->blue_mass}};
    Color *colors = malloc(2 * sizeof *colors);
    if (colors) {
        colors[0] = COLOR_PINK;
        colors[1] = COLOR_BLUE;
    }
    meeting->met_at_step = meeting->steps_idle = 0;
    return balls_replace(scene, balls, colors, 2) && open_the_field(scene);
}

static bool start(Scene *scene) {
    HeadOn *meeting = (HeadOn *)scene;
    if (meeting->balls.simulation_count == 0)
        return serve(scene);
    return ball_count(scene) == 2 && meeting->balls.simulation_count == 1
               ? open_the_field(scene)
               : scene_fail(scene, plainly(T_NEEDS_TWO_BALLS));
}

static bool changed(Scene *scene, const Setting *setting) {
    (void)setting;
    return scene->regenerated = serve(scene);
}

static bool has_left(const Scene *scene, carom_ball ball) {
    carom_box bounds = carom_circle_bounds((carom_circle){ball.position, ball.radius});
    return carom_boxes_relation(bounds, scene_field(scene)) == CAROM_APART &&
           carom_dot(ball.velocity, carom_box_push_inside(bounds, scene_field(scene))) <= 0;
}

static bool step(Scene *scene) {
    HeadOn *meeting = (HeadOn *)scene;
    carom_world *world = scene_world(scene);
    const carom_ball *balls = carom_world_balls(world);
    if (meeting->met_at_step == 0) {
        meeting->momentum_before = total_momentum(world).x;
        meeting->energy_before = carom_world_energy(world);
    }
    /* A classic rule here moves first and then tests. So move, and let the world test in no time at all. */
    balls_remember(scene);
    for (size_t i = 0; i < 2 && rule_is_classic(scene); i++) {
        carom_ball ball = balls[i];
        ball.position = carom_add_scaled(ball.position, ball.velocity, STEP_SECONDS);
        carom_world_set_ball(world, i, ball);
    }
    carom_vector middle = between(balls[0].position, balls[1].position, 0.5);
    if (!balls_step(scene, rule_is_classic(scene) ? 0 : STEP_SECONDS))
        return false;

    const carom_step_report *report = carom_world_report(world);
    if (report->collision_count > 0 && meeting->met_at_step == 0) {
        meeting->met_at_step = (int64_t)scene->step + 1;
        meeting->met_at = rule_is_classic(scene) ? middle : report->collisions[0].point;
    }
    int gone = has_left(scene, balls[0]) + has_left(scene, balls[1]);
    int stopped = (carom_length(balls[0].velocity) < 1e-6) + (carom_length(balls[1].velocity) < 1e-6);
    meeting->steps_idle = gone + stopped >= 2 ? meeting->steps_idle + 1 : 0;
    return (gone < 2 && meeting->steps_idle < MOST_STEPS_IDLE) || serve(scene);
}

static void show_change(Picture *picture, TextId label, double before, double now, bool met) {
    bool differs = met && fabs(now - before) > 1e-6 * (1 + fabs(before));
    Word after = number(now, 0);
    show(picture, text(label),
         met ? say(T_BEFORE_AFTER, number(before, 0).text, after.text).text : after.text, differs);
}

static void draw(const Scene *scene, Picture *picture) {
    const HeadOn *meeting = (const HeadOn *)scene;
    const Simulation *simulation = main_simulation(scene);
    bool met = meeting->met_at_step > 0;
    draw_dashes(picture, carom_xy(0, scene->height / 2), carom_xy(scene->width, scene->height / 2),
                COLOR_BORDER);
    draw_balls(picture, ball_batch(scene, simulation));
    for (size_t i = 0; i < 2; i++) {
        carom_ball ball = scene_balls(scene)[i];
        carom_vector at = drawn_place(simulation, i, picture);
        draw_arrow(picture, at, carom_add_scaled(at, ball.velocity, 0.25), COLOR_TEXT);
        if (!has_left(scene, ball))
            draw_label(picture, carom_xy(at.x, at.y + ball.radius), SIDE_BELOW, meeting->balls.colors[i],
                       say(T_SPEED_IS, number(carom_length(ball.velocity), 0).text).text);
    }
    if (met) {
        carom_vector at = meeting->met_at;
        double age = (double)scene->step - (double)meeting->met_at_step + picture->blend;
        if (age >= 0 && age < 24)
            draw_circle(picture, (carom_circle){at, 2 + age},
                        outline(faded(COLOR_AMBER, (unsigned)(255 - 10 * age))));
        draw_dashes(picture, at, carom_xy(at.x, at.y - 30), COLOR_AMBER);
        draw_dot(picture, at, COLOR_AMBER);
        draw_label(picture, carom_xy(at.x, at.y - 30), SIDE_ABOVE, COLOR_AMBER,
                   say(T_CONTACT_AT, number((double)meeting->met_at_step, 0).text).text);
    }
    double momentum = total_momentum(simulation->world).x;
    show_change(picture, T_MOMENTUM_ALONG_X, meeting->momentum_before, momentum, met);
    show_change(picture, T_ENERGY, meeting->energy_before, carom_world_energy(simulation->world), met);
    if (picture->readouts[0].marked && rule_is_classic(scene))
        picture->remark = T_MOMENTUM_LOST;
    else
        picture->remark = ignored_by_rule(scene);
}

const SceneType head_on_scene = {.name = "head-on",
                                 .tab = T_HEAD_ON,
                                 .title = T_HEAD_ON_TITLE,
                                 .about = T_HEAD_ON_ABOUT,
                                 .hint = T_HEAD_ON_HINT,
                                 .width = 270,
                                 .height = 200,
                                 .ball_radius = 12,
                                 .size = sizeof(HeadOn),
                                 .contents = {{&balls_kind, offsetof(HeadOn, balls)}},
                                 SETTINGS(settings),
                                 .start = start,
                                 .changed = changed,
                                 .step = step,
                                 .draw = draw};
