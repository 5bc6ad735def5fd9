/* Many balls under any of the four rules, or under all four side by side. Lesson 5 and the sandbox both hold
 * this, so a file that either saves goes on to the same bits. The rules themselves are in core/world:
 * rules/classic.c, rules/impulse.h and events/events.c. */
#ifndef SCENES_PARTS_BOUNCING_H
#define SCENES_PARTS_BOUNCING_H

#include "listings/listings.h"
#include "model/counters.h"
#include "model/emitters.h"

typedef struct Bouncing {
    Scene scene;
    Balls balls;
    Bodies obstacles;
    List emitters, counters;
    int64_t count;
    double radius;
    bool compare, show_pairs;
    bool cure;       /* for the reverse rule: pairs that are parting are left alone */
    bool counter;    /* shows a large count of collisions, */
    int64_t counted; /* which is this */
    double duration; /* the seconds after which it stands still, or 0 */
    int steps_at_rest;
} Bouncing;

extern const Fields bouncing_settings;

/* The members of a SceneType for a scene whose struct is a Bouncing. */
#define BOUNCING                                                                                             \
    .hint = N_("Drag a ball to throw it, click it to inspect it, right-click to remove it. Click an empty "  \
               "place to add one."),                                                                         \
    .width = 200, .height = 150, .ball_radius = 10, .compares = true, .seeded = true,                        \
    .size = sizeof(Bouncing),                                                                                \
    .contents = {CONTENT(Bouncing, balls, balls_kind), CONTENT(Bouncing, obstacles, scenery_kind),           \
                 CONTENT(Bouncing, emitters, emitters_kind), CONTENT(Bouncing, counters, counters_kind)},    \
    .settings = &bouncing_settings, .start = bouncing_start, .changed = bouncing_changed,                    \
    .point = bouncing_point, .step = bouncing_step, .explain = explain_rule

bool bouncing_start(Scene *scene);
bool bouncing_changed(Scene *scene, const Field *setting);
bool bouncing_point(Scene *scene, PointerEvent event);
bool bouncing_step(Scene *scene);

/* Actions: one at a random place, and the last one. */
bool add_a_ball(Scene *scene, Key key);
bool remove_a_ball(Scene *scene, Key key);

static inline bool has_one_rule(const Scene *scene) {
    return !compares_rules(scene);
}

static inline bool can_be_cured(const Scene *scene) {
    return balls_of(scene)->rule == CAROM_RULE_REVERSE || compares_rules(scene);
}

/* ---- grab.c: picking up a ball or an obstacle, and throwing it */

/* The ball under the pointer, in the pane that it is over, or -1. */
int ball_under(const Scene *scene, PointerEvent event);

/* Takes hold on a press, and follows the pointer. */
void grab_point(Scene *scene, PointerEvent event);

/* The same for the scene's obstacles, for which drag.item is the number of balls plus the obstacle's index.
 * Returns whether it took the event. */
bool grab_obstacle(Scene *scene, PointerEvent event);

/* Steps the balls, with a held obstacle moving toward the pointer so that it strikes them on its way. */
bool step_with_drag(Scene *scene);

#endif
