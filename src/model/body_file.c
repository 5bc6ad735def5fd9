#include "model/body_file.h"

#include <stdlib.h>

static const Choice figure_kinds[] = {{"circle"}, {"rect"}, {"capsule"}, {"polygon"}, {"chain"}, {"group"}};

/* Adds a list of points to the figure's, and returns how many. */
static size_t read_points(Node list, Figure *figure) {
    size_t count = read_list(list, MAX_POINTS);
    if (count == 0)
        reject(list, plainly(T_NO_POINTS));
    if (figure->count + count > MAX_POINTS)
        reject(list, say(T_TOO_MANY_POINTS, number(MAX_POINTS, 0).text));
    carom_vector *points =
        list.reader->failed ? NULL : realloc(figure->points, (figure->count + count + 1) * sizeof *points);
    if (!points) {
        reject(list, plainly(T_NO_MEMORY));
        return 0;
    }
    figure->points = points;
    for (size_t i = 0; i < count; i++)
        points[figure->count++] = read_point(item(&list, i), carom_xy(0, 0));
    return count;
}

static void read_polygon(Fields *fields, Figure *figure) {
    Node outline = required_field(fields, "points");
    Node holes = field(fields, "holes");
    size_t hole_count = read_list(holes, MAX_POINTS);
    read_points(outline, figure);
    figure->rings = hole_count > 0 ? allocate_items(holes, hole_count + 1, sizeof *figure->rings) : NULL;
    for (size_t i = 0; figure->rings && i <= hole_count; i++)
        figure->rings[figure->ring_count++] =
            i == 0 ? figure->count : read_points(item(&holes, i - 1), figure);

    Parts parts = {0};
    carom_status status = outline.reader->failed ? CAROM_OK : figure_parts(figure, &parts);
    if (status != CAROM_OK)
        reject(outline, status == CAROM_ERROR_CROSSING
                            ? say(hole_count > 0 ? T_HOLE_CROSSES : T_CROSSES_ITSELF,
                                  brief(parts.crossing.x, 9).text, brief(parts.crossing.y, 9).text)
                            : status_phrase(status));
    if (status == CAROM_OK && parts.count == 1 && figure->count > CAROM_MAX_CORNERS &&
        hole_count == 0) { /* the rest are repeated or in a line */
        figure->count = (size_t)parts.shapes->count;
        for (size_t i = 0; i < figure->count; i++)
            figure->points[i] = parts.shapes->corners[i].point;
    }
    free(parts.shapes);
}

static void read_convex(Fields *fields, Figure *figure) {
    carom_vector points[2];
    size_t count = 1;
    if (figure->kind == FIGURE_CAPSULE) {
        points[0] = read_point(required_field(fields, "from"), carom_xy(0, 0));
        points[count++] = read_point(required_field(fields, "to"), carom_xy(0, 0));
    } else {
        points[0].x = read_coordinate(fields, "x", 0);
        points[0].y = read_coordinate(fields, "y", 0);
    }
    figure->points = allocate_items(fields->node, count, sizeof *points);
    for (; figure->points && figure->count < count; figure->count++)
        figure->points[figure->count] = points[figure->count];
    if (figure->kind == FIGURE_RECT) {
        figure->width = read_number(required_field(fields, "width"), 0, 0, LARGEST);
        figure->height = read_number(required_field(fields, "height"), 0, 0, LARGEST);
    }
}

/* A group's parts are read by its caller. */
static Figure read_form(Fields *fields, bool in_group) {
    Figure figure = {(FigureKind)read_choice(required_field(fields, "shape"), 0, figure_kinds,
                                             COUNT_OF(figure_kinds) - in_group)};
    if (figure.kind == FIGURE_POLYGON)
        read_polygon(fields, &figure);
    else if (figure.kind == FIGURE_CHAIN)
        read_points(required_field(fields, "points"), &figure);
    else if (figure.kind != FIGURE_GROUP)
        read_convex(fields, &figure);
    if (figure_is_round(&figure))
        figure.radius = read_number((figure.kind == FIGURE_CIRCLE ? required_field : field)(fields, "radius"),
                                    0, 0, LARGEST);
    figure.angle = read_coordinate(fields, figure.kind == FIGURE_RECT ? "angle" : "handle", 0);
    return figure;
}

static void read_parts(Node list, Figure *group) {
    size_t count = read_list(list, MAX_GROUP_POINTS);
    if (count == 0)
        reject(list, plainly(T_NO_PARTS));
    group->parts = allocate_items(list, count, sizeof(Figure));
    for (size_t points = 0; group->part_count < count && !list.reader->failed;) {
        Fields fields = open_fields(item(&list, group->part_count));
        group->parts[group->part_count] = read_form(&fields, true);
        close_fields(&fields);
        if ((points += group->parts[group->part_count++].count) > MAX_GROUP_POINTS)
            reject(list, say(T_TOO_MANY_POINTS, number(MAX_GROUP_POINTS, 0).text));
    }
}

Figure read_figure(Node node, Color color) {
    Fields fields = open_fields(node);
    Figure figure = read_form(&fields, false);
    if (figure.kind == FIGURE_GROUP)
        read_parts(required_field(&fields, "parts"), &figure);
    figure.fixed = read_flag(field(&fields, "fixed"), false);
    figure.color = read_color(field(&fields, "color"), color);
    figure.one_way = read_flag(field(&fields, "one_way"), false);
    figure.motion.velocity = read_point(field(&fields, "velocity"), carom_xy(0, 0));
    figure.motion.spin = read_coordinate(&fields, "spin", 0);
    bool spins = figure.motion.spin != 0 && !node.reader->failed;
    figure.motion.pivot =
        read_point(field(&fields, "pivot"), spins ? box_center(figure_bounds(&figure)) : carom_xy(0, 0));
    figure.motion.reverse_after = read_number(field(&fields, "reverse_after"), 0, 0, LARGEST);
    close_fields(&fields);
    return figure;
}

/* An object being built. It becomes NULL when memory runs out. */
static void put(json_t **object, bool wanted, const char *key, json_t *value) {
    if (!wanted) {
        json_decref(value);
    } else if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

static void append(json_t **list, json_t *value) {
    if (json_array_append_new(*list, value) != 0) {
        json_decref(*list);
        *list = NULL;
    }
}

static json_t *json_of_points(const carom_vector *points, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        append(&list, json_of_point(points[i]));
    return list;
}

static json_t *json_of_form(const Figure *f) {
    json_t *shape = json_pack("{ss}", "shape", figure_kinds[f->kind].name);
    bool rect = f->kind == FIGURE_RECT;
    if (f->kind == FIGURE_POLYGON || f->kind == FIGURE_CHAIN) {
        put(&shape, true, "points", json_of_points(f->points, f->rings ? f->rings[0] : f->count));
        json_t *holes = json_array();
        for (size_t i = 1, first = 0; f->rings && i < f->ring_count; i++)
            append(&holes, json_of_points(f->points + (first += f->rings[i - 1]), f->rings[i]));
        put(&shape, f->rings, "holes", holes);
    } else if (f->kind == FIGURE_CAPSULE) {
        put(&shape, true, "from", json_of_point(f->points[0]));
        put(&shape, true, "to", json_of_point(f->points[1]));
    } else if (f->kind != FIGURE_GROUP) {
        put(&shape, true, "x", json_of_number(f->points[0].x));
        put(&shape, true, "y", json_of_number(f->points[0].y));
    }
    put(&shape, rect, "width", json_of_number(f->width));
    put(&shape, rect, "height", json_of_number(f->height));
    put(&shape, rect, "angle", json_of_number(f->angle));
    put(&shape, figure_is_round(f), "radius", json_of_number(f->radius));
    put(&shape, !rect && f->angle != 0, "handle", json_of_number(f->angle));
    return shape;
}

json_t *json_of_figure(const Figure *figure, bool with_color) {
    const Motion *motion = &figure->motion;
    json_t *shape = json_of_form(figure);
    json_t *parts = json_array();
    for (size_t i = 0; i < figure->part_count; i++)
        append(&parts, json_of_form(&figure->parts[i]));
    put(&shape, figure->parts, "parts", parts);
    put(&shape, figure->fixed, "fixed", json_true());
    put(&shape, with_color, "color", json_of_color(figure->color));
    put(&shape, figure->one_way, "one_way", json_true());
    put(&shape, motion->velocity.x != 0 || motion->velocity.y != 0, "velocity",
        json_of_point(motion->velocity));
    put(&shape, motion->spin != 0, "spin", json_of_number(motion->spin));
    put(&shape, motion->spin != 0, "pivot", json_of_point(motion->pivot));
    put(&shape, motion->reverse_after > 0, "reverse_after", json_of_number(motion->reverse_after));
    return shape;
}

bool figure_is_simple(const Figure *figure) {
    carom_shape shape;
    return figure->kind <= FIGURE_POLYGON && !figure->rings && !figure->one_way && !figure_moves(figure) &&
           figure->motion.reverse_after == 0 &&
           (figure->kind != FIGURE_POLYGON ||
            (figure->count <= CAROM_MAX_CORNERS &&
             carom_shape_polygon(&shape, figure->points, figure->count) == CAROM_OK));
}
