/* The steps that every way of moving is made of. */
#include "motion.h"

/* Tells a lip between two tiles from the edge of a platform or the foot of a slope. Before a lip, the mover
 * was already sliding along a face: if it goes `back` a little and then to that `side`, it meets one. Unless
 * it is overhead, the lip must also face another way than that. */
static bool runs_along_a_face(const carom_motion *motion, carom_vector back, carom_vector side,
                              carom_vector lip_normal) {
    carom_level_hit beside;
    carom_mover there = motion->mover;
    there.offset = carom_add(there.offset, back);
    return carom_cast(motion->level, &there, side, 1, &beside) &&
           carom_dot(beside.hit.normal, side) > 0.9 * carom_length(side) &&
           (lip_normal.y < 0 || carom_dot(beside.hit.normal, lip_normal) < 0.9);
}

/* Two things should not stop a move: a corner that only a point's skin hits, and a lip that rounding has left
 * between tiles. The mover tries a sidestep of about that size, and keeps it if that gets it past. */
static bool step_aside(carom_motion *motion, carom_vector move, carom_level_hit snag, carom_vector *taken) {
    bool thin = motion->mover.count == 1 && is_flat(motion->mover.parts);
    double width = snag.lip ? motion->mover.rounding : 4 * snag.skin;
    double length = carom_length(move);
    for (int side = -1; side <= 1 && (thin || snag.lip) && length > NO_LENGTH; side += 2) {
        carom_vector aside = carom_scale(perpendicular(move), side * width / length);
        carom_mover there = motion->mover;
        carom_level_hit next;
        if (snag.lip && !runs_along_a_face(motion, carom_scale(move, -width / length), carom_scale(aside, -2),
                                           snag.hit.normal))
            continue;
        if (carom_cast(motion->level, &there, aside, 1, &next))
            aside = carom_scale(aside, next.hit.time);
        there.offset = carom_add(there.offset, aside);
        bool met = carom_cast(motion->level, &there, move, 1, &next);
        bool same_face = met && snag.lip && carom_dot(next.hit.normal, snag.hit.normal) > 1 - 1e-9;
        if (!same_face && (met ? next.hit.time : 1) * carom_dot(move, snag.hit.normal) > 64 * snag.skin) {
            motion->mover = there;
            *taken = carom_add(*taken, aside);
            return true;
        }
    }
    return false;
}

/* Detects a mover that goes to and fro in a tight place: each leg moves it, but many together do not. */
static void count_leg(carom_motion *motion) {
    const carom_mover *mover = &motion->mover;
    if (++motion->legs % LEGS_BETWEEN_CHECKS != 0 || motion->level->moving)
        return;
    double least = 10 * mover->rounding + 1e4 * carom_tolerance(box_magnitude(carom_mover_bounds(mover)));
    motion->no_progress = vector_magnitude(carom_subtract(mover->offset, motion->checkpoint)) < least;
    motion->checkpoint = mover->offset;
}

static double go_until_hit(carom_motion *motion, carom_vector move, carom_level_hit *first) {
    double time = carom_cast(motion->level, &motion->mover, move, 1, first) ? first->hit.time : 1;
    motion->mover.offset = carom_add_scaled(motion->mover.offset, move, time);
    count_leg(motion);
    return time;
}

double carom_go(carom_motion *motion, carom_vector move) {
    carom_vector aside = {0, 0};
    double left = 1;
    carom_level_hit first;
    do
        left *= 1 - go_until_hit(motion, carom_scale(move, left), &first);
    while (motion->legs < MOST_LEGS && !motion->no_progress && left > 0 && !motion->level->moving &&
           step_aside(motion, carom_scale(move, left), first, &aside));
    if (left == 0 && vector_magnitude(aside) > 0)
        go_until_hit(motion, carom_scale(aside, -1), &first);
    double speed = motion->level->moving ? 1 : vector_magnitude(move);
    motion->idle_legs = left == 0 || (1 - left) * speed > carom_tolerance(0) ? 0 : motion->idle_legs + 1;
    return 1 - left;
}

static void stop_at_touch(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    if (!piece->one_way && carom_shape_contains(piece->shape, part->corners[0].point))
        search->time = -1;
}

static bool has_a_middle_inside(const carom_motion *motion) {
    carom_search search = {.meet = stop_at_touch};
    for (size_t i = 0; i < motion->mover.count && search.time >= 0; i++) {
        carom_shape middle;
        carom_point_shape(&middle,
                          midpoint(motion->mover.parts[i].bounds.min, motion->mover.parts[i].bounds.max));
        carom_search_level(motion->level,
                           &(carom_mover){.parts = &middle, .count = 1, .offset = motion->mover.offset},
                           &search);
    }
    return search.time < 0;
}

bool carom_depenetrate_mover(carom_motion *motion, carom_vector heading) {
    carom_mover *mover = &motion->mover;
    mover->stuck = false;
    if (!carom_overlaps(motion->level, mover))
        return false;
    carom_box bounds = carom_mover_bounds(mover);
    double size = box_diagonal(bounds) + mover->rounding +
                  1e4 * carom_tolerance(box_magnitude(bounds)); /* a point's skin in a sharp corner */
    bool inside = has_a_middle_inside(motion);
    carom_vector way;
    mover->stuck = !carom_way_out(motion->level, mover,
                                  (carom_escape){inside ? INFINITY : size, !inside, heading}, &way);
    if (!mover->stuck)
        mover->offset = carom_add(mover->offset, way);
    return !mover->stuck;
}

void carom_note_hit(carom_motion *motion, const carom_surface *surface) {
    carom_travel *travel = motion->travel;
    if (!travel)
        return;
    for (int i = 0; i < travel->hit_count; i++)
        if (travel->hits[i].id == surface->id &&
            carom_dot(travel->hits[i].normal, surface->normal) > 1 - 1e-9)
            return;
    if (travel->hit_count < CAROM_MAX_SLIDE_HITS)
        travel->hits[travel->hit_count++] =
            (carom_space_hit){0, surface->normal, surface->point, surface->id};
}

void carom_note_walls(carom_motion *motion, const carom_surfaces *surfaces, carom_vector move) {
    const carom_travel *travel = motion->travel;
    if (!travel)
        return;
    for (int whole = 1, before = travel->hit_count; whole >= 0; whole--)
        for (const carom_surface *s = surfaces->items; s < surfaces->items + surfaces->count; s++) {
            bool repeat = false; /* a corner adds nothing to a whole face in line with it */
            for (int i = before; !whole && i < travel->hit_count; i++)
                repeat = repeat || carom_dot(travel->hits[i].normal, s->normal) > 1 - 1e-9;
            if (s->whole == whole && !repeat && carom_dot(s->normal, move) > 1e-9 * vector_magnitude(move) &&
                carom_is_exposed(motion->level, &motion->mover, s))
                carom_note_hit(motion, s);
        }
}
