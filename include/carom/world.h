/* A field of bouncing balls, with no friction and no spin. */
#ifndef CAROM_WORLD_H
#define CAROM_WORLD_H

#include "pairs.h"
#include "space.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_MAX_BALLS 16000000
#define CAROM_MAX_CLASSIC_BALLS 5000

/* A hundred times the gap that counts as touching. For anything smaller, choose a smaller unit. */
#define CAROM_MIN_RADIUS 1e-7

/* `reverse` and `offset` are the classic beginner's rules, faults and all. They ignore mass, gravity,
 * restitution and the broad phase. The other two move balls that start overlapped apart without changing
 * their velocities. */
typedef enum carom_rule {
    CAROM_RULE_DEFAULT = 0, /* in options, this stands for `exact` */
    CAROM_RULE_REVERSE,     /* overlapping balls both turn round */
    CAROM_RULE_OFFSET,      /* and each then jumps 5 along both axes */
    CAROM_RULE_IMPULSE,     /* move, find overlaps, bounce and separate. It is quick and approximate:
                               fast balls can miss each other. Under gravity it is the same as `exact` */
    CAROM_RULE_EXACT        /* each collision at its own instant. Nothing passes through */
} carom_rule;

typedef struct carom_ball {
    carom_vector position; /* of the centre; it may start outside the field */
    carom_vector velocity;
    double radius; /* CAROM_MIN_RADIUS or more; or 0, for a point */
    double mass;   /* from 1e-12 to 1e12 */
    uint64_t tag;  /* the caller's own */
} carom_ball;

/* Start from carom_world_defaults, and change what you need. A `rule`, `broad_phase` or `slop` of 0 stands
 * for its default, but no other field does: an initialiser that leaves out `borders`, `restitution` or
 * `use_simd` gets no borders, no bounce or no vector instructions. */
typedef struct carom_world_options {
    double width, height;          /* the field runs from (0, 0) to here. Default: 640 x 480 */
    carom_rule rule;               /* default: exact */
    double restitution;            /* 0 to 1, between balls and at the borders. Default: 1 */
    carom_vector gravity;          /* per second squared. Default: none */
    bool borders;                  /* false lets balls leave the field. Default: true */
    carom_broad_phase broad_phase; /* changes the cost, never the result. Default: grid */
    bool use_simd; /* vector instructions, where there are any; never changes the result. Default: true */
    carom_allocator allocator; /* fixed when the world is created */
    carom_threads threads;
    carom_clock clock;
    double slop; /* the overlap of two balls that is left alone, as a share of the smaller radius: from 0.001
                    to 0.5. More is faster. Default: 0.004 */
} carom_world_options;

/* In a collision or a support, `b` is one of these if the ball met a border. */
enum { CAROM_BORDER_LEFT = -4, CAROM_BORDER_TOP, CAROM_BORDER_RIGHT, CAROM_BORDER_BOTTOM };

/* In a collision, `b` is this if the ball met an obstacle. In a support, each part of an obstacle has a
 * number of its own, from this one down. */
enum { CAROM_OBSTACLE = CAROM_BORDER_LEFT - 1 };

typedef struct carom_collision {
    int32_t a, b;          /* two balls with a < b, or a ball and a border or obstacle */
    double time;           /* seconds into the step */
    carom_vector point;    /* where they met */
    carom_vector normal;   /* from a toward b */
    double impulse;        /* b gained normal * impulse in momentum and a lost it. 0 under a classic rule */
    carom_id obstacle;     /* the item that was hit, or 0 */
    carom_vector after[2]; /* in a step's report: the velocities of a and of ball b, just afterwards */
} carom_collision;

/* A resting contact, with the impulse that it carries in a step. */
typedef struct carom_support {
    int32_t a, b; /* as in carom_collision */
    double impulse;
    double seconds; /* the length of such a step, usually the last; or 0, for the same as the next */
} carom_support;

/* What the last step did. It belongs to the world, and lasts until the next step. */
typedef struct carom_step_report {
    const carom_collision *collisions; /* in the order they were resolved */
    size_t collision_count;
    size_t border_hits;     /* how many of the collisions were with a border */
    size_t unlisted;        /* more collisions between balls: a classic rule lists only 16 for each ball */
    uint64_t pair_tests;    /* made by the broad phase in the step's search for collisions */
    size_t pairs_found;     /* by that search */
    carom_vector cell_size; /* of the grid it used, or zero */
    size_t resting;         /* balls that the contact solver held up or took out of a jam */
    bool cut_short; /* some balls used up their share of the work, and stopped early. The rest went on */
    bool crowded; /* some balls were in a heap too dense to collide. It is laid out side by side, where there
                     is room */
    double move_seconds;    /* with a clock: moving the balls and sorting them into cells, */
    double find_seconds;    /* finding pairs, */
    double resolve_seconds; /* and all the rest */
    size_t obstacle_hits;   /* how many of the collisions were with an obstacle */
} carom_step_report;

typedef struct carom_world carom_world;

CAROM_API carom_world_options carom_world_defaults(void);

/* The caller owns the world and ends it with carom_world_destroy. `options` may be NULL for the defaults. On
 * failure *world is NULL. */
CAROM_API carom_status carom_world_create(const carom_world_options *options, carom_world **world);

/* A new world, owned by the caller, with the same report. It continues to the same bits. */
CAROM_API carom_status carom_world_copy(const carom_world *world, carom_world **copy);

/* NULL is allowed. */
CAROM_API void carom_world_destroy(carom_world *world);

/* Every function below that fails leaves the world as it was, except carom_world_step. */

CAROM_API carom_world_options carom_world_get_options(const carom_world *world);
CAROM_API carom_status carom_world_set_options(carom_world *world, const carom_world_options *options);

/* The balls in the order they were added. The array belongs to the world, and moves when balls are added. */
CAROM_API const carom_ball *carom_world_balls(const carom_world *world);
CAROM_API size_t carom_world_ball_count(const carom_world *world);

CAROM_API carom_status carom_world_add_balls(carom_world *world, const carom_ball *balls, size_t count);
CAROM_API carom_status carom_world_set_ball(carom_world *world, size_t index, carom_ball ball);

/* The ball leaves the world when the next step begins, and the indices of later balls then go down. Until
 * then every index, the report and any list of found balls stay valid, so this may be called in any loop, in
 * any order, and twice for one ball. The ball at once stops counting in searches, touches and energy. */
CAROM_API carom_status carom_world_discard(carom_world *world, size_t index);

/* False for an index that names no ball. */
CAROM_API bool carom_world_is_discarded(const carom_world *world, size_t index);

/* The balls that overlap the shape, lowest first. The array belongs to the world, and lasts until the next
 * call of this function, or until the next step. */
CAROM_API carom_status carom_world_find(carom_world *world, const carom_shape *shape, const int32_t **balls,
                                        size_t *count);

/* Advances by `seconds`, which is 0 or from 1e-12 to 1000, and may differ each time. In a step of 0, a
 * classic rule still tests and turns the balls, and the others move nothing. After CAROM_ERROR_MEMORY the
 * world is valid, but may have made only part of the step. */
CAROM_API carom_status carom_world_step(carom_world *world, double seconds);

/* The same among obstacles: the items of a space that the filter sees. No ball passes through one. The
 * classic rules refuse them with CAROM_ERROR_OPTION.
 *
 * The balls meet each item where its velocity and spin take it during the step, but the space is only read:
 * call carom_space_advance afterwards. To drive a paddle, give it the velocity that gets it there in one
 * step. A ball inside an obstacle is moved out. One that is squeezed stays on its own side of whatever stands
 * still, and what crushes it passes over it. */
CAROM_API carom_status carom_world_step_among(carom_world *world, const carom_space *space,
                                              carom_filter filter, double seconds);
CAROM_API const carom_step_report *carom_world_report(const carom_world *world);

/* Every pair that met during the last step or touches at its end, once each: balls, borders and items, sorted
 * by a, then b, then the item. Sliding, resting and sleeping contacts count, as does any gap under 1/4096 of
 * the smaller radius. The time, point and normal are those of a pair's first meeting, or else of the step's
 * end, and the impulse is that of all its collisions and its support. The search is made in this call. The
 * array belongs to the world, and lasts until the next call or step. */
CAROM_API carom_status carom_world_touches(carom_world *world, const carom_collision **touches,
                                           size_t *count);

/* The options, the balls, the supports and any obstacles are the whole state: a world rebuilt from them
 * continues to the same bits. If you have discarded balls, first take a step of 0, which removes them. A
 * support's number for an obstacle depends on the order in which the space was built, so the space must be
 * the same one, a copy, or made by the same calls. The array belongs to the world, and lasts until the world
 * is next changed. */
CAROM_API const carom_support *carom_world_supports(const carom_world *world, size_t *count);
CAROM_API carom_status carom_world_set_supports(carom_world *world, const carom_support *supports,
                                                size_t count);

/* Kinetic energy, plus potential energy measured from the corner that gravity pulls toward. Under a
 * classic rule, which has no gravity, it is kinetic energy alone. */
CAROM_API double carom_world_energy(const carom_world *world);

#ifdef __cplusplus
}
#endif

#endif
