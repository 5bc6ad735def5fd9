/* A list of bodies as a kind of content, and the space that holds them. */
#ifndef MODEL_BODIES_H
#define MODEL_BODIES_H

#include "model/body.h"

enum { MAX_BODIES = 20000 };

/* A body is on one of the first three. The rest are for whoever borrows the space. */
enum { LAYER_FIXED = 1, LAYER_ONE_WAY = 2, LAYER_LOOSE = 4, LAYER_BORDER = 8, LAYER_PUSHED = 16 };

typedef struct Bodies {
    Body *items; /* NULL if a file has listed none, not even an empty list */
    size_t count;
    const char *key; /* in a file */
    bool scenery;    /* none of them is loose, and one with no colour has COLOR_NONE */
    bool single;     /* a file gives one body, and not a list */

    carom_space *space; /* made when it is needed, and never copied. Each item's tag is its body's index */
    uint64_t posed_at;  /* the step for which that is placed */
} Bodies;

/* A file's "shapes", as things to drag or as scenery; its "player"; and its "pickups". */
extern const ContentKind bodies_kind, scenery_kind, player_kind, pickups_kind;

/* Its "shapes". NULL in a scene that holds none. */
static inline Bodies *bodies_of(const Scene *scene) {
    Bodies *bodies = scene_content(scene, &bodies_kind);
    return bodies ? bodies : scene_content(scene, &scenery_kind);
}

/* Replaces them with the list, or the one body, that is at `node`. */
void bodies_read(Bodies *bodies, Node node);
void bodies_clear(Bodies *bodies);

/* Adds a copy of a body. */
carom_status bodies_append(Bodies *bodies, Body body);
void bodies_remove(Bodies *bodies, size_t index);

/* Appends a body that a person has asked for. On failure, scene->problem says why. */
bool add_body_to(Scene *scene, Bodies *bodies, Body body);

/* Whether any of them moves by itself. */
bool bodies_move(const Bodies *bodies);

static inline bool is_loose(const Bodies *bodies, const Body *body) {
    return !bodies->scenery && !body->fixed && !body_moves(body);
}

/* The space, with every body where it is at that step. Though `bodies` is const, it may be made now. */
carom_status bodies_space(const Bodies *bodies, uint64_t step, carom_space **space);

/* After a body has been changed. */
void bodies_refresh(Bodies *bodies, size_t index);

/* The index of the body that an item of the space stands for. */
size_t body_index(const Bodies *bodies, carom_id id);

/* The last body on those layers that holds the point, or else the nearest within `margin`; or -1. */
int body_at_point(const Bodies *bodies, uint64_t step, carom_vector at, uint32_t layers, double margin);

/* The parts of an item as it is placed now, which the caller frees. None without memory. */
Parts parts_in(const carom_space *space, carom_id id);

/* Each in its own colour, or else in one that says how it behaves. */
void draw_scenery(DrawList *drawing, const Bodies *bodies, uint64_t step);

#endif
