/* Figures: shapes that remember how they were described. The description is the truth and the library's parts
 * are always made from it, so a saved figure comes back with the same bits. */
#ifndef MODEL_BODY_H
#define MODEL_BODY_H

#include "model/scene.h"

typedef enum FigureKind {
    FIGURE_CIRCLE,
    FIGURE_RECT,
    FIGURE_CAPSULE,
    FIGURE_POLYGON,
    FIGURE_CHAIN,
    FIGURE_GROUP
} FigureKind;

/* A figure is described as it is at step 0, and this takes it on from there. */
typedef struct Motion {
    carom_vector velocity, pivot;
    double spin;
    double reverse_after; /* seconds, or 0 for never */
} Motion;

/* It owns its three arrays. */
typedef struct Figure {
    FigureKind kind;
    carom_vector
        *points; /* a centre, a top left corner, two ends, a line, or an outline and then its holes */
    size_t count;
    size_t *rings; /* for a polygon with holes: how many points each ring has */
    size_t ring_count;
    struct Figure *parts; /* of a group */
    size_t part_count;
    double radius, width, height, angle;
    Color color;
    bool fixed, one_way;
    Motion motion;
    carom_vector shove; /* a velocity that the pointer gives it, during a step */
    carom_id id;        /* in the space of the list that holds it */
} Figure;

/* For the `points` and `count` of a figure that is written out in the source. */
#define POINTS(...)                                                                                          \
    (carom_vector[]){__VA_ARGS__}, sizeof((carom_vector[]){__VA_ARGS__}) / sizeof(carom_vector)

/* Gives a figure that borrows its arrays copies of its own. After a failure it can still be released. */
bool figure_own(Figure *figure);
void figure_release(Figure *figure);

/* Its convex parts, which the caller frees. After CAROM_ERROR_CROSSING, `crossing` is the place. */
typedef struct Parts {
    carom_shape *shapes;
    size_t count;
    carom_vector crossing;
} Parts;

carom_status figure_parts(const Figure *figure, Parts *parts);

/* Adds it to a space, where `item` says its motion has taken it. */
carom_status figure_add(const Figure *figure, carom_space *space, const carom_item *item, carom_id *id);

static inline bool figure_is_round(const Figure *figure) {
    return figure->kind == FIGURE_CIRCLE || figure->kind == FIGURE_CAPSULE || figure->kind == FIGURE_CHAIN;
}

static inline bool figure_moves(const Figure *figure) {
    return figure->motion.velocity.x != 0 || figure->motion.velocity.y != 0 || figure->motion.spin != 0;
}

/* Fills in where it is after so many steps, and how it moves during the next. */
void figure_pose(const Figure *figure, double steps, carom_item *item);

carom_vector figure_center(const Figure *figure);
carom_box figure_bounds(const Figure *figure);

/* The circle about its centre that holds it. */
carom_circle figure_circle(const Figure *figure);

/* The same two, and any point of it, where its motion has taken it. */
carom_vector figure_point_at(const Figure *figure, uint64_t step, carom_vector point);
carom_box figure_bounds_at(const Figure *figure, uint64_t step);
carom_circle figure_circle_at(const Figure *figure, uint64_t step);

void figure_move(Figure *figure, carom_vector move);

/* About its centre. */
void figure_turn(Figure *figure, double degrees);

/* Makes the moves and turns of its motion up to a step; or with a `way` of -1, takes them back. */
void figure_advance(Figure *figure, uint64_t step, int way);

/* With its motion, as of the picture's moment in `step`. */
void draw_figure(Picture *picture, const Figure *figure, uint64_t step, Style style);

/* Without it, and moved by `offset`. */
void draw_figure_at(Picture *picture, const Figure *figure, carom_vector offset, Style style);

#endif
