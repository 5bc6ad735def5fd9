#include "scenes/parts/bouncing.h"

/* A press shorter than this, with no drag, is a click: it inspects the ball and must not disturb it. */
enum { CLICK_STEPS = 15 };

static const Simulation *simulation_under(const Scene *scene, PointerEvent event) {
    return &balls_of(scene)->simulations[event.pane < balls_of(scene)->simulation_count ? event.pane : 0];
}

int ball_under(const Scene *scene, PointerEvent event) {
    return ball_at_point(simulation_under(scene, event), event.at, scene->width / 100);
}

static carom_vector goal_for(const Scene *scene, carom_ball ball, carom_vector pointer) {
    carom_vector goal = carom_subtract(pointer, scene->drag.offset);
    return carom_add(goal, carom_box_push_inside(carom_circle_bounds((carom_circle){goal, ball.radius}),
                                                 scene_field(scene)));
}

void grab_point(Scene *scene, PointerEvent event) {
    Drag *drag = &scene->drag;
    if (event.kind == POINTER_DOWN && (drag->item = ball_under(scene, event)) >= 0) {
        const carom_world *world = simulation_under(scene, event)->world;
        drag->offset = carom_subtract(event.at, carom_world_balls(world)[drag->item].position);
    }
    if (event.kind != POINTER_MOVE || drag->item < 0 || drag->item >= (int)ball_count(scene))
        return;
    if (drag->steps < CLICK_STEPS) /* a quick drag gets there sooner */
        drag->steps += (int)fmin(carom_length(carom_subtract(event.at, drag->pointer)) / scene->width * 3000,
                                 CLICK_STEPS);
    if (event.paused && drag->steps >= CLICK_STEPS) {
        carom_ball ball = scene_balls(scene)[drag->item];
        ball.position = goal_for(scene, ball, event.at);
        balls_set(scene, (size_t)drag->item, ball);
    }
}

static void pull_ball(Scene *scene) {
    if (scene->drag.item < 0 || scene->drag.steps < CLICK_STEPS)
        return;
    for (int i = 0; i < balls_of(scene)->simulation_count; i++) {
        carom_ball ball = carom_world_balls(balls_of(scene)->simulations[i].world)[scene->drag.item];
        carom_vector way = carom_subtract(goal_for(scene, ball, scene->drag.pointer), ball.position);
        ball.velocity = carom_scale(way, 0.35 / STEP_SECONDS);
        carom_world_set_ball(balls_of(scene)->simulations[i].world, (size_t)scene->drag.item, ball);
    }
}

static Body *held_obstacle(const Scene *scene) {
    int index = scene->drag.item - (int)ball_count(scene);
    return index >= 0 && obstacles_of(scene) && index < (int)obstacles_of(scene)->count
               ? &obstacles_of(scene)->items[index]
               : NULL;
}

static carom_vector way_to_pointer(const Scene *scene, const Body *body, carom_vector pointer) {
    return carom_subtract(carom_subtract(clamp_to_field(scene, pointer), scene->drag.offset),
                          body_center(body));
}

bool grab_obstacle(Scene *scene, PointerEvent event) {
    Bodies *obstacles = obstacles_of(scene);
    int index = obstacles && event.kind == POINTER_DOWN && scene->drag.item < 0
                    ? body_at_point(obstacles, scene->step, event.at, UINT32_MAX, scene->width / 100)
                    : -1;
    if (index >= 0)
        scene->drag = (Drag){.item = (int)ball_count(scene) + index,
                             .offset = carom_subtract(event.at, body_center(&obstacles->items[index]))};
    Body *body = held_obstacle(scene);
    if (body && event.kind == POINTER_MOVE && event.paused) {
        body_move(body, way_to_pointer(scene, body, event.at));
        bodies_refresh(obstacles, (size_t)(body - obstacles->items));
    }
    return body != NULL;
}

bool step_with_drag(Scene *scene) {
    Body *body = held_obstacle(scene);
    if (!body) {
        if (scene->drag.item < (int)ball_count(scene))
            pull_ball(scene);
        return balls_step(scene, STEP_SECONDS);
    }
    Bodies *obstacles = obstacles_of(scene);
    size_t index = (size_t)(body - obstacles->items);
    carom_vector move = carom_scale(way_to_pointer(scene, body, scene->drag.pointer), 0.35);
    body->drag_velocity = carom_scale(move, 1 / STEP_SECONDS);
    bodies_refresh(obstacles, index);
    bool stepped = balls_step(scene, STEP_SECONDS);
    body->drag_velocity = carom_xy(0, 0);
    body_move(body, move);
    bodies_refresh(obstacles, index);
    return stepped;
}
