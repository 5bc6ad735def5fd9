/* Which of the surfaces that a walker touches holds it up. */
#include "motion.h"

bool carom_is_ledge(const carom_motion *motion, const carom_surface *surface) {
    double height = carom_mover_bounds(&motion->mover).max.y - surface->point.y;
    double hair = 1000 * carom_tolerance(vector_magnitude(surface->point)) + motion->mover.rounding;
    if (surface->radii == 0 || height > greater(motion->step_height, motion->snap) + hair)
        return false;
    carom_shape probe;
    carom_level_hit first;
    carom_point_shape(&probe,
                      carom_add(surface->point, carom_xy(copysign(hair, surface->normal.x), -64 * hair)));
    return carom_cast(motion->level, &(carom_mover){.parts = &probe, .count = 1}, carom_xy(0, 128 * hair), 1,
                      &first) &&
           !first.inside && is_gentle(motion, first.hit.normal);
}

/* Whether the surface is only a rounding error in a wall, and so nothing to stand on. Then the wall goes on
 * above it, and a tiny step away from the wall lets the walker drop. */
static bool is_wall_lip(const carom_motion *motion, const carom_surface *surface, double middle) {
    double width = motion->mover.rounding;
    if (!surface->whole || surface->inset >= width)
        return false;
    carom_vector toward = {copysign(width, surface->point.x - middle), 0};
    carom_mover above = motion->mover;
    carom_mover aside = motion->mover;
    carom_level_hit first;
    above.offset.y -= 4 * width;
    aside.offset = carom_subtract(aside.offset, toward);
    return carom_cast(motion->level, &above, carom_scale(toward, 2), 1, &first) &&
           fabs(first.hit.normal.x) > 0.99 &&
           !carom_cast(motion->level, &aside, carom_xy(0, 64 * width), 1, &first);
}

/* The distance along x from `x` to the stretch of the surface that the walker touches. */
static double distance_from(const carom_surface *surface, double x) {
    double ends[] = {surface->point.x - surface->normal.y * surface->shared.high,
                     surface->point.x - surface->normal.y * surface->shared.low};
    return greater(greater(ends[0] - x, x - ends[1]), 0);
}

static bool is_better_ground(const carom_surface *a, const carom_surface *b, double middle) {
    if (a->drift.y != b->drift.y)
        return a->drift.y < b->drift.y;
    if (a->drift.x != b->drift.x)
        return fabs(a->drift.x) != fabs(b->drift.x) ? fabs(a->drift.x) < fabs(b->drift.x) : a->drift.x < 0;
    if (a->whole != b->whole)
        return a->whole;
    double lead = distance_from(b, middle) - distance_from(a, middle);
    return fabs(lead) > piece_margin(carom_tolerance(fabs(middle))) ? lead > 0 : a->normal.y > b->normal.y;
}

/* The best surface below the walker. Unless `any` is set, it must be ground or a ledge. */
static const carom_surface *best_ground(const carom_motion *motion, const carom_surfaces *surfaces,
                                        bool any) {
    const carom_surface *best = NULL;
    double middle = carom_mover_middle(&motion->mover).x;
    for (const carom_surface *s = surfaces->items; s < surfaces->items + surfaces->count; s++)
        if (s->normal.y > 0 && (!best || is_better_ground(s, best, middle)) &&
            !is_wall_lip(motion, s, middle) &&
            (any || (is_gentle(motion, s->normal) ? carom_is_exposed(motion->level, &motion->mover, s)
                                                  : carom_is_ledge(motion, s))))
            best = s;
    return best;
}

static bool cannot_drop(const carom_motion *motion) {
    double hair = 1e6 * carom_tolerance(box_magnitude(carom_mover_bounds(&motion->mover)));
    return is_blocked(motion->level, &motion->mover, carom_xy(0, hair));
}

bool carom_find_footing(const carom_motion *motion, const carom_surfaces *surfaces, carom_surface *ground) {
    const carom_surface *best = best_ground(motion, surfaces, false);
    bool surely = best && best->whole && is_gentle(motion, best->normal); /* which saves a cast */
    if (!surely && (surfaces->count == 0 || !cannot_drop(motion)))
        return false;
    if (!best && !carom_surface_to_follow(motion->level, &motion->mover, surfaces, carom_xy(0, 1), 1e-12))
        best = best_ground(motion, surfaces, true); /* it is wedged between walls */
    if (best)
        *ground = *best;
    return best;
}
