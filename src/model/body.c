/* NOLINTBEGIN(misc-no-recursion): a group holds no groups, so this is one level deep */
#include "model/body.h"

#include <stdlib.h>

bool figure_own(Figure *figure) {
    bool ok = true;
    figure->points = duplicate_items(figure->points, figure->count * sizeof *figure->points, &ok);
    figure->rings = duplicate_items(figure->rings, figure->ring_count * sizeof *figure->rings, &ok);
    figure->parts = duplicate_items(figure->parts, figure->part_count * sizeof *figure->parts, &ok);
    figure->part_count = figure->parts ? figure->part_count : 0;
    for (size_t i = 0; i < figure->part_count; i++)
        ok = figure_own(&figure->parts[i]) && ok;
    return ok;
}

void figure_release(Figure *figure) {
    for (size_t i = 0; i < figure->part_count; i++)
        figure_release(&figure->parts[i]);
    free(figure->points);
    free(figure->rings);
    free(figure->parts);
    *figure = (Figure){0};
}

static carom_box unturned_box(const Figure *figure) {
    return carom_box_at(figure->points[0].x, figure->points[0].y, figure->width, figure->height);
}

/* A circle, rect or capsule. */
static carom_status convex_shape(const Figure *figure, carom_shape *shape) {
    return figure->kind == FIGURE_RECT
               ? carom_shape_rect(shape, unturned_box(figure), figure->angle)
               : carom_shape_capsule(shape, figure->points[0], figure->points[figure->count - 1],
                                     figure->radius);
}

static carom_status add_outline(const Figure *figure, carom_space *space, const carom_item *item,
                                carom_id *id, carom_vector *crossing) {
    if (figure->kind == FIGURE_CHAIN)
        return carom_space_add_chain(space, item, figure->points, figure->count, figure->radius, id);
    return carom_space_add_polygon(space, item, figure->points,
                                   figure->rings ? figure->rings : &figure->count,
                                   figure->rings ? figure->ring_count : 1, id, crossing);
}

/* A space cuts an outline into parts, so each is lent to one for a moment. */
static carom_status append_parts(const Figure *figure, Parts *parts, size_t *room) {
    carom_status status = CAROM_OK;
    for (size_t i = 0; i < figure->part_count && status == CAROM_OK; i++)
        status = append_parts(&figure->parts[i], parts, room);
    if (figure->kind == FIGURE_GROUP)
        return status;
    carom_space *space = NULL;
    carom_id id = 0;
    if (figure->kind >= FIGURE_POLYGON && (status = carom_space_create(NULL, &space)) == CAROM_OK)
        status = add_outline(figure, space, NULL, &id, &parts->crossing);
    size_t count = space ? carom_space_parts(space, id, NULL, 0) : 1;
    if (status == CAROM_OK && parts->count + count > *room) {
        carom_shape *shapes = realloc(parts->shapes, (*room = 2 * parts->count + count) * sizeof *shapes);
        parts->shapes = shapes ? shapes : parts->shapes;
        status = shapes ? CAROM_OK : CAROM_ERROR_MEMORY;
    }
    if (status == CAROM_OK && space)
        carom_space_parts(space, id, parts->shapes + parts->count, count);
    else if (status == CAROM_OK)
        status = convex_shape(figure, parts->shapes + parts->count);
    parts->count += status == CAROM_OK ? count : 0;
    carom_space_destroy(space);
    return status;
}

carom_status figure_parts(const Figure *figure, Parts *parts) {
    *parts = (Parts){0};
    return append_parts(figure, parts, &(size_t){0});
}

/* An item turns about its own origin, so a figure that spins is given to it as seen from the pivot. */
static carom_vector origin_of(const Figure *figure) {
    return figure->motion.spin != 0 ? figure->motion.pivot : carom_xy(0, 0);
}

carom_status figure_add(const Figure *figure, carom_space *space, const carom_item *item, carom_id *id) {
    if ((figure->kind == FIGURE_POLYGON || figure->kind == FIGURE_CHAIN) && figure->motion.spin == 0)
        return add_outline(figure, space, item, id, NULL);
    Parts parts;
    carom_status status = figure_parts(figure, &parts);
    for (size_t i = 0; i < parts.count; i++)
        carom_shape_move(&parts.shapes[i], carom_scale(origin_of(figure), -1));
    status = status == CAROM_OK ? carom_space_add(space, item, parts.shapes, parts.count, id) : status;
    free(parts.shapes);
    return status;
}

/* The seconds of forward motion, less those of backward. */
static double progress(const Motion *motion, double steps) {
    double seconds = steps / 60;
    return motion->reverse_after > 0 ? motion->reverse_after - fabs(fmod(seconds, 2 * motion->reverse_after) -
                                                                    motion->reverse_after)
                                     : seconds;
}

/* A step in which it turns back is made at its mean speed, which ends in the right place. */
void figure_pose(const Figure *figure, double steps, carom_item *item) {
    const Motion *motion = &figure->motion;
    double seconds = progress(motion, steps);
    double rate = motion->reverse_after > 0 ? (progress(motion, steps + 1) - seconds) * 60 : 1;
    rate = fabs(rate) > 1 - 1e-7 ? copysign(1, rate) : rate;
    item->position = carom_add_scaled(origin_of(figure), motion->velocity, seconds);
    item->degrees = fmod(motion->spin * seconds, 360);
    item->velocity = carom_add_scaled(figure->shove, motion->velocity, rate);
    item->spin = motion->spin * rate;
}

static carom_vector turned_about(carom_vector point, carom_vector center, carom_vector turn) {
    carom_vector arm = carom_subtract(point, center);
    return carom_add(center, carom_xy(arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x));
}

static carom_vector placed(const Figure *figure, carom_vector position, carom_vector turn,
                           carom_vector point) {
    return carom_add(position, turned_about(carom_subtract(point, origin_of(figure)), carom_xy(0, 0), turn));
}

carom_vector figure_center(const Figure *figure) {
    if (figure->kind == FIGURE_RECT)
        return box_center(unturned_box(figure));
    carom_vector sum = {0, 0};
    for (size_t i = 0; i < figure->count; i++)
        sum = carom_add(sum, figure->points[i]);
    for (size_t i = 0; i < figure->part_count; i++)
        sum = carom_add(sum, figure_center(&figure->parts[i]));
    return carom_scale(sum, 1.0 / (double)(figure->count + figure->part_count));
}

carom_box figure_bounds(const Figure *figure) {
    carom_shape rect;
    if (figure->kind == FIGURE_RECT && convex_shape(figure, &rect) == CAROM_OK)
        return rect.bounds;
    carom_box all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < figure->count + figure->part_count; i++)
        all = box_around(all, figure->parts
                                  ? figure_bounds(&figure->parts[i])
                                  : carom_circle_bounds((carom_circle){figure->points[i], figure->radius}));
    return all;
}

carom_circle figure_circle(const Figure *figure) {
    carom_circle circle = {figure_center(figure), 0};
    for (size_t i = 0; i < figure->count + figure->part_count; i++) {
        carom_circle each = figure->parts ? figure_circle(&figure->parts[i])
                                          : (carom_circle){figure->points[i], figure->radius};
        circle.radius =
            fmax(circle.radius, carom_length(carom_subtract(each.center, circle.center)) + each.radius);
    }
    return circle;
}

void figure_move(Figure *figure, carom_vector move) {
    for (size_t i = 0; i < figure->count; i++)
        figure->points[i] = carom_add(figure->points[i], move);
    for (size_t i = 0; i < figure->part_count; i++)
        figure_move(&figure->parts[i], move);
    if (figure->motion.spin != 0)
        figure->motion.pivot = carom_add(figure->motion.pivot, move);
}

void figure_turn(Figure *figure, double degrees) {
    carom_vector center = figure_center(figure);
    carom_vector turn = carom_direction(degrees);
    figure->angle = fmod(figure->angle + degrees, 360);
    for (size_t i = 0; i < figure->count && figure->count > 1; i++)
        figure->points[i] = turned_about(figure->points[i], center, turn);
    for (size_t i = 0; i < figure->part_count; i++) {
        carom_vector own = figure_center(&figure->parts[i]);
        figure_turn(&figure->parts[i], degrees);
        figure_move(&figure->parts[i], carom_subtract(turned_about(own, center, turn), own));
    }
}

void figure_advance(Figure *figure, uint64_t step, int way) {
    Motion motion = figure->motion;
    double seconds = way * progress(&motion, (double)step);
    if (seconds == 0 || !figure_moves(figure))
        return;
    double degrees = fmod(motion.spin * seconds, 360);
    carom_vector center = figure_center(figure);
    carom_vector swing = carom_subtract(turned_about(center, motion.pivot, carom_direction(degrees)), center);
    figure_turn(figure, degrees);
    figure_move(figure, carom_add_scaled(swing, motion.velocity, seconds));
    figure->motion.pivot = carom_add_scaled(motion.pivot, motion.velocity, seconds);
}

carom_vector figure_point_at(const Figure *figure, uint64_t step, carom_vector point) {
    carom_item item;
    figure_pose(figure, (double)step, &item);
    return placed(figure, item.position, carom_direction(item.degrees), point);
}

carom_circle figure_circle_at(const Figure *figure, uint64_t step) {
    carom_circle circle = figure_circle(figure);
    return (carom_circle){figure_point_at(figure, step, circle.center), circle.radius};
}

carom_box figure_bounds_at(const Figure *figure, uint64_t step) {
    Figure now = *figure;
    if (!figure_moves(figure))
        return figure_bounds(figure);
    bool owned = figure_own(&now);
    if (owned)
        figure_advance(&now, step, 1);
    carom_box bounds = figure_bounds(owned ? &now : figure);
    figure_release(&now);
    return bounds;
}

/* `whole` is the figure that moves: this one, or its group. */
static void draw_placed(Picture *picture, const Figure *figure, const Figure *whole, const carom_item *item,
                        Style style) {
    for (size_t i = 0; i < figure->part_count; i++)
        draw_placed(picture, &figure->parts[i], whole, item, style);
    carom_shape shape;
    carom_vector turn = carom_direction(item->degrees);
    if (figure->kind < FIGURE_POLYGON && convex_shape(figure, &shape) == CAROM_OK) {
        for (int i = 0; i < shape.count; i++)
            shape.corners[i].point = placed(whole, item->position, turn, shape.corners[i].point);
        draw_shape(picture, &shape, style);
    } else if (figure->count > 0) {
        carom_vector *points = figure->kind == FIGURE_CHAIN
                                   ? draw_chain(picture, figure->count, figure->radius, style)
                                   : draw_polygon(picture, figure->rings ? figure->rings : &figure->count,
                                                  figure->rings ? figure->ring_count : 1, style);
        for (size_t i = 0; points && i < figure->count; i++)
            points[i] = placed(whole, item->position, turn, figure->points[i]);
    }
}

void draw_figure_at(Picture *picture, const Figure *figure, carom_vector offset, Style style) {
    draw_placed(picture, figure, figure, &(carom_item){.position = carom_add(origin_of(figure), offset)},
                style);
}

void draw_figure(Picture *picture, const Figure *figure, uint64_t step, Style style) {
    carom_item item;
    figure_pose(figure, fmax((double)step - 1 + picture->blend, 0), &item);
    draw_placed(picture, figure, figure, &item, style);
}
/* NOLINTEND(misc-no-recursion) */
