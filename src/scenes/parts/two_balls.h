/* What lessons 1 and 2 share: one ball that stands and can be dragged, and one that follows the pointer. */
#ifndef SCENES_PARTS_TWO_BALLS_H
#define SCENES_PARTS_TWO_BALLS_H

#include "model/scene.h"

typedef struct TwoBalls {
    Scene scene;
    carom_circle pink, blue;
} TwoBalls;

extern const Fields two_balls_settings;
extern const Control two_balls_controls[2];
extern const Action two_balls_actions[2];

/* The members of a SceneType for a scene whose struct is a TwoBalls. */
#define TWO_BALLS                                                                                            \
    .hint = N_("Move the pointer to lead the blue ball. Drag the pink one. The wheel changes the size."),    \
    .size = sizeof(TwoBalls), .settings = &two_balls_settings, CONTROLS(two_balls_controls),                 \
    ACTIONS(two_balls_actions), .start = two_balls_start, .point = two_balls_point, .outcome_name = "hit",   \
    .verdicts = {N_("No hit"), N_("Hit")}

static inline carom_circle pink_ball(const Scene *scene) {
    return ((const TwoBalls *)scene)->pink;
}

static inline carom_circle blue_ball(const Scene *scene) {
    return ((const TwoBalls *)scene)->blue;
}

bool two_balls_start(Scene *scene);
bool two_balls_point(Scene *scene, PointerEvent event);

#endif
