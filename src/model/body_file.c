#include "model/bodies.h"

#include <stdlib.h>

static const Choice body_kinds[] = {{"circle"}, {"rect"}, {"capsule"}, {"polygon"}, {"chain"}, {"group"}};

static bool is_rect(const void *body) {
    return ((const Body *)body)->kind == BODY_RECT;
}

static bool is_no_rect(const void *body) {
    return !is_rect(body);
}

static bool is_round(const void *body) {
    BodyKind kind = ((const Body *)body)->kind;
    return kind == BODY_CIRCLE || kind == BODY_CAPSULE || kind == BODY_CHAIN;
}

static bool spins(const void *body) {
    return ((const Body *)body)->motion.spin != 0;
}

/* Name, member, default, least, most, label. A group's parts have only the first few. */
enum { ROWS_OF_A_PART = 5 };
static const Field rows[] = {
    {"width", FIELD(Body, width), ANY_SIZE, N_("Width"), .applies = is_rect, .required = true},
    {"height", FIELD(Body, height), ANY_SIZE, N_("Height"), .applies = is_rect, .required = true},
    {"angle", FIELD(Body, angle), ANY_PLACE, .applies = is_rect},
    {"radius", FIELD(Body, radius), ANY_SIZE, N_("Radius"), .applies = is_round},
    {"handle", FIELD(Body, angle), ANY_PLACE, .applies = is_no_rect, .optional = true, .cosmetic = true},
    {"fixed", FIELD(Body, fixed), .optional = true},
    {"color", FIELD_AS(Body, color, FIELD_COLOR), .optional = true, .cosmetic = true},
    {"one_way", FIELD(Body, one_way), .optional = true},
    {"velocity", FIELD(Body, motion.velocity), ANY_PLACE, .optional = true},
    {"vx", FIELD(Body, motion.velocity.x), ANY_PLACE, N_("Velocity x"), .alias = true},
    {"vy", FIELD(Body, motion.velocity.y), ANY_PLACE, N_("Velocity y"), .alias = true},
    {"spin", FIELD(Body, motion.spin), ANY_PLACE, N_("Spin, °/s"), .optional = true},
    {"pivot", FIELD(Body, motion.pivot), ANY_PLACE, .applies = spins},
    {"reverse_after", FIELD(Body, motion.reverse_after), ANY_SIZE, N_("Turn back, s"), .optional = true},
    {"restitution", FIELD(Body, restitution), 0, 0, 1, N_("Shape's restitution"), .optional = true}};
const Fields body_fields = FIELDS(rows);
static const Fields part_fields = {rows, ROWS_OF_A_PART};

/* Adds a list of points to the body's, and returns how many. */
static size_t read_points(Node list, Body *body) {
    size_t count = read_list(list, MAX_POINTS);
    if (count == 0)
        reject(list, phrase_of(_("it needs at least one point.")));
    if (body->count + count > MAX_POINTS)
        reject(list, format_text(_("this shape has more than {1} points in all. Split it, or use fewer."),
                                 number(MAX_POINTS, 0).text));
    carom_vector *points =
        list.reader->failed ? NULL : realloc(body->points, (body->count + count + 1) * sizeof *points);
    if (!points) {
        reject(list, no_memory());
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
                   ? format_text(
                         hole_count > 0
                             ? _("at ({1}, {2}) the outline or a hole crosses itself or another, or a "
                                 "hole is not inside the outline. Move the points there.")
                             : _("the outline crosses itself at ({1}, {2}). Move the points there."),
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
        points[0].x = read_number(member(object, "x"), 0, -LARGEST, LARGEST);
        points[0].y = read_number(member(object, "y"), 0, -LARGEST, LARGEST);
    }
    body->points = allocate_items(object->node, count, sizeof *points);
    for (; body->points && body->count < count; body->count++)
        body->points[body->count] = points[body->count];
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
    if (body.kind == BODY_CIRCLE && !has_member(object, "radius"))
        required_member(object, "radius");
    fields_read(in_group ? &part_fields : &body_fields, &body, object);
    return body;
}

static void read_parts(Node list, Body *group) {
    size_t count = read_list(list, MAX_GROUP_POINTS);
    if (count == 0)
        reject(list, phrase_of(_("a group needs at least one part.")));
    group->parts = allocate_items(list, count, sizeof(Body));
    for (size_t points = 0; group->part_count < count && !list.reader->failed;) {
        Object object = open_object(item(&list, group->part_count));
        group->parts[group->part_count] = read_form(&object, true);
        close_object(&object);
        if ((points += group->parts[group->part_count++].count) > MAX_GROUP_POINTS)
            reject(list, format_text(_("this shape has more than {1} points in all. Split it, or use fewer."),
                                     number(MAX_GROUP_POINTS, 0).text));
    }
}

Body read_body(Node node) {
    Object object = open_object(node);
    Body body = read_form(&object, false);
    if (body.kind == BODY_GROUP)
        read_parts(required_member(&object, "parts"), &body);
    if (!spins(&body))
        member(&object, "pivot"); /* which is of no use, but no mistake */
    else if (!has_member(&object, "pivot") && !node.reader->failed)
        body.motion.pivot = box_center(body_bounds(&body));
    close_object(&object);
    return body;
}

static json_t *json_of_points(const carom_vector *points, size_t count) {
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++)
        append_item(&list, json_of_point(points[i]));
    return list;
}

static json_t *json_of_form(const Body *f, const Fields *fields) {
    json_t *shape = json_pack("{ss}", "shape", body_kinds[f->kind].name);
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
    return fields_to_json(fields, f, shape);
}

json_t *json_of_body(const Body *body) {
    json_t *shape = json_of_form(body, &body_fields);
    json_t *parts = json_array();
    for (size_t i = 0; i < body->part_count; i++)
        append_item(&parts, json_of_form(&body->parts[i], &part_fields));
    put_member(&shape, body->parts, "parts", parts);
    return shape;
}
