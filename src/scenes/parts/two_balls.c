#include "scenes/parts/two_balls.h"

/* Name, member, default, least, most, label. */
static const Field rows[] = {
    {"standing", FIELD(TwoBalls, pink.center), UNSET, -LARGEST, LARGEST},
    {"following", FIELD(TwoBalls, blue.center), UNSET, -LARGEST, LARGEST},
    {"standing_radius", FIELD(TwoBalls, pink.radius), UNSET, 0, LARGEST, N_("Pink radius")},
    {"following_radius", FIELD(TwoBalls, blue.radius), UNSET, 0, LARGEST, N_("Blue radius")}};
const Fields two_balls_settings = FIELDS(rows);

const Control two_balls_controls[2] = {{"standing_radius", 'a', .from = 2, .to = 70, .by = 2},
                                       {"following_radius", 's', .from = 2, .to = 70, .by = 2}};

bool two_balls_start(Scene *scene) {
    TwoBalls *two = (TwoBalls *)scene;
    if (two->pink.radius == UNSET)
        two->pink.radius = scene->type->ball_radius;
    if (two->blue.radius == UNSET)
        two->blue.radius = scene->type->ball_radius;
    if (two->pink.center.x == UNSET)
        two->pink.center = clamp_to_field(scene, carom_xy(scene->width / 2, scene->height / 2));
    if (two->blue.center.x == UNSET)
        two->blue.center =
            clamp_to_field(scene, carom_xy(round(scene->width * 0.22), round(scene->height * 0.28)));
    return true;
}

bool two_balls_point(Scene *scene, PointerEvent event) {
    TwoBalls *two = (TwoBalls *)scene;
    carom_circle pink = pink_ball(scene);
    carom_vector offset = carom_subtract(event.at, pink.center);
    if (event.kind == POINTER_DOWN && carom_length(offset) <= pink.radius)
        scene->drag = (Drag){.item = 0, .offset = offset};

    bool dragging = scene->drag.item >= 0;
    bool changed = event.kind == POINTER_MOVE;
    const Control *size = &two_balls_controls[dragging ? 0 : 1];
    for (int i = 0; i < event.notches || i < -event.notches; i++)
        changed = scene_adjust(scene, size, event.notches > 0 ? 1 : -1) || changed;
    if (dragging && event.kind != POINTER_WHEEL)
        two->pink.center = clamp_to_field(scene, carom_subtract(event.at, scene->drag.offset));
    else if (event.kind == POINTER_MOVE)
        two->blue.center = clamp_to_field(scene, event.at);
    return changed;
}

/* To whole numbers, so that the keys can find the place where the two just touch. */
static bool nudge(Scene *scene, Key key) {
    TwoBalls *two = (TwoBalls *)scene;
    carom_circle *ball = key & KEY_SHIFT ? &two->pink : &two->blue;
    carom_vector from = ball->center;
    carom_vector to = carom_add(from, arrow_direction(key));
    ball->center = clamp_to_field(scene, carom_xy(round(to.x), round(to.y)));
    return ball->center.x != from.x || ball->center.y != from.y;
}

const Action two_balls_actions[2] = {
    {N_("Move blue"), ARROW_KEYS(0), nudge, .repeats = true, .hidden = true},
    {N_("Move pink"), ARROW_KEYS(KEY_SHIFT), nudge, .repeats = true, .hidden = true}};
