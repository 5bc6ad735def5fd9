/* What the scenes of moving balls share. A scene has one flock, or one for each rule when it compares them;
 * every flock has the same number of balls, and an edit is made to all. */
#ifndef CONTENTS_BALLS_H
#define CONTENTS_BALLS_H

#include "framework/scene.h"

/* Every such scene begins its settings with these, in this order. */
enum { RULE, RESTITUTION, GRAVITY_X, GRAVITY_Y, BROAD_PHASE, FLOCK_SETTINGS };

extern const Choice rule_choices[4];
extern const Choice broad_phase_choices[3];

/* The start of each one's row; a scene may go on to give it a label and keys. */
#define RULE_SETTING(first) "rule", CHOICES(rule_choices, first), .label = T_RULE
#define RESTITUTION_SETTING "restitution", SETTING_NUMBER, 1, 0, 1, .to = 1, .by = 0.05
#define GRAVITY_SETTING(axis) "gravity", axis, 0, -LARGEST, LARGEST, .to = 1000, .by = 100
#define BROAD_PHASE_SETTING                                                                                  \
    "broad_phase", CHOICES(broad_phase_choices, CAROM_BROAD_PHASE_GRID), .cosmetic = true

/* The one that the scene's rule applies to. */
static inline const Flock *main_flock(const Scene *scene) {
    return &scene->flocks[scene->flock_count > 1 ? (int)scene->value[RULE] : 0];
}

static inline size_t ball_count(const Scene *scene) {
    return scene->flock_count > 0 ? carom_world_ball_count(scene->flocks[0].world) : 0;
}

static inline const carom_ball *scene_balls(const Scene *scene) {
    return carom_world_balls(main_flock(scene)->world);
}

static inline bool rule_is_classic(const Scene *scene) {
    return scene->value[RULE] <= CAROM_RULE_OFFSET;
}

/* The scene's settings as a world's. */
carom_world_options flock_options(const Scene *scene);

void flock_free(Flock *flock);

/* Gives the scene one flock of these balls, and takes over `colors` even on failure. */
bool flock_replace(Scene *scene, const carom_ball *balls, Color *colors, size_t count);

/* Replaces the balls with `count` that do not overlap, with each velocity component within `speed`. They
 * are made smaller than `radius` only if they would not fit. */
bool flock_scatter(Scene *scene, size_t count, double radius, double speed);

/* Brings the worlds into line with the settings, splitting into one for each rule or joining them again. */
bool flock_configure(Scene *scene, bool compare);

bool flock_step(Scene *scene, double seconds);

/* Notes where the balls are, so that what follows is drawn as a smooth move. flock_step does it too. */
void flock_remember(Flock *flock);

bool flock_add(Scene *scene, carom_ball ball, Color color);
void flock_remove(Scene *scene, size_t index);
bool flock_set(Scene *scene, size_t index, carom_ball ball);

/* The ball within `margin` of a point, nearest first, or -1. */
int flock_pick(const Flock *flock, carom_vector at, double margin);

/* Where a ball is drawn. */
carom_vector flock_place(const Flock *flock, size_t index, const Picture *picture);
BallBatch flock_batch(const Scene *scene, const Flock *flock);

#endif
