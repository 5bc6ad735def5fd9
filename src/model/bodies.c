#include "model/bodies.h"

#include <stdlib.h>

static bool copy(void *content) {
    Bodies *bodies = content;
    bool ok = true;
    bodies->space = NULL;
    bodies->items = duplicate_items(bodies->items, bodies->count * sizeof(Body), &ok);
    bodies->count = ok ? bodies->count : 0;
    for (size_t i = 0; i < bodies->count; i++)
        ok = body_own(&bodies->items[i]) && ok;
    return ok;
}

static void drop_space(Bodies *bodies) {
    carom_space_destroy(bodies->space);
    bodies->space = NULL;
}

void bodies_clear(Bodies *bodies) {
    while (bodies->count > 0)
        body_release(&bodies->items[--bodies->count]);
    free(bodies->items);
    bodies->items = NULL;
    drop_space(bodies);
}

static void release(void *content) {
    bodies_clear(content);
}

static size_t count_bodies(const void *content) {
    return ((const Bodies *)content)->count;
}

/* Visits each body, and after a group each of its parts. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a name to declare */
#define FOR_EACH_FORM(form, bodies)                                                                          \
    for (const Body *whole = (bodies)->items; whole && whole < (bodies)->items + (bodies)->count; whole++)   \
        for (const Body *form = whole; (form); (form) = next_form(whole, form))
/* NOLINTEND(bugprone-macro-parentheses) */

static const Body *next_form(const Body *whole, const Body *form) {
    size_t index = form == whole ? 0 : (size_t)(form - whole->parts) + 1;
    return index < whole->part_count ? &whole->parts[index] : NULL;
}

static size_t bytes(const void *content) {
    enum { MALLOC_OVERHEAD = 32 };
    size_t total = 0;
    FOR_EACH_FORM (form, (const Bodies *)content)
        total += sizeof *form + MALLOC_OVERHEAD + form->count * sizeof *form->points +
                 form->ring_count * sizeof *form->rings;
    return total;
}

static void hash_bodies(const void *content, uint64_t *hash) {
    FOR_EACH_FORM (form, (const Bodies *)content) {
        MIX(hash, form->kind, (double)form->ring_count);
        fields_hash(&body_fields, form, hash);
        for (size_t i = 0; i < form->count; i++)
            MIX(hash, form->points[i].x, form->points[i].y);
    }
}

static bool in_range(const void *content) {
    bool ok = true;
    FOR_EACH_FORM (form, (const Bodies *)content)
        for (size_t i = 0; i <= form->count; i++)
            ok = ok && point_in_range(i < form->count ? form->points[i] : form->motion.pivot);
    return ok;
}

void bodies_read(Bodies *bodies, Node node) {
    bodies_clear(bodies);
    size_t count = bodies->single ? 1 : read_list(node, MAX_BODIES);
    bodies->items = node.json ? allocate_items(node, count, sizeof(Body)) : NULL;
    for (size_t i = 0; i < count && bodies->items && !node.reader->failed; i++) {
        Body *body = &bodies->items[bodies->count++];
        *body = read_body(bodies->single ? node : item(&node, i));
        if (body->color == COLOR_NONE && !bodies->scenery && !body->fixed)
            body->color = palette_color(i);
    }
}

static void read_bodies(void *content, Scene *scene, Object *object) {
    (void)scene;
    bodies_read(content, member(object, ((Bodies *)content)->key));
}

static json_t *make_body(const void *items, size_t index) {
    return json_of_body((const Body *)items + index);
}

static void write_bodies(const void *content, Writer *out) {
    const Bodies *bodies = content;
    if (bodies->single && bodies->count > 0)
        write_member(out, bodies->key, json_of_body(bodies->items));
    else if (bodies->items)
        write_list(out, bodies->key, make_body, bodies->items, bodies->count);
}

static const ContentFunctions functions = {copy,        release,  count_bodies, bytes,
                                           hash_bodies, in_range, read_bodies,  write_bodies};

#define KIND(...)                                                                                            \
    { &(const Bodies){__VA_ARGS__}, sizeof(Bodies), &functions }

const ContentKind bodies_kind = KIND(.key = "shapes");
const ContentKind scenery_kind = KIND(.key = "shapes", .scenery = true);
const ContentKind player_kind = KIND(.key = "player", .scenery = true, .single = true);
const ContentKind pickups_kind = KIND(.key = "pickups", .scenery = true);

static carom_status add_to_space(Bodies *bodies, size_t index) {
    Body *body = &bodies->items[index];
    carom_item item = carom_item_defaults();
    body_pose(body, (double)bodies->posed_at, &item);
    item.layers = is_loose(bodies, body) ? LAYER_LOOSE : body->one_way ? LAYER_ONE_WAY : LAYER_FIXED;
    item.one_way = body->one_way;
    if (body->restitution.given)
        item.restitution = body->restitution.value;
    item.pushable = is_loose(bodies, body);
    item.tag = index;
    return body_add(body, bodies->space, &item, &body->id);
}

carom_status bodies_space(const Bodies *bodies, uint64_t step, carom_space **space) {
    Bodies *own = (Bodies *)bodies;
    carom_status status = CAROM_OK;
    if (!own->space) {
        own->posed_at = step;
        status = carom_space_create(NULL, &own->space);
        for (size_t i = 0; i < own->count && status == CAROM_OK; i++)
            status = add_to_space(own, i);
    }
    for (size_t i = 0; i < own->count && status == CAROM_OK; i++) {
        carom_item item;
        if (body_moves(&own->items[i]) &&
            (status = carom_space_get(own->space, own->items[i].id, &item)) == CAROM_OK) {
            body_pose(&own->items[i], (double)step, &item);
            status = carom_space_set(own->space, own->items[i].id, &item);
        }
    }
    own->posed_at = step;
    if (status != CAROM_OK)
        drop_space(own);
    *space = own->space;
    return status;
}

void bodies_refresh(Bodies *bodies, size_t index) {
    if (bodies->scenery) /* balls meet its parts in order, and that must be the same after a save */
        drop_space(bodies);
    if (!bodies->space)
        return;
    carom_space_remove(bodies->space, bodies->items[index].id);
    if (add_to_space(bodies, index) != CAROM_OK)
        drop_space(bodies); /* the next bodies_space tries again, and reports the error */
}

carom_status bodies_append(Bodies *bodies, Body body) {
    Body *items = realloc(bodies->items, (bodies->count + 1) * sizeof *items);
    if (!items)
        return CAROM_ERROR_MEMORY;
    bodies->items = items;
    if (!body_own(&body)) {
        body_release(&body);
        return CAROM_ERROR_MEMORY;
    }
    body.id = 0;
    items[bodies->count++] = body;
    bodies_refresh(bodies, bodies->count - 1);
    return CAROM_OK;
}

bool add_body_to(Scene *scene, Bodies *bodies, Body body) {
    return bodies->count < MAX_BODIES
               ? scene_check(scene, bodies_append(bodies, body))
               : scene_fail(scene, format_text(_("The field holds at most {1} shapes. Delete one first."),
                                               number(MAX_BODIES, 0).text));
}

bool bodies_move(const Bodies *bodies) {
    for (size_t i = 0; i < bodies->count; i++)
        if (body_moves(&bodies->items[i]))
            return true;
    return false;
}

void bodies_remove(Bodies *bodies, size_t index) {
    body_release(&bodies->items[index]);
    memmove(bodies->items + index, bodies->items + index + 1, (--bodies->count - index) * sizeof(Body));
    drop_space(bodies); /* its tags are out of date */
}

size_t body_index(const Bodies *bodies, carom_id id) {
    carom_item item = {.tag = 0};
    carom_space_get(bodies->space, id, &item);
    return (size_t)item.tag;
}

int body_at_point(const Bodies *bodies, uint64_t step, carom_vector at, uint32_t layers, double margin) {
    carom_space *space = NULL;
    carom_shape tip;
    carom_id ids[64];
    if (bodies_space(bodies, step, &space) != CAROM_OK || carom_shape_circle(&tip, at, 0) != CAROM_OK)
        return -1;
    size_t count = carom_space_find_at(space, at, (carom_filter){layers, 0}, ids, COUNT_OF(ids));
    if (count == 0)
        count = carom_space_separation(space, &tip, 1, (carom_filter){layers, 0}, ids).distance < margin;
    int last = -1;
    while (count-- > 0)
        last = (int)fmax(last, (double)body_index(bodies, ids[count]));
    return last;
}

Parts parts_in(const carom_space *space, carom_id id) {
    size_t count = carom_space_parts(space, id, NULL, 0);
    Parts parts = {malloc((count + 1) * sizeof(carom_shape))};
    parts.count = parts.shapes ? carom_space_parts(space, id, parts.shapes, count) : 0;
    return parts;
}

void draw_scenery(DrawList *drawing, const Bodies *bodies, uint64_t step) {
    for (size_t i = 0; i < bodies->count; i++) {
        const Body *body = &bodies->items[i];
        Color usual = body_moves(body) ? COLOR_BLUE : body->one_way ? COLOR_AMBER : COLOR_MUTED;
        Color color = body->color != COLOR_NONE ? body->color : usual;
        draw_body(drawing, body, step, (Style){faded(color, 0x68), color, body->kind == BODY_CHAIN ? 2 : 1});
    }
}
