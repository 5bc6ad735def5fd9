/* A space's life, and its items'. */
#include "storage.h"

#include "../geometry/outline.h"

carom_item carom_item_defaults(void) {
    return (carom_item){.layers = 1, .mask = UINT32_MAX, .restitution = -1};
}

carom_status carom_space_create(const carom_allocator *allocator, carom_space **space) {
    carom_memory memory = {allocator ? *allocator : (carom_allocator){0}, NULL};
    *space = carom_resize(&memory.allocator, NULL, sizeof **space);
    if (!*space)
        return CAROM_ERROR_MEMORY;
    **space = (carom_space){.memory = memory, .free_item = NO_INDEX, .free_part = NO_INDEX};
    for (int i = 0; i <= CAROM_MAX_CORNERS; i++)
        (*space)->free_corners[i] = NO_INDEX;
    return CAROM_OK;
}

carom_status carom_space_copy(const carom_space *space, carom_space **copy) {
    *copy = carom_clone(&space->memory, space, sizeof *space);
    return *copy ? CAROM_OK : CAROM_ERROR_MEMORY;
}

void carom_space_destroy(carom_space *space) {
    if (space)
        carom_release(space->memory, space);
}

/* Checks it, and makes sure that storing it cannot fail. */
static carom_status prepare_item(carom_space *space, const carom_item *item) {
    if (!vector_ok(item->position) || !number_ok(item->degrees) || !vector_ok(item->velocity) ||
        !number_ok(item->spin) || !number_ok(item->restitution))
        return CAROM_ERROR_NUMBER;
    if (item->restitution != -1 && (item->restitution < 0 || item->restitution > 1))
        return CAROM_ERROR_OPTION;
    bool moves = vector_magnitude(item->velocity) != 0 || item->spin != 0;
    if (moves && item->pushable)
        return CAROM_ERROR_OPTION;
    return !(moves || item->pushable) ||
                   RESERVE(&space->memory, space->active, (size_t)space->active_count + 1)
               ? CAROM_OK
               : CAROM_ERROR_MEMORY;
}

/* All but its place. */
static void store_item(carom_space *space, stored_item *stored, const carom_item *item) {
    stored->velocity = item->velocity;
    stored->spin = item->spin;
    stored->layers = item->layers;
    stored->mask = item->mask;
    stored->one_way = item->one_way;
    stored->pushable = item->pushable;
    stored->tag = item->tag;
    stored->restitution = item->restitution;
    if (!stored->listed && (is_moving(stored) || stored->pushable)) {
        stored->listed = true;
        space->active.items[space->active_count++] = (uint32_t)(stored - space->items.items);
    }
}

static void free_item(carom_space *space, stored_item *stored) {
    carom_remove_parts(space, stored);
    *stored = (stored_item){.first = space->free_item & NO_INDEX, .listed = stored->listed};
    space->free_item = (uint32_t)(stored - space->items.items);
}

/* An item that is being given its parts. */
typedef struct new_item {
    carom_space *space;
    carom_item item;
    uint32_t index;
} new_item;

static carom_status begin_item(new_item *fresh, carom_space *space, const carom_item *item) {
    *fresh = (new_item){space, item ? *item : carom_item_defaults(), NO_INDEX};
    carom_status status = prepare_item(space, &fresh->item);
    uint32_t index = space->free_item != NO_INDEX ? space->free_item : space->item_count;
    if (status != CAROM_OK || index == NO_INDEX)
        return status != CAROM_OK ? status : CAROM_ERROR_TOO_MANY;
    if (!RESERVE(&space->memory, space->items, (size_t)index + 1))
        return CAROM_ERROR_MEMORY;
    stored_item *stored = &space->items.items[index];
    bool reused = index < space->item_count;
    space->free_item = reused ? stored->first : NO_INDEX;
    space->item_count += !reused;
    *stored = (stored_item){.pose = {fresh->item.position, pose_direction(fresh->item.degrees)},
                            .degrees = fresh->item.degrees,
                            .first = NO_INDEX,
                            .listed = reused && stored->listed};
    fresh->index = index;
    return CAROM_OK;
}

static carom_status take_part(void *context, const carom_shape *part) {
    const new_item *fresh = context;
    return carom_add_part(fresh->space, fresh->index, part);
}

static carom_status finish_item(const new_item *fresh, carom_status status, carom_id *id) {
    carom_space *space = fresh->space;
    if (id)
        *id = 0;
    if (fresh->index == NO_INDEX)
        return status;
    stored_item *stored = &space->items.items[fresh->index];
    if (status != CAROM_OK || stored->first == NO_INDEX) {
        free_item(space, stored);
        return status != CAROM_OK ? status : CAROM_ERROR_NO_POINTS;
    }
    space->serial += space->serial == UINT32_MAX ? 2 : 1;
    stored->serial = space->serial;
    store_item(space, stored, &fresh->item);
    carom_tree_rebuild_if_due(&space->tree, &space->memory);
    if (id)
        *id = id_of(space, fresh->index);
    return CAROM_OK;
}

/* Last first, which leaves them in order. */
static carom_status add_parts(carom_space *space, uint32_t item, const carom_shape *parts, size_t count) {
    carom_status status = count > 0 ? CAROM_OK : CAROM_ERROR_NO_POINTS;
    while (status == CAROM_OK && count > 0)
        status = carom_add_part(space, item, &parts[--count]);
    return status;
}

carom_status carom_space_add(carom_space *space, const carom_item *item, const carom_shape *parts,
                             size_t count, carom_id *id) {
    new_item fresh;
    carom_status status = begin_item(&fresh, space, item);
    if (status == CAROM_OK)
        status = add_parts(space, fresh.index, parts, count);
    return finish_item(&fresh, status, id);
}

carom_status carom_space_add_polygon(carom_space *space, const carom_item *item, const carom_vector *points,
                                     const size_t *ring_sizes, size_t ring_count, carom_id *id,
                                     carom_vector *crossing) {
    new_item fresh;
    carom_outline outline = {points, ring_sizes, ring_count, take_part, &fresh, {0, 0}};
    carom_status status = begin_item(&fresh, space, item);
    if (status == CAROM_OK)
        status = carom_decompose(&outline, &space->memory.allocator);
    if (status == CAROM_ERROR_CROSSING && crossing)
        *crossing = outline.crossing;
    return finish_item(&fresh, status, id);
}

carom_status carom_space_add_chain(carom_space *space, const carom_item *item, const carom_vector *points,
                                   size_t count, double radius, carom_id *id) {
    new_item fresh;
    carom_status status = begin_item(&fresh, space, item);
    for (size_t end = count; status == CAROM_OK && end > (count > 1); end--) {
        carom_shape part;
        status = carom_shape_capsule(&part, points[end > 1 ? end - 2 : 0], points[end - 1], radius);
        status = status == CAROM_OK ? take_part(&fresh, &part) : status;
    }
    return finish_item(&fresh, status, id);
}

carom_status carom_space_remove(carom_space *space, carom_id id) {
    stored_item *stored = item_named(space, id);
    if (!stored)
        return CAROM_ERROR_ID;
    free_item(space, stored);
    carom_tree_rebuild_if_due(&space->tree, &space->memory);
    return CAROM_OK;
}

carom_status carom_space_get(const carom_space *space, carom_id id, carom_item *item) {
    const stored_item *s = item_named(space, id);
    if (!s)
        return CAROM_ERROR_ID;
    *item = (carom_item){s->pose.position, s->degrees, s->velocity, s->spin, s->layers,
                         s->mask,          s->one_way, s->pushable, s->tag,  s->restitution};
    return CAROM_OK;
}

carom_status carom_space_set(carom_space *space, carom_id id, const carom_item *item) {
    stored_item *stored = item_named(space, id);
    carom_status status = stored ? prepare_item(space, item) : CAROM_ERROR_ID;
    if (status != CAROM_OK)
        return status;
    if (item->layers != stored->layers || item->mask != stored->mask)
        FOR_EACH_PART (index, space, stored)
            carom_mark_dirty(space, index);
    store_item(space, stored, item);
    return carom_space_place(space, id, item->position, item->degrees);
}

carom_status carom_space_place(carom_space *space, carom_id id, carom_vector position, double degrees) {
    stored_item *stored = item_named(space, id);
    if (!stored || !vector_ok(position) || !number_ok(degrees))
        return stored ? CAROM_ERROR_NUMBER : CAROM_ERROR_ID;
    carom_vector moved = carom_subtract(position, stored->pose.position);
    if (degrees != stored->degrees)
        stored->pose.direction = pose_direction(degrees);
    else if (moved.x == 0 && moved.y == 0)
        return CAROM_OK;
    stored->pose.position = position;
    stored->degrees = degrees;
    stored->crushed = false;
    carom_update_bounds(space, stored, moved, 0);
    return CAROM_OK;
}

/* The old parts are set aside until all the new ones are in, so that a failure can put them back. */
carom_status carom_space_set_parts(carom_space *space, carom_id id, const carom_shape *parts, size_t count) {
    stored_item *stored = item_named(space, id);
    if (!stored)
        return CAROM_ERROR_ID;
    stored_item old = *stored;
    stored->first = NO_INDEX;
    carom_status status = add_parts(space, (uint32_t)id, parts, count);
    if (status == CAROM_OK) {
        carom_remove_parts(space, &old);
    } else {
        carom_remove_parts(space, stored);
        *stored = old;
    }
    carom_tree_rebuild_if_due(&space->tree, &space->memory);
    return status;
}

size_t carom_space_parts(const carom_space *space, carom_id id, carom_shape *parts, size_t capacity) {
    const stored_item *stored = item_named(space, id);
    size_t count = 0;
    if (!stored)
        return 0;
    FOR_EACH_PART (index, space, stored) {
        if (count < capacity) {
            parts[count] = (carom_shape){0};
            carom_pose_part(space, &space->parts.items[index], stored->pose, &parts[count]);
        }
        count++;
    }
    return count;
}
