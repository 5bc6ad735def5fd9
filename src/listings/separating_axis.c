#include "listings/tracing.h"

#include <stdlib.h>

#define CORNER(p, index) carom_xy((p)->x[(index) % (p)->count], (p)->y[(index) % (p)->count])
#define axis(p, from, nx, ny) mark_axis(CORNER(p, from), CORNER(p, (from) + 1), carom_xy(nx, ny))
#define SHADOW(p, nx, ny, lane)                                                                              \
    mark_shadow(carom_xy(nx, ny), shadow_of(p, nx, ny).low, shadow_of(p, nx, ny).high, lane)
#define shadows(a, b, p, from, nx, ny) (axis(p, from, nx, ny), SHADOW(a, nx, ny, 0), SHADOW(b, nx, ny, 1))

/* The axis is drawn beside the two shapes, and these are the bounds of both. */
static carom_vector on_axis(carom_vector normal, double at, double aside) {
    carom_vector middle = box_center(tracing->focus);
    carom_vector across = {-normal.y, normal.x};
    double out =
        carom_length(carom_subtract(tracing->focus.max, middle)) * 0.8 + aside * tracing->drawing->pixel;
    out *= carom_dot(across, carom_subtract(box_center(tracing->drawing->visible), middle)) < 0 ? -1 : 1;
    return carom_add_scaled(carom_add_scaled(middle, normal, at - carom_dot(middle, normal)), across, out);
}

static void mark_axis(carom_vector from, carom_vector to, carom_vector normal) {
    double far = carom_length(tracing->drawing->visible.max);
    mark_line(from, to);
    draw_dashes(tracing->drawing, on_axis(normal, -far, 0), on_axis(normal, far, 0), COLOR_TEXT);
}

static void mark_shadow(carom_vector normal, double low, double high, int lane) {
    Color color = lane ? COLOR_PINK : COLOR_BLUE;
    draw_line(tracing->drawing, on_axis(normal, low, 8 * lane - 4), on_axis(normal, high, 8 * lane - 4),
              color, 6);
    for (int end = 0; end < 2; end++)
        draw_line(tracing->drawing, on_axis(normal, end ? high : low, 0),
                  on_axis(normal, end ? high : low,
                          -carom_length(carom_subtract(tracing->focus.max, tracing->focus.min)) * 0.8 /
                              tracing->drawing->pixel),
                  faded(color, 0x60), 1);
}

#define SAY_AXIS _("The next axis to try is square to this edge.")
#define SAY_SHADOWS_OVERLAP _("The shadows overlap, so this axis does not separate them.")
#define SAY_SEPARATES _("The shadows are apart. One separating axis is enough: no hit.")
#define SAY_LEAST _("No axis separates them. The least overlap is the penetration depth.")

#include "traced/separating_axis.inc"

/* The listing knows only polygons, so a round shape is given corners. */
static Polygon polygon_of(const carom_shape *shape, Color color) {
    enum { ROUND = 8 };
    carom_vector points[ROUND * CAROM_MAX_CORNERS];
    carom_vector hull[CAROM_MAX_CORNERS];
    size_t count = 0;
    for (int i = 0; i < shape->count * ROUND; i++)
        points[i] = carom_add_scaled(shape->corners[i / ROUND].point, carom_direction(360.0 * i / ROUND),
                                     fmax(shape->radius, shape->count < 3 ? 1e-3 : 0));
    if (carom_convex_hull(points, (size_t)shape->count * ROUND, hull, CAROM_MAX_CORNERS, &count) != CAROM_OK)
        count = 0;
    Polygon polygon = {.count = (int)count};
    carom_vector *drawn = count ? draw_polygon(tracing->drawing, &count, 1, tinted(color)) : NULL;
    for (size_t i = 0; drawn && i < count; i++) {
        drawn[i] = hull[i];
        polygon.x[i] = hull[i].x;
        polygon.y[i] = hull[i].y;
    }
    return polygon;
}

static const carom_shape *nearest_part(Parts parts, const carom_shape *to) {
    const carom_shape *nearest = parts.shapes;
    for (size_t i = 1; i < parts.count; i++)
        if (carom_shapes_separation(&parts.shapes[i], to).distance <
            carom_shapes_separation(nearest, to).distance)
            nearest = &parts.shapes[i];
    return nearest;
}

static bool is_upright_box(const carom_shape *shape) {
    bool upright = shape->count == 4 && shape->radius == 0;
    for (int i = 0; i < shape->count; i++)
        upright = upright && shape->corners[i].normal.x * shape->corners[i].normal.y == 0;
    return upright;
}

/* A circle and an upright box have a simpler test of their own. */
static void explain_shapes(Trace *trace, const carom_shape *a, const carom_shape *b) {
    const carom_shape *circle = a->count == 1 ? a : b;
    const carom_shape *box = a->count == 1 ? b : a;
    if (circle->count == 1 && is_upright_box(box)) {
        explain_circle_box(trace, (carom_circle){circle->corners[0].point, circle->radius}, box->bounds);
        return;
    }
    begin_trace(trace, &separating_axis_listing);
    const Polygon polygons[] = {polygon_of(a, COLOR_BLUE), polygon_of(b, COLOR_PINK)};
    penetration_depth(&polygons[0], &polygons[1]);
}

void explain_bodies(Trace *trace, const Scene *scene, size_t index) {
    const Bodies *bodies = bodies_of(scene);
    carom_space *space = NULL;
    carom_id other = 0;
    if (index >= bodies->count || bodies_space(bodies, scene->step, &space) != CAROM_OK)
        return;
    Parts own = parts_in(space, bodies->items[index].id);
    carom_space_separation(space, own.shapes, own.count, (carom_filter){UINT32_MAX, bodies->items[index].id},
                           &other);
    Parts others = parts_in(space, other);
    if (own.count > 0 && others.count > 0) {
        const carom_shape *b = nearest_part(others, own.shapes);
        const carom_shape *a = nearest_part(own, b);
        dim_drawing(trace->drawing);
        trace->focus = box_around(a->bounds, b->bounds);
        explain_shapes(trace, a, b);
    }
    free(own.shapes);
    free(others.shapes);
}
