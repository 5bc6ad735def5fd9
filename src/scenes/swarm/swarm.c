/* Lesson 8: up to a million balls, and what each broad phase makes of them. */
#include "listings/listings.h"
#include "model/counters.h"
#include "model/emitters.h"
#include "model/measurements.h"
#include "scenes/parts/broad_phase.h"
#include "scenes/swarm/costs.h"

typedef enum Coloring { BY_SIDE, BY_SPEED } Coloring;

typedef struct Swarm {
    Scene scene;
    Balls balls;
    Bodies obstacles;
    List emitters, counters;
    int64_t count;
    Coloring color_by;
    bool show_cells, show_pairs;
} Swarm;

enum { SPEED = 18, STIRRED_SPEED = 45 };

static const Choice colorings[] = {{"side", N_("side")}, {"speed", N_("speed")}};

/* Name, member, default, least, most, label. */
static const Field settings[] = {
    WORLD_SETTINGS(Swarm, CAROM_RULE_IMPULSE),
    {"count", FIELD(Swarm, count), 10000, 2, MAX_BALLS, N_("Balls"), .generates = true},
    {"color_by", FIELD(Swarm, color_by), CHOICES(colorings, BY_SIDE), .label = N_("Colour by"),
     .cosmetic = true},
    {"show_cells", FIELD(Swarm, show_cells), .label = N_("Show cells or sweep"), .cosmetic = true},
    {"show_pairs", FIELD(Swarm, show_pairs), .label = N_("Show tested pairs"), .cosmetic = true},
    {"normal_curve", FIELD(Swarm, balls.shows_curve), .label = N_("Normal curve"), .cosmetic = true}};

/* The classic rules test every pair, so they have no use for one. */
static bool teaches_broad_phase(const Scene *scene) {
    return is_lesson(scene) && !rule_is_classic(scene);
}

static const Control controls[] = {
    {"rule", 'e', .listed = is_lesson},
    {"broad_phase", KEY_TAB, .listed = teaches_broad_phase},
    {"color_by", 'c'},
    {"restitution", 'b', .to = 1, .by = 0.05, .listed = rule_has_physics},
    {"gravity_y", 'w', .to = 300, .by = 20, .listed = rule_has_physics},
    {"count", KEY_UP, KEY_DOWN, .from = 2, .to = MAX_BALLS, .listed = has_no_emitters},
    {"show_cells", 'g', .listed = teaches_broad_phase},
    {"show_pairs", 'd', .listed = is_lesson},
    {"normal_curve", KEY_SHIFT | 'h', .listed = has_histogram}};

/* Balls of radius 1 cover 30% of a square. */
static double side_for(double count) {
    return carom_sqrt(fmax(count, 2) * 3.141592653589793 / 0.3);
}

/* Counters and emitters have fixed places, so with them the field keeps its size when the count changes. */
static bool is_experiment(const Scene *scene) {
    return counter_count(scene) + emitter_count(scene) > 0;
}

static bool scatter(Scene *scene) {
    Swarm *swarm = (Swarm *)scene;
    if (!balls_scatter(scene, (size_t)swarm->count, 1, SPEED))
        return false;
    for (size_t i = 0; i < ball_count(scene); i++) {
        carom_ball ball = scene_balls(scene)[i];
        ball.tag = ball_tag(ball.position.x < scene->width / 2 ? PAINT_PINK : PAINT_BLUE, ball_id(ball));
        carom_world_set_ball(scene_world(scene), i, ball);
    }
    restart_emitters(scene);
    return true;
}

static bool configure(Scene *scene) {
    carom_world_options options = balls_options(scene);
    if (too_slow_to_run(scene))
        options.broad_phase = CAROM_BROAD_PHASE_GRID;
    return scene_check(scene, carom_world_set_options(scene_world(scene), &options));
}

static bool start(Scene *scene) {
    Swarm *swarm = (Swarm *)scene;
    scene_fit_field(scene, (double)swarm->count);
    if (balls_of(scene)->simulation_count == 0 && !scatter(scene))
        return false;
    swarm->count = (int64_t)fmax(balls_placed(scene), 2);
    return check_emitters(scene) && configure(scene);
}

static bool changed(Scene *scene, const Field *setting) {
    Swarm *swarm = (Swarm *)scene;
    if (setting->generates) {
        carom_vector old = {scene->width, scene->height};
        if (!is_experiment(scene))
            scene->width = scene->height = side_for((double)swarm->count);
        if (!scatter(scene)) {
            scene->width = old.x;
            scene->height = old.y;
            return false;
        }
    }
    return configure(scene);
}

static double stirring_radius(const Scene *scene) {
    return fmax(scene->width / 10, 3);
}

/* Drags the balls in a disc into a whirl. Their speed stays low enough for the impulse rule to catch them. */
static void stir(Scene *scene, carom_circle disc, carom_vector pull, double strength) {
    const carom_ball *balls = scene_balls(scene);
    double speed = fmax(STIRRED_SPEED, carom_sqrt(carom_length(balls_of(scene)->gravity) *
                                                  disc.radius)); /* or it lifts nothing */
    for (size_t i = 0, count = ball_count(scene); i < count; i++) {
        carom_vector arm = carom_subtract(balls[i].position, disc.center);
        if (carom_dot(arm, arm) > disc.radius * disc.radius)
            continue;
        carom_vector flow = carom_add_scaled(pull, carom_xy(-arm.y, arm.x), speed / disc.radius);
        carom_ball ball = balls[i];
        ball.velocity =
            lerp(ball.velocity, carom_scale(flow, speed / fmax(carom_length(flow), speed)), strength);
        carom_world_set_ball(scene_world(scene), i, ball);
    }
}

static bool whirl(Scene *scene, Key key) {
    (void)key;
    stir(scene, (carom_circle){box_center(scene_field(scene)), scene->width * 0.4}, carom_xy(0, 0), 0.8);
    return true;
}

/* The drag's offset is where the pointer was a step ago. */
static bool point(Scene *scene, PointerEvent event) {
    if (event.kind == POINTER_DOWN)
        scene->drag = (Drag){.item = 0, .offset = event.at};
    return false;
}

/* A click inspects a ball; a drag or a long press stirs. */
static bool step(Scene *scene) {
    Drag *drag = &scene->drag;
    carom_vector pull = carom_scale(carom_subtract(drag->pointer, drag->offset), 1 / STEP_SECONDS);
    if (drag->item >= 0 && (drag->steps > 15 || carom_length(pull) > 0))
        stir(scene, (carom_circle){drag->pointer, stirring_radius(scene)}, pull, 0.3);
    drag->offset = drag->pointer;
    if (!emit_balls(scene) || !balls_step(scene, STEP_SECONDS))
        return false;
    measure_gas(scene);
    record_cost(scene);
    return true;
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Swarm *swarm = (const Swarm *)scene;
    BallBatch batch = ball_batch(main_simulation(scene));
    batch.speed = swarm->color_by == BY_SPEED ? SPEED : 0;
    draw_histograms(scene, main_simulation(scene), drawing);
    draw_scenery(drawing, &swarm->obstacles, scene->step);
    draw_emitters(scene, drawing);
    draw_balls(drawing, batch);
    draw_counts(scene, main_simulation(scene), drawing);
    if (swarm->show_cells)
        draw_broad_phase(scene, drawing);
    if (swarm->show_pairs)
        draw_tested_pairs(scene, broad_phase_of(scene), drawing);
    if (swarm->color_by == BY_SPEED)
        draw_label(drawing, carom_xy(box_center(drawing->visible).x, drawing->visible.min.y), SIDE_BELOW,
                   COLOR_TEXT, _("dark is slow, bright is fast"));
    if (scene->drag.item >= 0)
        draw_circle(drawing, (carom_circle){scene->drag.pointer, stirring_radius(scene)},
                    outline(COLOR_TEXT));
    if (is_lesson(scene))
        show_costs(scene, drawing);
    else
        show_totals(scene, drawing);
    show_solver_notes(scene, drawing);
}

static const Action actions[] = {{N_("Stir the middle"), {'s'}, whirl, .hidden = true},
                                 {N_("Try the ball pit"), {'u'}, .example = "pit"}};

#define SWARM                                                                                                \
    .name = "swarm", .title = N_("Swarm"),                                                                   \
    .hint = N_("Drag, or press S, to stir. The wheel zooms; right-drag or Shift and the arrows pan."),       \
    .ball_radius = 1, .side_for = side_for, .seeded = true, .size = sizeof(Swarm),                           \
    .contents = {CONTENT(Swarm, balls, balls_kind), CONTENT(Swarm, obstacles, scenery_kind),                 \
                 CONTENT(Swarm, emitters, emitters_kind), CONTENT(Swarm, counters, counters_kind)},          \
    SETTINGS(settings), CONTROLS(controls), ACTIONS(actions), .start = start, .changed = changed,            \
    .point = point, .step = step, .draw = draw, .explain = explain_broad_phase

const SceneType swarm_scene = {
    SWARM,
    .caption = N_("Ten times the balls make a hundred times the pairs. A broad phase skips the pairs that "
                  "are plainly apart, and gets the same result. Try each method as you add balls.")};
const SceneType own_swarm_scene = {SWARM}; /* with no caption, it is no lesson */
