#include "base/picture.h"

#include <stdlib.h>
#include <string.h>

void picture_clear(Picture *picture) {
    picture->pane = picture->readout_count = picture->chart_count = 0;
    picture->pane_count = 1;
    picture->verdict = picture->remark = T_NONE;
    picture->hit = false;
    picture->mark_count = picture->stored = 0;
}

void picture_free(Picture *picture) {
    free(picture->marks);
    free(picture->store);
    picture->marks = NULL;
    picture->store = NULL;
    picture->mark_room = picture->store_room = 0;
}

/* Returns where the extra bytes are. */
static void *add(Picture *picture, Mark mark, const void *extra, size_t bytes) {
    size_t padded = (bytes + 7) / 8 * 8; /* keeps what follows aligned */
    if (picture->mark_count == picture->mark_room) {
        Mark *marks = realloc(picture->marks, (2 * picture->mark_room + 64) * sizeof *marks);
        if (!marks)
            return NULL;
        picture->marks = marks;
        picture->mark_room = 2 * picture->mark_room + 64;
    }
    if (picture->stored + padded >= picture->store_room) {
        char *store = realloc(picture->store, 2 * picture->store_room + padded + 1024);
        if (!store)
            return NULL;
        picture->store = store;
        picture->store_room = 2 * picture->store_room + padded + 1024;
    }
    mark.pane = picture->pane;
    mark.start = picture->stored;
    if (extra)
        memcpy(picture->store + picture->stored, extra, bytes);
    picture->stored += padded;
    picture->marks[picture->mark_count++] = mark;
    return picture->store + mark.start;
}

static void add_shape(Picture *picture, const carom_vector *corners, size_t count, double radius,
                      Style style) {
    add(picture, (Mark){.kind = MARK_SHAPE, .style = style, .radius = radius, .count = count}, corners,
        count * sizeof *corners);
}

void draw_circle(Picture *picture, carom_circle circle, Style style) {
    add_shape(picture, &circle.center, 1, circle.radius, style);
}

void draw_box(Picture *picture, carom_box box, Style style) {
    add_shape(picture, (carom_vector[]){box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 4,
              0, style);
}

void draw_shape(Picture *picture, const carom_shape *shape, Style style) {
    carom_vector corners[CAROM_MAX_CORNERS];
    for (int i = 0; i < shape->count; i++)
        corners[i] = shape->corners[i].point;
    if (shape->count > 0)
        add_shape(picture, corners, (size_t)shape->count, shape->radius, style);
}

carom_vector *draw_polygon(Picture *picture, const size_t *ring_sizes, size_t ring_count, Style style) {
    size_t count = 0;
    for (size_t i = 0; i < ring_count; i++)
        count += ring_sizes[i];
    carom_vector *points =
        add(picture, (Mark){.kind = MARK_POLYGON, .style = style, .ring_count = ring_count, .count = count},
            NULL, count * sizeof *points + ring_count * sizeof *ring_sizes);
    if (points)
        memcpy(points + count, ring_sizes, ring_count * sizeof *ring_sizes);
    return points;
}

carom_vector *draw_chain(Picture *picture, size_t count, double radius, Style style) {
    return add(picture, (Mark){.kind = MARK_CHAIN, .style = style, .radius = radius, .count = count}, NULL,
               count * sizeof(carom_vector));
}

static void add_stroke(Picture *picture, MarkKind kind, carom_vector from, carom_vector to, Color color,
                       double width) {
    add(picture, (Mark){.kind = kind, .style = {COLOR_NONE, color, width}, .from = from, .to = to}, NULL, 0);
}

void draw_line(Picture *picture, carom_vector from, carom_vector to, Color color, double width) {
    add_stroke(picture, MARK_LINE, from, to, color, width);
}

void draw_dashes(Picture *picture, carom_vector from, carom_vector to, Color color) {
    add_stroke(picture, MARK_DASHES, from, to, color, 1.25);
}

void draw_dashed_box(Picture *picture, carom_box box, Color color) {
    carom_vector corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++)
        draw_dashes(picture, corners[i], corners[(i + 1) % 4], color);
}

void draw_arrow(Picture *picture, carom_vector from, carom_vector to, Color color) {
    add_stroke(picture, MARK_ARROW, from, to, color, 2);
}

void draw_dot(Picture *picture, carom_vector at, Color color) {
    add_shape(picture, &at, 1, 3.5 * picture->pixel, (Style){color, COLOR_FIELD, 0.5});
}

void draw_label(Picture *picture, carom_vector at, Side side, Color color, const char *words) {
    add(picture, (Mark){.kind = MARK_LABEL, .style = solid(color), .from = at, .side = side}, words,
        strlen(words) + 1);
}

void draw_banner(Picture *picture, carom_vector at, Color color, const char *words) {
    add(picture, (Mark){.kind = MARK_BANNER, .style = solid(color), .from = at}, words, strlen(words) + 1);
}

void draw_balls(Picture *picture, BallBatch batch) {
    add(picture, (Mark){.kind = MARK_BALLS}, &batch, sizeof batch);
}

void dim_picture(Picture *picture) {
    draw_box(picture, picture->visible, solid(faded(COLOR_FIELD, 0x90)));
}

void keep_only_balls(Picture *picture) {
    size_t kept = 0;
    for (size_t i = 0; i < picture->mark_count; i++)
        if (picture->marks[i].kind == MARK_BALLS)
            picture->marks[kept++] = picture->marks[i];
    picture->mark_count = kept;
}

void show(Picture *picture, const char *label, const char *value, bool marked) {
    if (picture->readout_count == MAX_READOUTS)
        return;
    Readout *readout = &picture->readouts[picture->readout_count++];
    copy_text(readout->label, sizeof readout->label, label);
    copy_text(readout->value.text, sizeof readout->value.text, value);
    readout->marked = marked;
}

Chart *add_chart(Picture *picture, TextId y_label, TextId x_label) {
    if (picture->chart_count == MAX_CHARTS)
        return NULL;
    Chart *chart = &picture->charts[picture->chart_count++];
    *chart = (Chart){.y_label = y_label, .x_label = x_label};
    return chart;
}
