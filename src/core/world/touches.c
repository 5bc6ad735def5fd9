/* Every pair that met during a step or touches at its end. The step's collisions and supports are there
 * already, and the balls and borders that touch are searched for when they are asked for. Only what could not
 * be found afterwards is noted in the step itself: soft landings, and obstacles, since a world does not keep
 * the space. */
#include "solver/constraints.h"

typedef struct touch_list {
    carom_world *world;
    carom_collision *items;
    size_t count;
} touch_list;

static void list_touch(touch_list *list, carom_collision touch) {
    const carom_world *world = list->world;
    if (touch.time <= world->seconds && !is_discarded(world, (size_t)touch.a) &&
        (is_wall(touch.b) || !is_discarded(world, (size_t)touch.b)))
        list->items[list->count++] = touch;
}

/* One whose ball the caller has since moved away is left out. */
static void list_contact(touch_list *list, int32_t a, int32_t b, double impulse) {
    const carom_world *world = list->world;
    carom_vector normal;
    double parting = carom_length(carom_subtract(world->balls[a].velocity, partner_velocity(world, a, b)));
    if (gap_between(world, a, b, &normal) >
        CONTACT_MARGIN * contact_size(world, a, b) + parting * world->seconds + world_tolerance(world))
        return;
    list_touch(list, (carom_collision){a, b, world->seconds, surface_point(&world->balls[a], normal), normal,
                                       .impulse = impulse});
}

/* A pair may be listed several times. False without memory. */
static bool list_touches(touch_list *list) {
    carom_world *world = list->world;
    carom_step_report report = world->report;
    carom_constraints near = {0};
    measure_sizes(world);
    carom_near search = {0};
    carom_status status = carom_renew_near(world, &search);
    if (status == CAROM_OK)
        status = carom_list_constraints(world, &search, &near);
    world->report = report; /* that search is no part of the step */
    list->items = SCRATCH(world, touches.all,
                          report.collision_count + world->noted_count + world->support_count + near.count);
    if (status != CAROM_OK || !list->items)
        return false;

    for (size_t i = 0; i < report.collision_count; i++)
        list_touch(list, report.collisions[i]);
    for (size_t i = 0; i < world->noted_count; i++)
        list_touch(list, world->noted.items[i]);
    for (size_t i = 0; i < world->support_count; i++)
        if (!is_obstacle(world->supports[i].b))
            list_contact(list, world->supports[i].a, world->supports[i].b,
                         impulse_in_step(world, world->supports[i]));
    for (size_t i = 0; i < near.count; i++)
        if (near.items[i].gap <= touching_gap(world, contact_size(world, near.items[i].a, near.items[i].b)))
            list_contact(list, near.items[i].a, near.items[i].b, 0);
    return true;
}

/* By a, then b, then the obstacle: a stable sort by each in turn, from the last. */
static const uint64_t *order_of_touches(const touch_list *list) {
    uint64_t *order = SCRATCH(list->world, sorting, 2 * list->count);
    for (int pass = 0; order && pass < 3; pass++) {
        for (size_t i = 0; i < list->count; i++) {
            uint32_t index = pass == 0 ? (uint32_t)i : value_of(order[i]);
            const carom_collision *touch = &list->items[index];
            const uint32_t keys[] = {key_of(touch->obstacle), (uint32_t)(touch->b - CAROM_OBSTACLE),
                                     (uint32_t)touch->a};
            order[i] = keyed(keys[pass], index);
        }
        carom_sort_by_key(order, order + list->count, list->count);
    }
    return order;
}

carom_status carom_world_touches(carom_world *world, const carom_collision **touches, size_t *count) {
    touch_list list = {.world = world};
    *touches = NULL;
    *count = 0;
    const uint64_t *order = list_touches(&list) ? order_of_touches(&list) : NULL;
    carom_collision *merged = order ? SCRATCH(world, touches.merged, list.count) : NULL;
    if (!merged)
        return CAROM_ERROR_MEMORY;

    for (size_t i = 0; i < list.count; i++) {
        carom_collision touch = list.items[value_of(order[i])];
        carom_collision *last = &merged[*count > 0 ? *count - 1 : 0];
        if (*count == 0 || last->a != touch.a || last->b != touch.b || last->obstacle != touch.obstacle) {
            merged[(*count)++] = touch;
            continue;
        }
        double impulse = last->impulse + touch.impulse;
        *last = touch.time < last->time ? touch : *last;
        last->impulse = impulse;
    }
    *touches = merged;
    return CAROM_OK;
}
