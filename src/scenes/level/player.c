#include "scenes/level/player.h"

#include <stdlib.h>
#include <string.h>

/* In heights of the player, and seconds. */
#define RUN_SPEED 9.0
#define JUMP_SPEED 25.0
#define FALL_SPEED 66.0
#define GROUND_SPEED 2.0 /* downward, so that it keeps to the ground */
#define GRAVITY 80.0
#define STEP_HEIGHT 0.6

enum { FAULT_STEPS = 150, MOST_PUSHERS = 64 };

/* The runner's item, which is in the level's space for one step. */
typedef struct Body {
    carom_space *space;
    carom_id id;
    carom_filter solid;
    carom_walking walking;
} Body;

static carom_vector place_of(const Body *body) {
    carom_item item;
    carom_space_get(body->space, body->id, &item);
    return item.position;
}

static carom_travel walk(const Body *body, carom_vector move) {
    carom_travel travel = {0};
    carom_space_advance(body->space, STEP_SECONDS, &body->walking);
    carom_space_walk(body->space, body->id, move, &body->walking, &travel);
    return travel;
}

static void push_out_of(const Body *body, carom_id tile, carom_vector move, carom_travel *travel) {
    carom_item item;
    carom_space_get(body->space, tile, &item);
    Parts own = parts_in(body->space, body->id);
    Parts parts = parts_in(body->space, tile);
    carom_vector pushed = {0, 0};
    for (size_t i = 0; i < own.count * parts.count; i++) {
        carom_shape shape = own.shapes[i % own.count];
        carom_contact contact;
        carom_shape_move(&shape, pushed);
        if (!carom_shapes_contact(&shape, &parts.shapes[i / own.count], &contact) ||
            (item.one_way && (move.y < 0 || contact.normal.y <= 0)))
            continue;
        pushed = carom_add_scaled(pushed, contact.normal, -contact.depth);
        travel->grounded = travel->grounded || (contact.normal.y > 0.6 && move.y >= 0);
        if (travel->hit_count < CAROM_MAX_SLIDE_HITS)
            travel->hits[travel->hit_count++] = (carom_space_hit){0, contact.normal, contact.point, tile};
    }
    carom_space_place(body->space, body->id, carom_add(place_of(body), pushed), 0);
    free(own.shapes);
    free(parts.shapes);
}

/* The usual first attempt: move, and then push out of each tile in turn. */
static carom_travel move_and_push_out(const Body *body, carom_vector move) {
    carom_travel travel = {0};
    carom_id tiles[MOST_PUSHERS];
    carom_space_place(body->space, body->id, carom_add(place_of(body), move), 0);
    Parts own = parts_in(body->space, body->id);
    size_t count =
        carom_space_find(body->space, own.shapes, own.count, false, body->solid, tiles, MOST_PUSHERS);
    free(own.shapes);
    for (size_t i = 0; i < count; i++)
        push_out_of(body, tiles[i], move, &travel);
    return travel;
}

static void note_fault(Runner *runner, FaultKind kind, carom_vector at, uint64_t step) {
    bool repeat = runner->faults[0].until > step && runner->faults[0].kind == kind &&
                  carom_length(carom_subtract(runner->faults[0].at, at)) < 2;
    if (!repeat) {
        memmove(runner->faults + 1, runner->faults, (FAULTS_SHOWN - 1) * sizeof *runner->faults);
        runner->counts[kind] += runner->counts[kind] < 1000000000;
    }
    runner->faults[0].kind = kind;
    runner->faults[0].at = at;
    runner->faults[0].until = step + FAULT_STEPS;
}

/* A snag is a push back where the way was clear. A fall is ending up below a floor that the move crossed. */
static void find_faults(Runner *runner, const Body *body, const Parts *before, carom_vector move,
                        const carom_travel *travel, uint64_t step) {
    carom_space_hit hit;
    carom_vector moved = place_of(body);
    bool clear = !carom_space_sweep(body->space, before->shapes, before->count, carom_xy(move.x, 0),
                                    body->solid, &hit);
    for (int i = 0; i < travel->hit_count; i++)
        if (clear && travel->hits[i].normal.x * copysign(1, move.x) > 0.99 &&
            fabs(moved.x) < 0.99 * fabs(move.x))
            note_fault(runner, FAULT_SNAG, travel->hits[i].point, step);
    if (!travel->grounded && moved.y >= move.y && move.y > 0 &&
        carom_space_sweep(body->space, before->shapes, before->count, moved, body->solid, &hit) &&
        hit.normal.y > 0.9 && (1 - hit.time) * moved.y > fabs(moved.x))
        note_fault(runner, FAULT_FALL, hit.point, step);
}

/* Applies the keys and gravity, and returns the step's move. */
static carom_vector plan_move(Runner *runner, double height) {
    carom_vector *velocity = &runner->velocity;
    double change = RUN_SPEED * height / 4;
    velocity->x += within((double)runner->running * RUN_SPEED * height - velocity->x, -change, change);
    velocity->y = runner->steps_airborne == 0 ? GROUND_SPEED * height : velocity->y;
    velocity->y = fmin(velocity->y + GRAVITY * height * STEP_SECONDS, FALL_SPEED * height);
    if (runner->steps_to_jump > 0 && runner->steps_airborne < GRACE_STEPS) {
        velocity->y = -JUMP_SPEED * height;
        runner->steps_airborne = GRACE_STEPS;
        runner->steps_to_jump = 0;
    }
    runner->faces_left = runner->running ? runner->running < 0 : runner->faces_left;
    runner->running = 0;
    runner->steps_to_jump -= runner->steps_to_jump > 0;
    runner->steps_to_drop -= runner->steps_to_drop > 0;
    return carom_scale(*velocity, STEP_SECONDS);
}

static void take_travel(Runner *runner, const carom_travel *travel) {
    for (int i = 0; i < travel->hit_count; i++) {
        carom_vector normal = travel->hits[i].normal;
        if (normal.y < -0.7 && runner->velocity.y < 0)
            runner->velocity.y = 0;
        if (fabs(normal.x) > 0.99 && normal.x * runner->velocity.x > 0)
            runner->velocity.x = 0;
    }
    runner->steps_airborne = travel->grounded && runner->velocity.y >= 0
                                 ? 0
                                 : runner->steps_airborne + (runner->steps_airborne < GRACE_STEPS);
    runner->steps_crushed = travel->stuck ? CRUSHED_STEPS : 0;
}

static void start_again(Runner *runner, Figure *figure) {
    figure_move(figure, carom_scale(runner->from_start, -1));
    runner->from_start = runner->last_move = runner->velocity = carom_xy(0, 0);
    runner->running = 0;
}

carom_status runner_step(Runner *runner, Figure *figure, const Scene *scene) {
    runner->last_move = carom_xy(0, 0);
    if (runner->steps_crushed > 0) {
        if (--runner->steps_crushed == 0)
            start_again(runner, figure);
        return CAROM_OK;
    }
    carom_box bounds = figure_bounds(figure);
    double height = within(bounds.max.y - bounds.min.y, scene->height / 100, scene->height);
    carom_item item = carom_item_defaults();
    item.pushable = true;
    item.mask = runner->steps_to_drop > 0 ? LAYER_FIXED : LAYER_FIXED | LAYER_ONE_WAY;
    item.layers = LAYER_LOOSE;
    Body body = {.solid = {item.mask, 0}, .walking = {50, STEP_HEIGHT * height, STEP_HEIGHT * height}};
    bool walks = runner->method == METHOD_WALK;
    carom_status status = figures_space(figures_of(scene), scene->step + !walks, &body.space);
    status = status == CAROM_OK ? figure_add(figure, body.space, &item, &body.id) : status;
    if (status != CAROM_OK)
        return status;

    Parts before = parts_in(body.space, body.id);
    carom_vector move = plan_move(runner, height);
    carom_travel travel = walks ? walk(&body, move) : move_and_push_out(&body, move);
    if (!walks)
        find_faults(runner, &body, &before, move, &travel, scene->step);
    free(before.shapes);
    take_travel(runner, &travel);
    runner->last_move = place_of(&body);
    runner->from_start = carom_add(runner->from_start, runner->last_move);
    figure_move(figure, runner->last_move);
    if (bounds.min.y > scene->height + 4 * height || !(carom_length(runner->from_start) < LARGEST / 2))
        start_again(runner, figure);
    return carom_space_remove(body.space, body.id);
}

void draw_runner(Picture *picture, const Runner *runner, const Figure *figure, uint64_t step) {
    carom_vector offset = runner_lag(runner, picture);
    carom_box box = figure_bounds(figure);
    carom_vector size = carom_subtract(box.max, box.min);
    carom_vector middle = carom_add(box_center(box), offset);
    Color color = runner->steps_crushed ? COLOR_RED : figure->color ? figure->color : COLOR_PINK;
    draw_figure_at(picture, figure, offset, (Style){color, COLOR_TEXT, 1});
    for (int eye = 0; eye < 2; eye++) {
        carom_vector at = {(runner->faces_left ? -1 : 1) * (0.3 * eye - 0.04) * size.x, -0.16 * size.y};
        draw_circle(picture, (carom_circle){carom_add(middle, at), 0.1 * fmin(size.x, size.y)},
                    solid(COLOR_FIELD));
    }
    if (runner->steps_crushed)
        draw_label(picture, carom_xy(middle.x, middle.y - size.y), SIDE_ABOVE, COLOR_RED, text(T_CRUSHED));
    for (int i = 0; i < FAULTS_SHOWN && runner->faults[i].until > step; i++) {
        draw_circle(picture, (carom_circle){runner->faults[i].at, 7 * picture->pixel}, tinted(COLOR_RED));
        if (i == 0)
            draw_label(picture, carom_add(runner->faults[i].at, carom_xy(0, -1.2 * size.y)), SIDE_ABOVE,
                       COLOR_RED, text(runner->faults[i].kind == FAULT_SNAG ? T_SNAGGED : T_FELL_THROUGH));
    }
}
