#include "scenes/level/parts.h"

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

/* The player's item, which is in the level's space for one step. */
typedef struct Mover {
    carom_space *space;
    carom_id id;
    carom_filter solid;
    carom_walking walking;
} Mover;

static carom_vector place_of(const Mover *mover) {
    carom_item item;
    carom_space_get(mover->space, mover->id, &item);
    return item.position;
}

static carom_travel walk(const Mover *mover, carom_vector move) {
    carom_travel travel = {0};
    carom_space_advance(mover->space, STEP_SECONDS, &mover->walking);
    carom_space_walk(mover->space, mover->id, move, &mover->walking, &travel);
    return travel;
}

static void push_out_of(const Mover *mover, carom_id tile, carom_vector move, carom_travel *travel) {
    carom_item item;
    carom_space_get(mover->space, tile, &item);
    Parts own = parts_in(mover->space, mover->id);
    Parts parts = parts_in(mover->space, tile);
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
    carom_space_place(mover->space, mover->id, carom_add(place_of(mover), pushed), 0);
    free(own.shapes);
    free(parts.shapes);
}

/* The usual first attempt: move, and then push out of each tile in turn. */
static carom_travel move_and_push_out(const Mover *mover, carom_vector move) {
    carom_travel travel = {0};
    carom_id tiles[MOST_PUSHERS];
    carom_space_place(mover->space, mover->id, carom_add(place_of(mover), move), 0);
    Parts own = parts_in(mover->space, mover->id);
    size_t count =
        carom_space_find(mover->space, own.shapes, own.count, false, mover->solid, tiles, MOST_PUSHERS);
    free(own.shapes);
    for (size_t i = 0; i < count; i++)
        push_out_of(mover, tiles[i], move, &travel);
    return travel;
}

static void note_fault(Player *player, FaultKind kind, carom_vector at, uint64_t step) {
    bool repeat = player->faults[0].until > step && player->faults[0].kind == kind &&
                  carom_length(carom_subtract(player->faults[0].at, at)) < 2;
    if (!repeat) {
        memmove(player->faults + 1, player->faults, (FAULTS_SHOWN - 1) * sizeof *player->faults);
        player->counts[kind] += player->counts[kind] < 1000000000;
    }
    player->faults[0].kind = kind;
    player->faults[0].at = at;
    player->faults[0].until = step + FAULT_STEPS;
}

/* A snag is a push back where the way was clear. A fall is ending up below a floor that the move crossed. */
static void find_faults(Player *player, const Mover *mover, const Parts *before, carom_vector move,
                        const carom_travel *travel, uint64_t step) {
    carom_space_hit hit;
    carom_vector moved = place_of(mover);
    bool clear = !carom_space_sweep(mover->space, before->shapes, before->count, carom_xy(move.x, 0),
                                    mover->solid, &hit);
    for (int i = 0; i < travel->hit_count; i++)
        if (clear && travel->hits[i].normal.x * copysign(1, move.x) > 0.99 &&
            fabs(moved.x) < 0.99 * fabs(move.x))
            note_fault(player, FAULT_SNAG, travel->hits[i].point, step);
    if (!travel->grounded && moved.y >= move.y && move.y > 0 &&
        carom_space_sweep(mover->space, before->shapes, before->count, moved, mover->solid, &hit) &&
        hit.normal.y > 0.9 && (1 - hit.time) * moved.y > fabs(moved.x))
        note_fault(player, FAULT_FALL, hit.point, step);
}

/* Applies the keys and gravity, and returns the step's move. */
static carom_vector plan_move(Player *player, double height) {
    carom_vector *velocity = &player->velocity;
    double change = RUN_SPEED * height / 4;
    velocity->x += clamp((double)player->running * RUN_SPEED * height - velocity->x, -change, change);
    velocity->y = player->steps_airborne == 0 ? GROUND_SPEED * height : velocity->y;
    velocity->y = fmin(velocity->y + GRAVITY * height * STEP_SECONDS, FALL_SPEED * height);
    if (player->steps_to_jump > 0 && player->steps_airborne < GRACE_STEPS) {
        velocity->y = -JUMP_SPEED * height;
        player->steps_airborne = GRACE_STEPS;
        player->steps_to_jump = 0;
    }
    player->faces_left = player->running ? player->running < 0 : player->faces_left;
    player->running = 0;
    player->steps_to_jump -= player->steps_to_jump > 0;
    player->steps_to_drop -= player->steps_to_drop > 0;
    return carom_scale(*velocity, STEP_SECONDS);
}

static void take_travel(Player *player, const carom_travel *travel) {
    for (int i = 0; i < travel->hit_count; i++) {
        carom_vector normal = travel->hits[i].normal;
        if (normal.y < -0.7 && player->velocity.y < 0)
            player->velocity.y = 0;
        if (fabs(normal.x) > 0.99 && normal.x * player->velocity.x > 0)
            player->velocity.x = 0;
    }
    player->steps_airborne = travel->grounded && player->velocity.y >= 0
                                 ? 0
                                 : player->steps_airborne + (player->steps_airborne < GRACE_STEPS);
    player->steps_crushed = travel->stuck ? CRUSHED_STEPS : 0;
}

static void start_again(Player *player, Body *body) {
    body_move(body, carom_scale(player->from_start, -1));
    player->from_start = player->last_move = player->velocity = carom_xy(0, 0);
    player->running = 0;
}

carom_status player_step(Player *player, Body *body, const Scene *scene) {
    player->last_move = carom_xy(0, 0);
    if (player->steps_crushed > 0) {
        if (--player->steps_crushed == 0)
            start_again(player, body);
        return CAROM_OK;
    }
    carom_box bounds = body_bounds(body);
    double height = clamp(bounds.max.y - bounds.min.y, scene->height / 100, scene->height);
    carom_item item = carom_item_defaults();
    item.pushable = true;
    item.mask = player->steps_to_drop > 0 ? LAYER_FIXED : LAYER_FIXED | LAYER_ONE_WAY;
    item.layers = LAYER_LOOSE;
    Mover mover = {.solid = {item.mask, 0}, .walking = {50, STEP_HEIGHT * height, STEP_HEIGHT * height}};
    bool walks = player->method == METHOD_WALK;
    carom_status status = bodies_space(bodies_of(scene), scene->step + !walks, &mover.space);
    status = status == CAROM_OK ? body_add(body, mover.space, &item, &mover.id) : status;
    if (status != CAROM_OK)
        return status;

    Parts before = parts_in(mover.space, mover.id);
    carom_vector move = plan_move(player, height);
    carom_travel travel = walks ? walk(&mover, move) : move_and_push_out(&mover, move);
    if (!walks)
        find_faults(player, &mover, &before, move, &travel, scene->step);
    free(before.shapes);
    take_travel(player, &travel);
    player->last_move = place_of(&mover);
    player->from_start = carom_add(player->from_start, player->last_move);
    body_move(body, player->last_move);
    if (bounds.min.y > scene->height + 4 * height || !(carom_length(player->from_start) < LARGEST / 2))
        start_again(player, body);
    return carom_space_remove(mover.space, mover.id);
}

void draw_player(DrawList *drawing, const Player *player, const Body *body, uint64_t step) {
    carom_vector offset = player_lag(player, drawing);
    carom_box box = body_bounds(body);
    carom_vector size = carom_subtract(box.max, box.min);
    carom_vector middle = carom_add(box_center(box), offset);
    Color color = player->steps_crushed ? COLOR_RED : body->color ? body->color : PAINT_PINK;
    draw_body_at(drawing, body, offset, (Style){color, COLOR_TEXT, 1});
    for (int eye = 0; eye < 2; eye++) {
        carom_vector at = {(player->faces_left ? -1 : 1) * (0.3 * eye - 0.04) * size.x, -0.16 * size.y};
        draw_circle(drawing, (carom_circle){carom_add(middle, at), 0.1 * fmin(size.x, size.y)},
                    solid(COLOR_FIELD));
    }
    if (player->steps_crushed)
        draw_label(drawing, carom_xy(middle.x, middle.y - size.y), SIDE_ABOVE, COLOR_RED, _("Crushed"));
    for (int i = 0; i < FAULTS_SHOWN && player->faults[i].until > step; i++) {
        draw_circle(drawing, (carom_circle){player->faults[i].at, 7 * drawing->pixel}, tinted(COLOR_RED));
        if (i == 0)
            draw_label(drawing, carom_add(player->faults[i].at, carom_xy(0, -1.2 * size.y)), SIDE_ABOVE,
                       COLOR_RED,
                       player->faults[i].kind == FAULT_SNAG ? _("Snagged on a seam") : _("Fell through"));
    }
}
