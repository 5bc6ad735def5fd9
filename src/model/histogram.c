/* A counter on the field: its box, its count, and with columns a histogram under the normal curve. */
#include "model/counters.h"

#include <string.h>

#define TALLEST_BAR 0.86 /* of the counter's height */

typedef struct Histogram {
    const Counter *counter;
    uint32_t counts[MAX_COLUMNS];
    Normal normal;
    bool curved;
    double pitch, rise; /* the width of a column, and the height of one ball's part of a bar */
} Histogram;

/* How many balls the normal curve gives a column at x. */
static double expected_at(const Histogram *h, double x) {
    double z = (x - h->normal.mean) / h->normal.deviation;
    return h->normal.total * h->pitch * exp(-z * z / 2) / (h->normal.deviation * sqrt(2 * acos(-1)));
}

static Histogram histogram_of(const Scene *scene, const Simulation *simulation, size_t index) {
    const Counter *counter = counter_at(scene, index);
    Histogram h = {counter, .pitch = counter->width / counter->columns};
    count_balls_in(counter, scene, simulation, h.counts);
    h.normal = normal_of(counter, h.counts);
    h.curved = balls_of(scene)->shows_curve && h.normal.deviation > h.pitch / 4;
    double most = h.curved ? expected_at(&h, h.normal.mean) : 1;
    for (int i = 0; i < counter->columns; i++)
        most = fmax(most, h.counts[i]);
    h.rise = TALLEST_BAR * counter->height / most;
    return h;
}

static carom_box bar_of(const Histogram *h, int column) {
    carom_box box = counter_box(h->counter);
    return (carom_box){{box.min.x + column * h->pitch, box.max.y - h->counts[column] * h->rise},
                       {box.min.x + (column + 1) * h->pitch, box.max.y}};
}

void draw_histograms(const Scene *scene, const Simulation *simulation, DrawList *drawing) {
    for (size_t i = 0; i < counter_count(scene); i++) {
        const Counter *counter = counter_at(scene, i);
        Color color = counter->only != COLOR_NONE ? counter->only : COLOR_GREEN;
        draw_dashed_box(drawing, counter_box(counter), faded(color, drawing->plain ? 0xD0 : 0x50));
        if (counter->columns == 1)
            continue;
        Histogram h = histogram_of(scene, simulation, i);
        for (int column = 0; column < counter->columns; column++) {
            carom_box bar = bar_of(&h, column);
            draw_block(drawing, bar, faded(color, 0x48));
            draw_line(drawing, bar.min, carom_xy(bar.max.x, bar.min.y), color, 2);
            if (column > 0 && h.pitch > 6 * drawing->pixel)
                draw_line(drawing, carom_xy(bar.min.x, counter->y), carom_xy(bar.min.x, bar.max.y),
                          faded(color, 0x38), 1);
        }
    }
}

static void draw_curve(const Histogram *h, DrawList *drawing) {
    enum { POINTS_IN_CURVE = 121 };
    carom_box box = counter_box(h->counter);
    double from = fmax(h->normal.mean - 5 * h->normal.deviation, box.min.x);
    double to = fmin(h->normal.mean + 5 * h->normal.deviation, box.max.x);
    carom_vector *points = draw_chain(drawing, POINTS_IN_CURVE, 0, outline(COLOR_TEXT));
    for (int i = 0; points && i < POINTS_IN_CURVE; i++) {
        double x = from + (to - from) * i / (POINTS_IN_CURVE - 1);
        points[i] = carom_xy(x, box.max.y - expected_at(h, x) * h->rise);
    }
}

/* As much of it as a heading has room for. */
static Phrase short_name(const Counter *counter, const DrawList *drawing) {
    enum { PIXELS_A_BYTE = 10, BYTES_OF_COUNT = 8 };
    Word start;
    copy_text(start.text,
              (size_t)clamp(counter->width / drawing->pixel / PIXELS_A_BYTE - BYTES_OF_COUNT, 13,
                            sizeof start.text),
              counter->name);
    return format_text("{1}{2}", start.text, strlen(start.text) < strlen(counter->name) ? "…" : "");
}

void draw_counts(const Scene *scene, const Simulation *simulation, DrawList *drawing) {
    for (size_t i = 0; i < counter_count(scene); i++) {
        Histogram h = histogram_of(scene, simulation, i);
        const Counter *counter = h.counter;
        carom_vector corner = {counter->x, counter->y + 20 * drawing->pixel};
        if (!in_view(drawing, corner) &&
            carom_boxes_relation(counter_box(counter), drawing->visible) != CAROM_APART)
            corner = carom_xy(fmax(corner.x, drawing->visible.min.x), fmax(corner.y, drawing->visible.min.y));
        draw_heading(
            drawing, corner, SIDE_RIGHT, COLOR_TEXT,
            format_text(_("{1}: {2}"), short_name(counter, drawing).text, number(h.normal.total, 0).text)
                .text);
        if (h.curved) {
            draw_curve(&h, drawing);
            draw_label(drawing, carom_xy(counter->x + counter->width, corner.y), SIDE_LEFT, COLOR_TEXT,
                       format_text(_("mean {1}, deviation {2}"), measured(h.normal.mean).text,
                                   measured(h.normal.deviation).text)
                           .text);
        }
        bool roomy = counter->columns > 1 && h.pitch > 22 * drawing->pixel;
        for (int column = 0; roomy && column < counter->columns; column++) {
            carom_box bar = bar_of(&h, column);
            if (h.counts[column] > 0)
                draw_figure(drawing, carom_xy(box_center(bar).x, bar.min.y), COLOR_GREEN,
                            number(h.counts[column], 0).text);
        }
    }
}
