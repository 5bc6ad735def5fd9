/* Sliding and walking an item. */
#include "moves.h"

/* A walker takes no notice of a ledge under this share of its height. Levels are often made in floats. */
#define ROUNDING_SHARE 1e-4

carom_walking carom_walking_defaults(void) {
    return (carom_walking){.max_slope = 50};
}

carom_status carom_check_walking(const carom_walking *walking) {
    if (!walking)
        return CAROM_OK;
    if (!number_ok(walking->max_slope) || !number_ok(walking->step_height) || !number_ok(walking->snap))
        return CAROM_ERROR_NUMBER;
    return walking->max_slope >= 0 && walking->max_slope <= 90 && walking->step_height >= 0 &&
                   walking->snap >= 0
               ? CAROM_OK
               : CAROM_ERROR_OPTION;
}

bool carom_reserve_mover(carom_space *space, carom_id id) {
    return RESERVE(&space->memory, space->mover, carom_space_parts(space, id, NULL, 0));
}

carom_motion carom_motion_for(carom_space *space, carom_id id, const carom_walking *walking,
                              carom_view *view) {
    const stored_item *item = item_named(space, id);
    size_t count = 0;
    FOR_EACH_PART (index, space, item)
        carom_pose_part(space, &space->parts.items[index], item->pose, &space->mover.items[count++]);
    *view = carom_view_of(space, (carom_filter){item->mask, id});
    view->walking = walking;
    carom_motion motion = motion_of(&view->level, space->mover.items, count, NULL);
    if (walking) {
        carom_box bounds = carom_mover_bounds(&motion.mover);
        view->start = bounds;
        motion.mover.rounding = ROUNDING_SHARE * (bounds.max.y - bounds.min.y);
        motion.steepest = greater(pose_direction(walking->max_slope).x - 1e-9, 1e-6);
        motion.step_height = walking->step_height;
        motion.snap = greater(walking->snap, motion.mover.rounding);
    }
    return motion;
}

static carom_status move_item(carom_space *space, carom_id id, carom_vector move,
                              const carom_walking *walking, carom_travel *travel) {
    stored_item *item = item_named(space, id);
    carom_status status = !item              ? CAROM_ERROR_ID
                          : !vector_ok(move) ? CAROM_ERROR_NUMBER
                                             : carom_check_walking(walking);
    if (travel)
        *travel = (carom_travel){0};
    if (status != CAROM_OK || !carom_reserve_mover(space, id))
        return status != CAROM_OK ? status : CAROM_ERROR_MEMORY;
    carom_view view;
    carom_surface ground;
    carom_motion motion = carom_motion_for(space, id, walking, &view);
    carom_nearby nearby;
    carom_gather(&nearby, &view.level, &motion.mover,
                 carom_length(move) + greater(motion.step_height, motion.snap));
    motion.level = &nearby.level;
    motion.travel = travel;
    bool crushed = motion.mover.stuck = item->crushed && carom_overlaps(motion.level, &motion.mover);
    bool grounded = false;
    if (crushed) {
        grounded = walking && carom_find_ground(&motion, &ground);
    } else {
        carom_depenetrate_mover(&motion, move);
        if (walking)
            grounded = carom_walk(&motion, move, &ground);
        else
            carom_slide_along(&motion, move, NULL);
        bool as_it_was = motion.mover.stuck && vector_magnitude(motion.mover.offset) == 0;
        if (!as_it_was && carom_depenetrate_mover(&motion, move) && walking && move.y >= 0)
            grounded = carom_find_ground(&motion, &ground);
    }
    status = carom_space_place(space, id, carom_add(item->pose.position, motion.mover.offset), item->degrees);
    if (status == CAROM_OK)
        item->crushed = crushed;
    if (travel && status != CAROM_OK) {
        *travel = (carom_travel){0};
    } else if (travel) {
        travel->moved = motion.mover.offset;
        travel->stuck = motion.mover.stuck;
        travel->grounded = grounded;
        if (grounded)
            travel->ground = (carom_space_hit){0, ground.normal, ground.point, ground.id};
    }
    return status;
}

carom_status carom_space_slide(carom_space *space, carom_id id, carom_vector move, carom_travel *travel) {
    return move_item(space, id, move, NULL, travel);
}

carom_status carom_space_walk(carom_space *space, carom_id id, carom_vector move,
                              const carom_walking *walking, carom_travel *travel) {
    return move_item(space, id, move, walking, travel);
}
