#include "instruments/probe.h"

static const TextId relation_names[] = {T_APART, T_TOUCHING, T_OVERLAPPING};

static void draw_bounds(Picture *picture, const Figure *figure, const carom_shape *shape) {
    draw_dashed_box(picture, shape->bounds, faded(COLOR_MUTED, 0x80));
    if (!figure->fixed || figure_circle(figure).radius < picture->visible.max.y / 6)
        draw_circle(picture, figure_circle(figure), (Style){COLOR_NONE, faded(COLOR_MUTED, 0x48), 1});
}

static void draw_separation(Picture *picture, carom_separation s) {
    carom_vector middle = between(s.point_a, s.point_b, 0.5);
    carom_vector across = carom_scale(carom_xy(-s.normal.y, s.normal.x), 90 * picture->pixel);
    carom_vector beside = carom_add_scaled(middle, across, across.y < 0 ? 0.7 : -0.7);
    if (s.relation == CAROM_APART) {
        draw_dashes(picture, carom_subtract(middle, across), carom_add(middle, across), COLOR_GREEN);
        draw_line(picture, s.point_a, s.point_b, COLOR_GREEN, 2);
        draw_dot(picture, s.point_a, COLOR_GREEN);
        draw_dot(picture, s.point_b, COLOR_GREEN);
        draw_label(picture, beside, SIDE_CENTER, COLOR_GREEN, say(T_GAP_IS, number(s.distance, 1).text).text);
        return;
    }
    carom_vector tip = carom_add_scaled(s.point_a, s.normal, 36 * picture->pixel);
    draw_arrow(picture, s.point_a, tip, COLOR_TEXT);
    draw_line(picture, s.point_a, s.point_b, COLOR_AMBER, 4);
    draw_label(picture, beside, SIDE_CENTER, COLOR_AMBER, say(T_DEPTH_IS, number(-s.distance, 1).text).text);
}

void draw_probe(const Scene *scene, size_t index, bool in_detail, Picture *picture) {
    const Figures *figures = figures_of(scene);
    const Figure *figure = &figures->items[index];
    const Figure *nearest = NULL;
    carom_shape own;
    carom_shape other;
    carom_separation least = {.distance = INFINITY};
    figure_shape(figure, &own);
    for (size_t i = 0; i < figures->count; i++) {
        figure_shape(&figures->items[i], &other);
        carom_separation s = carom_shapes_separation(&own, &other);
        if (i != index && s.relation != CAROM_APART)
            draw_dot(picture, between(s.point_a, s.point_b, 0.5), COLOR_AMBER);
        if (i != index && s.distance < least.distance) {
            least = s;
            nearest = &figures->items[i];
        }
    }
    if (!nearest)
        return;
    figure_shape(nearest, &other);
    if (in_detail) {
        draw_bounds(picture, figure, &own);
        draw_bounds(picture, nearest, &other);
        draw_separation(picture, least);
    } else {
        draw_dashes(picture, least.point_a, least.point_b, COLOR_GREEN);
    }

    /* A cheap test that disagrees with the exact one is marked. */
    carom_relation boxes = carom_boxes_relation(own.bounds, other.bounds);
    carom_relation circles = carom_circles_relation(figure_circle(figure), figure_circle(nearest));
    show(picture, text(T_BOUNDING_BOXES), text(relation_names[boxes]), boxes != least.relation);
    show(picture, text(T_BOUNDING_CIRCLES), text(relation_names[circles]), circles != least.relation);
    show(picture, text(T_EXACT_TEST), text(relation_names[least.relation]), false);
    show(picture, text(least.distance < 0 ? T_DEPTH : T_GAP), number(fabs(least.distance), 2).text, false);
    show(picture, text(T_NORMAL),
         say(T_VECTOR, number(least.normal.x, 2).text, number(least.normal.y, 2).text).text, false);
}
