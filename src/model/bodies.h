/* A body is a shape as a file describes it, such as a rectangle by its corner, size and angle. The convex
 * parts that the library tests are always made afresh from that description, so a body that is saved and
 * opened gives the same results. */
#ifndef MODEL_BODIES_H
#define MODEL_BODIES_H

#include "model/scene.h"

typedef enum BodyKind { BODY_CIRCLE, BODY_RECT, BODY_CAPSULE, BODY_POLYGON, BODY_CHAIN, BODY_GROUP } BodyKind;

/* How a body moves by itself. Its points always say where it is at step 0. */
typedef struct Motion {
    carom_vector velocity, pivot;
    double spin;
    double reverse_after; /* seconds, or 0 for never */
} Motion;

/* It owns `points`, `rings` and `parts`, and body_release frees them. */
typedef struct Body {
    BodyKind kind;
    carom_vector
        *points; /* a centre, a top left corner, two ends, a line, or an outline and then its holes */
    size_t count;
    size_t *rings; /* for a polygon with holes: the number of points in the outline, and in each hole */
    size_t ring_count;
    struct Body *parts; /* of a group */
    size_t part_count;
    double radius, width, height, angle;
    Color color;
    bool fixed, one_way;
    Maybe restitution; /* for a ball that hits it, in place of the scene's */
    Motion motion;
    carom_vector drag_velocity; /* a velocity that the pointer gives it, during a step */
    carom_id id;                /* in the space of the list that holds it */
} Body;

/* For the `points` and `count` of a body that is written out in the source. */
#define POINTS(...)                                                                                          \
    (carom_vector[]){__VA_ARGS__}, sizeof((carom_vector[]){__VA_ARGS__}) / sizeof(carom_vector)

/* Replaces a body's arrays with copies, making a shallow copy into a deep one. After a failure it can still
 * be released. */
bool body_own(Body *body);
void body_release(Body *body);

/* Its convex parts, which the caller frees. After CAROM_ERROR_CROSSING, `crossing` is the place. */
typedef struct Parts {
    carom_shape *shapes;
    size_t count;
    carom_vector crossing;
} Parts;

carom_status body_parts(const Body *body, Parts *parts);

/* Adds it to a space, where `item` says its motion has taken it. */
carom_status body_add(const Body *body, carom_space *space, const carom_item *item, carom_id *id);

static inline bool body_moves(const Body *body) {
    return body->motion.velocity.x != 0 || body->motion.velocity.y != 0 || body->motion.spin != 0;
}

/* Fills in where it is after so many steps, and how it moves during the next. */
void body_pose(const Body *body, double steps, carom_item *item);

carom_vector body_center(const Body *body);
carom_box body_bounds(const Body *body);

/* The circle about its centre that holds it. */
carom_circle body_circle(const Body *body);

/* A point of the body, its bounds and its circle, where its motion has taken them by that step. */
carom_vector body_point_at(const Body *body, uint64_t step, carom_vector point);
carom_box body_bounds_at(const Body *body, uint64_t step);
carom_circle body_circle_at(const Body *body, uint64_t step);

void body_move(Body *body, carom_vector move);

/* About its centre. */
void body_turn(Body *body, double degrees);

/* Makes the moves and turns of its motion up to a step; or with a `way` of -1, takes them back. */
void body_advance(Body *body, uint64_t step, int way);

/* Where its motion has taken it, between the previous step and `step`. */
void draw_body(DrawList *drawing, const Body *body, uint64_t step, Style style);

/* Where it is at step 0, moved by `offset`. */
void draw_body_at(DrawList *drawing, const Body *body, carom_vector offset, Style style);

/* ---- body_file.c: one body in a file or a query. docs/files.md describes the format. */

enum { MAX_POINTS = 10000, MAX_GROUP_POINTS = 100000 };

/* All but its kind, its points and its parts. */
extern const Fields body_fields;

/* It has COLOR_NONE unless the file gives one. After a failure it can still be released. */
Body read_body(Node node);

/* NULL without memory. */
json_t *json_of_body(const Body *body);

/* ---- bodies.c: a scene's list of bodies, and the library's space that holds their parts */

enum { MAX_BODIES = 20000 };

/* A body is on one of the first three layers. The drag scene uses the other two while it pushes. */
enum { LAYER_FIXED = 1, LAYER_ONE_WAY = 2, LAYER_LOOSE = 4, LAYER_BORDER = 8, LAYER_PUSHED = 16 };

typedef struct Bodies {
    Body *items; /* NULL if a file has listed none, not even an empty list */
    size_t count;
    const char *key; /* in a file */
    bool scenery;    /* none of them is loose, and they get no colour by default */
    bool single;     /* a file gives one body, and not a list */

    carom_space *space; /* made when it is needed, and never copied. Each item's tag is its body's index */
    uint64_t posed_at;  /* the step whose positions the space has */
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

/* A loose body can be dragged, and pushed by others. */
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
