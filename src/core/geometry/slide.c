/* Move and slide, built on the contact and the shape cast. */
#include <carom/contact.h>
#include <carom/sweep.h>

#include "../base/numbers.h"

enum { MAX_PUSHES = 4, MAX_LEGS = 32, ESCAPE_DIRECTIONS = 16 };

typedef struct course {
    carom_shape shape;       /* where it is now */
    const carom_shape *self; /* the caller's, which may be among the obstacles */
    const carom_shape *obstacles;
    size_t count;
    carom_slide slide;
} course;

static void advance(course *c, carom_vector move) {
    if (carom_shape_move(&c->shape, move) == CAROM_OK)
        c->slide.moved = carom_add(c->slide.moved, move);
}

/* Returns NULL if `shape` overlaps no obstacle. */
static const carom_shape *deepest_overlap(const course *c, const carom_shape *shape, carom_contact *deepest) {
    const carom_shape *found = NULL;
    *deepest = (carom_contact){0};
    for (size_t i = 0; i < c->count; i++) {
        carom_contact contact;
        if (&c->obstacles[i] != c->self && carom_shapes_contact(shape, &c->obstacles[i], &contact) &&
            contact.depth > deepest->depth) {
            *deepest = contact;
            found = &c->obstacles[i];
        }
    }
    return found;
}

/* How far the shape must go in one direction to be clear of everything; at least `limit` if too far. */
static double way_out(const course *c, carom_vector direction, double limit) {
    double distance = 0;
    for (size_t passed = 0; passed <= c->count && distance < limit; passed++) {
        carom_shape probe = c->shape;
        carom_contact contact;
        carom_shape_move(&probe, carom_scale(direction, distance));
        const carom_shape *obstacle = deepest_overlap(c, &probe, &contact);
        if (!obstacle)
            return distance;
        /* Go well past this obstacle, and cast back to its far side. */
        double past = 2 * (carom_length(carom_subtract(probe.bounds.max, probe.bounds.min)) +
                           carom_length(carom_subtract(obstacle->bounds.max, obstacle->bounds.min)));
        carom_hit hit;
        carom_shape_move(&probe, carom_scale(direction, past));
        if (!carom_shapes_sweep(&probe, obstacle, carom_scale(direction, -past), &hit))
            break;
        distance += past * (1 - hit.time);
    }
    return INFINITY;
}

static bool crosses_an_obstacle(const course *c, carom_vector move) {
    carom_vector center = midpoint(c->shape.bounds.min, c->shape.bounds.max);
    for (size_t i = 0; i < c->count; i++)
        if (&c->obstacles[i] != c->self &&
            carom_shape_ray_cast(&c->obstacles[i], center, move, &(carom_hit){0}))
            return true;
    return false;
}

/* Pushing out of the deepest overlap frees a shape from one obstacle or a corner. Inside a wall of tiles
 * each tile pushes it into the next, so the shortest straight way out is tried too. */
static void depenetrate(course *c) {
    carom_shape probe = c->shape;
    carom_vector best = {0, 0};
    carom_contact contact;
    double deepest = 0;
    int pushes = 0;
    for (; pushes <= MAX_PUSHES && deepest_overlap(c, &probe, &contact); pushes++) {
        carom_vector push = carom_scale(contact.normal, -contact.depth);
        carom_shape_move(&probe, push);
        best = carom_add(best, push);
        deepest = greater(deepest, contact.depth);
    }
    c->slide.stuck = pushes > MAX_PUSHES;

    carom_vector size = carom_subtract(c->shape.bounds.max, c->shape.bounds.min);
    bool squeezed = deepest < lesser(size.x, size.y) / 10;
    double shortest = !c->slide.stuck ? carom_length(best) : squeezed ? carom_length(size) : INFINITY;
    /* Between two slanted walls the pushes add up to the direction that leads out of the wedge. */
    carom_vector drift = carom_length(best) > NO_LENGTH ? divided(best, carom_length(best)) : carom_xy(0, -1);
    for (int i = 0; pushes > 1 && i <= ESCAPE_DIRECTIONS; i++) {
        carom_vector direction =
            i < ESCAPE_DIRECTIONS ? carom_direction(360.0 * i / ESCAPE_DIRECTIONS - 90) : drift;
        double distance = way_out(c, direction, shortest);
        if (distance < shortest && !(squeezed && crosses_an_obstacle(c, carom_scale(direction, distance)))) {
            shortest = distance;
            best = carom_scale(direction, distance);
            c->slide.stuck = false;
        }
    }
    if (pushes > 0 && !c->slide.stuck)
        advance(c, best);
}

/* A point or a parallel segment that touches a segment is on neither side of it, and could go on through.
 * So it is stopped just short. */
static bool both_flat(const carom_shape *a, const carom_shape *b) {
    if (a->radius + b->radius > 0 || a->count > 2 || b->count > 2)
        return false;
    return a->count == 1 || b->count == 1 ||
           fabs(carom_cross(a->corners[0].normal, b->corners[0].normal)) < 1e-6;
}

static bool cast_at(const course *c, size_t obstacle, carom_vector move, carom_hit *hit) {
    const carom_shape *other = &c->obstacles[obstacle];
    if (other == c->self || !carom_shapes_sweep(&c->shape, other, move, hit))
        return false;
    if (both_flat(&c->shape, other)) {
        double margin = 4 * greater(c->shape.tolerance, other->tolerance) / carom_dot(move, hit->normal);
        hit->time = hit->time > 2 * margin ? hit->time - margin : 0;
    }
    return true;
}

/* Returns the obstacle met first, or `count` and a time of 1 if the way is clear. */
static size_t first_hit(const course *c, carom_vector move, carom_hit *first) {
    size_t found = c->count;
    *first = (carom_hit){.time = 1};
    for (size_t i = 0; i < c->count; i++) {
        carom_hit hit;
        if (cast_at(c, i, move, &hit) && hit.time < first->time) {
            *first = hit;
            found = i;
        }
    }
    return found;
}

static void note_hit(course *c, size_t obstacle, carom_hit hit) {
    carom_slide *slide = &c->slide;
    for (int i = 0; i < slide->hit_count; i++)
        if (slide->hits[i].obstacle == obstacle && carom_dot(slide->hits[i].normal, hit.normal) > 1 - 1e-9)
            return;
    if (slide->hit_count == CAROM_MAX_SLIDE_HITS)
        return;
    slide->hits[slide->hit_count].obstacle = obstacle;
    slide->hits[slide->hit_count].normal = hit.normal;
    slide->hits[slide->hit_count++].point = hit.point;
}

/* Of the surfaces that block `wish` at once, slides along the one that allows most of it. At a seam the
 * next tile's corner offers a slide into the floor, which is blocked and so never chosen. Returns false
 * in a corner, where every slide is blocked. */
static bool choose_slide(course *c, carom_vector wish, carom_vector *slide) {
    size_t chosen = c->count;
    carom_hit surface = {0};
    double longest = -1;
    for (size_t i = 0; i < c->count; i++) {
        carom_hit hit;
        carom_hit next;
        if (!cast_at(c, i, wish, &hit) || hit.time > 0)
            continue;
        double length = carom_cross(hit.normal, wish);
        carom_vector along = carom_scale(perpendicular(hit.normal), length);
        first_hit(c, along, &next);
        if (next.time > 0 && fabs(length) > longest) {
            longest = fabs(length);
            *slide = along;
            chosen = i;
            surface = hit;
        }
    }
    if (chosen < c->count) {
        note_hit(c, chosen, surface);
        return true;
    }
    for (size_t i = 0; i < c->count; i++)
        if (cast_at(c, i, wish, &surface) && surface.time == 0)
            note_hit(c, i, surface);
    return false;
}

/* Each leg aims along the caller's own direction again, so the shape never turns back against it. */
static void travel(course *c, carom_vector wish) {
    for (int legs = 0; legs < MAX_LEGS; legs++) {
        carom_vector leg = wish;
        carom_hit hit;
        size_t obstacle = first_hit(c, leg, &hit);
        if (hit.time == 0) {
            if (!choose_slide(c, wish, &leg))
                return;
            obstacle = first_hit(c, leg, &hit);
        }
        advance(c, carom_scale(leg, hit.time));
        if (obstacle == c->count)
            return;
        wish = carom_scale(wish, 1 - hit.time);
        if (carom_dot(wish, hit.normal) <= 0)
            note_hit(c, obstacle, hit); /* only the slide ran into it, so the next leg will not */
    }
}

carom_status carom_move_and_slide(carom_shape *shape, carom_vector move, const carom_shape *obstacles,
                                  size_t count, carom_slide *slide) {
    course c = {.shape = *shape, .self = shape, .obstacles = obstacles, .count = count};
    if (vector_ok(move)) {
        depenetrate(&c);
        c.slide.freed = c.slide.moved;
        travel(&c, move);
        depenetrate(&c); /* several legs can each skim within the tolerance, and add up */
        *shape = c.shape;
    }
    if (slide)
        *slide = c.slide;
    return vector_ok(move) ? CAROM_OK : CAROM_ERROR_NUMBER;
}
