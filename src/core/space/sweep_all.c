/* Every item on a shape's way. The caller's array is a heap with the last hit on top, until it is sorted at
 * the end. */
#include "storage.h"

typedef struct hit_list {
    carom_search search;
    carom_view item_view; /* of the one item that is being tested */
    carom_space_hit *hits;
    size_t count, capacity;
} hit_list;

/* Puts a hit in the place of a later one. */
static void sift_down(carom_space_hit *heap, size_t count, size_t at, carom_space_hit hit) {
    for (size_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && hit_precedes(&heap[child], &heap[child + 1]);
        if (!hit_precedes(&hit, &heap[child]))
            break;
        heap[at] = heap[child];
    }
    heap[at] = hit;
}

static void sift_up(carom_space_hit *heap, size_t at, carom_space_hit hit) {
    for (; at > 0 && hit_precedes(&heap[(at - 1) / 2], &hit); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = hit;
}

/* If the mover or the item has several parts, the item can be hit more than once, and on a buried face. */
static bool has_several_parts(const carom_space *space, const carom_mover *mover, carom_id id) {
    return mover->count > 1 || space->parts.items[item_named(space, id)->first].next != NO_INDEX;
}

static void keep_hit(hit_list *list, carom_space_hit hit) {
    carom_space_hit *heap = list->hits;
    size_t same = has_several_parts(list->item_view.space, list->search.mover, hit.id) ? 0 : list->count;
    while (same < list->count && heap[same].id != hit.id)
        same++;
    if (same < list->count) {
        if (hit_precedes(&hit, &heap[same]))
            sift_down(heap, list->count, same, hit);
    } else if (list->count < list->capacity) {
        sift_up(heap, list->count++, hit);
    } else if (hit_precedes(&hit, heap)) {
        sift_down(heap, list->count, 0, hit);
    }
    if (list->count == list->capacity)
        list->search.time = heap->time;
}

static void cast_at_item(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    hit_list *list = (hit_list *)search;
    carom_search within_item = *search;
    carom_contact contact;
    carom_hit hit;
    bool pinched = false;
    list->item_view.only = piece->id;
    within_item.level = &list->item_view.level;
    if (carom_shapes_contact(part, piece->shape, &contact) && contact.depth > 0)
        keep_hit(list, (carom_space_hit){0, contact.normal,
                                         carom_shared_point(part, piece->shape, contact.point), piece->id});
    else if (carom_cast_part(&within_item, part, piece->shape, search->move, &hit, &pinched))
        keep_hit(list, (carom_space_hit){hit.time, hit.normal, hit.point, piece->id});
}

size_t carom_space_sweep_all(const carom_space *space, const carom_shape *parts, size_t count,
                             carom_vector move, carom_filter filter, carom_space_hit *hits, size_t capacity) {
    if (capacity == 0 || !vector_ok(move))
        return 0;
    carom_view view = carom_view_of(space, filter);
    carom_mover mover = {.parts = parts, .count = count};
    view.two_way = true;
    hit_list list = {{.meet = cast_at_item, .move = move, .time = 1}, view, hits, 0, capacity};
    carom_search_level(&view.level, &mover, &list.search);
    for (size_t end = list.count; end-- > 0;) {
        carom_space_hit last = hits[0];
        sift_down(hits, end, 0, hits[end]);
        view.only = last.id;
        mover.offset = carom_scale(move, last.time);
        if (last.time > 0 && has_several_parts(space, &mover, last.id))
            carom_expose(&view.level, &mover, move, NULL, &last);
        hits[end] = last;
    }
    return list.count;
}
