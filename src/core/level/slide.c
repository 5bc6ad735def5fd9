/* Move and slide: go as far as the way is clear, and then along the face that allows most of what is left. */
#include "course.h"

/* Each leg aims along the caller's own direction again, so the mover never turns back against it. */
void carom_slide_along(carom_course *course, carom_vector move, const carom_walking *walking) {
    course->idle_legs = 0;
    while (has_legs_left(course)) {
        double made = carom_go(course, move);
        carom_surface ground;
        if (made == 1)
            return;
        if (walking && carom_find_ground(course, walking, &ground)) {
            carom_note_hit(course, &ground);
            return;
        }
        move = carom_scale(move, 1 - made);
        carom_surfaces surfaces;
        carom_find_surfaces(course->level, &course->mover, &surfaces);
        const carom_surface *face = carom_free_surface(course->level, &course->mover, &surfaces, move,
                                                       1e-12 * vector_magnitude(move));
        if (!face) {
            if (!course->mover.stuck && carom_free(course, move))
                continue; /* many legs can each skim within the tolerance, and add up to a snag */
            carom_note_walls(course, &surfaces, move);
            return;
        }
        carom_note_hit(course, face);
        made = carom_go(course, carom_scale(face->along, carom_dot(face->along, move)));
        if (made == 1)
            return;
        move = carom_scale(move, 1 - made);
    }
}

carom_status carom_move_and_slide(carom_shape *shape, carom_vector move, const carom_shape *obstacles,
                                  size_t count, carom_slide *slide) {
    carom_array_level array = carom_level_of(obstacles, count, shape);
    carom_course course = course_of(&array.level, shape, 1);
    carom_slide result = {0};
    if (vector_ok(move)) {
        carom_free(&course, move);
        result.freed = course.mover.offset;
        carom_slide_along(&course, move, NULL);
        carom_free(&course, move);
        result.moved = course.mover.offset;
        result.stuck = course.mover.stuck;
        copy_moved(shape, shape, result.moved);
    }
    for (const carom_space_hit *hit = course.travel.hits; result.hit_count < course.travel.hit_count; hit++) {
        result.hits[result.hit_count].obstacle = (size_t)hit->id - 1;
        result.hits[result.hit_count].normal = hit->normal;
        result.hits[result.hit_count++].point = hit->point;
    }
    if (slide)
        *slide = result;
    return vector_ok(move) ? CAROM_OK : CAROM_ERROR_NUMBER;
}
