#include "contents/figure.h"

static carom_box unturned_box(const Figure *figure) {
    return carom_box_at(figure->points[0].x, figure->points[0].y, figure->width, figure->height);
}

carom_status figure_shape(const Figure *figure, carom_shape *shape) {
    switch (figure->kind) {
    case FIGURE_CIRCLE: return carom_shape_circle(shape, figure->points[0], figure->radius);
    case FIGURE_RECT: return carom_shape_rect(shape, unturned_box(figure), figure->angle);
    case FIGURE_CAPSULE:
        return carom_shape_capsule(shape, figure->points[0], figure->points[1], figure->radius);
    default: return carom_shape_polygon(shape, figure->points, (size_t)figure->count);
    }
}

carom_vector figure_center(const Figure *figure) {
    if (figure->kind == FIGURE_RECT)
        return box_center(unturned_box(figure));
    carom_vector sum = {0, 0};
    for (int i = 0; i < figure->count; i++)
        sum = carom_add(sum, figure->points[i]);
    return carom_scale(sum, 1.0 / figure->count);
}

carom_circle figure_circle(const Figure *figure) {
    carom_circle circle = {figure_center(figure), 0};
    for (int i = 0; i < figure->count; i++)
        circle.radius = fmax(circle.radius,
                             carom_length(carom_subtract(figure->points[i], circle.center)) + figure->radius);
    return circle;
}

void figure_move(Figure *figure, carom_vector move) {
    for (int i = 0; i < figure->count; i++)
        figure->points[i] = carom_add(figure->points[i], move);
}

void figure_turn(Figure *figure, double degrees) {
    carom_vector center = figure_center(figure);
    carom_vector turn = carom_direction(degrees);
    figure->angle = fmod(figure->angle + degrees, 360);
    for (int i = 0; i < figure->count && figure->count > 1; i++) {
        carom_vector arm = carom_subtract(figure->points[i], center);
        figure->points[i] =
            carom_add(center, carom_xy(arm.x * turn.x - arm.y * turn.y, arm.x * turn.y + arm.y * turn.x));
    }
}
