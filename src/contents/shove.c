#include "contents/shove.h"

#include <stdlib.h>

enum { BORDERS = 4, MOST_STRIDES = 400, MOST_SHOVES = 4000, MOST_TURN_STEPS = 180 };

typedef struct Table {
    carom_box field;
    Figure *figures;
    size_t count, fixed_count;
    carom_shape shapes[MAX_FIGURES + BORDERS]; /* each figure's, and then the borders */
    carom_shape fixed[MAX_FIGURES + BORDERS];
    bool shoved[MAX_FIGURES];
    int shoves;
} Table;

/* The borders are blocks so thick that the shortest way out of one is always into the field. */
static Table *lay_table(Scene *scene) {
    Table *table = malloc(sizeof *table);
    if (!table) {
        scene_check(scene, CAROM_ERROR_MEMORY);
        return NULL;
    }
    table->field = scene_field(scene);
    table->figures = scene->figures;
    table->count = scene->figure_count;
    table->fixed_count = 0;
    table->shoves = 0;
    double w = scene->width;
    double h = scene->height;
    double t = 2 * (w + h);
    const carom_box borders[BORDERS] = {
        {{-t, -t}, {0, h + t}}, {{w, -t}, {w + t, h + t}}, {{-t, -t}, {w + t, 0}}, {{-t, h}, {w + t, h + t}}};
    for (size_t i = 0; i < table->count + BORDERS; i++) {
        if (i < table->count)
            figure_shape(&table->figures[i], &table->shapes[i]);
        else
            carom_shape_rect(&table->shapes[i], borders[i - table->count], 0);
        if (i >= table->count || table->figures[i].fixed)
            table->fixed[table->fixed_count++] = table->shapes[i];
    }
    return table;
}

/* A figure that starts overlapped is freed first, and on a full table the only way out may be over a
 * border. It then stays where it is. */
static carom_vector slide(Table *table, size_t index, carom_vector move) {
    carom_shape before = table->shapes[index];
    carom_slide result;
    carom_move_and_slide(&table->shapes[index], move, table->shapes, table->count + BORDERS, &result);
    if (carom_boxes_relation(table->shapes[index].bounds, table->field) == CAROM_APART) {
        table->shapes[index] = before;
        return carom_xy(0, 0);
    }
    figure_move(&table->figures[index], result.moved);
    return result.moved;
}

/* What lies ahead is shoved first, along the normal where it would be hit; then the figure slides into
 * whatever room that made. Nothing ever overlaps, so a jam simply stops it. */
static carom_vector shove(Table *table, size_t index, carom_vector move) { /* NOLINT(misc-no-recursion) */
    table->shoved[index] = true;
    table->shoves++;
    carom_shape alone = table->shapes[index];
    carom_slide unhindered;
    carom_move_and_slide(&alone, move, table->fixed, table->fixed_count, &unhindered);
    for (size_t i = 0; i < table->count; i++) {
        carom_hit hit;
        if (!table->shoved[i] && !table->figures[i].fixed &&
            carom_shapes_sweep(&table->shapes[index], &table->shapes[i], unhindered.moved, &hit))
            shove(table, i,
                  carom_scale(hit.normal, (1 - hit.time) * carom_dot(unhindered.moved, hit.normal)));
    }
    return slide(table, index, move);
}

/* In short strides, so that what is shoved keeps up and can slip aside. */
static carom_vector push(Table *table, size_t index, carom_vector move, double stride) {
    carom_vector left = move;
    stride = fmax(stride, 2 * carom_length(move) / MOST_STRIDES);
    for (int i = 0; i < MOST_STRIDES && table->shoves < MOST_SHOVES; i++) {
        double length = carom_length(left);
        for (size_t k = 0; k < table->count; k++)
            table->shoved[k] = false;
        carom_vector moved = shove(table, index, carom_scale(left, length > stride ? stride / length : 1));
        left = carom_subtract(left, moved);
        if (carom_length(moved) < stride / 1000)
            break;
    }
    return carom_subtract(move, left);
}

double table_move(Scene *scene, size_t index, carom_vector move, TableMode mode) {
    Figure *figure = &scene->figures[index];
    if (mode == MODE_DETECT) { /* its centre stays in the field, so that it cannot be lost */
        carom_vector center = carom_add(figure_center(figure), move);
        move = carom_add(move, carom_box_push_inside((carom_box){center, center}, scene_field(scene)));
        figure_move(figure, move);
        return carom_length(move);
    }
    Table *table = lay_table(scene);
    if (!table)
        return 0;
    move = mode == MODE_BLOCK ? slide(table, index, move) : push(table, index, move, scene->width / 200);
    free(table);
    return carom_length(move);
}

static bool fits_turned(const Table *table, size_t index, double degrees) {
    Figure figure = table->figures[index];
    carom_shape shape;
    figure_turn(&figure, degrees);
    figure_shape(&figure, &shape);
    for (size_t i = 0; i < table->count + BORDERS; i++)
        if (i != index && carom_shapes_overlap(&shape, &table->shapes[i]))
            return false;
    return true;
}

bool table_find_room(Scene *scene, size_t index) {
    Table *table = lay_table(scene);
    if (!table)
        return false;
    slide(table, index, carom_xy(0, 0));
    bool found = fits_turned(table, index, 0);
    free(table);
    return found;
}

/* Shoves aside the loose figures that a small turn would run into. */
static void make_way(Table *table, size_t index, double degrees) {
    Figure figure = table->figures[index];
    carom_shape shape;
    figure_turn(&figure, degrees);
    figure_shape(&figure, &shape);
    for (size_t k = 0; k < table->count; k++)
        table->shoved[k] = k == index;
    for (size_t i = 0; i < table->count && table->shoves < MOST_SHOVES; i++) {
        carom_contact contact;
        if (i != index && !table->figures[i].fixed &&
            carom_shapes_contact(&shape, &table->shapes[i], &contact))
            shove(table, i, carom_scale(contact.normal, 1.5 * contact.depth));
    }
}

/* A sweep is straight, so a turn goes in steps that move no corner more than half a unit, and the step that
 * does not fit is halved until the figure just touches. */
void table_turn(Scene *scene, size_t index, double degrees, TableMode mode) {
    Figure *figure = &scene->figures[index];
    Table *table = mode == MODE_DETECT ? NULL : lay_table(scene);
    if (mode == MODE_DETECT)
        figure_turn(figure, degrees);
    if (!table)
        return;
    slide(table, index, carom_xy(0, 0));
    int steps = (int)within(ceil(fabs(degrees) / 57 * figure_circle(figure).radius * 2), 1, MOST_TURN_STEPS);
    double each = degrees / steps;
    for (int halvings = 0; steps > 0 && halvings < 20;) {
        if (mode == MODE_PUSH && halvings == 0)
            make_way(table, index, each);
        bool fits = fits_turned(table, index, each);
        if (fits) {
            figure_turn(figure, each);
            figure_shape(figure, &table->shapes[index]);
        }
        if (fits && halvings == 0) {
            steps--;
        } else {
            each /= 2;
            halvings++;
        }
    }
    free(table);
}
