#include "exercises/input.h"

/* A polygon's roles go round and round. */
static const struct {
    int count;
    Role roles[6];
} forms[] = {[KIND_BOX] = {2, {ROLE_X, ROLE_Y}},
             [KIND_MIN_MAX] = {2, {ROLE_X, ROLE_Y}},
             [KIND_CIRCLE] = {3, {ROLE_X, ROLE_Y, ROLE_RADIUS}},
             [KIND_BALL] = {5, {ROLE_X, ROLE_Y, ROLE_VX, ROLE_VY, ROLE_RADIUS}},
             [KIND_HEAVY_BALL] = {6, {ROLE_X, ROLE_Y, ROLE_VX, ROLE_VY, ROLE_RADIUS, ROLE_MASS}},
             [KIND_POLYGON] = {2, {ROLE_X, ROLE_Y}},
             [KIND_MOVE] = {2, {ROLE_VX, ROLE_VY}},
             [KIND_RESTITUTION] = {1, {ROLE_RESTITUTION}}};

Role role_of(const Argument *argument, int index) {
    return forms[argument->kind].roles[index % forms[argument->kind].count];
}

/* Strictly: every other corner is on one and the same side of each edge. */
static bool is_convex(const Argument *polygon) {
    int count = polygon->count;
    int sides = 0;
    for (int from = 0; from < count; from += 2) {
        carom_vector start = point_at(polygon, from);
        carom_vector edge = carom_subtract(point_at(polygon, (from + 2) % count), start);
        for (int other = 4; other < count; other += 2) {
            double side = carom_cross(edge, carom_subtract(point_at(polygon, (from + other) % count), start));
            sides |= (side >= 0) | (side <= 0) << 1;
        }
    }
    return sides == 1 || sides == 2;
}

static bool is_in_range(Role role, double value) {
    if (role == ROLE_RESTITUTION)
        return value >= 0 && value <= 1;
    return fabs(value) <= LARGEST_NUMBER && (role < ROLE_RADIUS || value > 0);
}

bool is_well_formed(const Input *input) {
    for (const Argument *a = input->at; a < input->at + input->count; a++) {
        for (int i = 0; i < a->count; i++)
            if (!is_in_range(role_of(a, i), a->n[i]))
                return false;
        if (a->kind <= KIND_MIN_MAX && (a->n[0] >= a->n[2] || a->n[1] >= a->n[3]))
            return false;
        if (a->kind == KIND_POLYGON && !is_convex(a))
            return false;
    }
    return true;
}

bool same_input(const Input *a, const Input *b) {
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++) {
        same = a->at[i].count == b->at[i].count;
        for (int k = 0; same && k < a->at[i].count; k++)
            same = a->at[i].n[k] == b->at[i].n[k];
    }
    return same;
}

void move_argument(Argument *argument, carom_vector by) {
    for (int i = 0; i < argument->count; i++)
        argument->n[i] += role_of(argument, i) == ROLE_X ? by.x : role_of(argument, i) == ROLE_Y ? by.y : 0;
}

carom_shape shape_of(const Argument *argument) {
    carom_shape shape = {0};
    carom_vector corners[CAROM_MAX_CORNERS];
    if (argument->kind <= KIND_MIN_MAX) {
        carom_shape_rect(&shape, (carom_box){point_at(argument, 0), point_at(argument, 2)}, 0);
    } else if (argument->kind == KIND_POLYGON) {
        for (int i = 0; i < argument->count; i += 2)
            corners[i / 2] = point_at(argument, i);
        carom_shape_polygon(&shape, corners, (size_t)argument->count / 2);
    } else if (is_shape(argument)) {
        carom_shape_circle(&shape, point_at(argument, 0), argument->n[argument->kind == KIND_CIRCLE ? 2 : 4]);
    }
    return shape;
}

carom_vector center_of(const Argument *argument) {
    return box_center(shape_of(argument).bounds);
}

carom_vector velocity_of(const Argument *argument) {
    for (int i = 0; i < argument->count; i++)
        if (role_of(argument, i) == ROLE_VX)
            return point_at(argument, i);
    return carom_xy(0, 0);
}

double gap_between(const Argument *a, const Argument *b) {
    const carom_shape shapes[] = {shape_of(a), shape_of(b)};
    return carom_shapes_separation(&shapes[0], &shapes[1]).distance;
}
