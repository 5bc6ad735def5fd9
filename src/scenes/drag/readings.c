#include "scenes/drag/parts.h"

#include <stdlib.h>

static const char *const relation_names[] = {N_("apart"), N_("touching"), N_("overlapping")};

static void draw_bounds(DrawList *drawing, const Body *body, uint64_t step) {
    carom_circle circle = body_circle_at(body, step);
    draw_dashed_box(drawing, body_bounds_at(body, step), faded(COLOR_MUTED, 0x80));
    if (!body->fixed || circle.radius < drawing->visible.max.y / 6)
        draw_circle(drawing, circle, (Style){COLOR_NONE, faded(COLOR_MUTED, 0x48), 1});
}

static void draw_separation(DrawList *drawing, carom_separation s) {
    carom_vector middle = lerp(s.point_a, s.point_b, 0.5);
    carom_vector across = carom_scale(carom_xy(-s.normal.y, s.normal.x), 90 * drawing->pixel);
    carom_vector beside = carom_add_scaled(middle, across, across.y < 0 ? 0.7 : -0.7);
    if (s.relation == CAROM_APART) {
        draw_dashes(drawing, carom_subtract(middle, across), carom_add(middle, across), COLOR_GREEN);
        draw_line(drawing, s.point_a, s.point_b, COLOR_GREEN, 2);
        draw_dot(drawing, s.point_a, COLOR_GREEN);
        draw_dot(drawing, s.point_b, COLOR_GREEN);
        draw_label(drawing, beside, SIDE_CENTER, COLOR_GREEN,
                   format_text(_("gap {1}"), measured(s.distance).text).text);
        return;
    }
    carom_vector tip = carom_add_scaled(s.point_a, s.normal, 36 * drawing->pixel);
    draw_arrow(drawing, s.point_a, tip, COLOR_TEXT);
    draw_line(drawing, s.point_a, s.point_b, COLOR_AMBER, 4);
    draw_label(drawing, beside, SIDE_CENTER, COLOR_AMBER,
               format_text(_("depth {1}"), measured(-s.distance).text).text);
}

/* A dot where the body meets each of the others. */
static void draw_contacts_of(const carom_space *space, Parts own, carom_filter others, DrawList *drawing) {
    enum { MOST_TESTS = 4096 };
    carom_id ids[32];
    for (size_t count = carom_space_find(space, own.shapes, own.count, true, others, ids, COUNT_OF(ids));
         count > 0;) {
        Parts other = parts_in(space, ids[--count]);
        carom_contact deepest = {.depth = -1};
        carom_contact contact;
        for (size_t i = 0; i < own.count * other.count && i < MOST_TESTS; i++)
            if (carom_shapes_contact(&own.shapes[i % own.count], &other.shapes[i / own.count], &contact) &&
                contact.depth > deepest.depth)
                deepest = contact;
        if (deepest.depth >= 0)
            draw_dot(drawing, deepest.point, COLOR_AMBER);
        free(other.shapes);
    }
}

void draw_readings(const Scene *scene, size_t index, bool in_detail, DrawList *drawing) {
    const Bodies *bodies = bodies_of(scene);
    const Body *body = &bodies->items[index];
    carom_space *space = NULL;
    if (bodies_space(bodies, scene->step, &space) != CAROM_OK)
        return;
    Parts own = parts_in(space, body->id);
    carom_filter others = {UINT32_MAX, body->id};
    carom_id id = 0;
    carom_separation least = carom_space_separation(space, own.shapes, own.count, others, &id);
    draw_contacts_of(space, own, others, drawing);
    free(own.shapes);
    if (!id)
        return;
    const Body *nearest = &bodies->items[body_index(bodies, id)];
    if (in_detail) {
        draw_bounds(drawing, body, scene->step);
        draw_bounds(drawing, nearest, scene->step);
        draw_separation(drawing, least);
    } else {
        draw_dashes(drawing, least.point_a, least.point_b, COLOR_GREEN);
    }

    /* A cheap test that disagrees with the exact one is marked. */
    carom_relation boxes =
        carom_boxes_relation(body_bounds_at(body, scene->step), body_bounds_at(nearest, scene->step));
    carom_relation circles =
        carom_circles_relation(body_circle_at(body, scene->step), body_circle_at(nearest, scene->step));
    show(drawing, _("Bounding boxes say"), _(relation_names[boxes]), boxes != least.relation);
    show(drawing, _("Bounding circles say"), _(relation_names[circles]), circles != least.relation);
    show(drawing, _("The exact test says"), _(relation_names[least.relation]), false);
    show(drawing, least.distance < 0 ? _("Depth") : _("Gap"), measured(fabs(least.distance)).text, false);
    show(drawing, _("Normal"), measured_pair(least.normal.x, least.normal.y).text, false);
}
