/* Dragging one body among others. The moves are made on items in the library's space, and at the end each
 * body is moved to where its item went. */
#include "scenes/drag/parts.h"

#include <stdlib.h>

enum { BORDERS = 4, MOST_STRIDES = 400, MOST_PUSHES = 1500, MOST_DEPTH = 200, MOST_TURN_STEPS = 180 };

typedef struct Pushing {
    Scene *scene;
    Bodies *bodies;
    carom_space *space;
    carom_id borders[BORDERS];
    carom_id pushed[MOST_PUSHES]; /* in order; those from `stride_start` on were pushed in this stride */
    int count, stride_start;
} Pushing;

/* The borders are blocks so thick that the shortest way out of one is always into the field. */
static bool begin(Pushing *s, Scene *scene) {
    double w = scene->width;
    double h = scene->height;
    double t = 2 * (w + h);
    const carom_box borders[BORDERS] = {
        {{-t, -t}, {0, h + t}}, {{w, -t}, {w + t, h + t}}, {{-t, -t}, {w + t, 0}}, {{-t, h}, {w + t, h + t}}};
    *s = (Pushing){.scene = scene, .bodies = bodies_of(scene)};
    carom_status status = bodies_space(s->bodies, scene->step, &s->space);
    carom_item item = carom_item_defaults();
    item.layers = LAYER_BORDER;
    for (int i = 0; i < BORDERS && status == CAROM_OK; i++) {
        carom_shape block;
        carom_shape_rect(&block, borders[i], 0);
        status = carom_space_add(s->space, &item, &block, 1, &s->borders[i]);
    }
    for (int i = 0; i < BORDERS && status != CAROM_OK && s->space; i++)
        carom_space_remove(s->space, s->borders[i]);
    return scene_check(scene, status);
}

/* Moves a body to where its item is. That gives the body a new item, so a second call with the same id does
 * nothing. */
static void report_move(const Pushing *s, carom_id id) {
    carom_item item;
    if (!s->bodies->space || carom_space_get(s->space, id, &item) != CAROM_OK ||
        (item.position.x == 0 && item.position.y == 0 && item.layers == LAYER_LOOSE))
        return;
    body_move(&s->bodies->items[item.tag], item.position);
    bodies_refresh(s->bodies, (size_t)item.tag);
}

static void end(const Pushing *s) {
    for (int i = 0; i < BORDERS && s->bodies->space; i++)
        carom_space_remove(s->space, s->borders[i]);
    for (int i = 0; i < s->count; i++)
        report_move(s, s->pushed[i]);
}

static void set_layers(const Pushing *s, carom_id id, uint32_t layers, uint32_t mask) {
    carom_item item;
    carom_space_get(s->space, id, &item);
    item.layers = layers;
    item.mask = mask;
    carom_space_set(s->space, id, &item);
}

static void move_item(const Pushing *s, carom_id id, carom_vector move) {
    carom_item item;
    carom_space_get(s->space, id, &item);
    carom_space_place(s->space, id, carom_add(item.position, move), item.degrees);
}

/* A body that starts overlapped is freed first, and in a full field the only way out may be over a border.
 * It then stays where it is. */
static carom_vector slide(const Pushing *s, carom_id id, carom_vector move) {
    carom_travel travel;
    carom_shape part;
    carom_space_slide(s->space, id, move, &travel);
    carom_space_parts(s->space, id, &part, 1);
    if (carom_boxes_relation(part.bounds, scene_field(s->scene)) != CAROM_APART)
        return travel.moved;
    move_item(s, id, carom_scale(travel.moved, -1));
    return carom_xy(0, 0);
}

static bool overlaps_another(const Pushing *s, carom_id id) {
    Parts parts = parts_in(s->space, id);
    carom_filter others = {LAYER_LOOSE | LAYER_PUSHED, id};
    size_t found = carom_space_find(s->space, parts.shapes, parts.count, false, others, &(carom_id){0}, 1);
    free(parts.shapes);
    return found > 0;
}

static void start_stride(Pushing *s) {
    for (; s->stride_start < s->count; s->stride_start++)
        set_layers(s, s->pushed[s->stride_start], LAYER_LOOSE, UINT32_MAX);
}

/* What lies ahead is pushed first, along the normal where it would be hit; then the body slides into
 * whatever room that made. Nothing ever overlaps, so a jam simply stops it. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static carom_vector push(Pushing *s, carom_id id, carom_vector move, int depth) {
    carom_item start;
    carom_travel unhindered;
    s->pushed[s->count++] = id;
    /* It pushes nothing until it is free, or a heap would all be pushed at once. */
    if (overlaps_another(s, id)) {
        set_layers(s, id, LAYER_PUSHED, UINT32_MAX);
        return slide(s, id, move);
    }
    Parts parts = parts_in(s->space, id);
    set_layers(s, id, LAYER_PUSHED, LAYER_FIXED | LAYER_ONE_WAY | LAYER_BORDER);
    carom_space_get(s->space, id, &start);
    carom_space_slide(s->space, id, move, &unhindered);
    start.mask = UINT32_MAX;
    carom_space_set(s->space, id, &start);
    for (carom_space_hit hit; s->count < MOST_PUSHES && depth < MOST_DEPTH &&
                              carom_space_sweep(s->space, parts.shapes, parts.count, unhindered.moved,
                                                (carom_filter){LAYER_LOOSE, 0}, &hit);) {
        carom_id other = hit.id;
        push(s, other, carom_scale(hit.normal, (1 - hit.time) * carom_dot(unhindered.moved, hit.normal)),
             depth + 1);
        /* Concave bodies may mesh, and still be in each other's way. They then have to go along together. */
        if (s->count < MOST_PUSHES && parts.count + carom_space_parts(s->space, other, NULL, 0) > 2 &&
            carom_space_sweep(s->space, parts.shapes, parts.count, unhindered.moved,
                              (carom_filter){LAYER_PUSHED, id}, &hit) &&
            hit.id == other)
            push(s, other, carom_scale(unhindered.moved, 1 - hit.time), depth + 1);
    }
    free(parts.shapes);
    return slide(s, id, move);
}

/* In short strides, so that what is pushed keeps up and can slip aside. */
static carom_vector push_in_strides(Pushing *s, carom_id id, carom_vector move, double stride) {
    carom_vector left = move;
    stride = fmax(stride, 2 * carom_length(move) / MOST_STRIDES);
    for (int i = 0; i < MOST_STRIDES && s->count < MOST_PUSHES; i++) {
        double length = carom_length(left);
        start_stride(s);
        carom_vector moved = push(s, id, carom_scale(left, length > stride ? stride / length : 1), 0);
        left = carom_subtract(left, moved);
        if (carom_length(moved) < stride / 1000)
            break;
    }
    return carom_subtract(move, left);
}

double drag_body(Scene *scene, size_t index, carom_vector move, DragMode mode) {
    Body *body = &bodies_of(scene)->items[index];
    if (mode == MODE_DETECT) { /* its centre stays in the field, so that it cannot be lost */
        carom_vector center = carom_add(body_center(body), move);
        move = carom_add(move, carom_box_push_inside((carom_box){center, center}, scene_field(scene)));
        body_move(body, move);
        bodies_refresh(bodies_of(scene), index);
        return carom_length(move);
    }
    Pushing s;
    if (!begin(&s, scene))
        return 0;
    move = mode == MODE_BLOCK ? slide(&s, body->id, move)
                              : push_in_strides(&s, body->id, move, scene->width / 200);
    report_move(&s, body->id);
    end(&s);
    return carom_length(move);
}

bool find_room_for(Scene *scene, size_t index) {
    Pushing s;
    if (!begin(&s, scene))
        return false;
    carom_id id = s.bodies->items[index].id;
    Parts parts = parts_in(s.space, id);
    carom_separation room =
        carom_space_separation(s.space, parts.shapes, parts.count, (carom_filter){UINT32_MAX, id}, NULL);
    carom_vector way = carom_scale(room.normal, fmin(room.distance, 0));
    carom_vector center = carom_add(body_center(&s.bodies->items[index]), way);
    bool found = carom_boxes_relation((carom_box){center, center}, scene_field(scene)) != CAROM_APART;
    move_item(&s, id, carom_scale(way, found));
    report_move(&s, id);
    free(parts.shapes);
    end(&s);
    return found;
}

/* Turns the item until it hits something, and returns by how much. Each loose body in the way is first
 * pushed aside, if it may be. */
static double turn_item(Pushing *s, carom_id id, carom_vector center, double degrees, bool pushes) {
    Parts parts = parts_in(s->space, id);
    carom_space_hit hit;
    start_stride(s);
    while (pushes && s->count < MOST_PUSHES &&
           carom_space_sweep_turn(s->space, parts.shapes, parts.count, center, degrees,
                                  (carom_filter){LAYER_LOOSE, id}, &hit)) {
        double arc = fabs(degrees) * (1 - hit.time) / DEGREES_A_RADIAN *
                     carom_length(carom_subtract(hit.point, center));
        push(s, hit.id, carom_scale(hit.normal, 1.5 * arc), 0);
    }
    if (carom_space_sweep_turn(s->space, parts.shapes, parts.count, center, degrees,
                               (carom_filter){UINT32_MAX, id}, &hit))
        degrees *= hit.time;
    free(parts.shapes);
    return degrees;
}

double turn_body(Scene *scene, size_t index, double degrees, DragMode mode) {
    Body *body = &bodies_of(scene)->items[index];
    Pushing s;
    if (mode != MODE_DETECT) {
        drag_body(scene, index, carom_xy(0, 0), MODE_BLOCK); /* frees it */
        if (!begin(&s, scene))
            return 0;
        set_layers(&s, body->id, LAYER_PUSHED, UINT32_MAX); /* nothing pushes it back */
        carom_circle circle = body_circle(body);
        int steps = mode == MODE_PUSH ? (int)clamp(ceil(fabs(degrees) / DEGREES_A_RADIAN * circle.radius), 1,
                                                   MOST_TURN_STEPS)
                                      : 1;
        double each = degrees / steps;
        degrees = 0;
        for (double made = each; steps > 0 && made == each; steps--) {
            degrees += made = turn_item(&s, body->id, circle.center, each, mode == MODE_PUSH);
            /* It turns about its centre, where an item turns about its origin. */
            carom_vector turned = rotated(circle.center, carom_direction(degrees));
            carom_space_place(s.space, body->id, carom_subtract(circle.center, turned), degrees);
        }
        end(&s);
    }
    body_turn(body, degrees);
    bodies_refresh(bodies_of(scene), index);
    return degrees;
}

bool advance_bodies(Scene *scene, DragMode mode) {
    Pushing s;
    if (!begin(&s, scene))
        return false;
    carom_status status = mode == MODE_DETECT ? CAROM_OK : carom_space_advance(s.space, STEP_SECONDS, NULL);
    for (size_t i = 0; i < s.bodies->count; i++)
        if (is_loose(s.bodies, &s.bodies->items[i]))
            report_move(&s, s.bodies->items[i].id);
    end(&s);
    return scene_check(scene, status);
}
