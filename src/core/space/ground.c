/* Standing and landing. */
#include "motion.h"

/* A slow walker needs several walks to cross the leaning face of a step, and stands on it meanwhile. A steep
 * face is a step's if there is a footing below it and another above, no more than the step height apart.
 * `face` leads down. */
static bool is_step(const carom_motion *motion, const carom_surface *face) {
    double slack = motion->mover.rounding + margin_at(face->point);
    carom_motion down = *motion;
    carom_surface ground;
    down.travel = NULL;
    carom_motion up = down;
    if (!carom_fall(&down, 2 * (motion->step_height + slack) / (face->along.y * face->along.y), &ground))
        return false;
    double room = motion->step_height + slack - (down.mover.offset.y - motion->mover.offset.y);
    if (room <= 0)
        return false;
    room *= carom_go(&up, carom_xy(0, -room));
    carom_go(&up, carom_xy(copysign(room * greater(face->normal.y / face->along.y, 1), face->normal.x), 0));
    carom_go(&up, carom_xy(0, room));
    carom_surfaces surfaces;
    carom_find_surfaces(up.level, &up.mover, &surfaces);
    /* A top that slopes up is met at the very limit, and rounding must not decide. */
    return up.mover.offset.y < motion->mover.offset.y && carom_find_footing(&up, &surfaces, &ground) &&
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
