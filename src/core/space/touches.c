/* Which items touch. The pairs of parts whose bounds in the tree meet are kept from call to call, and since
 * those bounds leave room to move, few pairs have to be searched for again. */
#include "../base/sort.h"
#include "storage.h"

typedef struct pair_search {
    carom_space *space;
    uint32_t part;
    size_t count;
    double time; /* below 0 without memory */
} pair_search;

static void add_pair(void *context, carom_entry other) {
    pair_search *s = context;
    carom_space *space = s->space;
    const stored_part *parts = space->parts.items;
    if (other.item == parts[s->part].item || (parts[other.part].dirty && other.part < s->part))
        return;
    const stored_item *a = &space->items.items[parts[s->part].item];
    const stored_item *b = &space->items.items[other.item];
    if (!((a->mask & b->layers) | (b->mask & a->layers)))
        return;
    if (RESERVE(&space->memory, space->touches.pairs, s->count + 1))
        space->touches.pairs.items[s->count++] = (part_pair){s->part, other.part, false};
    else
        s->time = -1;
}

/* After a failure the same parts are still marked, so the next call does it all again. */
static bool update_pairs(carom_space *space) {
    stored_part *parts = space->parts.items;
    part_pair *pairs = space->touches.pairs.items;
    pair_search s = {.space = space};
    for (size_t i = 0; i < space->touches.pair_count; i++) {
        pairs[s.count] = pairs[i];
        s.count += !(parts[pairs[i].a].dirty | parts[pairs[i].b].dirty);
    }
    space->touches.pair_count = s.count;
    bool listed = space->touches.dirty_count <= space->touches.dirty.raw.bytes / sizeof(uint32_t);
    size_t count = listed ? space->touches.dirty_count : space->part_count;
    for (size_t i = 0; i < count && s.time == 0; i++) {
        s.part = listed ? space->touches.dirty.items[i] : (uint32_t)i;
        if (!parts[s.part].dirty || parts[s.part].item == NO_INDEX)
            continue;
        carom_tree_search(&space->tree, tree_box_of(&space->tree, s.part), carom_xy(0, 0), &s.time, add_pair,
                          &s);
        parts[s.part].moved_in = space->touches.round;
    }
    if (s.time < 0)
        return false;
    for (size_t i = 0; i < count; i++)
        parts[listed ? space->touches.dirty.items[i] : i].dirty = false;
    space->touches.pair_count = s.count;
    space->touches.dirty_count = 0;
    return true;
}

/* Parts that are new since the last call start with their bounds in the tree, which hold their own. */
static bool track_all_parts(carom_space *space) {
    if (!RESERVE(&space->memory, space->touches.bounds, space->part_count))
        return false;
    for (size_t *next = &space->touches.bound_count; *next < space->part_count; ++*next)
        if (space->parts.items[*next].item != NO_INDEX)
            space->touches.bounds.items[*next] = tree_bounds_of(&space->tree, (uint32_t)*next);
    return true;
}

static bool parts_touch(const carom_space *space, const stored_part *a, const stored_part *b) {
    carom_shape first;
    carom_shape second;
    carom_pose_part(space, a, space->items.items[a->item].pose, &first);
    carom_pose_part(space, b, space->items.items[b->item].pose, &second);
    double tolerance = pair_tolerance(&first, &second);
    return shapes_axis(&first, &second, 2 * tolerance).distance <= tolerance;
}

/* Lists in `found` the pairs that touch. Bounds are tested first, without a branch. */
static size_t test_pairs(carom_space *space, uint64_t *found) {
    const stored_part *parts = space->parts.items;
    part_pair *pairs = space->touches.pairs.items;
    size_t close = 0;
    for (size_t i = 0; i < space->touches.pair_count; i++) {
        const float *a = space->touches.bounds.items[pairs[i].a].sides;
        const float *b = space->touches.bounds.items[pairs[i].b].sides;
        bool meet =
            (a[MIN_X] <= b[MAX_X]) & (b[MIN_X] <= a[MAX_X]) & (a[MIN_Y] <= b[MAX_Y]) & (b[MIN_Y] <= a[MAX_Y]);
        pairs[i].touching &= meet;
        found[close] = i;
        close += meet;
    }
    size_t count = 0;
    for (size_t i = 0; i < close; i++) {
        part_pair *pair = &pairs[found[i]];
        if (parts[pair->a].moved_in == space->touches.round ||
            parts[pair->b].moved_in == space->touches.round)
            pair->touching = parts_touch(space, &parts[pair->a], &parts[pair->b]);
        found[count] = found[i];
        count += pair->touching;
    }
    return count;
}

static inline carom_touch touch_of(const carom_space *space, uint64_t word) {
    const part_pair *pair = &space->touches.pairs.items[value_of(word)];
    carom_id a = id_of(space, space->parts.items[pair->a].item);
    carom_id b = id_of(space, space->parts.items[pair->b].item);
    return (carom_touch){a < b ? a : b, a < b ? b : a, true, false};
}

static int compare_touches(carom_touch p, carom_touch q) {
    return p.a != q.a ? (p.a > q.a) - (p.a < q.a) : (p.b > q.b) - (p.b < q.b);
}

/* Both lists are in order. Several pairs of parts may name the same two items. */
static size_t merge_touches(const carom_space *space, const uint64_t *found, size_t count,
                            carom_touch *merged) {
    const carom_touch *old = space->touches.list.items;
    size_t length = 0;
    for (size_t i = 0, k = 0; i < count || k < space->touches.count;) {
        carom_touch touch = i < count ? touch_of(space, found[i]) : old[k];
        int order = i == count ? 1 : k == space->touches.count ? -1 : compare_touches(touch, old[k]);
        bool touched = order >= 0 && !old[k].ended;
        merged[length] = order > 0 ? (carom_touch){old[k].a, old[k].b, false, true}
                                   : (carom_touch){touch.a, touch.b, !touched, false};
        length += order > 0 ? touched : length == 0 || compare_touches(touch, merged[length - 1]) != 0;
        i += order <= 0;
        k += order >= 0;
    }
    return length;
}

carom_status carom_space_touches(carom_space *space, const carom_touch **touches, size_t *count) {
    carom_memory *memory = &space->memory;
    *touches = NULL;
    *count = 0;
    if (!track_all_parts(space) || !update_pairs(space) ||
        !RESERVE(memory, space->touches.dirty, space->part_count) ||
        !RESERVE(memory, space->touches.order, 2 * space->touches.pair_count))
        return CAROM_ERROR_MEMORY;
    uint64_t *order = space->touches.order.items;
    size_t found = test_pairs(space, order);
    for (int by_a = 0; by_a < 2; by_a++) { /* an id's high half is its place in the order */
        for (size_t i = 0; i < found; i++) {
            carom_touch touch = touch_of(space, order[i]);
            order[i] = keyed(key_of(by_a ? touch.a : touch.b), value_of(order[i]));
        }
        carom_sort_by_key(order, order + found, found);
    }
    carom_touch *merged = RESERVE(memory, space->touches.merged, found + space->touches.count + 1);
    size_t length = merged ? merge_touches(space, order, found, merged) : 0;
    if (!merged || !ASSIGN(memory, space->touches.list, merged, length))
        return CAROM_ERROR_MEMORY;
    space->touches.round++;
    *count = space->touches.count = length;
    *touches = space->touches.list.items;
    return CAROM_OK;
}
