/* Parts: stored compactly, unpacked into shapes, and kept in the tree. */
#include "storage.h"

/* A part that moves gets fattened bounds in the tree, so that most moves need no update. They grow by a share
 * of its size all round, and by so many moves ahead, up to a multiple of its size. The size is its narrower
 * side, or the bounds of the long thin parts of an outline would all overlap. */
#define ROOM_AROUND 0.125
#define MOVES_AHEAD 16
#define MOST_ROOM_AHEAD 2

static inline carom_box posed_bounds(const carom_space *space, const stored_part *part, carom_pose pose) {
    if (part->kind == PART_CIRCLE) {
        carom_vector center = posed(pose, part->form.circle.center);
        return box_grown(point_box(center), part->form.circle.radius);
    }
    if (part->kind == PART_BOX) {
        carom_vector center = posed(pose, midpoint(part->form.box.min, part->form.box.max));
        carom_vector size = carom_subtract(part->form.box.max, part->form.box.min);
        carom_vector d = {fabs(pose.direction.x) / 2, fabs(pose.direction.y) / 2};
        carom_vector half = {size.x * d.x + size.y * d.y, size.x * d.y + size.y * d.x};
        return (carom_box){carom_subtract(center, half), carom_add(center, half)};
    }
    carom_box bounds = empty_box();
    for (uint32_t i = 0; i < part->count; i++) {
        carom_vector point = posed(pose, space->corners.items[part->form.corners.first + i].point);
        bounds = box_union(bounds, point_box(point));
    }
    return box_grown(bounds, part->form.corners.radius);
}

void carom_pose_part(const carom_space *space, const stored_part *part, carom_pose pose, carom_shape *shape) {
    shape->count = part->count;
    if (part->kind == PART_BOX) {
        carom_box box = part->form.box;
        carom_vector d = pose.direction;
        const stored_corner corners[] = {{box.min, {d.y, -d.x}},
                                         {{box.max.x, box.min.y}, d},
                                         {box.max, {-d.y, d.x}},
                                         {{box.min.x, box.max.y}, {-d.x, -d.y}}};
        for (int i = 0; i < 4; i++) {
            shape->corners[i].point = d.x == 1 && d.y == 0 ? carom_add(pose.position, corners[i].point)
                                                           : posed(pose, corners[i].point);
            shape->corners[i].normal = corners[i].normal;
        }
        shape->radius = 0;
    } else if (part->kind == PART_CIRCLE) {
        shape->corners[0].point = posed(pose, part->form.circle.center);
        shape->corners[0].normal = carom_xy(1, 0);
        shape->radius = part->form.circle.radius;
    } else {
        const stored_corner *corners = &space->corners.items[part->form.corners.first];
        for (int i = 0; i < part->count; i++) {
            shape->corners[i].point = posed(pose, corners[i].point);
            shape->corners[i].normal = turned(corners[i].normal, pose.direction);
        }
        shape->radius = part->form.corners.radius;
    }
    measure_shape(shape);
}

static inline carom_bounds bounds_for_tree(carom_box box) {
    return bounds_around(box, margin_around(box));
}

void carom_mark_dirty(carom_space *space, uint32_t part) {
    if (space->parts.items[part].dirty)
        return;
    space->parts.items[part].dirty = true;
    if (space->touches.dirty_count < space->touches.dirty.raw.bytes / sizeof part)
        space->touches.dirty.items[space->touches.dirty_count] = part;
    space->touches.dirty_count++;
}

static inline void note_move(carom_space *space, uint32_t part, carom_bounds bounds) {
    space->parts.items[part].moved_in = space->touches.round;
    if (part < space->touches.bound_count)
        space->touches.bounds.items[part] = bounds;
}

/* Runs of corners are kept for reuse by their length. A free run's first number holds the next. */
static void store_corners(carom_space *space, stored_part *part, const carom_shape *shape) {
    uint32_t first = space->free_corners[shape->count];
    if (first == NO_INDEX) {
        first = space->corner_count;
        space->corner_count += part->count;
    } else {
        space->free_corners[shape->count] = (uint32_t)space->corners.items[first].point.x;
    }
    for (int i = 0; i < shape->count; i++)
        space->corners.items[first + (uint32_t)i] =
            (stored_corner){shape->corners[i].point, shape->corners[i].normal};
    part->form.corners.radius = shape->radius;
    part->form.corners.first = first;
}

carom_status carom_add_part(carom_space *space, uint32_t item, const carom_shape *shape) {
    if (shape->count < 1 || shape->count > CAROM_MAX_CORNERS)
        return CAROM_ERROR_NO_POINTS;
    if (!(box_magnitude(shape->bounds) <= 4 * CAROM_MAX_MAGNITUDE))
        return CAROM_ERROR_NUMBER;
    uint32_t index = space->free_part != NO_INDEX ? space->free_part : space->part_count;
    if (index == NO_INDEX || space->corner_count >= NO_INDEX - CAROM_MAX_CORNERS)
        return CAROM_ERROR_TOO_MANY;
    stored_item *owner = &space->items.items[item];
    stored_part part = {.item = item,
                        .next = owner->first,
                        .count = (uint8_t)shape->count,
                        .kind = shape->count == 1       ? PART_CIRCLE
                                : is_upright_box(shape) ? PART_BOX
                                                        : PART_CORNERS};
    carom_box bounds = empty_box();
    for (int i = 0; i < shape->count; i++)
        bounds = box_union(bounds, point_box(posed(owner->pose, shape->corners[i].point)));
    if (!RESERVE(&space->memory, space->parts, (size_t)index + 1) ||
        (part.kind == PART_CORNERS &&
         !RESERVE(&space->memory, space->corners, space->corner_count + part.count)) ||
        !carom_tree_insert(&space->tree, &space->memory, (carom_entry){index, item},
                           bounds_for_tree(box_grown(bounds, shape->radius))))
        return CAROM_ERROR_MEMORY;
    if (part.kind == PART_CIRCLE)
        part.form.circle = (carom_circle){shape->corners[0].point, shape->radius};
    else if (part.kind == PART_BOX)
        part.form.box = shape->bounds;
    else
        store_corners(space, &part, shape);
    if (index == space->part_count) {
        space->part_count++;
    } else {
        space->free_part = space->parts.items[index].next;
        part.dirty = space->parts.items[index].dirty;
    }
    space->parts.items[index] = part;
    owner->first = index & NO_INDEX;
    note_move(space, index, tree_bounds_of(&space->tree, index));
    carom_mark_dirty(space, index);
    return CAROM_OK;
}

void carom_remove_parts(carom_space *space, stored_item *item) {
    while (item->first != NO_INDEX) {
        uint32_t index = item->first;
        stored_part *part = &space->parts.items[index];
        if (part->kind == PART_CORNERS) {
            space->corners.items[part->form.corners.first].point.x = space->free_corners[part->count];
            space->free_corners[part->count] = part->form.corners.first;
        }
        carom_tree_remove(&space->tree, index);
        carom_mark_dirty(space, index);
        item->first = part->next & NO_INDEX;
        part->item = NO_INDEX;
        part->next = space->free_part;
        space->free_part = index;
    }
}

/* An arc leaves its chord by under a quarter of the radius
 * times the angle squared. */
carom_box carom_swept_bounds(const carom_space *space, const stored_part *part, double seconds) {
    const stored_item *item = &space->items.items[part->item];
    carom_box now = posed_bounds(space, part, item->pose);
    double angle = item->spin * seconds * RADIANS_PER_DEGREE;
    double radius = box_diagonal(box_union(now, point_box(item->pose.position)));
    return box_grown(box_union(now, posed_bounds(space, part, pose_after(item, seconds))),
                     radius * lesser(angle * angle / 4, 2));
}

void carom_update_bounds(carom_space *space, const stored_item *item, carom_vector moved, double seconds) {
    FOR_EACH_PART (index, space, item) {
        const stored_part *part = &space->parts.items[index];
        carom_box box = posed_bounds(space, part, item->pose);
        carom_bounds bounds = bounds_for_tree(box);
        note_move(space, index, bounds);
        if (seconds > 0) {
            box = carom_swept_bounds(space, part, seconds);
            bounds = bounds_for_tree(box);
        }
        if (bounds_hold(tree_bounds_of(&space->tree, index), bounds))
            continue;
        double size = lesser(box.max.x - box.min.x, box.max.y - box.min.y);
        double ahead =
            lesser(MOVES_AHEAD, MOST_ROOM_AHEAD * size / greater(vector_magnitude(moved), NO_LENGTH));
        carom_box roomy =
            box_grown(box_union(box, box_moved(box, carom_scale(moved, ahead))), ROOM_AROUND * size);
        carom_tree_move(&space->tree, &space->memory, index, bounds_for_tree(roomy));
        carom_mark_dirty(space, index);
        carom_tree_rebuild_if_due(&space->tree, &space->memory);
    }
}
