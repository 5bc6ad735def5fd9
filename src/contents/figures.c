#include "contents/figures.h"

#include "framework/hash.h"

#include <stdlib.h>

static const Choice figure_kinds[] = {{"circle"}, {"rect"}, {"capsule"}, {"polygon"}};

static bool copy(void *to, const void *from) {
    const Figures *figures = from;
    bool ok = true;
    ((Figures *)to)->items = duplicate_items(figures->items, figures->count * sizeof(Figure), &ok);
    return ok;
}

static void release(void *content) {
    free(((Figures *)content)->items);
}

static size_t count_figures(const void *content) {
    return ((const Figures *)content)->count;
}

static size_t bytes(const void *content) {
    return count_figures(content) * sizeof(Figure);
}

static void hash_figures(const void *content, uint64_t *hash) {
    const Figures *figures = content;
    for (size_t i = 0; i < figures->count; i++) {
        const Figure *figure = &figures->items[i];
        MIX(hash, figure->radius, figure->width, figure->height,
            figure->kind == FIGURE_RECT ? figure->angle : 0);
        for (int k = 0; k < figure->count; k++)
            MIX(hash, figure->points[k].x, figure->points[k].y);
    }
}

static bool in_range(const void *content) {
    const Figures *figures = content;
    for (size_t i = 0; i < figures->count; i++)
        for (int k = 0; k < figures->items[i].count; k++)
            if (!point_in_range(figures->items[i].points[k]))
                return false;
    return true;
}

static void read_outline(Node list, Figure *figure) {
    enum { MOST_POINTS = 256 };
    carom_vector points[MOST_POINTS];
    size_t count = read_list(list, MOST_POINTS);
    for (size_t i = 0; i < count; i++)
        points[i] = read_point(item(&list, i), carom_xy(0, 0));
    carom_shape shape;
    carom_status status = carom_shape_polygon(&shape, points, count);
    if (status != CAROM_OK)
        reject(list, status_phrase(status));
    figure->count = count <= CAROM_MAX_CORNERS ? (int)count : shape.count;
    for (int i = 0; i < figure->count; i++)
        figure->points[i] = count <= CAROM_MAX_CORNERS ? points[i] : shape.corners[i].point;
}

Figure read_figure(Node node) {
    Fields fields = open_fields(node);
    Figure figure = {(FigureKind)read_choice(required_field(&fields, "shape"), 0, figure_kinds, 4),
                     .count = 1};
    if (figure.kind == FIGURE_POLYGON) {
        read_outline(required_field(&fields, "points"), &figure);
    } else if (figure.kind == FIGURE_CAPSULE) {
        figure.points[0] = read_point(required_field(&fields, "from"), carom_xy(0, 0));
        figure.points[figure.count++] = read_point(required_field(&fields, "to"), carom_xy(0, 0));
        figure.radius = read_number(field(&fields, "radius"), 0, 0, LARGEST);
    } else {
        figure.points[0].x = read_coordinate(&fields, "x", 0);
        figure.points[0].y = read_coordinate(&fields, "y", 0);
        if (figure.kind == FIGURE_CIRCLE) {
            figure.radius = read_number(required_field(&fields, "radius"), 0, 0, LARGEST);
        } else {
            figure.width = read_number(required_field(&fields, "width"), 0, 0, LARGEST);
            figure.height = read_number(required_field(&fields, "height"), 0, 0, LARGEST);
        }
    }
    figure.angle = read_coordinate(&fields, figure.kind == FIGURE_RECT ? "angle" : "handle", 0);
    figure.fixed = read_flag(field(&fields, "fixed"), false);
    figure.color = read_color(field(&fields, "color"), palette_color(node.index));
    close_fields(&fields);
    return figure;
}

static void read_figures(void *content, Scene *scene, Fields *fields) {
    (void)scene;
    Figures *figures = content;
    Node list = field(fields, "shapes");
    size_t count = read_list(list, MAX_FIGURES);
    figures->items = list.json ? allocate_items(list, count, sizeof(Figure)) : NULL;
    for (size_t i = 0; i < count && figures->items && !list.reader->failed; i++)
        figures->items[figures->count++] = read_figure(item(&list, i));
}

static json_t *make_figure(const void *items, size_t index) {
    const Figure *f = (const Figure *)items + index;
    json_t *shape = json_pack("{ss}", "shape", figure_kinds[f->kind].name);
    int failed = 0;
    if (f->kind == FIGURE_POLYGON) {
        json_t *points = json_array();
        for (int i = 0; i < f->count; i++)
            failed |= json_array_append_new(points, json_of_point(f->points[i]));
        failed |= json_object_set_new(shape, "points", points);
    } else if (f->kind == FIGURE_CAPSULE) {
        failed |= json_object_set_new(shape, "from", json_of_point(f->points[0]));
        failed |= json_object_set_new(shape, "to", json_of_point(f->points[1]));
    }
    bool placed = f->kind == FIGURE_CIRCLE || f->kind == FIGURE_RECT;
    bool rect = f->kind == FIGURE_RECT;
    const struct {
        bool wanted;
        const char *key;
        double value;
    } numbers[] = {{placed, "x", f->points[0].x},
                   {placed, "y", f->points[0].y},
                   {rect, "width", f->width},
                   {rect, "height", f->height},
                   {rect, "angle", f->angle},
                   {f->kind == FIGURE_CIRCLE || f->kind == FIGURE_CAPSULE, "radius", f->radius},
                   {!rect && f->angle != 0, "handle", f->angle}};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i].wanted)
            failed |= json_object_set_new(shape, numbers[i].key, json_of_number(numbers[i].value));
    failed |= f->fixed ? json_object_set_new(shape, "fixed", json_true())
                       : json_object_set_new(shape, "color", json_of_color(f->color));
    if (failed)
        json_decref(shape);
    return failed ? NULL : shape;
}

static void write_figures(const void *content, Writer *out) {
    const Figures *figures = content;
    write_list(out, "shapes", make_figure, figures->items, figures->count);
}

const ContentKind figures_kind = {NULL,         copy,         release,       count_figures, bytes,
                                  hash_figures, read_figures, write_figures, in_range};
