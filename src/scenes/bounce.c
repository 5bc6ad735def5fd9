/* Scene 5: many balls under any of the four rules, or under all four side by side. The rules themselves
 * are classic.c, impulse.c and exact.c in the library. */
#include "contents/grab.h"
#include "instruments/gauges.h"

enum { COUNT = FLOCK_SETTINGS, SIZE, COMPARE, SHOW_PAIRS, COUNTER, COUNTED, DURATION, FOLLOW };
enum { MOST_PAIRS_DRAWN = 64 * 63 / 2 };

/* Name, kind, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {{RULE_SETTING(CAROM_RULE_OFFSET), .more = KEY_TAB},
                                   {RESTITUTION_SETTING, .label = T_RESTITUTION, .more = 'b'},
                                   {GRAVITY_SETTING(SETTING_X)},
                                   {GRAVITY_SETTING(SETTING_Y), .label = T_GRAVITY, .more = 'g'},
                                   {BROAD_PHASE_SETTING},
                                   {"count", SETTING_WHOLE, 8, 0, MAX_BALLS, .label = T_BALLS, .more = KEY_UP,
                                    .less = KEY_DOWN, .from = 1, .to = 20000, .generates = true},
                                   {"radius", SETTING_NUMBER, 10, 0, LARGEST, .label = T_RADIUS, .more = 's',
                                    .from = 1, .to = 24, .by = 1, .generates = true},
                                   {FLAG("compare"), .label = T_COMPARE, .more = 'c'},
                                   {FLAG("show_pairs"), .label = T_SHOW_PAIRS, .more = 'd', .cosmetic = true},
                                   {FLAG("counter"), .cosmetic = true},
                                   {"counted", SETTING_WHOLE, 0, 0, 1e15, .cosmetic = true},
                                   {"duration", SETTING_NUMBER, 0, 0, LARGEST},
                                   {"follow", SETTING_WHOLE, -1, -1, MAX_BALLS, .cosmetic = true}};

/* Balls that would cover more than 40% of the field are made smaller, and slower in proportion. */
static bool scatter(Scene *scene) {
    double count = scene->value[COUNT];
    double size = scene->value[SIZE];
    double radius =
        fmin(size, carom_sqrt(0.4 * scene->width * scene->height / 3.141592653589793 / fmax(count, 1)));
    if (scene_flag(scene, COMPARE) && count > CAROM_MAX_CLASSIC_BALLS)
        return scene_check(scene, CAROM_ERROR_CLASSIC_TOO_BIG);
    return flock_scatter(scene, (size_t)count, radius,
                         3 / STEP_SECONDS * (radius < size ? fmin(radius / fmin(size, 10), 1) : 1));
}

static bool start(Scene *scene) {
    if (scene->flock_count == 0 && !scatter(scene))
        return false;
    scene->value[COUNT] = (double)ball_count(scene);
    return flock_configure(scene, scene_flag(scene, COMPARE));
}

static bool changed(Scene *scene, int setting) {
    if (settings[setting].generates && !scatter(scene))
        return false;
    scene->regenerated = scene->regenerated || settings[setting].generates;
    return flock_configure(scene, scene_flag(scene, COMPARE));
}

static bool step(Scene *scene) {
    if (scene->value[DURATION] > 0 && (double)scene->step * STEP_SECONDS >= scene->value[DURATION]) {
        for (int i = 0; i < scene->flock_count; i++)
            flock_remember(&scene->flocks[i]);
        return scene->still = true;
    }
    grab_pull(scene);
    if (!flock_step(scene, STEP_SECONDS))
        return false;
    watch_overlaps(scene);
    scene->value[COUNTED] += (double)carom_world_report(main_flock(scene)->world)->collision_count;
    scene->still = scene->flock_count == 1 && scene->grip.item < 0 && is_at_rest(scene->flocks[0].world);
    return true;
}

static void add_at(Scene *scene, carom_vector at) {
    size_t count = ball_count(scene);
    double radius = count > 0 ? scene_balls(scene)[count - 1].radius : scene->value[SIZE];
    carom_ball ball = {
        .position = at, .radius = radius, .mass = count > 0 ? scene_balls(scene)[count - 1].mass : 1};
    ball.velocity.x = random_between(&scene->random, -18, 18) * fmin(radius, 10);
    ball.velocity.y = random_between(&scene->random, -18, 18) * fmin(radius, 10);
    flock_add(scene, ball, palette_color(random_next(&scene->random)));
    scene->value[COUNT] = (double)ball_count(scene);
}

static void remove_at(Scene *scene, int index) {
    if (index >= 0)
        flock_remove(scene, (size_t)index);
    scene->value[COUNT] = (double)ball_count(scene);
}

static void add_or_remove(Scene *scene, Key key) {
    if (key == 'a') {
        double x = random_between(&scene->random, 0, scene->width);
        add_at(scene, carom_xy(x, random_between(&scene->random, 0, scene->height)));
    } else {
        remove_at(scene, (int)ball_count(scene) - 1);
    }
}

static bool point(Scene *scene, PointerEvent event) {
    grab_point(scene, event);
    if (event.kind == POINTER_DOWN && scene->grip.item < 0)
        add_at(scene, event.at);
    if (event.kind == POINTER_OTHER_BUTTON)
        remove_at(scene, ball_under(scene, event));
    return event.kind == POINTER_DOWN || event.kind == POINTER_OTHER_BUTTON;
}

static void draw_flock(const Scene *scene, const Flock *flock, Picture *picture) {
    size_t count = ball_count(scene);
    int lines = scene_flag(scene, SHOW_PAIRS) ? MOST_PAIRS_DRAWN / scene->flock_count : 0;
    Color thread = faded(COLOR_MUTED, count <= 20 ? 0x60 : 0x28);
    for (size_t i = 0; i < count && lines > 0; i++)
        for (size_t j = i + 1; j < count && lines-- > 0; j++)
            draw_line(picture, flock_place(flock, i, picture), flock_place(flock, j, picture), thread, 1);
    if (lines < 0)
        picture->remark = T_SOME_PAIRS_DRAWN;
    draw_balls(picture, flock_batch(scene, flock));
    draw_stuck(flock, picture);
}

static void draw(const Scene *scene, Picture *picture) {
    const Flock *flock = main_flock(scene);
    show(picture, text(T_BALLS_N), number((double)ball_count(scene), 0).text, false);
    show(picture, text(T_ALL_PAIRS), number(all_pairs(ball_count(scene)), 0).text, false);
    picture->pane_count = scene->flock_count;
    for (picture->pane = 0; picture->pane < scene->flock_count; picture->pane++) {
        draw_flock(scene, &scene->flocks[picture->pane], picture);
        show_health(&scene->flocks[picture->pane], picture);
    }
    picture->pane = (int)(flock - scene->flocks);
    if (!rule_is_classic(scene) && scene->flock_count == 1)
        show(picture, text(T_TESTS_MADE),
             number((double)carom_world_report(flock->world)->pair_tests, 0).text, false);
    show_takeover(flock, picture);
    if (rule_is_classic(scene) && scene->flock_count == 1 &&
        (scene->value[GRAVITY_Y] != 0 || scene->value[RESTITUTION] != 1))
        picture->remark = T_CLASSIC_IGNORES;
    if (scene_flag(scene, COUNTER)) {
        draw_banner(picture, carom_xy(scene->width / 2, scene->height * 0.17), COLOR_AMBER,
                    number(scene->value[COUNTED], 0).text);
        draw_label(picture, carom_xy(scene->width / 2, scene->height * 0.3), SIDE_CENTER, COLOR_MUTED,
                   text(T_COLLISIONS));
    }
}

static const Action actions[] = {{T_ADD_BALL, 'a', add_or_remove, true},
                                 {T_REMOVE_BALL, KEY_DELETE, add_or_remove, true}};

const SceneType bounce_scene = {.name = "bounce",
                                .tab = T_BOUNCE,
                                .title = T_BOUNCE_TITLE,
                                .about = T_BOUNCE_ABOUT,
                                .hint = T_BOUNCE_HINT,
                                .width = 200,
                                .height = 150,
                                .contents = CONTENTS_BALLS,
                                .ball_radius = 10,
                                .compares = true,
                                TABLES(settings, actions),
                                .start = start,
                                .changed = changed,
                                .point = point,
                                .step = step,
                                .draw = draw};
