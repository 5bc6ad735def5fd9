/* Lesson 9: a platform game. The two ways of moving the player are in player.c, and the layout is in
 * default_level.c. */
#include "scenes/level/parts.h"

#include <stdlib.h>

typedef struct Level {
    Scene scene;
    Bodies shapes, player_body, pickups;
    Player player;
    int64_t collected;
    bool sight;
} Level;

static const Choice methods[] = {{"walk", N_("Walk")}, {"push_out", N_("Naive")}};

/* Name, member, default, least, most, label. */
static const Field settings[] = {
    {"method", FIELD(Level, player.method), CHOICES(methods, METHOD_WALK), .label = N_("Method")},
    {"sight", FIELD(Level, sight), .label = N_("Line of sight")},
    {"collected", FIELD(Level, collected), 0, 0, MAX_BODIES},
    {"snags", FIELD(Level, player.counts[FAULT_SNAG]), ANY_COUNT},
    {"falls", FIELD(Level, player.counts[FAULT_FALL]), ANY_COUNT},
    {"player_velocity", FIELD(Level, player.velocity), ANY_PLACE},
    {"from_start", FIELD(Level, player.from_start), ANY_PLACE},
    {"running", FIELD(Level, player.running), 0, -1, 1},
    {"steps_airborne", FIELD(Level, player.steps_airborne), 0, 0, GRACE_STEPS},
    {"steps_to_jump", FIELD(Level, player.steps_to_jump), 0, 0, GRACE_STEPS},
    {"steps_to_drop", FIELD(Level, player.steps_to_drop), 0, 0, GRACE_STEPS},
    {"steps_crushed", FIELD(Level, player.steps_crushed), 0, 0, CRUSHED_STEPS}};

static const Control controls[] = {{"method", KEY_TAB}, {"sight", 's'}};

static bool start(Scene *scene) {
    Level *level = (Level *)scene;
    if (!scene_check(scene, lay_out_default_level(&level->shapes, &level->player_body, &level->pickups)))
        return false;
    level->player_body.items->motion = (Motion){0}; /* the keys move it */
    return true;
}

static bool collect(Level *level) {
    carom_space *space = NULL;
    Parts parts = {0};
    carom_status status = bodies_space(&level->pickups, level->scene.step + 1, &space);
    status = status == CAROM_OK ? body_parts(level->player_body.items, &parts) : status;
    carom_id id;
    if (status == CAROM_OK &&
        carom_space_find(space, parts.shapes, parts.count, true, (carom_filter){UINT32_MAX, 0}, &id, 1)) {
        bodies_remove(&level->pickups, body_index(&level->pickups, id));
        level->collected += level->collected < MAX_BODIES;
    }
    free(parts.shapes);
    return scene_check(&level->scene, status);
}

static bool step(Scene *scene) {
    Level *level = (Level *)scene;
    return scene_check(scene, player_step(&level->player, level->player_body.items, scene)) && collect(level);
}

static bool steer(Scene *scene, Key key) {
    Player *player = &((Level *)scene)->player;
    if (key == KEY_UP)
        player->steps_to_jump = GRACE_STEPS;
    else if (key == KEY_DOWN)
        player->steps_to_drop = GRACE_STEPS;
    else
        player->running = (int64_t)clamp((double)player->running + arrow_direction(key).x, -1, 1);
    return true;
}

static bool grounded(const Scene *scene) {
    return ((const Level *)scene)->player.steps_airborne == 0;
}

static void draw(const Scene *scene, DrawList *drawing) {
    const Level *level = (const Level *)scene;
    const Player *player = &level->player;
    if (level->sight)
        draw_line_of_sight(drawing, scene,
                           carom_add(body_center(level->player_body.items), player_lag(player, drawing)));
    draw_scenery(drawing, &level->shapes, scene->step);
    for (const Body *pickup = level->pickups.items; pickup < level->pickups.items + level->pickups.count;
         pickup++)
        draw_body(drawing, pickup, scene->step,
                  (Style){pickup->color ? pickup->color : PAINT_GOLD, faded(COLOR_TEXT, 0xC0), 1});
    draw_player(drawing, player, level->player_body.items, scene->step);

    double total = (double)level->collected + (double)level->pickups.count;
    show(drawing, _("Pickups"),
         format_text(_("{1} of {2}"), number((double)level->collected, 0).text, number(total, 0).text).text,
         level->pickups.count == 0);
    show(drawing, _("Snags on seams"), number((double)player->counts[FAULT_SNAG], 0).text,
         player->counts[FAULT_SNAG] > 0);
    show(drawing, _("Falls through floors"), number((double)player->counts[FAULT_FALL], 0).text,
         player->counts[FAULT_FALL] > 0);
    if (total > 0 && level->pickups.count == 0)
        draw_banner(drawing, carom_xy(scene->width / 2, scene->height * 0.12), COLOR_AMBER,
                    _("All collected"));
}

static const Action actions[] = {{N_("Left"), {KEY_LEFT}, steer, .repeats = true, .continuous = true},
                                 {N_("Right"), {KEY_RIGHT}, steer, .repeats = true, .continuous = true},
                                 {N_("Jump"), {KEY_UP}, steer},
                                 {N_("Drop through"), {KEY_DOWN}, steer}};

const SceneType level_scene = {
    .name = "level",
    .title = N_("Platformer"),
    .caption = N_(
        "Walk treats the level's many shapes as one solid. Naive is the usual first attempt: move, then push "
        "out of each tile in turn. Try it along the floor, and dropping onto the long plank from the top."),
    .hint = N_("Left and Right run, Up jumps, and Down drops through a plank."),
    .width = 640,
    .height = 400,
    .size = sizeof(Level),
    .contents = {CONTENT(Level, shapes, scenery_kind), CONTENT(Level, player_body, player_kind),
                 CONTENT(Level, pickups, pickups_kind)},
    .played = true,
    SETTINGS(settings),
    CONTROLS(controls),
    ACTIONS(actions),
    .start = start,
    .step = step,
    .draw = draw,
    .outcome_name = "grounded",
    .outcome = grounded};
