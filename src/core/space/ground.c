/* Standing and landing. */
#include "motion.h"

bool carom_find_way_up(const carom_motion *motion, double ahead, carom_surface *way) {
    carom_surfaces surfaces;
    carom_find_surfaces(motion->level, &motion->mover, &surfaces);
    int kept = 0;
    for (const carom_surface *face = surfaces.items; face < surfaces.items + surfaces.count; face++)
        if (face->along.y < 0 && face->along.x * copysign(1, ahead) >= -1e-9)
            surfaces.items[kept++] = *face;
    surfaces.count = kept;
    const carom_surface *found =
        carom_surface_to_follow(motion->level, &motion->mover, &surfaces, carom_xy(ahead, 0), -INFINITY);
    if (found)
        *way = *found;
    return found;
}

/* Follows a steep face up to the first ground or ledge, rising by no more than `room`. `side` is 1 if the
 * face is to the right, and -1 if to the left. */
static bool climb_to_footing(carom_motion *motion, double side, double room, carom_surface *ground) {
    double highest = motion->mover.offset.y - room;
    carom_surface way;
    for (begin_legs(motion); has_legs_left(motion) && carom_find_way_up(motion, side, &way);) {
        double rise = motion->mover.offset.y - highest;
        if (rise <= carom_tolerance(room))
            break;
        carom_go(motion, carom_scale(way.along, climbing_length(&way, rise)));

        /* The leg may have left it just clear of the face, or level with the top, so it steps in and down. */
        double inward = 2 * TANGENT_LEG * way.radii + margin_at(way.point);
        if (carom_go(motion, carom_xy(side * inward, 0)) == 1)
            carom_go(motion, carom_xy(0, 4 * inward));
        carom_surfaces surfaces;
        carom_find_surfaces(motion->level, &motion->mover, &surfaces);
        if (carom_find_footing(motion, &surfaces, ground) &&
            (is_gentle(motion, ground->normal) || carom_is_ledge(motion, ground)))
            return true;
    }
    return false;
}

/* A slow walker needs several walks to cross the leaning face of a step, and stands on it meanwhile. A steep
 * face is a step's if there is a footing below it and another above, no more than the step height apart.
 * `face` leads down. */
static bool is_step(const carom_motion *motion, const carom_surface *face) {
    double slack = motion->mover.rounding + margin_at(face->point);
    carom_motion down = *motion;
    carom_surface ground;
    down.travel = NULL;
    carom_motion up = down;
    if (!carom_slide_along(
            &down, carom_xy(0, 2 * (motion->step_height + slack) / (face->along.y * face->along.y)), &ground))
        return false;
    double room = motion->step_height + slack - (down.mover.offset.y - motion->mover.offset.y);
    return climb_to_footing(&up, copysign(1, face->normal.x), room, &ground) &&
           carom_mover_bounds(&down.mover).max.y - ground.point.y <=
               motion->step_height + slack + margin_at(ground.point);
}

bool carom_find_ground(const carom_motion *motion, carom_surface *ground) {
    carom_surfaces surfaces;
    carom_find_surfaces(motion->level, &motion->mover, &surfaces);
    if (carom_find_footing(motion, &surfaces, ground))
        return true;
    const carom_surface *face =
        carom_surface_to_follow(motion->level, &motion->mover, &surfaces, carom_xy(0, 1), 1e-3);
    bool may_be_step = face && face->normal.y >= 1e-6 &&
                       (motion->step_height > 0 || face->inset < 2 * motion->mover.rounding);
    if (!may_be_step || !is_step(motion, face))
        return false;
    *ground = *face;
    return true;
}

bool carom_settle(carom_motion *motion, double distance, carom_surface *ground) {
    carom_vector start = motion->mover.offset;
    bool landed = carom_find_ground(motion, ground);
    if (!landed && carom_go(motion, carom_xy(0, distance)) > 0)
        landed = carom_find_ground(motion, ground);
    motion->idle_legs = 0;
    if (landed)
        carom_note_hit(motion, ground);
    else
        motion->mover.offset = start;
    return landed;
}
