/* Move and slide: go as far as the way is clear, and then along the face that allows most of what is left. */
#include "motion.h"

/* A shortcut: if the move presses on a face that the mover touches already, no cast is needed to see that it
 * is blocked. That does not hold for a mover that is stuck or has no width. */
static bool presses_on_a_face(const carom_motion *motion, const carom_surfaces *surfaces, carom_vector move) {
    if (motion->mover.stuck || is_flat(motion->mover.parts))
        return false;
    for (const carom_surface *s = surfaces->items; s < surfaces->items + surfaces->count; s++)
        if (s->whole && s->inset > motion->mover.rounding && !s->at_corner &&
            carom_dot(s->normal, move) > margin_at(s->point))
            return true;
    return false;
}

/* Each leg aims along the caller's own direction again, so the mover never turns back against it. */
bool carom_slide_along(carom_motion *motion, carom_vector move, carom_surface *ground) {
    begin_legs(motion);
    while (has_legs_left(motion)) {
        carom_surfaces surfaces;
        carom_find_surfaces(motion->level, &motion->mover, &surfaces);
        if (!presses_on_a_face(motion, &surfaces, move)) {
            move = carom_scale(move, 1 - carom_go(motion, move));
            if (vector_magnitude(move) == 0)
                break;
            carom_find_surfaces(motion->level, &motion->mover, &surfaces);
        }
        if (ground && carom_find_footing(motion, &surfaces, ground)) {
            carom_note_hit(motion, ground);
            return true;
        }
        const carom_surface *face = carom_surface_to_follow(motion->level, &motion->mover, &surfaces, move,
                                                            1e-12 * vector_magnitude(move));
        if (!face) {
            if (!motion->mover.stuck && carom_depenetrate_mover(motion, move))
                continue; /* rounding over many legs had sunk it far enough to catch on a seam */
            carom_note_walls(motion, &surfaces, move);
            break;
        }
        carom_note_hit(motion, face);
        double made = carom_go(motion, carom_scale(face->along, carom_dot(face->along, move)));
        if (made == 1)
            break;
        move = carom_scale(move, 1 - made);
    }
    return false;
}

carom_status carom_move_and_slide(carom_shape *shape, carom_vector move, const carom_shape *obstacles,
                                  size_t count, carom_slide *slide) {
    carom_array_level array = carom_level_of(obstacles, count, shape);
    carom_travel travel = {0};
    carom_motion motion = motion_of(&array.level, shape, 1, &travel);
    carom_slide result = {0};
    if (vector_ok(move)) {
        carom_depenetrate_mover(&motion, move);
        result.freed = motion.mover.offset;
        carom_slide_along(&motion, move, NULL);
        carom_depenetrate_mover(&motion, move);
        result.moved = motion.mover.offset;
        result.stuck = motion.mover.stuck;
        copy_moved(shape, shape, result.moved);
    }
    for (const carom_space_hit *hit = travel.hits; result.hit_count < travel.hit_count; hit++) {
        result.hits[result.hit_count].obstacle = (size_t)hit->id - 1;
        result.hits[result.hit_count].normal = hit->normal;
        result.hits[result.hit_count++].point = hit->point;
    }
    if (slide)
        *slide = result;
    return vector_ok(move) ? CAROM_OK : CAROM_ERROR_NUMBER;
}
