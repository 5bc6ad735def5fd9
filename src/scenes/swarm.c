/* Scene 8: up to a million balls, and what each broad phase makes of them. */
#include "instruments/broad_phase.h"
#include "instruments/costs.h"
#include "instruments/gauges.h"

enum { COUNT = FLOCK_SETTINGS, COLORING, SHOW_CELLS, SHOW_PAIRS };
enum { BY_SIDE, BY_SPEED };
enum { SPEED = 18, STIRRED_SPEED = 45 };

static const Choice colorings[] = {{"side", T_BY_SIDE}, {"speed", T_BY_SPEED}};

/* Name, kind, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {
    {RULE_SETTING(CAROM_RULE_IMPULSE), .more = 'e'},
    {RESTITUTION_SETTING},
    {GRAVITY_SETTING(SETTING_X)},
    {GRAVITY_SETTING(SETTING_Y)},
    {BROAD_PHASE_SETTING, .label = T_BROAD_PHASE, .more = KEY_TAB},
    {"count", SETTING_WHOLE, 10000, 2, MAX_BALLS, .label = T_BALLS, .more = KEY_UP, .less = KEY_DOWN,
     .from = 2, .to = MAX_BALLS, .generates = true},
    {"color_by", CHOICES(colorings, BY_SIDE), .label = T_COLORING, .more = 'c', .cosmetic = true},
    {FLAG("show_cells"), .label = T_SHOW_CELLS, .more = 'g', .cosmetic = true},
    {FLAG("show_pairs"), .label = T_SHOW_PAIRS, .more = 'd', .cosmetic = true}};

/* Balls of radius 1 cover 30% of a square. */
static double side_for(double count) {
    return carom_sqrt(fmax(count, 2) * 3.141592653589793 / 0.3);
}

static bool scatter(Scene *scene) {
    if (!flock_scatter(scene, (size_t)scene->value[COUNT], 1, SPEED))
        return false;
    for (size_t i = 0; i < ball_count(scene); i++)
        scene->colors[i] = scene_balls(scene)[i].position.x < scene->width / 2 ? COLOR_PINK : COLOR_BLUE;
    return true;
}

static bool configure(Scene *scene) {
    carom_world_options options = flock_options(scene);
    if (too_slow_to_run(scene))
        options.broad_phase = CAROM_BROAD_PHASE_GRID;
    return scene_check(scene, carom_world_set_options(scene->flocks[0].world, &options));
}

static bool start(Scene *scene) {
    scene_fit_field(scene, scene->value[COUNT]);
    if (scene->flock_count == 0 && !scatter(scene))
        return false;
    scene->value[COUNT] = fmax((double)ball_count(scene), 2);
    return configure(scene);
}

static bool changed(Scene *scene, int setting) {
    if (setting == COUNT) {
        carom_vector old = {scene->width, scene->height};
        scene->width = scene->height = side_for(scene->value[COUNT]);
        if (!scatter(scene)) {
            scene->width = old.x;
            scene->height = old.y;
            return false;
        }
        scene->regenerated = true;
    }
    return configure(scene);
}

static double spoon_radius(const Scene *scene) {
    return fmax(scene->width / 10, 3);
}

/* Drags the balls in a disc into a whirl. Their speed stays low enough for the impulse rule to catch them. */
static void stir(Scene *scene, carom_circle spoon, carom_vector sweep, double strength) {
    const carom_ball *balls = scene_balls(scene);
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        carom_vector arm = carom_subtract(balls[i].position, spoon.center);
        if (carom_dot(arm, arm) > spoon.radius * spoon.radius)
            continue;
        carom_vector flow = carom_add_scaled(sweep, carom_xy(-arm.y, arm.x), STIRRED_SPEED / spoon.radius);
        carom_ball ball = balls[i];
        ball.velocity =
            between(ball.velocity, carom_scale(flow, STIRRED_SPEED / fmax(carom_length(flow), STIRRED_SPEED)),
                    strength);
        carom_world_set_ball(scene->flocks[0].world, i, ball);
    }
}

static void whirl(Scene *scene, Key key) {
    (void)key;
    stir(scene, (carom_circle){box_center(scene_field(scene)), scene->width * 0.4}, carom_xy(0, 0), 0.8);
}

/* The grip's offset is where the pointer was a step ago. */
static bool point(Scene *scene, PointerEvent event) {
    if (event.kind == POINTER_DOWN)
        scene->grip = (Grip){.item = 0, .offset = event.at};
    return false;
}

/* A click inspects a ball; a drag or a long press stirs. */
static bool step(Scene *scene) {
    Grip *grip = &scene->grip;
    carom_vector sweep = carom_scale(carom_subtract(grip->pointer, grip->offset), 1 / STEP_SECONDS);
    if (grip->item >= 0 && (grip->steps > 15 || carom_length(sweep) > 0))
        stir(scene, (carom_circle){grip->pointer, spoon_radius(scene)}, sweep, 0.3);
    grip->offset = grip->pointer;
    if (!flock_step(scene, STEP_SECONDS))
        return false;
    record_cost(scene);
    return true;
}

static void draw(const Scene *scene, Picture *picture) {
    carom_broad_phase method =
        rule_is_classic(scene) ? CAROM_BROAD_PHASE_PAIRS : (carom_broad_phase)scene->value[BROAD_PHASE];
    BallBatch batch = flock_batch(scene, &scene->flocks[0]);
    batch.colors = scene->value[COLORING] == BY_SPEED ? NULL : batch.colors;
    batch.speed = SPEED;
    draw_balls(picture, batch);
    if (scene_flag(scene, SHOW_CELLS))
        draw_broad_phase(scene, method, picture);
    if (scene_flag(scene, SHOW_PAIRS))
        draw_tested_pairs(scene, method, picture);
    if (scene->value[COLORING] == BY_SPEED)
        draw_label(picture, carom_xy(box_center(picture->visible).x, picture->visible.min.y), SIDE_BELOW,
                   COLOR_TEXT, text(T_SPEED_LEGEND));
    if (scene->grip.item >= 0)
        draw_circle(picture, (carom_circle){scene->grip.pointer, spoon_radius(scene)}, outline(COLOR_TEXT));
    show_costs(scene, picture);
    show_takeover(&scene->flocks[0], picture);
}

static const Action actions[] = {{T_WHIRL, 's', whirl, false, true}};

const SceneType swarm_scene = {.name = "swarm",
                               .tab = T_SWARM,
                               .title = T_SWARM_TITLE,
                               .about = T_SWARM_ABOUT,
                               .hint = T_SWARM_HINT,
                               .contents = CONTENTS_BALLS,
                               .ball_radius = 1,
                               .side_for = side_for,
                               TABLES(settings, actions),
                               .start = start,
                               .changed = changed,
                               .point = point,
                               .step = step,
                               .draw = draw};
