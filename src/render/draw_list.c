#include "render/draw_list.h"

#include <stdlib.h>
#include <string.h>

void draw_list_clear(DrawList *drawing) {
    drawing->pane = drawing->readout_count = drawing->chart_count = 0;
    drawing->pane_count = 1;
    drawing->remark = NULL;
    drawing->stored = 0;
}

void draw_list_free(DrawList *drawing) {
    free(drawing->store);
    drawing->store = NULL;
    drawing->store_room = 0;
}

DrawCommand *next_draw_command(const DrawList *drawing, const DrawCommand *command) {
    size_t at = command ? (size_t)((const char *)command - drawing->store) + command->bytes : 0;
    return at < drawing->stored ? (void *)(drawing->store + at) : NULL;
}

/* With no `points` the caller fills them in, at the place that this returns. */
static carom_vector *add(DrawList *drawing, const DrawCommand *head, const carom_vector *points,
                         const void *extra, size_t extra_bytes) {
    size_t bytes = sizeof(DrawCommand) + head->count * sizeof *points +
                   (extra_bytes + 7) / 8 * 8; /* the next stays aligned */
    if (drawing->stored + bytes > drawing->store_room) {
        char *store = realloc(drawing->store, 2 * drawing->store_room + bytes);
        if (!store)
            return NULL;
        drawing->store = store;
        drawing->store_room = 2 * drawing->store_room + bytes;
    }
    DrawCommand *command = memcpy(drawing->store + drawing->stored, head, sizeof *head);
    command->pane = drawing->pane;
    command->bytes = bytes;
    drawing->stored += bytes;
    if (points)
        memcpy(command->points, points, head->count * sizeof *points);
    if (extra)
        memcpy(command->points + head->count, extra, extra_bytes);
    return command->points;
}

void draw_circle(DrawList *drawing, carom_circle circle, Style style) {
    add(drawing, &(DrawCommand){DRAW_SHAPE, style, circle.radius, .count = 1}, &circle.center, NULL, 0);
}

void draw_box(DrawList *drawing, carom_box box, Style style) {
    carom_vector corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    add(drawing, &(DrawCommand){DRAW_SHAPE, style, .count = 4}, corners, NULL, 0);
}

void draw_block(DrawList *drawing, carom_box box, Color color) {
    add(drawing, &(DrawCommand){DRAW_BLOCK, solid(color), .count = 2}, (carom_vector[]){box.min, box.max},
        NULL, 0);
}

void draw_shape(DrawList *drawing, const carom_shape *shape, Style style) {
    carom_vector corners[CAROM_MAX_CORNERS];
    for (int i = 0; i < shape->count; i++)
        corners[i] = shape->corners[i].point;
    if (shape->count > 0)
        add(drawing, &(DrawCommand){DRAW_SHAPE, style, shape->radius, .count = (size_t)shape->count}, corners,
            NULL, 0);
}

carom_vector *draw_polygon(DrawList *drawing, const size_t *ring_sizes, size_t ring_count, Style style) {
    size_t count = 0;
    for (size_t i = 0; i < ring_count; i++)
        count += ring_sizes[i];
    return add(drawing, &(DrawCommand){DRAW_POLYGON, style, .count = count, ring_count}, NULL, ring_sizes,
               ring_count * sizeof *ring_sizes);
}

carom_vector *draw_chain(DrawList *drawing, size_t count, double radius, Style style) {
    return add(drawing, &(DrawCommand){DRAW_CHAIN, style, radius, .count = count}, NULL, NULL, 0);
}

void draw_line(DrawList *drawing, carom_vector from, carom_vector to, Color color, double width) {
    add(drawing, &(DrawCommand){DRAW_LINE, {color, color, width}, .count = 2}, (carom_vector[]){from, to},
        NULL, 0);
}

void draw_dashes(DrawList *drawing, carom_vector from, carom_vector to, Color color) {
    add(drawing, &(DrawCommand){DRAW_DASHES, solid(color), .count = 2}, (carom_vector[]){from, to}, NULL, 0);
}

void draw_dashed_box(DrawList *drawing, carom_box box, Color color) {
    carom_vector corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++)
        draw_dashes(drawing, corners[i], corners[(i + 1) % 4], color);
}

void draw_arrow(DrawList *drawing, carom_vector from, carom_vector to, Color color) {
    add(drawing, &(DrawCommand){DRAW_ARROW, solid(color), .count = 2}, (carom_vector[]){from, to}, NULL, 0);
}

void draw_dot(DrawList *drawing, carom_vector at, Color color) {
    draw_circle(drawing, (carom_circle){at, 3.5 * drawing->pixel}, (Style){color, COLOR_FIELD, 0.5});
}

void draw_label(DrawList *drawing, carom_vector at, Side side, Color color, const char *words) {
    add(drawing, &(DrawCommand){DRAW_LABEL, solid(color), .side = side, .count = 1}, &at, words,
        strlen(words) + 1);
}

void draw_heading(DrawList *drawing, carom_vector at, Side side, Color color, const char *words) {
    add(drawing, &(DrawCommand){DRAW_HEADING, solid(color), .side = side, .count = 1}, &at, words,
        strlen(words) + 1);
}

void draw_figure(DrawList *drawing, carom_vector at, Color color, const char *words) {
    add(drawing, &(DrawCommand){DRAW_FIGURE, solid(color), .count = 1}, &at, words, strlen(words) + 1);
}

void draw_banner(DrawList *drawing, carom_vector at, Color color, const char *words) {
    add(drawing, &(DrawCommand){DRAW_BANNER, solid(color), .count = 1}, &at, words, strlen(words) + 1);
}

void draw_balls(DrawList *drawing, BallBatch batch) {
    add(drawing, &(DrawCommand){DRAW_BALLS}, NULL, &batch, sizeof batch);
}

void dim_drawing(DrawList *drawing) {
    draw_box(drawing, drawing->visible, solid(faded(COLOR_FIELD, 0x90)));
}

void keep_only_balls(DrawList *drawing) {
    for (DrawCommand *command = NULL; (command = next_draw_command(drawing, command));)
        command->kind = command->kind == DRAW_BALLS ? DRAW_BALLS : DRAW_NOTHING;
}

void show(DrawList *drawing, const char *label, const char *value, bool marked) {
    if (drawing->readout_count == MAX_READOUTS)
        return;
    Readout *readout = &drawing->readouts[drawing->readout_count++];
    copy_text(readout->label, sizeof readout->label, label);
    readout->value = word_of(value);
    readout->marked = marked;
}

Chart *add_chart(DrawList *drawing, const char *y_label, const char *x_label) {
    if (drawing->chart_count == MAX_CHARTS)
        return NULL;
    Chart *chart = &drawing->charts[drawing->chart_count++];
    *chart = (Chart){.y_label = y_label, .x_label = x_label};
    return chart;
}
