/* Bodies: shapes that remember how they were described. The description is the truth and the library's parts
 * are always made from it, so a saved body comes back with the same bits. */
#ifndef MODEL_BODY_H
#define MODEL_BODY_H

#include "model/scene.h"

typedef enum BodyKind { BODY_CIRCLE, BODY_RECT, BODY_CAPSULE, BODY_POLYGON, BODY_CHAIN, BODY_GROUP } BodyKind;

/* A body is described as it is at step 0, and this takes it on from there. */
typedef struct Motion {
    carom_vector velocity, pivot;
    double spin;
    double reverse_after; /* seconds, or 0 for never */
} Motion;

/* It owns its three arrays. */
typedef struct Body {
    BodyKind kind;
    carom_vector
        *points; /* a centre, a top left corner, two ends, a line, or an outline and then its holes */
    size_t count;
    size_t *rings; /* for a polygon with holes: how many points each ring has */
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

/* Gives a body that borrows its arrays copies of its own. After a failure it can still be released. */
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

/* The same two, and any point of it, where its motion has taken it. */
carom_vector body_point_at(const Body *body, uint64_t step, carom_vector point);
carom_box body_bounds_at(const Body *body, uint64_t step);
carom_circle body_circle_at(const Body *body, uint64_t step);

void body_move(Body *body, carom_vector move);

/* About its centre. */
void body_turn(Body *body, double degrees);

/* Makes the moves and turns of its motion up to a step; or with a `way` of -1, takes them back. */
void body_advance(Body *body, uint64_t step, int way);

/* With its motion, as far through `step` as the draw list's blend says. */
void draw_body(DrawList *drawing, const Body *body, uint64_t step, Style style);

/* Without it, and moved by `offset`. */
void draw_body_at(DrawList *drawing, const Body *body, carom_vector offset, Style style);

/* ---- body_file.c: one body in a file or a query. docs/files.md describes the format. */

enum { MAX_POINTS = 10000, MAX_GROUP_POINTS = 100000 };

/* All but its kind, its points and its parts. */
extern const Fields body_fields;

/* It has COLOR_NONE unless the file gives one. After a failure it can still be released. */
Body read_body(Node node);

/* NULL without memory. */
json_t *json_of_body(const Body *body);

#endif
