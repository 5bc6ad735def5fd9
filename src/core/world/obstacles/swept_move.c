/* Parting two balls moves them with no flight to test. These keep such moves out of the obstacles. */
#include "../../space/storage.h"
#include "../walls.h"

static carom_shape ball_shape(carom_vector center, double radius) {
    carom_shape shape;
    carom_point_shape(&shape, center);
    shape.radius = radius;
    shape.bounds = box_grown(shape.bounds, radius);
    return shape;
}

typedef struct ball_sweep {
    const carom_world *world;
    carom_vector from, to;
    double radius, since;
    bool movers;       /* or else the items that stand still */
    double first;      /* the time of the first hit, as a share of the move, */
    carom_vector stop; /* and where it leaves the ball */
} ball_sweep;

/* A moving part is met where it ends up, by a ball that starts where the part would have carried it. */
static void sweep_past(void *context, carom_entry entry) {
    ball_sweep *s = context;
    const carom_obstacles *o = &s->world->obstacles;
    const stored_part *part = &o->space->parts.items[entry.part];
    const stored_item *item = &o->space->items.items[entry.item];
    if (!filter_sees(o->filter, o->space, entry.item) || is_moving(item) != s->movers)
        return;
    carom_pose then = pose_after(item, s->since);
    carom_pose now = pose_after(item, o->moment);
    carom_vector from = s->from;
    if (s->movers)
        from = posed(
            now, turned(carom_subtract(from, then.position), carom_xy(then.direction.x, -then.direction.y)));
    carom_shape piece;
    carom_shape ball = ball_shape(from, s->radius);
    carom_vector move = carom_subtract(s->to, from);
    carom_hit hit;
    carom_pose_part(o->space, part, now, &piece);
    if (!carom_shapes_sweep(&ball, &piece, move, &hit))
        return;
    carom_axis contact = {hit.normal,
                          item->one_way || s->movers ? shapes_axis(&ball, &piece, 0).distance : 0};
    if (item->one_way ? !carom_one_way_holds(&piece, contact, ONE_WAY_DEPTH * s->radius, descends(move))
                      : contact.distance < -CRUSH_DEPTH / 2 * s->radius)
        return;
    carom_vector stop = carom_add_scaled(from, move, hit.time);
    if (hit.time != s->first  ? hit.time < s->first
        : stop.x != s->stop.x ? stop.x < s->stop.x
                              : stop.y < s->stop.y) {
        s->first = hit.time;
        s->stop = stop;
    }
}

/* What stands still has the last word, so nothing is pushed through it. Returns whether the ball was stopped.
 */
static bool sweep_ball(ball_sweep *s) {
    const carom_obstacles *o = &s->world->obstacles;
    bool stopped = false;
    for (int movers = o->travel > 0; movers >= 0; movers--) {
        carom_box path = box_union((carom_box){s->from, s->from}, (carom_box){s->to, s->to});
        s->movers = movers;
        s->first = 1;
        carom_tree_search(&o->space->tree, box_grown(path, s->radius + movers * o->travel), carom_xy(0, 0),
                          &(double){0}, sweep_past, s);
        if (s->first < 1) {
            carom_ball inside = {s->stop, {0, 0}, s->radius, 1};
            keep_inside(s->world, &inside);
            s->to = movers ? inside.position : s->stop;
            stopped = true;
        }
    }
    return stopped;
}

bool carom_has_room(const carom_world *world, const carom_ball *ball, carom_vector move) {
    carom_ball there = {carom_add(ball->position, move), {0, 0}, ball->radius * (1 - CRUSH_DEPTH), 1};
    ball_sweep s = {
        world, ball->position, there.position, felt_radius(world, &there), world->obstacles.moment, false,
        1,     {0, 0}};
    return (!world->options.borders || border_clearance(world, &there) >= 0) && !sweep_ball(&s);
}

void carom_keep_out(const carom_world *world, carom_ball *ball, carom_vector from, double since,
                    double share) {
    if (!world->obstacles.space)
        return;
    ball_sweep s = {world, from, ball->position, share * felt_radius(world, ball), since, false, 1, {0, 0}};
    if (may_be_near_obstacle(world, from, s.radius + vector_magnitude(carom_subtract(s.to, from))) &&
        sweep_ball(&s))
        ball->position = s.to;
}

typedef struct depth_search {
    carom_search search;
    const carom_space *space;
    double depth;
    bool inside; /* its centre is, in an item that stands still */
} depth_search;

static void measure_depth(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    depth_search *s = (depth_search *)search;
    double depth = piece->one_way ? 0 : -shapes_axis(part, piece->shape, 0).distance;
    s->depth = greater(s->depth, depth);
    s->inside = s->inside || (depth >= part->radius && !is_moving(item_named(s->space, piece->id)));
}

/* The borders, as blocks so thick that no way out leads through one. */
typedef struct fenced_level {
    carom_level level;
    const carom_level *inner, *fence;
} fenced_level;

static void visit_fenced(const carom_level *level, carom_search *search) {
    const fenced_level *fenced = (const fenced_level *)level;
    fenced->inner->visit(fenced->inner, search);
    fenced->fence->visit(fenced->fence, search);
}

void carom_free_ball(const carom_world *world, carom_ball *ball, double share) {
    double radius = felt_radius(world, ball);
    if (!may_be_near_obstacle(world, ball->position, radius))
        return;
    uint32_t cell = obstacle_cell(world, ball->position, radius);
    if (cell >= CELL_FIRST_PART &&
        carom_meet_obstacle(world, ball, lone_obstacle(cell), 0, -INFINITY).gap >= -share * radius)
        return;
    carom_view view = carom_view_of(world->obstacles.space, world->obstacles.filter);
    carom_shape shape = ball_shape(ball->position, radius);
    carom_mover mover = {.parts = &shape, .count = 1};
    depth_search s = {{.meet = measure_depth}, view.space, 0, false};
    carom_search_level(&view.level, &mover, &s.search);
    if (s.depth <= share * radius + 2 * shape.tolerance)
        return;

    double w = world->options.width;
    double h = world->options.height;
    double t = w + h;
    const carom_box boxes[] = {
        {{-t, -t}, {0, h + t}}, {{w, -t}, {w + t, h + t}}, {{-t, -t}, {w + t, 0}}, {{-t, h}, {w + t, h + t}}};
    carom_shape blocks[4];
    for (int i = 0; i < 4; i++)
        carom_shape_rect(&blocks[i], boxes[i], 0);
    carom_array_level fence = carom_level_of(blocks, world->options.borders ? 4 : 0, NULL);
    fenced_level level = {{.visit = visit_fenced}, &view.level, &fence.level};
    carom_vector way;
    if (carom_way_out(&level.level, &mover, (carom_escape){s.inside ? t : radius, !s.inside, ball->velocity},
                      &way))
        ball->position = carom_add(ball->position, way);
    keep_inside(world, ball);
}
