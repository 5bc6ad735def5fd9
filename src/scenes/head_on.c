/* Scene 4: two balls meet. What must the bounce keep the same? */
#include "listings/listings.h"
#include "model/measurements.h"

#include <float.h>
#include <stdlib.h>

/* How a ball starts. `shift` is from its usual place, and `aim` is added to its velocity. */
typedef struct Launch {
    double mass, speed, radius;
    carom_vector shift, aim;
} Launch;

typedef struct HeadOn {
    Scene scene;
    Balls balls;
    Launch launches[2];
    double off_center;
    bool aiming;         /* the drag is on a ball's arrow */
    int64_t met_at_step; /* 0 until they meet */
    carom_vector met_at;
    double momentum_before, energy_before;
    int64_t steps_idle;
} HeadOn;

enum { MOST_STEPS_IDLE = 180 };

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Field settings[] = {
    {RULE_SETTING(HeadOn, CAROM_RULE_REVERSE), .more = KEY_TAB},
    {RESTITUTION_SETTING(HeadOn), .label = T_RESTITUTION, .more = 'b'},
    {GRAVITY_SETTING(HeadOn)},
    {SLOP_SETTING(HeadOn)},
    {BROAD_PHASE_SETTING(HeadOn)},
    {"pink_mass", FIELD(HeadOn, launches[0].mass), 1, LEAST_MASS, MOST_MASS, .label = T_PINK_MASS,
     .more = 'q', .from = 0.1, .to = 100},
    {"blue_mass", FIELD(HeadOn, launches[1].mass), 1, LEAST_MASS, MOST_MASS, .label = T_BLUE_MASS,
     .more = 'w', .from = 0.1, .to = 100},
    {"pink_speed", FIELD(HeadOn, launches[0].speed), 120, 0, LARGEST, .label = T_PINK_SPEED, .more = 'a',
     .to = 600, .by = 30},
    {"blue_speed", FIELD(HeadOn, launches[1].speed), 120, 0, LARGEST, .label = T_BLUE_SPEED, .more = 's',
     .to = 600, .by = 30},
    {"off_center", FIELD(HeadOn, off_center), 0, -LARGEST, LARGEST, .label = T_OFF_CENTRE, .more = KEY_DOWN,
     .less = KEY_UP, .from = -26, .to = 26, .by = 2},
    {"pink_radius", FIELD(HeadOn, launches[0].radius), 12, 0, LARGEST, .is_radius = true, .kept = true,
     .since = 2},
    {"pink_shift", FIELD(HeadOn, launches[0].shift), ANY_PLACE, .kept = true, .since = 2},
    {"pink_aim", FIELD(HeadOn, launches[0].aim), ANY_PLACE, .kept = true, .since = 2},
    {"blue_radius", FIELD(HeadOn, launches[1].radius), 12, 0, LARGEST, .is_radius = true, .kept = true,
     .since = 2},
    {"blue_shift", FIELD(HeadOn, launches[1].shift), ANY_PLACE, .kept = true, .since = 2},
    {"blue_aim", FIELD(HeadOn, launches[1].aim), ANY_PLACE, .kept = true, .since = 2},
    {"aiming", FIELD(HeadOn, aiming), .since = 2},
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
static carom_ball launched_ball(const Scene *scene, size_t index) {
    const HeadOn *meeting = (const HeadOn *)scene;
    const Launch *own = &meeting->launches[index];
    double radius = fmin(own->radius, fmin(scene->width, scene->height) / 2);
    double x = own->speed > 0 ? (double)index * scene->width : scene->width / 2 + (index ? radius : -radius);
    return (carom_ball){
        carom_add(carom_xy(x, scene->height / 2 + (index ? meeting->off_center : 0)), own->shift),
        carom_add(carom_xy(index ? -own->speed : own->speed, 0), own->aim), radius, own->mass};
}

static bool launch(Scene *scene) {
    HeadOn *meeting = (HeadOn *)scene;
    const carom_ball balls[] = {launched_ball(scene, 0), launched_ball(scene, 1)};
    Color *colors = malloc(2 * sizeof *colors);
    if (colors) {
        colors[0] = PAINT_PINK;
        colors[1] = PAINT_BLUE;
    }
    meeting->met_at_step = meeting->steps_idle = 0;
    return balls_replace(scene, balls, colors, 2) && open_the_field(scene);
}

static bool start(Scene *scene) {
    if (balls_of(scene)->simulation_count == 0)
        return launch(scene);
    return ball_count(scene) == 2 ? open_the_field(scene) : scene_fail(scene, plainly(T_NEEDS_TWO_BALLS));
}

static bool changed(Scene *scene, const Field *setting) {
    (void)setting;
    return launch(scene);
}

/* What a person gives a ball becomes how it is launched, so that the sidebar and a replay agree. */
static void keep_as_launch(Scene *scene, size_t index, carom_ball was) {
    Launch *own = &((HeadOn *)scene)->launches[index];
    carom_ball ball = scene_balls(scene)[index];
    carom_ball launched = launched_ball(scene, index);
    double way = index ? -1 : 1;
    carom_vector velocity = {ball.velocity.x != was.velocity.x ? ball.velocity.x : launched.velocity.x,
                             ball.velocity.y != was.velocity.y ? ball.velocity.y : launched.velocity.y};
    own->mass = ball.mass;
    own->radius = ball.radius != was.radius ? ball.radius : own->radius;
    own->speed = fmax(way * velocity.x, 0);
    own->aim = carom_xy(velocity.x - way * own->speed, velocity.y);
    launched = launched_ball(scene, index);
    own->shift.x += ball.position.x != was.position.x ? ball.position.x - launched.position.x : 0;
    own->shift.y += ball.position.y != was.position.y ? ball.position.y - launched.position.y : 0;
}

/* A file that lists its balls, and does not say how to launch them, has them launched as they are listed. */
static void launch_as_listed(Scene *scene, const Object *object) {
    FOR_EACH_SETTING (setting, scene->type)
        if (setting->offset >= offsetof(HeadOn, launches) && setting->name &&
            has_member(object, setting->name))
            return;
    if (ball_count(scene) != 2)
        return;
    const carom_ball *balls = scene_balls(scene);
    ((HeadOn *)scene)->off_center = clamp(balls[1].position.y - balls[0].position.y, -LARGEST, LARGEST);
    for (size_t i = 0; i < 2; i++)
        keep_as_launch(scene, i, (carom_ball){{NAN, NAN}, {NAN, NAN}, NAN, NAN});
}

/* A drag moves a ball, or aims it by the tip of its arrow. It is launched from there. */
static bool point(Scene *scene, PointerEvent event) {
    HeadOn *meeting = (HeadOn *)scene;
    for (int i = 0; event.kind == POINTER_DOWN && i < 4 && scene->drag.item < 0; i++) {
        carom_ball ball = scene_balls(scene)[i % 2];
        carom_vector offset =
            carom_subtract(event.at, carom_add_scaled(ball.position, ball.velocity, i < 2 ? 0 : AIM_SECONDS));
        meeting->aiming = i >= 2;
        if (carom_length(offset) <= (i < 2 ? ball.radius : scene->width / 40))
            scene->drag = (Drag){.item = i % 2, .offset = offset};
    }
    meeting->aiming = meeting->aiming && scene->drag.item >= 0 && event.kind != POINTER_UP;
    if (event.kind != POINTER_MOVE || scene->drag.item < 0)
        return false;
    size_t index = (size_t)scene->drag.item;
    carom_ball ball = scene_balls(scene)[index];
    carom_vector to = carom_subtract(event.at, scene->drag.offset);
    to = carom_xy(round(clamp(to.x, 0, scene->width)), round(clamp(to.y, 0, scene->height)));
    if (meeting->aiming)
        ball.velocity = carom_scale(carom_subtract(to, ball.position), 1 / AIM_SECONDS);
    else
        ball.position = to;
    ball.velocity = meeting->aiming ? ball.velocity : launched_ball(scene, index).velocity;
    if (balls_set(scene, index, ball))
        keep_as_launch(scene, index, (carom_ball){{NAN, NAN}, {NAN, NAN}, ball.radius, ball.mass});
    return launch(scene);
}

static bool has_left(const Scene *scene, carom_ball ball) {
    carom_box bounds = carom_circle_bounds(ball_circle(ball));
    return carom_boxes_relation(bounds, scene_field(scene)) == CAROM_APART &&
           carom_dot(ball.velocity, carom_box_push_inside(bounds, scene_field(scene))) <= 0;
}

static bool step(Scene *scene) {
    HeadOn *meeting = (HeadOn *)scene;
    carom_world *world = scene_world(scene);
    if (scene->drag.item >= 0) {
        balls_remember(scene);
        return true;
    }
    const carom_ball *balls = carom_world_balls(world);
    if (meeting->met_at_step == 0) {
        meeting->momentum_before = total_momentum(scene).x;
        meeting->energy_before = carom_world_energy(world);
    }
    /* A classic rule here moves first and then tests. So move, and let the world test in no time at all. */
    balls_remember(scene);
    for (size_t i = 0; i < 2 && rule_is_classic(scene); i++) {
        carom_ball ball = balls[i];
        ball.position = carom_add_scaled(ball.position, ball.velocity, STEP_SECONDS);
        carom_world_set_ball(world, i, ball);
    }
    carom_vector middle = lerp(balls[0].position, balls[1].position, 0.5);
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
    return (gone < 2 && meeting->steps_idle < MOST_STEPS_IDLE) || launch(scene);
}

static void show_change(DrawList *drawing, TextId label, double before, double now, bool met) {
    bool differs = met && fabs(now - before) > 1e-6 * (1 + fabs(before));
    Word after = number(now, 0);
    show(drawing, text(label),
         met ? say(T_BEFORE_AFTER, number(before, 0).text, after.text).text : after.text, differs);
}

static void draw(const Scene *scene, DrawList *drawing) {
    const HeadOn *meeting = (const HeadOn *)scene;
    const Simulation *simulation = main_simulation(scene);
    bool met = meeting->met_at_step > 0;
    draw_dashes(drawing, carom_xy(0, scene->height / 2), carom_xy(scene->width, scene->height / 2),
                COLOR_BORDER);
    draw_balls(drawing, ball_batch(scene, simulation));
    for (size_t i = 0; i < 2; i++) {
        carom_ball ball = scene_balls(scene)[i];
        carom_vector at = drawn_place(simulation, i, drawing);
        draw_arrow(drawing, at, carom_add_scaled(at, ball.velocity, AIM_SECONDS), COLOR_TEXT);
        if (!has_left(scene, ball))
            draw_label(drawing, carom_xy(at.x, at.y + ball.radius), SIDE_BELOW, i ? COLOR_BLUE : COLOR_PINK,
                       say(T_NAME_MASS_SPEED, ball_name(scene, i).text, format_digits(ball.mass, 4).text,
                           number(carom_length(ball.velocity), 0).text)
                           .text);
    }
    if (met) {
        carom_vector at = meeting->met_at;
        double age = (double)scene->step - (double)meeting->met_at_step + drawing->blend;
        if (age >= 0 && age < 24)
            draw_circle(drawing, (carom_circle){at, 2 + age},
                        outline(faded(COLOR_AMBER, (unsigned)(255 - 10 * age))));
        draw_dashes(drawing, at, carom_xy(at.x, at.y - 30), COLOR_AMBER);
        draw_dot(drawing, at, COLOR_AMBER);
        draw_label(drawing, carom_xy(at.x, at.y - 30), SIDE_ABOVE, COLOR_AMBER,
                   say(T_CONTACT_AT, number((double)meeting->met_at_step, 0).text).text);
    }
    double momentum = total_momentum(scene).x;
    show_change(drawing, T_MOMENTUM_ALONG_X, meeting->momentum_before, momentum, met);
    show_change(drawing, T_ENERGY, meeting->energy_before, carom_world_energy(simulation->world), met);
    if (drawing->readouts[0].marked && rule_is_classic(scene))
        drawing->remark = T_MOMENTUM_LOST;
    else
        drawing->remark = ignored_by_rule(scene);
}

const SceneType head_on_scene = {.name = "head-on",
                                 .tab = T_HEAD_ON,
                                 .title = T_HEAD_ON_TITLE,
                                 .about = T_HEAD_ON_ABOUT,
                                 .hint = T_HEAD_ON_HINT,
                                 .ball_names = {T_PINK, T_BLUE},
                                 .width = 270,
                                 .height = 200,
                                 .ball_radius = 12,
                                 .size = sizeof(HeadOn),
                                 .contents = {{&balls_kind, offsetof(HeadOn, balls)}},
                                 SETTINGS(settings),
                                 .was_read = launch_as_listed,
                                 .start = start,
                                 .changed = changed,
                                 .point = point,
                                 .ball_edited = keep_as_launch,
                                 .step = step,
                                 .draw = draw,
                                 .explain = explain_rule};
