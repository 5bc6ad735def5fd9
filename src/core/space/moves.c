/* Moving items: sliding and walking one, and advancing them all. */
#include "motion.h"
#include "storage.h"

/* A turning item pushes as if it drifted straight, for this many degrees at a time, within a bound on the
 * work. */
#define DRIFT_DEGREES 0.5
#define MOST_DRIFTS 2000

carom_walking carom_walking_defaults(void) {
    return (carom_walking){.max_slope = 50};
}

static carom_status check_walking(const carom_walking *walking) {
    if (!walking)
        return CAROM_OK;
    if (!number_ok(walking->max_slope) || !number_ok(walking->step_height) || !number_ok(walking->snap))
        return CAROM_ERROR_NUMBER;
    return walking->max_slope >= 0 && walking->max_slope <= 90 && walking->step_height >= 0 &&
                   walking->snap >= 0
               ? CAROM_OK
               : CAROM_ERROR_OPTION;
}

static bool make_room_for_parts(carom_space *space, carom_id id) {
    return RESERVE(&space->memory, space->mover, carom_space_parts(space, id, NULL, 0));
}

static carom_motion motion_for(carom_space *space, carom_id id, carom_view *view) {
    *view = carom_view_of(space, (carom_filter){item_named(space, id)->mask, id});
    return motion_of(&view->level, space->mover.items,
                     carom_space_parts(space, id, space->mover.items, SIZE_MAX));
}

static carom_status move_item(carom_space *space, carom_id id, carom_vector move,
                              const carom_walking *walking, carom_travel *travel) {
    stored_item *item = item_named(space, id);
    carom_status status = !item              ? CAROM_ERROR_ID
                          : !vector_ok(move) ? CAROM_ERROR_NUMBER
                                             : check_walking(walking);
    if (travel)
        *travel = (carom_travel){0};
    if (status != CAROM_OK || !make_room_for_parts(space, id))
        return status != CAROM_OK ? status : CAROM_ERROR_MEMORY;
    carom_view view;
    carom_motion motion = motion_for(space, id, &view);
    bool crushed = motion.mover.stuck = item->crushed && carom_overlaps(&view.level, &motion.mover);
    if (!crushed) {
        carom_free(&motion, move);
        if (walking)
            carom_walk(&motion, move, walking);
        else
            carom_slide_along(&motion, move, NULL);
        carom_free(&motion, move);
    }
    carom_surface ground;
    if (walking && carom_find_ground(&motion, walking, &ground)) {
        motion.travel.grounded = true;
        motion.travel.ground = (carom_space_hit){0, ground.normal, ground.point, ground.id};
    }
    motion.travel.moved = motion.mover.offset;
    motion.travel.stuck = motion.mover.stuck;
    status = carom_space_place(space, id, carom_add(item->pose.position, motion.mover.offset), item->degrees);
    if (status == CAROM_OK)
        item->crushed = crushed;
    if (status == CAROM_OK && travel)
        *travel = motion.travel;
    return status;
}

carom_status carom_space_slide(carom_space *space, carom_id id, carom_vector move, carom_travel *travel) {
    return move_item(space, id, move, NULL, travel);
}

carom_status carom_space_walk(carom_space *space, carom_id id, carom_vector move,
                              const carom_walking *walking, carom_travel *travel) {
    return move_item(space, id, move, walking, travel);
}

static void stop_at_drift(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    (void)part;
    if (piece->drift.x != 0 || piece->drift.y != 0)
        search->time = -1;
}

static void look_from(carom_view *view, const carom_mover *mover, double from) {
    carom_box bounds = carom_mover_bounds(mover);
    view->from = from;
    view->focus = midpoint(bounds.min, bounds.max);
}

/* One stretch of time. False if the item is crushed. */
static bool ride(carom_motion *motion, carom_view *view, const carom_walking *walking) {
    carom_surface ground;
    bool stands = walking && carom_find_ground(motion, walking, &ground);
    const stored_item *carrier = stands ? item_named(view->space, ground.id) : NULL;
    if (!carom_give_way(motion, carrier ? carom_drift(view, carrier, ground.point) : carom_xy(0, 0)))
        return false;
    view->from += view->length;
    carom_free(motion, carom_xy(0, 0)); /* from what a straight drift leaves of a turn */
    if (carrier && carrier->spin != 0 && !motion->mover.stuck)
        carom_settle(motion, walking,
                     fabs(carrier->spin) * view->length * RADIANS_PER_DEGREE *
                         box_diagonal(carom_mover_bounds(&motion->mover)));
    return !motion->mover.stuck;
}

/* The tree holds the whole path of each moving item by now, so most items learn at once that none is near. */
static void push_item(carom_space *space, carom_id id, double seconds, int drifts,
                      const carom_walking *walking) {
    stored_item *item = item_named(space, id);
    carom_view view;
    carom_motion motion = motion_for(space, id, &view);
    view.advancing = true;
    view.length = seconds / drifts;
    view.thin = is_flat(motion.mover.parts);
    carom_search near = {.meet = stop_at_drift};
    look_from(&view, &motion.mover, 0);
    carom_search_level(&view.level, &motion.mover, &near);
    if (near.time >= 0 || (item->crushed && carom_overlaps(&view.level, &motion.mover)))
        return;
    carom_free(&motion, carom_xy(0, 0));
    bool crushed = motion.mover.stuck;
    for (int i = 0; i < drifts && !crushed; i++) {
        look_from(&view, &motion.mover, seconds * i / drifts);
        crushed = !ride(&motion, &view, walking);
    }
    carom_space_place(space, id, carom_add(item->pose.position, motion.mover.offset), item->degrees);
    item->crushed = crushed;
}

/* Forgets the items that are no longer active, and checks that nothing can fail. */
static carom_status prepare_advance(carom_space *space, double seconds) {
    uint32_t kept = 0;
    carom_status status = CAROM_OK;
    for (uint32_t i = 0; i < space->active_count; i++) {
        uint32_t index = space->active.items[i];
        stored_item *item = &space->items.items[index];
        item->listed = is_moving(item) || item->pushable;
        if (item->listed)
            space->active.items[kept++] = index;
        if (!vector_ok(carom_add_scaled(item->pose.position, item->velocity, seconds)) ||
            !number_ok(item->degrees + item->spin * seconds))
            status = CAROM_ERROR_NUMBER;
        if (item->pushable && !make_room_for_parts(space, id_of(space, index)))
            status = CAROM_ERROR_MEMORY;
    }
    space->active_count = kept;
    return status;
}

carom_status carom_space_advance(carom_space *space, double seconds, const carom_walking *walking) {
    carom_status status = seconds >= 0 && seconds <= 1000 ? check_walking(walking) : CAROM_ERROR_STEP;
    status = status == CAROM_OK ? prepare_advance(space, seconds) : status;
    if (status != CAROM_OK || seconds == 0)
        return status;
    const uint32_t *active = space->active.items;
    bool any = false;
    double spin = 0;
    for (uint32_t i = 0; i < space->active_count; i++) {
        const stored_item *item = &space->items.items[active[i]];
        if (is_moving(item))
            carom_file_parts(space, item, carom_scale(item->velocity, seconds), seconds);
        any = any || is_moving(item);
        spin = greater(spin, fabs(item->spin));
    }
    int drifts = (int)clamped(ceil(spin * seconds / DRIFT_DEGREES), 1, MOST_DRIFTS);
    for (uint32_t i = 0; any && i < space->active_count; i++)
        if (space->items.items[active[i]].pushable)
            push_item(space, id_of(space, active[i]), seconds, drifts, walking);
    for (uint32_t i = 0; i < space->active_count; i++) {
        const stored_item *item = &space->items.items[active[i]];
        if (is_moving(item))
            carom_space_place(space, id_of(space, active[i]),
                              carom_add_scaled(item->pose.position, item->velocity, seconds),
                              item->degrees + item->spin * seconds);
    }
    return CAROM_OK;
}
