/* What a walker stands on. */
#include "motion.h"

/* A round foot on the corner of a stair has a steep normal, but stands there: just beyond is ground. */
static bool is_ledge(const carom_motion *motion, const carom_walking *walking, const carom_surface *surface) {
    double height = carom_mover_bounds(&motion->mover).max.y - surface->point.y;
    double hair = 1000 * carom_tolerance(vector_magnitude(surface->point));
    if (surface->radii == 0 || height > greater(walking->step_height, walking->snap) + hair)
        return false;
    carom_shape probe;
    carom_level_hit first;
    carom_point_shape(&probe,
                      carom_add(surface->point, carom_xy(copysign(hair, surface->normal.x), -64 * hair)));
    return carom_cast(motion->level, &(carom_mover){.parts = &probe, .count = 1}, carom_xy(0, 128 * hair), 1,
                      &first) &&
           !first.inside && is_gentle(walking, first.hit.normal);
}

static bool is_firmer(const carom_surface *a, const carom_surface *b) {
    if (a->drift.y != b->drift.y)
        return a->drift.y < b->drift.y;
    if (a->drift.x != b->drift.x)
        return fabs(a->drift.x) != fabs(b->drift.x) ? fabs(a->drift.x) < fabs(b->drift.x) : a->drift.x < 0;
    return a->whole != b->whole ? a->whole : a->normal.y > b->normal.y;
}

bool carom_find_ground(const carom_motion *motion, const carom_walking *walking, carom_surface *ground) {
    carom_box bounds = carom_mover_bounds(&motion->mover);
    if (!is_blocked(motion->level, &motion->mover, carom_xy(0, 1e6 * carom_tolerance(box_magnitude(bounds)))))
        return false;
    carom_surfaces surfaces;
    carom_find_surfaces(motion->level, &motion->mover, &surfaces);
    bool found = false;
    for (const carom_surface *s = surfaces.items; s < surfaces.items + surfaces.count; s++) {
        if (s->normal.y <= 0 || (found && !is_firmer(s, ground)))
            continue;
        if (is_gentle(walking, s->normal) ? carom_is_exposed(motion->level, &motion->mover, s)
                                          : is_ledge(motion, walking, s)) {
            *ground = *s;
            found = true;
        }
    }
    return found;
}

bool carom_settle(carom_motion *motion, const carom_walking *walking, double distance) {
    carom_vector start = motion->mover.offset;
    carom_surface ground;
    carom_go(motion, carom_xy(0, distance));
    motion->idle_legs = 0;
    bool landed = carom_find_ground(motion, walking, &ground);
    if (landed)
        carom_note_hit(motion, &ground);
    else
        motion->mover.offset = start;
    return landed;
}
