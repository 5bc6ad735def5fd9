/* Three questions about two shapes at rest. The answers never disagree. Swapping the shapes only
 * flips the normal; where several normals are equally good, one of them is returned.
 *
 * One shape cannot know of a seam with the next, so the shortest push out of a tile may lead into its
 * neighbour. For a level, use a space (space.h). */
#ifndef CAROM_CONTACT_H
#define CAROM_CONTACT_H

#include "shape.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct carom_contact {
    carom_vector normal; /* from a toward b */
    double depth;        /* the shortest push that parts them: move b by normal * depth. 0 if touching */
    carom_vector point;  /* midway between the two surfaces; for flat sides, the middle of what they share */
} carom_contact;

typedef struct carom_separation {
    carom_relation relation;
    double distance;      /* the gap if apart, 0 if touching, minus the depth if overlapping */
    carom_vector normal;  /* from a toward b */
    carom_vector point_a; /* the point of a nearest to b, or deepest in it */
    carom_vector point_b; /* point_a + normal * distance */
} carom_separation;

/* True only if the shapes overlap: touching is not enough. */
CAROM_API bool carom_shapes_overlap(const carom_shape *a, const carom_shape *b);

/* True if the shapes overlap or touch, and then `contact` is filled in. */
CAROM_API bool carom_shapes_contact(const carom_shape *a, const carom_shape *b, carom_contact *contact);

/* The full answer, however far apart they are. With an empty shape the distance is INFINITY. */
CAROM_API carom_separation carom_shapes_separation(const carom_shape *a, const carom_shape *b);

#ifdef __cplusplus
}
#endif

#endif
