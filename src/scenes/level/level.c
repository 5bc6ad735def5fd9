/* Scene 9: a platform game. The two ways of moving the player are in contents/level/runner.c, and the layout
 * is in contents/level/meadow.c. */
#include "scenes/level/default_level.h"
#include "scenes/level/line_of_sight.h"
#include "scenes/level/player.h"

#include <stdlib.h>

typedef struct Level {
    Scene scene;
    Figures shapes, player, pickups;
    Runner runner;
    int64_t collected;
    bool sight;
} Level;

static const Choice methods[] = {{"walk", T_WALK}, {"push_out", T_PUSH_OUT}};

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Setting settings[] = {
    {"method", FIELD(Level, runner.method), CHOICES(methods, METHOD_WALK), .label = T_METHOD,
     .more = KEY_TAB},
    {"sight", FIELD(Level, sight), .label = T_SIGHT, .more = 's'},
    {"collected", FIELD(Level, collected), 0, 0, MAX_FIGURES},
    {"snags", FIELD(Level, runner.counts[FAULT_SNAG]), ANY_COUNT},
    {"falls", FIELD(Level, runner.counts[FAULT_FALL]), ANY_COUNT},
    {"player_velocity", FIELD(Level, runner.velocity), ANY_PLACE},
    {"from_start", FIELD(Level, runner.from_start), ANY_PLACE},
    {"running", FIELD(Level, runner.running), 0, -1, 1},
    {"steps_airborne", FIELD(Level, runner.steps_airborne), 0, 0, GRACE_STEPS},
    {"steps_to_jump", FIELD(Level, runner.steps_to_jump), 0, 0, GRACE_STEPS},
    {"steps_to_drop", FIELD(Level, runner.steps_to_drop), 0, 0, GRACE_STEPS},
    {"steps_crushed", FIELD(Level, runner.steps_crushed), 0, 0, CRUSHED_STEPS}};

static bool start(Scene *scene) {
    Level *level = (Level *)scene;
    if (!scene_check(scene, lay_out_meadow(&level->shapes, &level->player, &level->pickups)))
        return false;
    level->player.items->motion = (Motion){0}; /* the keys move it */
    return true;
}

static bool collect(Level *level) {
    carom_space *space = NULL;
    Parts parts = {0};
    carom_status status = figures_space(&level->pickups, level->scene.step + 1, &space);
    status = status == CAROM_OK ? figure_parts(level->player.items, &parts) : status;
    carom_id id;
    if (status == CAROM_OK &&
        carom_space_find(space, parts.shapes, parts.count, true, (carom_filter){UINT32_MAX, 0}, &id, 1)) {
        figures_remove(&level->pickups, figure_index(&level->pickups, id));
        level->collected += level->collected < MAX_FIGURES;
    }
    free(parts.shapes);
    return scene_check(&level->scene, status);
}

static bool step(Scene *scene) {
    Level *level = (Level *)scene;
    return scene_check(scene, runner_step(&level->runner, level->player.items, scene)) && collect(level);
}

static bool steer(Scene *scene, Key key) {
    Runner *runner = &((Level *)scene)->runner;
    if (key == KEY_UP)
        runner->steps_to_jump = GRACE_STEPS;
    else if (key == KEY_DOWN)
        runner->steps_to_drop = GRACE_STEPS;
    else
        runner->running = (int64_t)within((double)runner->running + arrow_direction(key).x, -1, 1);
    return true;
}

static bool grounded(const Scene *scene) {
    return ((const Level *)scene)->runner.steps_airborne == 0;
}

static void draw(const Scene *scene, Picture *picture) {
    const Level *level = (const Level *)scene;
    const Runner *runner = &level->runner;
    if (level->sight)
        draw_sight(picture, scene,
                   carom_add(figure_center(level->player.items), runner_lag(runner, picture)));
    draw_scenery(picture, &level->shapes, scene->step);
    for (const Figure *pickup = level->pickups.items; pickup < level->pickups.items + level->pickups.count;
         pickup++)
        draw_figure(picture, pickup, scene->step,
                    (Style){pickup->color ? pickup->color : COLOR_AMBER, faded(COLOR_TEXT, 0xC0), 1});
    draw_runner(picture, runner, level->player.items, scene->step);

    double total = (double)level->collected + (double)level->pickups.count;
    show(picture, text(T_PICKUPS),
         say(T_OUT_OF, number((double)level->collected, 0).text, number(total, 0).text).text,
         level->pickups.count == 0);
    show(picture, text(T_SNAGS), number((double)runner->counts[FAULT_SNAG], 0).text,
         runner->counts[FAULT_SNAG] > 0);
    show(picture, text(T_FALLS), number((double)runner->counts[FAULT_FALL], 0).text,
         runner->counts[FAULT_FALL] > 0);
    if (total > 0 && level->pickups.count == 0)
        draw_banner(picture, carom_xy(scene->width / 2, scene->height * 0.12), COLOR_AMBER,
                    text(T_ALL_COLLECTED));
}

static const Action actions[] = {{T_LEFT, {KEY_LEFT}, steer, .repeats = true, .continuous = true},
                                 {T_RIGHT, {KEY_RIGHT}, steer, .repeats = true, .continuous = true},
                                 {T_JUMP, {KEY_UP}, steer},
                                 {T_DROP_THROUGH, {KEY_DOWN}, steer}};

const SceneType level_scene = {.name = "level",
                               .tab = T_LEVEL,
                               .title = T_LEVEL_TITLE,
                               .about = T_LEVEL_ABOUT,
                               .hint = T_LEVEL_HINT,
                               .width = 640,
                               .height = 400,
                               .size = sizeof(Level),
                               .contents = {{&scenery_kind, offsetof(Level, shapes)},
                                            {&player_kind, offsetof(Level, player)},
                                            {&pickups_kind, offsetof(Level, pickups)}},
                               .version = 2,
                               .played = true,
                               SETTINGS(settings),
                               ACTIONS(actions),
                               .start = start,
                               .step = step,
                               .draw = draw,
                               .outcome_name = "grounded",
                               .outcome = grounded};
