/* Every change of a ball's place that is not a flight. None takes it through an obstacle. */
#include "../walls.h"

/* The ball is shrunk by the depth that it may sink, so that what it rests on does not block the cast. */
static bool cast_ball(const carom_level *level, const carom_world *world, const carom_ball *ball,
                      carom_vector move, carom_space_hit *hit) {
    double radius = effective_radius(world, ball);
    carom_shape core = disc_shape(ball->position, radius - wall_sink(world, ball));
    carom_mover mover = ball_mover(&core, radius);
    carom_level_hit first;
    bool met = carom_cast(level, &mover, move, 1, &first);
    *hit = first.hit;
    return met;
}

static carom_vector slide_through(const carom_obstacle_level *level, carom_ball ball, carom_vector to) {
    for (int leg = 0; leg < 2; leg++) {
        carom_vector move = carom_subtract(to, ball.position);
        carom_space_hit hit;
        if (!cast_ball(&level->level, level->world, &ball, move, &hit))
            return to;
        ball.position = carom_add_scaled(ball.position, move, hit.time);
        to = carom_add_scaled(to, hit.normal, -(1 - hit.time) * carom_dot(move, hit.normal));
        to = inside_field(level->world, to, ball.radius);
    }
    return ball.position;
}

carom_vector carom_slide_ball(const carom_world *world, const carom_ball *ball, carom_vector to) {
    double reach = effective_radius(world, ball) + vector_magnitude(carom_subtract(to, ball->position));
    if (!may_be_near_obstacle(world, ball->position, reach))
        return to;
    carom_obstacle_level level = carom_obstacles_at(world, world->obstacles.moment, ball);
    return slide_through(&level, *ball, to);
}

typedef struct ball_push {
    const carom_world *world;
    const carom_ball *ball;
    double since;
    carom_vector way;    /* the longest push, */
    int32_t wall;        /* what makes it, */
    carom_vector normal; /* and the normal toward that */
} ball_push;

/* Works in the moving part's frame: the part stays at its final pose, and the ball is cast from where it
 * would be if the part had carried it, back to where it really is. What is left of that cast is the push. */
static void push_by_part(void *context, carom_entry entry) {
    ball_push *p = context;
    const carom_obstacles *o = &p->world->obstacles;
    if (!carom_meet_obstacle(p->world, p->ball, wall_of_part(entry.part), p->since, 0).solid)
        return;
    const stored_item *item = &o->space->items.items[entry.item];
    carom_pose then = pose_after(item, p->since);
    carom_pose now = pose_after(item, o->moment);
    carom_ball carried = *p->ball;
    carried.position = posed(now, turned(carom_subtract(carried.position, then.position),
                                         carom_xy(then.direction.x, -then.direction.y)));
    carom_shape shape;
    carom_pose_part(o->space, &o->space->parts.items[entry.part], now, &shape);
    carom_array_level alone = carom_level_of(&shape, 1, NULL);
    carom_vector back = carom_subtract(p->ball->position, carried.position);
    carom_space_hit hit;
    if (!cast_ball(&alone.level, p->world, &carried, back, &hit) ||
        (item->one_way && !carom_one_way_holds(&shape, (carom_axis){hit.normal, 0}, 0, descends(back))))
        return;
    carom_vector way = carom_scale(back, hit.time - 1);
    double longer = carom_dot(way, way) - carom_dot(p->way, p->way);
    if (longer != 0 ? longer > 0 : way.x != p->way.x ? way.x < p->way.x : way.y < p->way.y)
        *p = (ball_push){p->world, p->ball, p->since, way, wall_of_part(entry.part), hit.normal};
}

/* Only the longest push is made, and every other obstacle can stop it. So if the ball has no room, it is the
 * pusher that ends up overlapping it. */
void carom_push_aside(const carom_world *world, carom_ball *ball, double since) {
    if (!world->obstacles.moving)
        return;
    ball_push push = {.world = world, .ball = ball, .since = since};
    carom_visit_movers(world, disc_shape(ball->position, effective_radius(world, ball)).bounds, push_by_part,
                       &push);
    carom_obstacle_level level = carom_obstacles_at(world, world->obstacles.moment, ball);
    level.ignored = push.wall;
    carom_vector to =
        slide_through(&level, *ball, inside_field(world, carom_add(ball->position, push.way), ball->radius));

    /* A wall that turns the push aside takes some of it, and the ball must go that much farther along the
     * wall. */
    carom_vector made = carom_subtract(to, ball->position);
    double wanted = -carom_dot(push.way, push.normal);
    double got = -carom_dot(made, push.normal);
    if (got < wanted && got > wanted / 2)
        to = slide_through(
            &level, *ball,
            inside_field(world, carom_add_scaled(ball->position, made, wanted / got), ball->radius));
    ball->position = to;
}

static bool disc_overlaps(const carom_obstacle_level *level, carom_vector center, double radius) {
    carom_shape disc = disc_shape(center, radius);
    carom_mover mover = ball_mover(&disc, radius);
    return carom_overlaps(&level->level, &mover);
}

/* The item that stands still and has this place inside it, or 0. */
static carom_id item_around(carom_obstacle_level level, carom_vector place) {
    carom_shape point = disc_shape(place, 0);
    carom_level_hit first;
    level.still_only = true;
    carom_cast(&level.level, &(carom_mover){.parts = &point, .count = 1}, carom_xy(1, 0), 0, &first);
    return first.inside;
}

/* Moves a ball out of the level, if there is a way that is allowed. */
static bool move_out_of_level(carom_obstacle_level obstacles, carom_ball *ball, double limit,
                              bool unobstructed) {
    const carom_world *world = obstacles.world;

    /* The borders become blocks, so thick that no way out leads through one. */
    double width = world->options.width;
    double height = world->options.height;
    double thick = width + height;
    const carom_box boxes[] = {{{-thick, -thick}, {0, height + thick}},
                               {{width, -thick}, {width + thick, height + thick}},
                               {{-thick, -thick}, {width + thick, 0}},
                               {{-thick, height}, {width + thick, height + thick}}};
    carom_shape blocks[4];
    for (int i = 0; i < 4; i++)
        carom_shape_rect(&blocks[i], boxes[i], 0);
    carom_array_level borders = carom_level_of(blocks, world->options.borders ? 4 : 0, NULL);
    obstacles.borders = &borders.level;

    carom_shape disc = disc_shape(ball->position, effective_radius(world, ball));
    carom_mover mover = ball_mover(&disc, disc.radius);
    carom_escape allowed = {world->options.borders ? lesser(limit, thick) : limit, unobstructed,
                            ball->velocity};
    carom_vector way;
    if (!carom_way_out(&obstacles.level, &mover, allowed, &way))
        return false;
    ball->position = inside_field(world, carom_add(ball->position, way), ball->radius);
    return true;
}

void carom_depenetrate_ball(const carom_world *world, carom_ball *ball) {
    keep_inside(world, ball);
    double radius = effective_radius(world, ball);
    if (!may_be_near_obstacle(world, ball->position, radius))
        return;
    double leeway = 1.25 * wall_sink(world, ball);
    uint32_t cell = obstacle_cell(world, ball->position, radius);
    if (cell >= CELL_FIRST_PART &&
        carom_meet_obstacle(world, ball, wall_of_part(cell - CELL_FIRST_PART), 0, -INFINITY).gap >= -leeway)
        return;
    carom_obstacle_level obstacles = carom_obstacles_at(world, 0, NULL);
    if (!disc_overlaps(&obstacles, ball->position, radius - leeway))
        return;

    /* Its centre may pass through the item that it is in, such as a mallet that was put down on it, and
     * through no other. So it stays on its own side of every wall. */
    obstacles.passable = item_around(obstacles, ball->position);
    if (move_out_of_level(obstacles, ball, obstacles.passable ? INFINITY : radius, true) ||
        !obstacles.passable)
        return;

    /* With no such way, it is either squeezed up against a wall, and stays, or buried deep among tiles. */
    carom_obstacle_level others = obstacles;
    others.left_out = obstacles.passable;
    bool squeezed = disc_overlaps(&others, ball->position, radius + leeway) &&
                    !disc_overlaps(&others, ball->position, radius - leeway);
    if (!squeezed)
        move_out_of_level(obstacles, ball, INFINITY, false);
}
