#include "render/draw_list.h"

#include <stdlib.h>
#include <string.h>

void picture_clear(Picture *picture) {
    picture->pane = picture->readout_count = picture->chart_count = 0;
    picture->pane_count = 1;
    picture->remark = T_NONE;
    picture->stored = 0;
}

void picture_free(Picture *picture) {
    free(picture->store);
    picture->store = NULL;
    picture->store_room = 0;
}

Mark *next_mark(const Picture *picture, const Mark *mark) {
    size_t at = mark ? (size_t)((const char *)mark - picture->store) + mark->bytes : 0;
    return at < picture->stored ? (void *)(picture->store + at) : NULL;
}

/* With no `points` the caller fills them in, at the place that this returns. */
static carom_vector *add(Picture *picture, const Mark *head, const carom_vector *points, const void *extra,
                         size_t extra_bytes) {
    size_t bytes =
        sizeof(Mark) + head->count * sizeof *points + (extra_bytes + 7) / 8 * 8; /* the next stays aligned */
    if (picture->stored + bytes > picture->store_room) {
        char *store = realloc(picture->store, 2 * picture->store_room + bytes);
        if (!store)
            return NULL;
        picture->store = store;
        picture->store_room = 2 * picture->store_room + bytes;
    }
    Mark *mark = memcpy(picture->store + picture->stored, head, sizeof *head);
    mark->pane = picture->pane;
    mark->bytes = bytes;
    picture->stored += bytes;
    if (points)
        memcpy(mark->points, points, head->count * sizeof *points);
    if (extra)
        memcpy(mark->points + head->count, extra, extra_bytes);
    return mark->points;
}

void draw_circle(Picture *picture, carom_circle circle, Style style) {
    add(picture, &(Mark){MARK_SHAPE, style, circle.radius, .count = 1}, &circle.center, NULL, 0);
}

void draw_box(Picture *picture, carom_box box, Style style) {
    carom_vector corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    add(picture, &(Mark){MARK_SHAPE, style, .count = 4}, corners, NULL, 0);
}

void draw_block(Picture *picture, carom_box box, Color color) {
    add(picture, &(Mark){MARK_BLOCK, solid(color), .count = 2}, (carom_vector[]){box.min, box.max}, NULL, 0);
}

void draw_shape(Picture *picture, const carom_shape *shape, Style style) {
    carom_vector corners[CAROM_MAX_CORNERS];
    for (int i = 0; i < shape->count; i++)
        corners[i] = shape->corners[i].point;
    if (shape->count > 0)
        add(picture, &(Mark){MARK_SHAPE, style, shape->radius, .count = (size_t)shape->count}, corners, NULL,
            0);
}

carom_vector *draw_polygon(Picture *picture, const size_t *ring_sizes, size_t ring_count, Style style) {
    size_t count = 0;
    for (size_t i = 0; i < ring_count; i++)
        count += ring_sizes[i];
    return add(picture, &(Mark){MARK_POLYGON, style, .count = count, ring_count}, NULL, ring_sizes,
               ring_count * sizeof *ring_sizes);
}

carom_vector *draw_chain(Picture *picture, size_t count, double radius, Style style) {
    return add(picture, &(Mark){MARK_CHAIN, style, radius, .count = count}, NULL, NULL, 0);
}

void draw_line(Picture *picture, carom_vector from, carom_vector to, Color color, double width) {
    add(picture, &(Mark){MARK_LINE, {color, color, width}, .count = 2}, (carom_vector[]){from, to}, NULL, 0);
}

void draw_dashes(Picture *picture, carom_vector from, carom_vector to, Color color) {
    add(picture, &(Mark){MARK_DASHES, solid(color), .count = 2}, (carom_vector[]){from, to}, NULL, 0);
}

void draw_dashed_box(Picture *picture, carom_box box, Color color) {
    carom_vector corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++)
        draw_dashes(picture, corners[i], corners[(i + 1) % 4], color);
}

void draw_arrow(Picture *picture, carom_vector from, carom_vector to, Color color) {
    add(picture, &(Mark){MARK_ARROW, solid(color), .count = 2}, (carom_vector[]){from, to}, NULL, 0);
}

void draw_dot(Picture *picture, carom_vector at, Color color) {
    draw_circle(picture, (carom_circle){at, 3.5 * picture->pixel}, (Style){color, COLOR_FIELD, 0.5});
}

void draw_label(Picture *picture, carom_vector at, Side side, Color color, const char *words) {
    add(picture, &(Mark){MARK_LABEL, solid(color), .side = side, .count = 1}, &at, words, strlen(words) + 1);
}

void draw_heading(Picture *picture, carom_vector at, Side side, Color color, const char *words) {
    add(picture, &(Mark){MARK_HEADING, solid(color), .side = side, .count = 1}, &at, words,
        strlen(words) + 1);
}

void draw_figure(Picture *picture, carom_vector at, Color color, const char *words) {
    add(picture, &(Mark){MARK_FIGURE, solid(color), .count = 1}, &at, words, strlen(words) + 1);
}

void draw_banner(Picture *picture, carom_vector at, Color color, const char *words) {
    add(picture, &(Mark){MARK_BANNER, solid(color), .count = 1}, &at, words, strlen(words) + 1);
}

void draw_balls(Picture *picture, BallBatch batch) {
    add(picture, &(Mark){MARK_BALLS}, NULL, &batch, sizeof batch);
}

void dim_picture(Picture *picture) {
    draw_box(picture, picture->visible, solid(faded(COLOR_FIELD, 0x90)));
}

void keep_only_balls(Picture *picture) {
    for (Mark *mark = NULL; (mark = next_mark(picture, mark));)
        mark->kind = mark->kind == MARK_BALLS ? MARK_BALLS : MARK_NOTHING;
}

void show(Picture *picture, const char *label, const char *value, bool marked) {
    if (picture->readout_count == MAX_READOUTS)
        return;
    Readout *readout = &picture->readouts[picture->readout_count++];
    copy_text(readout->label, sizeof readout->label, label);
    readout->value = word_of(value);
    readout->marked = marked;
}

Chart *add_chart(Picture *picture, TextId y_label, TextId x_label) {
    if (picture->chart_count == MAX_CHARTS)
        return NULL;
    Chart *chart = &picture->charts[picture->chart_count++];
    *chart = (Chart){.y_label = y_label, .x_label = x_label};
    return chart;
}
