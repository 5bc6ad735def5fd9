/* Scene 5: many balls under any of the four rules, or under all four side by side. The rules themselves
 * are in core/world: rules/classic.c, rules/impulse.h and events/events.c. */
#include "listings/listings.h"
#include "model/counters.h"
#include "model/emitters.h"
#include "model/measurements.h"
#include "scenes/sandbox/grab.h"

typedef struct Bounce {
    Scene scene;
    Balls balls;
    Bodies obstacles;
    Emitters emitters;
    Counters counters;
    int64_t count;
    double radius;
    bool compare, show_pairs;
    bool cure;       /* for the reverse rule: pairs that are parting are left alone */
    bool counter;    /* shows a large count of collisions, */
    int64_t counted; /* which is this */
    double duration; /* the seconds after which it stands still, or 0 */
} Bounce;

enum { MOST_PAIRS_DRAWN = 64 * 63 / 2 };

/* The lesson on sticking is the scene as it comes, and any that has the rule that sticks or compares it. */
static bool is_lesson(const Scene *scene) {
    return !scene->own || balls_of(scene)->rule == CAROM_RULE_REVERSE || ((const Bounce *)scene)->compare;
}

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Field settings[] = {
    {RULE_SETTING(Bounce, CAROM_RULE_OFFSET), .more = KEY_TAB},
    {RESTITUTION_SETTING(Bounce), .label = T_RESTITUTION, .more = 'b'},
    {GRAVITY_SETTING(Bounce)},
    {GRAVITY_CONTROL(Bounce), .more = 'g', .to = 1000, .by = 100},
    {SLOP_SETTING(Bounce)},
    {BROAD_PHASE_SETTING(Bounce)},
    {"count", FIELD(Bounce, count), 8, 0, MAX_BALLS, .label = T_BALLS, .more = KEY_UP, .less = KEY_DOWN,
     .from = 1, .to = 20000, .generates = true, .implied = true, .listed = has_no_emitters},
    {"radius", FIELD(Bounce, radius), 10, 0, LARGEST, .label = T_RADIUS, .more = 's', .from = 1, .to = 24,
     .by = 1, .generates = true, .is_radius = true, .listed = has_no_emitters},
    {"compare", FIELD(Bounce, compare), .label = T_COMPARE, .more = 'c', .listed = is_lesson},
    {"show_pairs", FIELD(Bounce, show_pairs), .label = T_SHOW_PAIRS, .more = 'd', .cosmetic = true,
     .listed = is_lesson},
    {CURVE_SETTING(Bounce)},
    {"cure", FIELD(Bounce, cure), .label = T_CURE, .more = 'y', .since = 2, .in_code = true},
    {"counter", FIELD(Bounce, counter), .kept = true, .cosmetic = true},
    {"counted", FIELD(Bounce, counted), ANY_COUNT, .cosmetic = true},
    {"duration", FIELD(Bounce, duration), 0, 0, LARGEST, .kept = true},
    {"follow", FIELD(Bounce, balls.followed), -1, -1, MAX_BALLS, .kept = true, .cosmetic = true}};

/* Balls that would cover more than 40% of the field are made smaller, and slower in proportion. */
static bool scatter(Scene *scene) {
    Bounce *bounce = (Bounce *)scene;
    double count = (double)bounce->count;
    double size = bounce->radius;
    double radius =
        fmin(size, carom_sqrt(0.4 * scene->width * scene->height / 3.141592653589793 / fmax(count, 1)));
    if (bounce->compare && count > CAROM_MAX_CLASSIC_BALLS)
        return scene_check(scene, CAROM_ERROR_CLASSIC_TOO_BIG);
    double speed = 3 / STEP_SECONDS * (radius < size ? fmin(radius / fmin(size, 10), 1) : 1);
    if (!balls_scatter(scene, (size_t)count, radius, speed))
        return false;
    restart_emitters(scene);
    return true;
}

static bool start(Scene *scene) {
    Bounce *bounce = (Bounce *)scene;
    if (bounce->balls.simulation_count == 0 && !scatter(scene))
        return false;
    bounce->count = (int64_t)balls_placed(scene);
    return check_emitters(scene) && balls_configure(scene, bounce->compare);
}

static bool changed(Scene *scene, const Field *setting) {
    Bounce *bounce = (Bounce *)scene;
    return (!setting->generates || scatter(scene)) && balls_configure(scene, bounce->compare);
}

static bool step(Scene *scene) {
    Bounce *bounce = (Bounce *)scene;
    if (bounce->duration > 0 && (double)scene->step * STEP_SECONDS >= bounce->duration) {
        balls_remember(scene);
        return scene->still = true;
    }
    int before = (int)ball_count(scene);
    if (!emit_balls(scene))
        return false;
    if (scene->drag.item >= before) /* a held obstacle is numbered after the balls */
        scene->drag.item += (int)ball_count(scene) - before;
    Simulation *first = &bounce->balls.simulations[0];
    bool cured = bounce->cure && carom_world_get_options(first->world).rule == CAROM_RULE_REVERSE;
    first->spared = cured ? apply_cure(first->world) : 0;
    if (!step_with_drag(scene))
        return false;
    watch_overlaps(scene);
    const carom_step_report *report = carom_world_report(scene_world(scene));
    bounce->counted += (int64_t)(pair_collisions(scene) + report->border_hits + report->obstacle_hits);
    scene->still = bounce->balls.simulation_count == 1 && scene->drag.item < 0 &&
                   !bodies_move(&bounce->obstacles) && !is_emitting(scene) && is_at_rest(scene_world(scene));
    return true;
}

static bool add_at(Scene *scene, carom_vector at) {
    Bounce *bounce = (Bounce *)scene;
    size_t count = ball_count(scene);
    double radius = count > 0 ? scene_balls(scene)[count - 1].radius : bounce->radius;
    carom_ball ball = {
        .position = at, .radius = radius, .mass = count > 0 ? scene_balls(scene)[count - 1].mass : 1};
    ball.velocity.x = random_between(&scene->random, -18, 18) * fmin(radius, 10);
    ball.velocity.y = random_between(&scene->random, -18, 18) * fmin(radius, 10);
    bool added = balls_add(scene, ball, palette_color(random_next(&scene->random)));
    bounce->count = (int64_t)balls_placed(scene);
    return added;
}

static bool remove_at(Scene *scene, int index) {
    bool removed = index >= 0 && balls_remove(scene, (BallSet){(size_t)index, 1, &(bool){true}});
    ((Bounce *)scene)->count = (int64_t)balls_placed(scene);
    return removed;
}

static bool add_or_remove(Scene *scene, Key key) {
    if (key != 'a')
        return remove_at(scene, (int)ball_count(scene) - 1);
    double x = random_between(&scene->random, 0, scene->width);
    return add_at(scene, carom_xy(x, random_between(&scene->random, 0, scene->height)));
}

static bool point(Scene *scene, PointerEvent event) {
    grab_point(scene, event);
    if (grab_obstacle(scene, event))
        return false;
    if (event.kind == POINTER_DOWN && scene->drag.item < 0)
        return add_at(scene, event.at);
    return event.kind == POINTER_OTHER_BUTTON && remove_at(scene, ball_under(scene, event));
}

static void draw_simulation(const Scene *scene, const Simulation *simulation, DrawList *drawing) {
    const Bounce *bounce = (const Bounce *)scene;
    size_t count = ball_count(scene);
    int lines = bounce->show_pairs ? MOST_PAIRS_DRAWN / bounce->balls.simulation_count : 0;
    Color color = faded(COLOR_MUTED, count <= 20 ? 0x60 : 0x28);
    for (size_t i = 0; i < count && lines > 0; i++)
        for (size_t j = i + 1; j < count && lines-- > 0; j++)
            draw_line(drawing, drawn_place(simulation, i, drawing), drawn_place(simulation, j, drawing),
                      color, 1);
    if (lines < 0)
        drawing->remark = T_SOME_PAIRS_DRAWN;
    draw_histograms(scene, simulation, drawing);
    draw_scenery(drawing, &bounce->obstacles, scene->step);
    draw_emitters(scene, drawing);
    draw_balls(drawing, ball_batch(scene, simulation));
    draw_counts(scene, simulation, drawing);
    draw_stuck(simulation, drawing);
}

static void show_pairs(const Scene *scene, DrawList *drawing) {
    show(drawing, text(T_BALLS_N), number((double)ball_count(scene), 0).text, false);
    show(drawing, text(T_ALL_PAIRS), number(all_pairs(ball_count(scene)), 0).text, false);
    if (!rule_is_classic(scene) && balls_of(scene)->simulation_count == 1)
        show(drawing, text(T_TESTS_MADE),
             number((double)carom_world_report(scene_world(scene))->pair_tests, 0).text, false);
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Bounce *bounce = (const Bounce *)scene;
    const Simulation *simulation = main_simulation(scene);
    drawing->pane_count = bounce->balls.simulation_count;
    for (drawing->pane = 0; drawing->pane < bounce->balls.simulation_count; drawing->pane++) {
        draw_simulation(scene, &bounce->balls.simulations[drawing->pane], drawing);
        if (is_lesson(scene))
            show_health(scene, &bounce->balls.simulations[drawing->pane], drawing);
    }
    drawing->pane = (int)(simulation - bounce->balls.simulations);
    (is_lesson(scene) ? show_pairs : show_totals)(scene, drawing);
    show_solver_notes(scene, drawing);
    if (bounce->counter) {
        draw_banner(drawing, carom_xy(scene->width / 2, scene->height * 0.17), COLOR_AMBER,
                    number((double)bounce->counted, 0).text);
        draw_label(drawing, carom_xy(scene->width / 2, scene->height * 0.3), SIDE_CENTER, COLOR_MUTED,
                   text(T_COLLISIONS));
    }
}

static const Action actions[] = {{T_ADD_BALL, {'a'}, add_or_remove, .repeats = true},
                                 {T_REMOVE_BALL, {KEY_DELETE, KEY_BACKSPACE}, add_or_remove, .repeats = true},
                                 {T_SEE_STICKING, {'u'}, .example = "sticking", .listed = is_lesson}};

const SceneType bounce_scene = {.name = "bounce",
                                .tab = T_BOUNCE,
                                .title = T_BOUNCE_TITLE,
                                .about = T_BOUNCE_ABOUT,
                                .own_title = T_BOUNCING_BALLS,
                                .hint = T_BOUNCE_HINT,
                                .width = 200,
                                .height = 150,
                                .ball_radius = 10,
                                .compares = true,
                                .size = sizeof(Bounce),
                                .contents = {{&balls_kind, offsetof(Bounce, balls)},
                                             {&scenery_kind, offsetof(Bounce, obstacles)},
                                             {&emitters_kind, offsetof(Bounce, emitters)},
                                             {&counters_kind, offsetof(Bounce, counters)}},
                                SETTINGS(settings),
                                ACTIONS(actions),
                                .start = start,
                                .changed = changed,
                                .point = point,
                                .step = step,
                                .draw = draw,
                                .explain = explain_rule};
