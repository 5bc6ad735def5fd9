/* Scene 9: a platform game. The two ways of moving the player are in player.c, and the layout is in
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

static const Choice methods[] = {{"walk", T_WALK}, {"push_out", T_PUSH_OUT}};

/* Name, field, default, least, most; and for a control, its label and keys. */
static const Field settings[] = {{"method", FIELD(Level, player.method), CHOICES(methods, METHOD_WALK),
                                  .label = T_METHOD, .more = KEY_TAB},
                                 {"sight", FIELD(Level, sight), .label = T_SIGHT, .more = 's'},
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
    show(drawing, text(T_PICKUPS),
         say(T_OUT_OF, number((double)level->collected, 0).text, number(total, 0).text).text,
         level->pickups.count == 0);
    show(drawing, text(T_SNAGS), number((double)player->counts[FAULT_SNAG], 0).text,
         player->counts[FAULT_SNAG] > 0);
    show(drawing, text(T_FALLS), number((double)player->counts[FAULT_FALL], 0).text,
         player->counts[FAULT_FALL] > 0);
    if (total > 0 && level->pickups.count == 0)
        draw_banner(drawing, carom_xy(scene->width / 2, scene->height * 0.12), COLOR_AMBER,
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
                                            {&player_kind, offsetof(Level, player_body)},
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
