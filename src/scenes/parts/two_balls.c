#include "scenes/parts/two_balls.h"

#include "model/controls.h"

bool two_balls_start(Scene *scene) {
    TwoBalls *two = (TwoBalls *)scene;
    if (two->pink.center.x == UNPLACED)
        two->pink.center = clamp_to_field(scene, carom_xy(scene->width / 2, scene->height / 2));
    if (two->blue.center.x == UNPLACED)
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
    const Field *size = setting_named(scene->type, dragging ? "standing_radius" : "following_radius");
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
    {T_MOVE_BLUE, ARROW_KEYS(0), nudge, .repeats = true, .hidden = true},
    {T_MOVE_PINK, ARROW_KEYS(KEY_SHIFT), nudge, .repeats = true, .hidden = true}};
