#include "model/bodies.h"

#include "base/hash.h"
#include "model/body_file.h"

#include <stdlib.h>

enum { MOST_IN_VERSION_1 = 300 };

static void prepare_figures(void *content) {
    *(Figures *)content = (Figures){.key = "shapes"};
}

static void prepare_scenery(void *content) {
    *(Figures *)content = (Figures){.key = "shapes", .scenery = true};
}

static void prepare_player(void *content) {
    *(Figures *)content = (Figures){.key = "player", .scenery = true, .single = true};
}

static void prepare_pickups(void *content) {
    *(Figures *)content = (Figures){.key = "pickups", .scenery = true};
}

static bool copy(void *to, const void *from) {
    const Figures *original = from;
    Figures *figures = to;
    bool ok = true;
    figures->space = NULL;
    figures->items = duplicate_items(original->items, original->count * sizeof(Figure), &ok);
    figures->count = ok ? figures->count : 0;
    for (size_t i = 0; i < figures->count; i++)
        ok = figure_own(&figures->items[i]) && ok;
    return ok;
}

static void drop_space(Figures *figures) {
    carom_space_destroy(figures->space);
    figures->space = NULL;
}

void figures_clear(Figures *figures) {
    while (figures->count > 0)
        figure_release(&figures->items[--figures->count]);
    free(figures->items);
    figures->items = NULL;
    drop_space(figures);
}

static void release(void *content) {
    figures_clear(content);
}

static size_t count_figures(const void *content) {
    return ((const Figures *)content)->count;
}

/* Each figure, and each part of a group. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a name to declare */
#define FOR_EACH_FORM(form, figures)                                                                         \
    for (const Figure *whole = (figures)->items; whole && whole < (figures)->items + (figures)->count;       \
         whole++)                                                                                            \
        for (const Figure *form = whole; (form); (form) = next_form(whole, form))
/* NOLINTEND(bugprone-macro-parentheses) */

static const Figure *next_form(const Figure *whole, const Figure *form) {
    size_t index = form == whole ? 0 : (size_t)(form - whole->parts) + 1;
    return index < whole->part_count ? &whole->parts[index] : NULL;
}

static size_t bytes(const void *content) {
    enum { MALLOC_OVERHEAD = 32 };
    size_t total = 0;
    FOR_EACH_FORM (form, (const Figures *)content)
        total += sizeof *form + MALLOC_OVERHEAD + form->count * sizeof *form->points +
                 form->ring_count * sizeof *form->rings;
    return total;
}

static void hash_figures(const void *content, uint64_t *hash) {
    FOR_EACH_FORM (form, (const Figures *)content) {
        const Motion *motion = &form->motion;
        MIX(hash, form->radius, form->width, form->height, form->kind == FIGURE_RECT ? form->angle : 0);
        for (size_t i = 0; i < form->count; i++)
            MIX(hash, form->points[i].x, form->points[i].y);
        if (form->one_way || figure_moves(form) || form->kind > FIGURE_POLYGON || form->rings)
            MIX(hash, form->kind, (double)form->ring_count, form->one_way, motion->velocity.x + 0.0,
                motion->velocity.y + 0.0, motion->spin + 0.0, motion->reverse_after + 0.0);
        if (motion->spin != 0)
            MIX(hash, motion->pivot.x, motion->pivot.y);
    }
}

static bool in_range(const void *content) {
    bool ok = true;
    FOR_EACH_FORM (form, (const Figures *)content)
        for (size_t i = 0; i <= form->count; i++)
            ok = ok && point_in_range(i < form->count ? form->points[i] : form->motion.pivot);
    return ok;
}

void figures_read(Figures *figures, Node node) {
    figures_clear(figures);
    size_t count = figures->single ? 1 : read_list(node, MAX_FIGURES);
    figures->items = node.json ? allocate_items(node, count, sizeof(Figure)) : NULL;
    for (size_t i = 0; i < count && figures->items && !node.reader->failed; i++)
        figures->items[figures->count++] = read_figure(figures->single ? node : item(&node, i),
                                                       figures->scenery ? COLOR_NONE : palette_color(i));
}

static void read_figures(void *content, Scene *scene, Fields *fields) {
    (void)scene;
    figures_read(content, field(fields, ((Figures *)content)->key));
}

static json_t *make_figure(const void *items, size_t index) {
    const Figures *figures = items;
    const Figure *figure = &figures->items[index];
    return json_of_figure(figure, figures->scenery ? figure->color != COLOR_NONE : !figure->fixed);
}

static void write_figures(const void *content, Writer *out) {
    const Figures *figures = content;
    if (figures->single && figures->count > 0)
        write_field(out, figures->key, make_figure(figures, 0));
    else if (figures->items)
        write_list(out, figures->key, make_figure, figures, figures->count);
}

static int version(const void *content) {
    const Figures *figures = content;
    bool simple = figures->scenery ? !figures->items : figures->count <= MOST_IN_VERSION_1;
    for (size_t i = 0; simple && i < figures->count; i++)
        simple = figure_is_simple(&figures->items[i]);
    return simple ? 1 : 2;
}

#define KIND(prepare)                                                                                        \
    {                                                                                                        \
        prepare, copy, release, count_figures, bytes, hash_figures, read_figures, write_figures, in_range,   \
            version                                                                                          \
    }

const ContentKind figures_kind = KIND(prepare_figures);
const ContentKind scenery_kind = KIND(prepare_scenery);
const ContentKind player_kind = KIND(prepare_player);
const ContentKind pickups_kind = KIND(prepare_pickups);

static carom_status add_to_space(Figures *figures, size_t index) {
    Figure *figure = &figures->items[index];
    carom_item item = carom_item_defaults();
    figure_pose(figure, (double)figures->posed_at, &item);
    item.layers = is_loose(figures, figure) ? LAYER_LOOSE : figure->one_way ? LAYER_ONE_WAY : LAYER_FIXED;
    item.one_way = figure->one_way;
    item.pushable = is_loose(figures, figure);
    item.tag = index;
    return figure_add(figure, figures->space, &item, &figure->id);
}

carom_status figures_space(const Figures *figures, uint64_t step, carom_space **space) {
    Figures *own = (Figures *)figures;
    carom_status status = CAROM_OK;
    if (!own->space) {
        own->posed_at = step;
        status = carom_space_create(NULL, &own->space);
        for (size_t i = 0; i < own->count && status == CAROM_OK; i++)
            status = add_to_space(own, i);
    }
    for (size_t i = 0; i < own->count && status == CAROM_OK; i++) {
        carom_item item;
        if (figure_moves(&own->items[i]) &&
            (status = carom_space_get(own->space, own->items[i].id, &item)) == CAROM_OK) {
            figure_pose(&own->items[i], (double)step, &item);
            status = carom_space_set(own->space, own->items[i].id, &item);
        }
    }
    own->posed_at = step;
    if (status != CAROM_OK)
        drop_space(own);
    *space = own->space;
    return status;
}

void figures_refresh(Figures *figures, size_t index) {
    if (figures->scenery) /* balls meet its parts in order, and that must be the same after a save */
        drop_space(figures);
    if (!figures->space)
        return;
    carom_space_remove(figures->space, figures->items[index].id);
    if (add_to_space(figures, index) != CAROM_OK)
        drop_space(figures); /* whoever next needs it is told why */
}

carom_status figures_append(Figures *figures, Figure figure) {
    Figure *items = realloc(figures->items, (figures->count + 1) * sizeof *items);
    if (!items)
        return CAROM_ERROR_MEMORY;
    figures->items = items;
    if (!figure_own(&figure)) {
        figure_release(&figure);
        return CAROM_ERROR_MEMORY;
    }
    figure.id = 0;
    items[figures->count++] = figure;
    figures_refresh(figures, figures->count - 1);
    return CAROM_OK;
}

bool add_figure_to(Scene *scene, Figures *figures, Figure figure) {
    return figures->count < MAX_FIGURES
               ? scene_check(scene, figures_append(figures, figure))
               : scene_fail(scene, say(T_TOO_MANY_SHAPES, number(MAX_FIGURES, 0).text));
}

bool figures_move(const Figures *figures) {
    for (size_t i = 0; i < figures->count; i++)
        if (figure_moves(&figures->items[i]))
            return true;
    return false;
}

void figures_remove(Figures *figures, size_t index) {
    figure_release(&figures->items[index]);
    memmove(figures->items + index, figures->items + index + 1, (--figures->count - index) * sizeof(Figure));
    drop_space(figures); /* its tags are out of date */
}

size_t figure_index(const Figures *figures, carom_id id) {
    carom_item item = {.tag = 0};
    carom_space_get(figures->space, id, &item);
    return (size_t)item.tag;
}

int figure_at_point(const Figures *figures, uint64_t step, carom_vector at, uint32_t layers, double margin) {
    carom_space *space = NULL;
    carom_shape tip;
    carom_id ids[64];
    if (figures_space(figures, step, &space) != CAROM_OK || carom_shape_circle(&tip, at, 0) != CAROM_OK)
        return -1;
    size_t count = carom_space_find_at(space, at, (carom_filter){layers, 0}, ids, COUNT_OF(ids));
    if (count == 0)
        count = carom_space_separation(space, &tip, 1, (carom_filter){layers, 0}, ids).distance < margin;
    int last = -1;
    while (count-- > 0)
        last = (int)fmax(last, (double)figure_index(figures, ids[count]));
    return last;
}

Parts parts_in(const carom_space *space, carom_id id) {
    size_t count = carom_space_parts(space, id, NULL, 0);
    Parts parts = {malloc((count + 1) * sizeof(carom_shape))};
    parts.count = parts.shapes ? carom_space_parts(space, id, parts.shapes, count) : 0;
    return parts;
}

void draw_scenery(Picture *picture, const Figures *figures, uint64_t step) {
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = &figures->items[i];
        Color usual = figure_moves(figure) ? COLOR_BLUE : figure->one_way ? COLOR_AMBER : COLOR_MUTED;
        Color color = figure->color != COLOR_NONE ? figure->color : usual;
        draw_figure(picture, figure, step,
                    (Style){faded(color, 0x68), color, figure->kind == FIGURE_CHAIN ? 2 : 1});
    }
}
