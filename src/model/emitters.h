/* Emitters, which add balls as a scene runs. */
#ifndef MODEL_EMITTERS_H
#define MODEL_EMITTERS_H

#include "model/balls.h"
#include "model/list.h"

enum { MAX_EMITTERS = 100 };

typedef struct Emitter {
    carom_ball ball; /* what each new ball is like. It is first, so that BALL_FIELDS fits an emitter too */
    double rate;     /* balls a second */
    int total;
    double spread; /* degrees either way */

    int emitted;   /* so far */
    double wait;   /* until the next ball: each step takes off `rate`, and each ball adds 60 */
    int made;      /* since the scene was opened, */
    double missed; /* and how many more it would have by now, had its mouth been free */
} Emitter;

extern const Fields emitter_fields;
extern const ContentKind emitters_kind;

static inline void restart_emitter(Emitter *emitter) {
    emitter->wait = emitter->missed = emitter->emitted = emitter->made = 0;
}

/* NULL in a scene that cannot hold any. */
static inline List *emitters_of(const Scene *scene) {
    return scene_content(scene, &emitters_kind);
}

static inline Emitter *emitter_at(const Scene *scene, size_t index) {
    return list_item(emitters_of(scene), index);
}

static inline size_t emitter_count(const Scene *scene) {
    return emitters_of(scene) ? emitters_of(scene)->count : 0;
}

static inline bool has_no_emitters(const Scene *scene) {
    return emitter_count(scene) == 0;
}

/* Adds the balls that are due in the step to come. */
bool emit_balls(Scene *scene);

/* The balls a second that it has managed, if that is well short of its rate; and otherwise its rate. */
double true_rate(const Emitter *emitter);

/* Whether more are to come. */
bool is_emitting(const Scene *scene);

/* As they were before their first ball. */
void restart_emitters(Scene *scene);

/* The balls that did not come from an emitter. */
double balls_placed(const Scene *scene);

/* Fails if the field is too small for an emitter's balls. */
bool check_emitters(Scene *scene);

void draw_emitters(const Scene *scene, DrawList *drawing);

#endif
