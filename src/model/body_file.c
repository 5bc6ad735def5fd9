#include "model/body.h"

#include <stdlib.h>

static const Choice body_kinds[] = {{"circle"}, {"rect"}, {"capsule"}, {"polygon"}, {"chain"}, {"group"}};

/* Adds a list of points to the body's, and returns how many. */
static size_t read_points(Node list, Body *body) {
    size_t count = read_list(list, MAX_POINTS);
    if (count == 0)
        reject(list, plainly(T_NO_POINTS));
    if (body->count + count > MAX_POINTS)
        reject(list, say(T_TOO_MANY_POINTS, number(MAX_POINTS, 0).text));
    carom_vector *points =
        list.reader->failed ? NULL : realloc(body->points, (body->count + count + 1) * sizeof *points);
    if (!points) {
        reject(list, plainly(T_NO_MEMORY));
        return 0;
    }
    body->points = points;
    for (size_t i = 0; i < count; i++)
        points[body->count++] = read_point(item(&list, i), carom_xy(0, 0));
    return count;
}

static void read_polygon(Object *object, Body *body) {
    Node outline = required_member(object, "points");
    Node holes = member(object, "holes");
    size_t hole_count = read_list(holes, MAX_POINTS);
    read_points(outline, body);
    body->rings = hole_count > 0 ? allocate_items(holes, hole_count + 1, sizeof *body->rings) : NULL;
    for (size_t i = 0; body->rings && i <= hole_count; i++)
        body->rings[body->ring_count++] = i == 0 ? body->count : read_points(item(&holes, i - 1), body);

    Parts parts = {0};
    carom_status status = outline.reader->failed ? CAROM_OK : body_parts(body, &parts);
    if (status != CAROM_OK)
        reject(outline,
               status == CAROM_ERROR_CROSSING
                   ? say(hole_count > 0 ? T_HOLE_CROSSES : T_CROSSES_ITSELF,
                         format_digits(parts.crossing.x, 9).text, format_digits(parts.crossing.y, 9).text)
                   : status_phrase(status));
    if (status == CAROM_OK && parts.count == 1 && body->count > CAROM_MAX_CORNERS &&
        hole_count == 0) { /* the rest are repeated or in a line */
        body->count = (size_t)parts.shapes->count;
        for (size_t i = 0; i < body->count; i++)
            body->points[i] = parts.shapes->corners[i].point;
    }
    free(parts.shapes);
}

static void read_convex(Object *object, Body *body) {
    carom_vector points[2];
    size_t count = 1;
    if (body->kind == BODY_CAPSULE) {
        points[0] = read_point(required_member(object, "from"), carom_xy(0, 0));
        points[count++] = read_point(required_member(object, "to"), carom_xy(0, 0));
    } else {
        points[0].x = read_coordinate(object, "x", 0);
        points[0].y = read_coordinate(object, "y", 0);
    }
    body->points = allocate_items(object->node, count, sizeof *points);
    for (; body->points && body->count < count; body->count++)
        body->points[body->count] = points[body->count];
    if (body->kind == BODY_RECT) {
        body->width = read_number(required_member(object, "width"), 0, 0, LARGEST);
        body->height = read_number(required_member(object, "height"), 0, 0, LARGEST);
    }
}

/* A group's parts are read by its caller. */
static Body read_form(Object *object, bool in_group) {
    Body body = {(BodyKind)read_choice(required_member(object, "shape"), 0, body_kinds,
                                       COUNT_OF(body_kinds) - in_group)};
    if (body.kind == BODY_POLYGON)
        read_polygon(object, &body);
    else if (body.kind == BODY_CHAIN)
        read_points(required_member(object, "points"), &body);
    else if (body.kind != BODY_GROUP)
        read_convex(object, &body);
    if (body_is_round(&body))
        body.radius = read_number((body.kind == BODY_CIRCLE ? required_member : member)(object, "radius"), 0,
                                  0, LARGEST);
    body.angle = read_coordinate(object, body.kind == BODY_RECT ? "angle" : "handle", 0);
    return body;
}

static void read_parts(Node list, Body *group) {
    size_t count = read_list(list, MAX_GROUP_POINTS);
    if (count == 0)
        reject(list, plainly(T_NO_PARTS));
    group->parts = allocate_items(list, count, sizeof(Body));
    for (size_t points = 0; group->part_count < count && !list.reader->failed;) {
        Object object = open_object(item(&list, group->part_count));
        group->parts[group->part_count] = read_form(&object, true);
        close_object(&object);
        if ((points += group->parts[group->part_count++].count) > MAX_GROUP_POINTS)
            reject(list, say(T_TOO_MANY_POINTS, number(MAX_GROUP_POINTS, 0).text));
    }
}

Body read_body(Node node, Color color) {
    Object object = open_object(node);
    Body body = read_form(&object, false);
    if (body.kind == BODY_GROUP)
        read_parts(required_member(&object, "parts"), &body);
    body.fixed = read_flag(member(&object, "fixed"), false);
    body.color = read_color(member(&object, "color"), color);
    body.one_way = read_flag(member(&object, "one_way"), false);
    Node restitution = member(&object, "restitution");
    body.has_restitution = restitution.json != NULL;
    body.restitution = read_number(restitution, 0, 0, 1);
    body.motion.velocity = read_point(member(&object, "velocity"), carom_xy(0, 0));
    body.motion.spin = read_coordinate(&object, "spin", 0);
    bool spins = body.motion.spin != 0 && !node.reader->failed;
    body.motion.pivot =
        read_point(member(&object, "pivot"), spins ? box_center(body_bounds(&body)) : carom_xy(0, 0));
    body.motion.reverse_after = read_number(member(&object, "reverse_after"), 0, 0, LARGEST);
    close_object(&object);
    return body;
}

static json_t *json_of_points(const carom_vector *points, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        append_item(&list, json_of_point(points[i]));
    return list;
}

static json_t *json_of_form(const Body *f) {
    json_t *shape = json_pack("{ss}", "shape", body_kinds[f->kind].name);
    bool rect = f->kind == BODY_RECT;
    if (f->kind == BODY_POLYGON || f->kind == BODY_CHAIN) {
        put_member(&shape, true, "points", json_of_points(f->points, f->rings ? f->rings[0] : f->count));
        json_t *holes = json_array();
        for (size_t i = 1, first = 0; f->rings && i < f->ring_count; i++)
            append_item(&holes, json_of_points(f->points + (first += f->rings[i - 1]), f->rings[i]));
        put_member(&shape, f->rings, "holes", holes);
    } else if (f->kind == BODY_CAPSULE) {
        put_member(&shape, true, "from", json_of_point(f->points[0]));
        put_member(&shape, true, "to", json_of_point(f->points[1]));
    } else if (f->kind != BODY_GROUP) {
        put_member(&shape, true, "x", json_of_number(f->points[0].x));
        put_member(&shape, true, "y", json_of_number(f->points[0].y));
    }
    put_member(&shape, rect, "width", json_of_number(f->width));
    put_member(&shape, rect, "height", json_of_number(f->height));
    put_member(&shape, rect, "angle", json_of_number(f->angle));
    put_member(&shape, body_is_round(f), "radius", json_of_number(f->radius));
    put_member(&shape, !rect && f->angle != 0, "handle", json_of_number(f->angle));
    return shape;
}

json_t *json_of_body(const Body *body, bool with_color) {
    const Motion *motion = &body->motion;
    json_t *shape = json_of_form(body);
    json_t *parts = json_array();
    for (size_t i = 0; i < body->part_count; i++)
        append_item(&parts, json_of_form(&body->parts[i]));
    put_member(&shape, body->parts, "parts", parts);
    put_member(&shape, body->fixed, "fixed", json_true());
    put_member(&shape, with_color, "color", json_of_color(body->color));
    put_member(&shape, body->one_way, "one_way", json_true());
    put_member(&shape, body->has_restitution, "restitution", json_of_number(body->restitution));
    put_member(&shape, motion->velocity.x != 0 || motion->velocity.y != 0, "velocity",
               json_of_point(motion->velocity));
    put_member(&shape, motion->spin != 0, "spin", json_of_number(motion->spin));
    put_member(&shape, motion->spin != 0, "pivot", json_of_point(motion->pivot));
    put_member(&shape, motion->reverse_after > 0, "reverse_after", json_of_number(motion->reverse_after));
    return shape;
}

bool body_is_simple(const Body *body) {
    carom_shape shape;
    return body->kind <= BODY_POLYGON && !body->rings && !body->one_way && !body_moves(body) &&
           body->motion.reverse_after == 0 && !body->has_restitution &&
           (body->kind != BODY_POLYGON ||
            (body->count <= CAROM_MAX_CORNERS &&
             carom_shape_polygon(&shape, body->points, body->count) == CAROM_OK));
}
