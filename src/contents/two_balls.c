#include "contents/two_balls.h"

#include "framework/controls.h"

static void place(const Scene *scene, carom_circle *ball, carom_vector at) {
    ball->center = carom_xy(within(at.x, 0, scene->width), within(at.y, 0, scene->height));
}

bool two_balls_start(Scene *scene) {
    TwoBalls *two = (TwoBalls *)scene;
    if (two->pink.center.x == UNPLACED)
        place(scene, &two->pink, carom_xy(scene->width / 2, scene->height / 2));
    if (two->blue.center.x == UNPLACED)
        place(scene, &two->blue, carom_xy(round(scene->width * 0.22), round(scene->height * 0.28)));
    return true;
}

bool two_balls_point(Scene *scene, PointerEvent event) {
    TwoBalls *two = (TwoBalls *)scene;
    carom_circle pink = pink_ball(scene);
    carom_vector offset = carom_subtract(event.at, pink.center);
    if (event.kind == POINTER_DOWN && carom_length(offset) <= pink.radius)
        scene->grip = (Grip){.item = 0, .offset = offset};

    bool dragging = scene->grip.item >= 0;
    if (event.kind == POINTER_WHEEL) {
        const Setting *size = setting_named(scene->type, dragging ? "standing_radius" : "following_radius");
        for (int i = 0; i < event.notches || i < -event.notches; i++)
            scene_press(scene, event.notches > 0 ? size->more : setting_less_key(size));
    } else if (dragging) {
        place(scene, &two->pink, carom_subtract(event.at, scene->grip.offset));
    } else if (event.kind == POINTER_MOVE) {
        place(scene, &two->blue, event.at);
    }
    return true;
}

/* To whole numbers, so that the keys can find the place where the two just touch. */
static void nudge(Scene *scene, Key key) {
    TwoBalls *two = (TwoBalls *)scene;
    carom_circle *ball = key & KEY_SHIFT ? &two->pink : &two->blue;
    carom_vector to = carom_add(ball->center, arrow_direction(key));
    place(scene, ball, carom_xy(round(to.x), round(to.y)));
}

const Action two_balls_actions[8] = {{T_MOVE_BLUE, KEY_LEFT, nudge, true, true},
                                     {T_MOVE_BLUE, KEY_RIGHT, nudge, true, true},
                                     {T_MOVE_BLUE, KEY_UP, nudge, true, true},
                                     {T_MOVE_BLUE, KEY_DOWN, nudge, true, true},
                                     {T_MOVE_PINK, KEY_SHIFT | KEY_LEFT, nudge, true, true},
                                     {T_MOVE_PINK, KEY_SHIFT | KEY_RIGHT, nudge, true, true},
                                     {T_MOVE_PINK, KEY_SHIFT | KEY_UP, nudge, true, true},
                                     {T_MOVE_PINK, KEY_SHIFT | KEY_DOWN, nudge, true, true}};
