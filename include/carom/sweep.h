/* Shapes on the move: nothing here tunnels, however long the move or thin the obstacle.
 *
 * One shape cannot know of a seam with the next: a ray along the line between two tiles only skims each of
 * them. For a level, use a space (space.h), which answers for all its shapes as one solid. */
#ifndef CAROM_SWEEP_H
#define CAROM_SWEEP_H

#include "shape.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_hit {
    double time;         /* the share of the move made before touching, from 0 to below 1 */
    carom_vector normal; /* a sweep's points into the obstacle; a ray's points out of it, as is usual */
    carom_vector point;  /* where they touch; if they start overlapped, a point that is in both */
} carom_hit;

/* Moves `a` in a straight line while `b` stands still. True, with `hit` filled in, only if the move
 * would take `a` into `b`, through it, or deeper into it. Leaving, sliding along, skimming past or ending
 * just touching is no hit, and nor is a move that is not finite. Starting in contact and moving in hits
 * at time 0. */
CAROM_API bool carom_shapes_sweep(const carom_shape *a, const carom_shape *b, carom_vector move,
                                  carom_hit *hit);

/* The ray from `origin` to `origin + move`. The normal points out of the shape. A ray that starts inside
 * hits at time 0; otherwise it hits just when a swept point would. */
CAROM_API bool carom_shape_ray_cast(const carom_shape *shape, carom_vector origin, carom_vector move,
                                    carom_hit *hit);

/* Turns `a` about `pivot` while `b` stands still. `time` is the share of the turn made before they touch. As
 * in a sweep, only going into `b`, through it or deeper is a hit: turning out of a contact, or about it, is
 * none. */
CAROM_API bool carom_shapes_sweep_turn(const carom_shape *a, const carom_shape *b, carom_vector pivot,
                                       double degrees, carom_hit *hit);

#define CAROM_MAX_SLIDE_HITS 8

typedef struct carom_slide {
    carom_vector moved; /* from where the shape started to where it ends */
    carom_vector freed; /* the part of `moved` that took it out of obstacles it started in */
    bool stuck;         /* it is squeezed between obstacles, and still overlaps them */
    int hit_count;
    struct {
        size_t obstacle;     /* an index into the obstacles */
        carom_vector normal; /* from the shape toward the obstacle: a floor gives (0, 1) */
        carom_vector point;
    } hits[CAROM_MAX_SLIDE_HITS]; /* the first ones met, in order */
} carom_slide;

/* Moves `shape` as far along `move` as it can go, sliding along what it meets. The obstacles are one solid:
 * it does not catch on their seams or pass along them, and it comes to a dead stop in a corner. A point or a
 * segment stops short by 16 times carom_tolerance, so that it is clearly on one side of a thin wall. `shape`
 * may itself be one of the obstacles, and is then skipped. Each is tested, so a large level belongs in a
 * space.
 *
 * A shape that starts overlapped is freed first, by a short way out. But if its centre is outside every
 * obstacle, it is never freed through one, or farther than its own size. It is then left `stuck`, and can
 * still move in any way that takes it no deeper.
 *
 * On failure, which only a bad `move` causes, the shape is unchanged. `slide` may be NULL. */
CAROM_API carom_status carom_move_and_slide(carom_shape *shape, carom_vector move,
                                            const carom_shape *obstacles, size_t count, carom_slide *slide);

#ifdef __cplusplus
}
#endif

#endif
