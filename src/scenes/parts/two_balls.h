/* What scenes 1 and 2 share: one ball that stands and can be dragged, and one that follows the pointer. */
#ifndef SCENES_PARTS_TWO_BALLS_H
#define SCENES_PARTS_TWO_BALLS_H

#include "model/scene.h"

typedef struct TwoBalls {
    Scene scene;
    carom_circle pink, blue;
} TwoBalls;

/* Beyond any place that a file can give, so it stands for "wherever the field puts it". */
#define UNPLACED (2 * LARGEST)

/* NOLINTBEGIN(bugprone-macro-parentheses): members' names */
#define PLACE_SETTING(name, ball) name, FIELD(TwoBalls, ball.center), UNPLACED
#define RADIUS_SETTING(name, ball, size)                                                                     \
    name, FIELD(TwoBalls, ball.radius), size, 0, LARGEST, .from = 2, .to = 70, .by = 2
#define TWO_BALLS_SETTINGS(size)                                                                             \
    {PLACE_SETTING("standing", pink)}, {PLACE_SETTING("following", blue)},                                   \
        {RADIUS_SETTING("standing_radius", pink, size), .label = T_PINK_RADIUS, .more = 'a'},                \
        {RADIUS_SETTING("following_radius", blue, size), .label = T_BLUE_RADIUS, .more = 's'},

/* NOLINTEND(bugprone-macro-parentheses) */

extern const Action two_balls_actions[2];

static inline carom_circle pink_ball(const Scene *scene) {
    return ((const TwoBalls *)scene)->pink;
}

static inline carom_circle blue_ball(const Scene *scene) {
    return ((const TwoBalls *)scene)->blue;
}

bool two_balls_start(Scene *scene);
bool two_balls_point(Scene *scene, PointerEvent event);

#endif
