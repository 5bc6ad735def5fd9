#include "contents/shove.h"

#include <stdlib.h>

enum { BORDERS = 4, MOST_STRIDES = 400, MOST_SHOVES = 4000, MOST_TURN_STEPS = 180 };

typedef struct Scenery {
    carom_box field;
    Figure *figures;
    size_t count, fixed_count;
    carom_shape shapes[MAX_FIGURES + BORDERS]; /* each figure's, and then the borders */
    carom_shape fixed[MAX_FIGURES + BORDERS];
    bool shoved[MAX_FIGURES];
    int shoves;
} Scenery;

/* The borders are blocks so thick that the shortest way out of one is always into the field. */
static Scenery *gather_scenery(Scene *scene) {
    Scenery *scenery = malloc(sizeof *scenery);
    if (!scenery) {
        scene_check(scene, CAROM_ERROR_MEMORY);
        return NULL;
    }
    scenery->field = scene_field(scene);
    scenery->figures = figures_of(scene)->items;
    scenery->count = figures_of(scene)->count;
    scenery->fixed_count = 0;
    scenery->shoves = 0;
    double w = scene->width;
    double h = scene->height;
    double t = 2 * (w + h);
    const carom_box borders[BORDERS] = {
        {{-t, -t}, {0, h + t}}, {{w, -t}, {w + t, h + t}}, {{-t, -t}, {w + t, 0}}, {{-t, h}, {w + t, h + t}}};
    for (size_t i = 0; i < scenery->count + BORDERS; i++) {
        if (i < scenery->count)
            figure_shape(&scenery->figures[i], &scenery->shapes[i]);
        else
            carom_shape_rect(&scenery->shapes[i], borders[i - scenery->count], 0);
        if (i >= scenery->count || scenery->figures[i].fixed)
            scenery->fixed[scenery->fixed_count++] = scenery->shapes[i];
    }
    return scenery;
}

/* A figure that starts overlapped is freed first, and in a full field the only way out may be over a
 * border. It then stays where it is. */
static carom_vector slide(Scenery *scenery, size_t index, carom_vector move) {
    carom_shape before = scenery->shapes[index];
    carom_slide result;
    carom_move_and_slide(&scenery->shapes[index], move, scenery->shapes, scenery->count + BORDERS, &result);
    if (carom_boxes_relation(scenery->shapes[index].bounds, scenery->field) == CAROM_APART) {
        scenery->shapes[index] = before;
        return carom_xy(0, 0);
    }
    figure_move(&scenery->figures[index], result.moved);
    return result.moved;
}

/* What lies ahead is shoved first, along the normal where it would be hit; then the figure slides into
 * whatever room that made. Nothing ever overlaps, so a jam simply stops it. */
static carom_vector shove(Scenery *scenery, size_t index, carom_vector move) { /* NOLINT(misc-no-recursion) */
    scenery->shoved[index] = true;
    scenery->shoves++;
    carom_shape alone = scenery->shapes[index];
    carom_slide unhindered;
    carom_move_and_slide(&alone, move, scenery->fixed, scenery->fixed_count, &unhindered);
    for (size_t i = 0; i < scenery->count; i++) {
        carom_hit hit;
        if (!scenery->shoved[i] && !scenery->figures[i].fixed &&
            carom_shapes_sweep(&scenery->shapes[index], &scenery->shapes[i], unhindered.moved, &hit))
            shove(scenery, i,
                  carom_scale(hit.normal, (1 - hit.time) * carom_dot(unhindered.moved, hit.normal)));
    }
    return slide(scenery, index, move);
}

/* In short strides, so that what is shoved keeps up and can slip aside. */
static carom_vector push(Scenery *scenery, size_t index, carom_vector move, double stride) {
    carom_vector left = move;
    stride = fmax(stride, 2 * carom_length(move) / MOST_STRIDES);
    for (int i = 0; i < MOST_STRIDES && scenery->shoves < MOST_SHOVES; i++) {
        double length = carom_length(left);
        for (size_t k = 0; k < scenery->count; k++)
            scenery->shoved[k] = false;
        carom_vector moved = shove(scenery, index, carom_scale(left, length > stride ? stride / length : 1));
        left = carom_subtract(left, moved);
        if (carom_length(moved) < stride / 1000)
            break;
    }
    return carom_subtract(move, left);
}

double drag_figure(Scene *scene, size_t index, carom_vector move, DragMode mode) {
    Figure *figure = &figures_of(scene)->items[index];
    if (mode == MODE_DETECT) { /* its centre stays in the field, so that it cannot be lost */
        carom_vector center = carom_add(figure_center(figure), move);
        move = carom_add(move, carom_box_push_inside((carom_box){center, center}, scene_field(scene)));
        figure_move(figure, move);
        return carom_length(move);
    }
    Scenery *scenery = gather_scenery(scene);
    if (!scenery)
        return 0;
    move = mode == MODE_BLOCK ? slide(scenery, index, move) : push(scenery, index, move, scene->width / 200);
    free(scenery);
    return carom_length(move);
}

static bool fits_turned(const Scenery *scenery, size_t index, double degrees) {
    Figure figure = scenery->figures[index];
    carom_shape shape;
    figure_turn(&figure, degrees);
    figure_shape(&figure, &shape);
    for (size_t i = 0; i < scenery->count + BORDERS; i++)
        if (i != index && carom_shapes_overlap(&shape, &scenery->shapes[i]))
            return false;
    return true;
}

bool find_room_for(Scene *scene, size_t index) {
    Scenery *scenery = gather_scenery(scene);
    if (!scenery)
        return false;
    slide(scenery, index, carom_xy(0, 0));
    bool found = fits_turned(scenery, index, 0);
    free(scenery);
    return found;
}

/* Shoves aside the loose figures that a small turn would run into. */
static void make_way(Scenery *scenery, size_t index, double degrees) {
    Figure figure = scenery->figures[index];
    carom_shape shape;
    figure_turn(&figure, degrees);
    figure_shape(&figure, &shape);
    for (size_t k = 0; k < scenery->count; k++)
        scenery->shoved[k] = k == index;
    for (size_t i = 0; i < scenery->count && scenery->shoves < MOST_SHOVES; i++) {
        carom_contact contact;
        if (i != index && !scenery->figures[i].fixed &&
            carom_shapes_contact(&shape, &scenery->shapes[i], &contact))
            shove(scenery, i, carom_scale(contact.normal, 1.5 * contact.depth));
    }
}

/* A shape cast is straight, so a turn goes in steps that move no corner more than half a unit, and the step
 * that does not fit is halved until the figure just touches. */
void turn_figure(Scene *scene, size_t index, double degrees, DragMode mode) {
    Figure *figure = &figures_of(scene)->items[index];
    Scenery *scenery = mode == MODE_DETECT ? NULL : gather_scenery(scene);
    if (mode == MODE_DETECT)
        figure_turn(figure, degrees);
    if (!scenery)
        return;
    slide(scenery, index, carom_xy(0, 0));
    int steps = (int)within(ceil(fabs(degrees) / 57 * figure_circle(figure).radius * 2), 1, MOST_TURN_STEPS);
    double each = degrees / steps;
    for (int halvings = 0; steps > 0 && halvings < 20;) {
        if (mode == MODE_PUSH && halvings == 0)
            make_way(scenery, index, each);
        bool fits = fits_turned(scenery, index, each);
        if (fits) {
            figure_turn(figure, each);
            figure_shape(figure, &scenery->shapes[index]);
        }
        if (fits && halvings == 0) {
            steps--;
        } else {
            each /= 2;
            halvings++;
        }
    }
    free(scenery);
}
