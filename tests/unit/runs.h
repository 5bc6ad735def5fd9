/* Running a scene, for the tests of the model, the scenes and their documents. */
#ifndef TESTS_RUNS_H
#define TESTS_RUNS_H

#include "marks.h"

static inline carom_ball ball_of(const Lab *lab, int index) {
    assert_true((size_t)index < ball_count(lab_scene(lab)));
    return scene_balls(lab_scene(lab))[index];
}

/* With no timeline, trails or plots, which is much faster. */
static inline void hurry(Lab *lab, int steps) {
    while (steps-- > 0)
        assert_true(lab_step_unwatched(lab));
}

static inline void hold_key(Lab *lab, Key key, int steps) {
    for (int i = 0; i < steps; i++) {
        lab_key(lab, key);
        advance(lab, 1);
    }
}

static inline void drag_to(Lab *lab, double x, double y) {
    pointer(lab, POINTER_MOVE, x, y);
    advance(lab, 1);
}

static inline uint64_t run_hash(const Lab *lab) {
    return scene_hash(lab_scene(lab));
}

/* Why a file is refused. It takes over `root`. */
static inline Phrase refusal_of(json_t *root) {
    Reader reader = {.name = "test"};
    assert_null(scene_read(&reader, root, &(Host){0}, 1));
    json_decref(root);
    return reader.problem;
}

#endif
