/* The arguments of one call to a learner's function. Each number has a role, and that is all that making,
 * shrinking and dragging an input need to know of it. */
#ifndef EXERCISES_INPUT_H
#define EXERCISES_INPUT_H

#include "render/draw_list.h"

enum {
    MOST_PARAMETERS = 12,
    MOST_ARGUMENTS = 24,
    MOST_NUMBERS = 2 * CAROM_MAX_CORNERS,
    LARGEST_NUMBER = 100
};

/* Shapes nearer than this to touching are never judged. It is far more than `float` can be out by. */
#define MARGIN_OF_TOUCH 0.02

typedef enum Kind {
    KIND_BOX,        /* left, top, right, bottom */
    KIND_MIN_MAX,    /* the same numbers, as two arrays */
    KIND_CIRCLE,     /* x, y, radius */
    KIND_BALL,       /* x, y, vx, vy, radius */
    KIND_HEAVY_BALL, /* and mass */
    KIND_POLYGON,    /* x and y of each corner */
    KIND_MOVE,       /* of the first argument. From here on they are no shapes */
    KIND_RESTITUTION
} Kind;

typedef enum Role { ROLE_X, ROLE_Y, ROLE_VX, ROLE_VY, ROLE_RADIUS, ROLE_MASS, ROLE_RESTITUTION } Role;

typedef struct Argument {
    Kind kind;
    int count;
    double n[MOST_NUMBERS];
} Argument;

/* In an array of circles, each is an argument here. */
typedef struct Input {
    int count;
    Argument at[MOST_ARGUMENTS];
} Input;

Role role_of(const Argument *argument, int index);

/* Boxes have a size, polygons are convex, and every number is in its range. */
bool is_well_formed(const Input *input);
bool same_input(const Input *a, const Input *b);

void move_argument(Argument *argument, carom_vector by);

/* Empty for an argument that is no shape. */
carom_shape shape_of(const Argument *argument);
carom_vector center_of(const Argument *argument);

/* Of a ball or a move; otherwise zero. */
carom_vector velocity_of(const Argument *argument);

/* Minus the depth, if they overlap. */
double gap_between(const Argument *a, const Argument *b);

static inline carom_vector point_at(const Argument *argument, int index) {
    return carom_xy(argument->n[index], argument->n[index + 1]);
}

static inline bool is_shape(const Argument *argument) {
    return argument->kind < KIND_MOVE;
}

/* The shape that an argument is drawn on: itself, or else the first. */
static inline const Argument *bearer_of(const Input *input, int index) {
    return &input->at[is_shape(&input->at[index]) ? index : 0];
}

static inline bool has_corners(const Argument *argument) {
    return argument->kind <= KIND_MIN_MAX || argument->kind == KIND_POLYGON;
}

#endif
