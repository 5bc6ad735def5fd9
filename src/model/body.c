/* NOLINTBEGIN(misc-no-recursion): a group holds no groups, so this is one level deep */
#include "model/bodies.h"

#include <stdlib.h>

bool body_own(Body *body) {
    bool ok = true;
    body->points = duplicate_items(body->points, body->count * sizeof *body->points, &ok);
    body->rings = duplicate_items(body->rings, body->ring_count * sizeof *body->rings, &ok);
    body->parts = duplicate_items(body->parts, body->part_count * sizeof *body->parts, &ok);
    body->part_count = body->parts ? body->part_count : 0;
    for (size_t i = 0; i < body->part_count; i++)
        ok = body_own(&body->parts[i]) && ok;
    return ok;
}

void body_release(Body *body) {
    for (size_t i = 0; i < body->part_count; i++)
        body_release(&body->parts[i]);
    free(body->points);
    free(body->rings);
    free(body->parts);
    *body = (Body){0};
}

static carom_box unturned_box(const Body *body) {
    return carom_box_at(body->points[0].x, body->points[0].y, body->width, body->height);
}

/* A circle, rect or capsule. */
static carom_status convex_shape(const Body *body, carom_shape *shape) {
    return body->kind == BODY_RECT
               ? carom_shape_rect(shape, unturned_box(body), body->angle)
               : carom_shape_capsule(shape, body->points[0], body->points[body->count - 1], body->radius);
}

static carom_status add_outline(const Body *body, carom_space *space, const carom_item *item, carom_id *id,
                                carom_vector *crossing) {
    if (body->kind == BODY_CHAIN)
        return carom_space_add_chain(space, item, body->points, body->count, body->radius, id);
    return carom_space_add_polygon(space, item, body->points, body->rings ? body->rings : &body->count,
                                   body->rings ? body->ring_count : 1, id, crossing);
}

/* Only a space can cut a polygon or a chain into convex parts, so each is put in a temporary one. */
static carom_status append_parts(const Body *body, Parts *parts, size_t *room) {
    carom_status status = CAROM_OK;
    for (size_t i = 0; i < body->part_count && status == CAROM_OK; i++)
        status = append_parts(&body->parts[i], parts, room);
    if (body->kind == BODY_GROUP)
        return status;
    carom_space *space = NULL;
    carom_id id = 0;
    if (body->kind >= BODY_POLYGON && (status = carom_space_create(NULL, &space)) == CAROM_OK)
        status = add_outline(body, space, NULL, &id, &parts->crossing);
    size_t count = space ? carom_space_parts(space, id, NULL, 0) : 1;
    if (status == CAROM_OK && parts->count + count > *room) {
        carom_shape *shapes = realloc(parts->shapes, (*room = 2 * parts->count + count) * sizeof *shapes);
        parts->shapes = shapes ? shapes : parts->shapes;
        status = shapes ? CAROM_OK : CAROM_ERROR_MEMORY;
    }
    if (status == CAROM_OK && space)
        carom_space_parts(space, id, parts->shapes + parts->count, count);
    else if (status == CAROM_OK)
        status = convex_shape(body, parts->shapes + parts->count);
    parts->count += status == CAROM_OK ? count : 0;
    carom_space_destroy(space);
    return status;
}

carom_status body_parts(const Body *body, Parts *parts) {
    *parts = (Parts){0};
    return append_parts(body, parts, &(size_t){0});
}

/* An item turns about its own origin, so a body that spins is given to it as seen from the pivot. */
static carom_vector origin_of(const Body *body) {
    return body->motion.spin != 0 ? body->motion.pivot : carom_xy(0, 0);
}

carom_status body_add(const Body *body, carom_space *space, const carom_item *item, carom_id *id) {
    if ((body->kind == BODY_POLYGON || body->kind == BODY_CHAIN) && body->motion.spin == 0)
        return add_outline(body, space, item, id, NULL);
    Parts parts;
    carom_status status = body_parts(body, &parts);
    for (size_t i = 0; i < parts.count; i++)
        carom_shape_move(&parts.shapes[i], carom_scale(origin_of(body), -1));
    status = status == CAROM_OK ? carom_space_add(space, item, parts.shapes, parts.count, id) : status;
    free(parts.shapes);
    return status;
}

/* Seconds spent moving forward, minus those spent moving back: a triangle wave, if it reverses. */
static double progress(const Motion *motion, double steps) {
    double seconds = steps / STEPS_A_SECOND;
    return motion->reverse_after > 0 ? motion->reverse_after - fabs(fmod(seconds, 2 * motion->reverse_after) -
                                                                    motion->reverse_after)
                                     : seconds;
}

/* A step in which it turns back is made at its mean speed, which ends in the right place. */
void body_pose(const Body *body, double steps, carom_item *item) {
    const Motion *motion = &body->motion;
    double seconds = progress(motion, steps);
    double rate = motion->reverse_after > 0 ? (progress(motion, steps + 1) - seconds) * STEPS_A_SECOND : 1;
    rate = fabs(rate) > 1 - 1e-7 ? copysign(1, rate) : rate;
    item->position = carom_add_scaled(origin_of(body), motion->velocity, seconds);
    item->degrees = fmod(motion->spin * seconds, 360);
    item->velocity = carom_add_scaled(body->drag_velocity, motion->velocity, rate);
    item->spin = motion->spin * rate;
}

static carom_vector turned_about(carom_vector point, carom_vector center, carom_vector turn) {
    return carom_add(center, rotated(carom_subtract(point, center), turn));
}

static carom_vector placed(const Body *body, carom_vector position, carom_vector turn, carom_vector point) {
    return carom_add(position, rotated(carom_subtract(point, origin_of(body)), turn));
}

carom_vector body_center(const Body *body) {
    if (body->kind == BODY_RECT)
        return box_center(unturned_box(body));
    carom_vector sum = {0, 0};
    for (size_t i = 0; i < body->count; i++)
        sum = carom_add(sum, body->points[i]);
    for (size_t i = 0; i < body->part_count; i++)
        sum = carom_add(sum, body_center(&body->parts[i]));
    return carom_scale(sum, 1.0 / (double)(body->count + body->part_count));
}

carom_box body_bounds(const Body *body) {
    carom_shape rect;
    if (body->kind == BODY_RECT && convex_shape(body, &rect) == CAROM_OK)
        return rect.bounds;
    carom_box all = NO_BOX;
    for (size_t i = 0; i < body->count + body->part_count; i++)
        all =
            box_around(all, body->parts ? body_bounds(&body->parts[i])
                                        : carom_circle_bounds((carom_circle){body->points[i], body->radius}));
    return all;
}

carom_circle body_circle(const Body *body) {
    carom_circle circle = {body_center(body), 0};
    for (size_t i = 0; i < body->count + body->part_count; i++) {
        carom_circle each =
            body->parts ? body_circle(&body->parts[i]) : (carom_circle){body->points[i], body->radius};
        circle.radius =
            fmax(circle.radius, carom_length(carom_subtract(each.center, circle.center)) + each.radius);
    }
    return circle;
}

void body_move(Body *body, carom_vector move) {
    for (size_t i = 0; i < body->count; i++)
        body->points[i] = carom_add(body->points[i], move);
    for (size_t i = 0; i < body->part_count; i++)
        body_move(&body->parts[i], move);
    if (body->motion.spin != 0)
        body->motion.pivot = carom_add(body->motion.pivot, move);
}

void body_turn(Body *body, double degrees) {
    carom_vector center = body_center(body);
    carom_vector turn = carom_direction(degrees);
    body->angle = fmod(body->angle + degrees, 360);
    for (size_t i = 0; i < body->count && body->count > 1; i++)
        body->points[i] = turned_about(body->points[i], center, turn);
    for (size_t i = 0; i < body->part_count; i++) {
        carom_vector own = body_center(&body->parts[i]);
        body_turn(&body->parts[i], degrees);
        body_move(&body->parts[i], carom_subtract(turned_about(own, center, turn), own));
    }
}

void body_advance(Body *body, uint64_t step, int way) {
    Motion motion = body->motion;
    double seconds = way * progress(&motion, (double)step);
    if (seconds == 0 || !body_moves(body))
        return;
    double degrees = fmod(motion.spin * seconds, 360);
    carom_vector center = body_center(body);
    carom_vector swing = carom_subtract(turned_about(center, motion.pivot, carom_direction(degrees)), center);
    body_turn(body, degrees);
    body_move(body, carom_add_scaled(swing, motion.velocity, seconds));
    body->motion.pivot = carom_add_scaled(motion.pivot, motion.velocity, seconds);
}

carom_vector body_point_at(const Body *body, uint64_t step, carom_vector point) {
    carom_item item;
    body_pose(body, (double)step, &item);
    return placed(body, item.position, carom_direction(item.degrees), point);
}

carom_circle body_circle_at(const Body *body, uint64_t step) {
    carom_circle circle = body_circle(body);
    return (carom_circle){body_point_at(body, step, circle.center), circle.radius};
}

carom_box body_bounds_at(const Body *body, uint64_t step) {
    Body now = *body;
    if (!body_moves(body))
        return body_bounds(body);
    bool owned = body_own(&now);
    if (owned)
        body_advance(&now, step, 1);
    carom_box bounds = body_bounds(owned ? &now : body);
    body_release(&now);
    return bounds;
}

/* `whole` is the body that moves: this one, or its group. */
static void draw_placed(DrawList *drawing, const Body *body, const Body *whole, const carom_item *item,
                        Style style) {
    for (size_t i = 0; i < body->part_count; i++)
        draw_placed(drawing, &body->parts[i], whole, item, style);
    carom_shape shape;
    carom_vector turn = carom_direction(item->degrees);
    if (body->kind < BODY_POLYGON && convex_shape(body, &shape) == CAROM_OK) {
        for (int i = 0; i < shape.count; i++)
            shape.corners[i].point = placed(whole, item->position, turn, shape.corners[i].point);
        draw_shape(drawing, &shape, style);
    } else if (body->count > 0) {
        carom_vector *points = body->kind == BODY_CHAIN
                                   ? draw_chain(drawing, body->count, body->radius, style)
                                   : draw_polygon(drawing, body->rings ? body->rings : &body->count,
                                                  body->rings ? body->ring_count : 1, style);
        for (size_t i = 0; points && i < body->count; i++)
            points[i] = placed(whole, item->position, turn, body->points[i]);
    }
}

void draw_body_at(DrawList *drawing, const Body *body, carom_vector offset, Style style) {
    draw_placed(drawing, body, body, &(carom_item){.position = carom_add(origin_of(body), offset)}, style);
}

void draw_body(DrawList *drawing, const Body *body, uint64_t step, Style style) {
    carom_item item;
    body_pose(body, fmax((double)step - 1 + drawing->blend, 0), &item);
    draw_placed(drawing, body, body, &item, style);
}
/* NOLINTEND(misc-no-recursion) */
