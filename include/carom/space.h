/* A space holds the shapes of a level, and treats them all as one solid.
 *
 * - Where shapes adjoin, as tiles do, the faces and corners between them are never hit or reported.
 * - Nothing passes along a seam or through a joint, not even a ray. Skimming an outer face is no hit.
 * - No answer depends on how the solid was cut into parts. Where items tie, the one added first is named.
 *
 * Up is -y. A function that fails changes nothing. Those that take a const space allocate nothing, and may
 * run on several threads at once; to them, a number that is not finite meets nothing. */
#ifndef CAROM_SPACE_H
#define CAROM_SPACE_H

#include "contact.h"
#include "hooks.h"
#include "sweep.h"

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_space carom_space;

/* Identifies an item until it is removed, in the space and in its copies. Each new id is greater than the
 * last, for the first 4 billion items. No item has the id 0. */
typedef uint64_t carom_id;

/* An item is one or more convex parts that move together, and this is the rest of it. Start from
 * carom_item_defaults: a zeroed item is on no layer, and later versions may add fields. */
typedef struct carom_item {
    carom_vector position; /* its parts are turned by `degrees` about (0, 0), and then moved by this */
    double degrees;
    carom_vector velocity; /* carom_space_advance moves it, and nothing can stop it */
    double spin;           /* the same, in degrees a second about `position` */
    uint32_t layers;       /* one bit for each that it is on. Default: 1 */
    uint32_t mask;         /* the layers that block it, or are listed in its touches. Default: all */
    bool one_way;          /* it is ground from above, and is not there from below, beside or inside */
    bool pushable;         /* moving items push and carry it. It may have no velocity or spin of its own */
    uint64_t tag;          /* the caller's own */
    double restitution;    /* for a ball that hits it, from 0 to 1. Default: -1, for the world's */
} carom_item;

CAROM_API carom_item carom_item_defaults(void);

/* The caller owns the space and ends it with carom_space_destroy. `allocator` may be NULL. On failure *space
 * is NULL. */
CAROM_API carom_status carom_space_create(const carom_allocator *allocator, carom_space **space);

/* A new space, owned by the caller, with the same ids, touches and answers. */
CAROM_API carom_status carom_space_copy(const carom_space *space, carom_space **copy);

/* NULL is allowed. */
CAROM_API void carom_space_destroy(carom_space *space);

/* ---- Items. In the three functions that add one, `item` may be NULL for the defaults, and so may `id`. */

/* One or more convex parts that move as one. */
CAROM_API carom_status carom_space_add(carom_space *space, const carom_item *item, const carom_shape *parts,
                                       size_t count, carom_id *id);

/* An outline of any shape, and then its holes: `points` holds one ring after another, each in either winding,
 * and `ring_sizes` says how many points each has. Rings may touch but not cross. After CAROM_ERROR_CROSSING,
 * *crossing is the place, unless it is NULL. */
CAROM_API carom_status carom_space_add_polygon(carom_space *space, const carom_item *item,
                                               const carom_vector *points, const size_t *ring_sizes,
                                               size_t ring_count, carom_id *id, carom_vector *crossing);

/* An open line through the points, solid from both sides, and grown by `radius`, which may be 0. */
CAROM_API carom_status carom_space_add_chain(carom_space *space, const carom_item *item,
                                             const carom_vector *points, size_t count, double radius,
                                             carom_id *id);

CAROM_API carom_status carom_space_remove(carom_space *space, carom_id id);

/* To change an item, get it, change the fields and set it. It jumps to its new place, with no test for
 * collisions. */
CAROM_API carom_status carom_space_get(const carom_space *space, carom_id id, carom_item *item);
CAROM_API carom_status carom_space_set(carom_space *space, carom_id id, const carom_item *item);

/* The same for its position and angle alone, and faster. Rounding errors do not build up over many calls. */
CAROM_API carom_status carom_space_place(carom_space *space, carom_id id, carom_vector position,
                                         double degrees);

/* Gives an item new parts, which its angle and position then place, as in carom_space_add. It keeps its id,
 * and a touch that goes on is not reported as new. The new parts may overlap the solid: that is not
 * tested. */
CAROM_API carom_status carom_space_set_parts(carom_space *space, carom_id id, const carom_shape *parts,
                                             size_t count);

/* Writes the first `capacity` of its convex parts, as they are placed now. Returns how many it has, which is
 * 0 for a stale id. `parts` may be NULL if `capacity` is 0. */
CAROM_API size_t carom_space_parts(const carom_space *space, carom_id id, carom_shape *parts,
                                   size_t capacity);

/* ---- Questions. A shape of several parts is given as an array; for one convex shape, `count` is 1. */

/* A question sees the items that are on a layer in `mask`, except the one to `ignore`. So a zeroed filter
 * sees nothing: for everything, give (carom_filter){UINT32_MAX, 0}. */
typedef struct carom_filter {
    uint32_t mask;
    carom_id ignore;
} carom_filter;

/* Each writes the ids of the items found, lowest first, and returns how many it wrote. If that is `capacity`,
 * there may be more. The first finds the items with the point inside or on their outline. The second finds
 * those that overlap the shape, and with `touching` also those that only touch it. */
CAROM_API size_t carom_space_find_at(const carom_space *space, carom_vector point, carom_filter filter,
                                     carom_id *ids, size_t capacity);
CAROM_API size_t carom_space_find(const carom_space *space, const carom_shape *parts, size_t count,
                                  bool touching, carom_filter filter, carom_id *ids, size_t capacity);

/* As carom_shapes_separation, between the shape and the whole solid. If they overlap, moving the shape by
 * normal * distance leaves it touching: the shortest way out when the overlap is shallow, and a short one
 * otherwise. *id is the nearest item, or 0 if there is none; `id` may be NULL. */
CAROM_API carom_separation carom_space_separation(const carom_space *space, const carom_shape *parts,
                                                  size_t count, carom_filter filter, carom_id *id);

/* The fields of a carom_hit, and the item that was met. */
typedef struct carom_space_hit {
    double time;
    carom_vector normal, point;
    carom_id id;
} carom_space_hit;

/* What is hit first: as carom_shape_ray_cast, carom_shapes_sweep and carom_shapes_sweep_turn. A ray that
 * starts inside the solid hits at time 0, with a normal straight back along it, or if it has no length, along
 * the way out. A swept shape that starts overlapped hits at time 0 if it goes deeper, and may otherwise move
 * along the solid or out of it. The item and the point in the hit always lie on its path. */
CAROM_API bool carom_space_ray_cast(const carom_space *space, carom_vector origin, carom_vector move,
                                    carom_filter filter, carom_space_hit *hit);
CAROM_API bool carom_space_sweep(const carom_space *space, const carom_shape *parts, size_t count,
                                 carom_vector move, carom_filter filter, carom_space_hit *hit);
CAROM_API bool carom_space_sweep_turn(const carom_space *space, const carom_shape *parts, size_t count,
                                      carom_vector pivot, double degrees, carom_filter filter,
                                      carom_space_hit *hit);

/* Every item that the moving shape overlaps on its way, once each, by time and then by id. Items are taken
 * one by one, so none hides another, and one that it overlaps at the start has time 0. One-way items count
 * from any side. Writes the first `capacity`, and returns how many it wrote. */
CAROM_API size_t carom_space_sweep_all(const carom_space *space, const carom_shape *parts, size_t count,
                                       carom_vector move, carom_filter filter, carom_space_hit *hits,
                                       size_t capacity);

/* ---- Touches */

typedef struct carom_touch {
    carom_id a, b; /* a < b */
    bool began;    /* since the last call */
    bool ended;    /* since the last call: they are apart now, or one has been removed */
} carom_touch;

/* Every pair of items that touch or overlap, and every pair that has ceased to, sorted by a and then b. A
 * pair counts if either one's mask has a layer of the other, so give scenery a mask of 0 and its tiles will
 * not be listed with each other. The array belongs to the space, and lasts until the next call. */
CAROM_API carom_status carom_space_touches(carom_space *space, const carom_touch **touches, size_t *count);

/* ---- Moving */

/* Start from carom_walking_defaults: later versions may add fields. */
typedef struct carom_walking {
    double max_slope;   /* in degrees, from 0 to 90. Anything steeper is a wall. Default: 50 */
    double step_height; /* the highest ledge that it mounts, measured from its soles. Default: 0 */
    double snap;        /* how far the ground may drop away in one walk, and still be followed. Default: 0 */
} carom_walking;

/* Normals run from the item toward what it met: a floor gives (0, 1). The `time` of each hit is 0. */
typedef struct carom_travel {
    carom_vector moved;
    carom_space_hit ground; /* if it is `grounded`: of the items underfoot, the nearest its middle */
    carom_space_hit hits[CAROM_MAX_SLIDE_HITS]; /* the first ones met, in order */
    int hit_count;
    bool stuck;    /* it overlaps the solid, and cannot be freed: see carom_move_and_slide */
    bool grounded; /* after a walk: ground holds it up, or walls wedge it. Never while it rises */
} carom_travel;

CAROM_API carom_walking carom_walking_defaults(void);

/* carom_move_and_slide for an item, among the items that its mask names. `travel` may be NULL. */
CAROM_API carom_status carom_space_slide(carom_space *space, carom_id id, carom_vector move,
                                         carom_travel *travel);

/* Slides as a player expects; `move` includes the step's fall. On ground the item makes the whole sideways
 * move, uphill or down, and the fall does not drag it down a slope. It cannot walk up a wall, and slides down
 * one as it falls. A ledge under a ten-thousandth of its height is ignored. */
CAROM_API carom_status carom_space_walk(carom_space *space, carom_id id, carom_vector move,
                                        const carom_walking *walking, carom_travel *travel);

/* Moves every item by its velocity and spin, for 0 to 1000 seconds. They push the pushable items whose masks
 * name them, and carry those that stand on them; with a NULL `walking`, as in a top-down game, nothing is
 * carried. A pushable item carries those on top of it in turn, and a push passes along a row of them.
 *
 * An item is pushed only as far as the rest of the solid allows, and a row stops as one. If the moving item
 * goes on into a pushable one, that one is crushed: it stays there, and its slides and walks are `stuck`,
 * until it is clear again or has been placed elsewhere. An item that is carried up into a ceiling is crushed
 * in the same way, even if what carries it is a pushable crate. */
CAROM_API carom_status carom_space_advance(carom_space *space, double seconds, const carom_walking *walking);

#ifdef __cplusplus
}
#endif

#endif
