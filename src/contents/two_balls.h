/* What scenes 1 and 2 share: one ball that stands and can be dragged, and one that follows the pointer. */
#ifndef CONTENTS_TWO_BALLS_H
#define CONTENTS_TWO_BALLS_H

#include "framework/scene.h"

enum { PINK_X, PINK_Y, BLUE_X, BLUE_Y, PINK_RADIUS, BLUE_RADIUS };

/* NAN stands for "wherever the field puts it". */
#define TWO_BALLS_SETTINGS(radius)                                                                           \
    ANY_POINT("standing", NAN, NAN), ANY_POINT("following", NAN, NAN),                                       \
        {"standing_radius",      SETTING_NUMBER, radius,    0,        LARGEST,                               \
         .label = T_PINK_RADIUS, .more = 'a',    .from = 2, .to = 70, .by = 2},                              \
    {                                                                                                        \
        "following_radius", SETTING_NUMBER, radius, 0, LARGEST, .label = T_BLUE_RADIUS, .more = 's',         \
                                                                .from = 2, .to = 70, .by = 2                 \
    }

extern const Action two_balls_actions[8];

static inline carom_circle pink_ball(const Scene *scene) {
    return (carom_circle){scene_vector(scene, PINK_X), scene->value[PINK_RADIUS]};
}

static inline carom_circle blue_ball(const Scene *scene) {
    return (carom_circle){scene_vector(scene, BLUE_X), scene->value[BLUE_RADIUS]};
}

bool two_balls_start(Scene *scene);
bool two_balls_point(Scene *scene, PointerEvent event);

#endif
