#include "obstacles.h"

#include "../../space/storage.h"

#include <stdlib.h>
#include <string.h>

static const stored_part *part_of(const carom_world *world, int32_t wall) {
    return &world->obstacles.space->parts.items[CAROM_OBSTACLE - wall];
}

static bool is_seen(const carom_obstacles *o, const stored_part *part) {
    return part->item != NO_INDEX && filter_sees(o->filter, o->space, part->item);
}

carom_id carom_obstacle_id(const carom_world *world, int32_t wall) {
    return id_of(world->obstacles.space, part_of(world, wall)->item);
}

static double part_travel(const carom_obstacles *o, uint32_t part) {
    const stored_item *item = &o->space->items.items[o->space->parts.items[part].item];
    if (!is_moving(item))
        return 0;
    double arm = box_diagonal(
        box_union(tree_box_of(&o->space->tree, part), (carom_box){item->pose.position, item->pose.position}));
    return carom_length(item->velocity) * o->seconds +
           arm * lesser(fabs(item->spin) * RADIANS_PER_DEGREE * o->seconds, 2);
}

static size_t cell_along(const carom_obstacles *o, double at, size_t count) {
    return (size_t)clamped(at * o->per_cell, 0, (double)count - 1);
}

/* Asking the tree costs several times a gas ball's whole step. So when balls far outnumber parts, a grid says
 * for each cell that nothing is near, or which one box is, or that several are. */
static carom_status map_obstacles(carom_world *world) {
    enum { SPEED_SAMPLES = 64 };
    carom_obstacles *o = &world->obstacles;
    double speeds = 0;
    for (size_t i = 0; i < SPEED_SAMPLES; i++)
        speeds += carom_length(world->balls[i * world->count / SPEED_SAMPLES].velocity);
    o->margin = 2 * world->largest + (2 * SKIN_SPEEDS * speeds / SPEED_SAMPLES +
                                      carom_length(world->options.gravity) * o->seconds) *
                                         o->seconds;
    double side = carom_sqrt(lesser((double)world->count, 16.0 * o->space->part_count + 4096));
    o->per_cell = side / (greater(world->options.width, world->options.height) + world_tolerance(world));
    o->columns = (size_t)(world->options.width * o->per_cell) + 1;
    o->rows = (size_t)(world->options.height * o->per_cell) + 1;
    uint32_t *cells = SCRATCH(world, obstacles.cells, o->columns * o->rows);
    carom_box *boxes = SCRATCH(world, obstacles.boxes, (size_t)o->space->part_count + CELL_FIRST_PART);
    if (!cells || !boxes)
        return CAROM_ERROR_MEMORY;
    memset(cells, CELL_EMPTY, o->columns * o->rows * sizeof *cells);
    boxes[CELL_EMPTY] = (carom_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    boxes[CELL_SEVERAL] = (carom_box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    size_t work = 0;
    for (uint32_t part = 0; part < o->space->part_count; part++) {
        if (!is_seen(o, &o->space->parts.items[part]))
            continue;
        boxes[part + CELL_FIRST_PART] = box_grown(tree_box_of(&o->space->tree, part), part_travel(o, part));
        carom_box box = box_grown(boxes[part + CELL_FIRST_PART], o->margin);
        for (size_t row = cell_along(o, box.min.y, o->rows); row <= cell_along(o, box.max.y, o->rows); row++)
            for (size_t at = cell_along(o, box.min.x, o->columns); at <= cell_along(o, box.max.x, o->columns);
                 at++, work++)
                cells[row * o->columns + at] =
                    cells[row * o->columns + at] ? CELL_SEVERAL : part + CELL_FIRST_PART;
        if (work > 16 * world->count)
            return CAROM_OK;
    }
    o->cells = cells;
    return CAROM_OK;
}

carom_status carom_take_obstacles(carom_world *world, const carom_space *space, carom_filter filter,
                                  double seconds) {
    carom_obstacles *o = &world->obstacles;
    *o = (carom_obstacles){.space = space, .filter = filter, .seconds = seconds};
    for (uint32_t i = 0; space && i < space->active_count; i++) {
        const stored_item *item = &space->items.items[space->active.items[i]];
        for (uint32_t part = item->serial ? item->first : NO_INDEX; part != NO_INDEX;
             part = space->parts.items[part].next)
            o->travel = greater(o->travel, is_seen(o, &space->parts.items[part]) ? part_travel(o, part) : 0);
    }
    return space && world->count > 4 * (size_t)space->part_count + 64 ? map_obstacles(world) : CAROM_OK;
}

typedef struct obstacle_search {
    carom_world *world;
    size_t count;
    double time; /* below 0 without memory */
} obstacle_search;

static void list_obstacle(obstacle_search *s, uint32_t part) {
    if (!is_seen(&s->world->obstacles, &s->world->obstacles.space->parts.items[part]))
        return;
    int32_t *walls = SCRATCH(s->world, obstacles.near, s->count + 1);
    if (walls)
        walls[s->count++] = CAROM_OBSTACLE - (int32_t)part;
    else
        s->time = -1;
}

static void list_entry(void *context, carom_entry entry) {
    list_obstacle(context, entry.part);
}

static int compare_walls(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

bool carom_find_obstacles(carom_world *world, const carom_ball *ball, double reach,
                          carom_near_obstacles *near) {
    obstacle_search s = {world, 0, 0};
    reach += felt_radius(world, ball);
    bool near_any = may_be_near_obstacle(world, ball->position, reach);
    uint32_t cell = obstacle_cell(world, ball->position, reach);
    if (near_any && cell >= CELL_FIRST_PART)
        list_obstacle(&s, cell - CELL_FIRST_PART);
    else if (near_any)
        carom_tree_search(
            &world->obstacles.space->tree,
            box_grown((carom_box){ball->position, ball->position}, reach + world->obstacles.travel),
            carom_xy(0, 0), &s.time, list_entry, &s);
    if (s.count > 1)
        qsort(world->scratch.obstacles.near.items, s.count, sizeof(int32_t), compare_walls);
    *near = (carom_near_obstacles){world->scratch.obstacles.near.items, s.count};
    return s.time == 0;
}

typedef struct burial_search {
    const carom_world *world;
    carom_vector center, point;
    double moment, distance; /* from the centre to the point */
    double time;             /* below 0 once it is found buried */
} burial_search;

/* Another part that holds the point and is nearer the ball hides it. */
static void try_to_bury(void *context, carom_entry entry) {
    burial_search *s = context;
    const carom_space *space = s->world->obstacles.space;
    const stored_part *part = &space->parts.items[entry.part];
    carom_shape shape;
    if (!is_seen(&s->world->obstacles, part))
        return;
    const stored_item *item = &space->items.items[entry.item];
    carom_pose_part(space, part, pose_after(item, s->moment), &shape);
    carom_axis axis = point_axis(s->center, &shape, INFINITY);
    if (axis.distance - shape.radius < s->distance - shape.tolerance / 1024 &&
        (!item->one_way || axis.normal.y > 0) &&
        point_axis(s->point, &shape, INFINITY).distance - shape.radius <= 4 * shape.tolerance)
        s->time = -1;
}

static bool is_buried(const carom_world *world, carom_vector center, carom_axis to_surface, double moment) {
    burial_search s = {world,
                       center,
                       carom_add_scaled(center, to_surface.normal, to_surface.distance),
                       moment,
                       to_surface.distance,
                       0};
    carom_tree_search(&world->obstacles.space->tree,
                      box_grown((carom_box){s.point, s.point},
                                world->obstacles.travel + piece_margin(world_tolerance(world))),
                      carom_xy(0, 0), &s.time, try_to_bury, &s);
    return s.time < 0;
}

/* A ball at rest has no heading of its own, so it is given a little of a step's fall. */
static bool holds_ball(const carom_world *world, const carom_shape *one_way, carom_axis contact,
                       double radius, carom_vector velocity) {
    return carom_one_way_holds(
        one_way, contact, ONE_WAY_DEPTH * radius,
        descends(carom_add_scaled(velocity, world->options.gravity, world->obstacles.seconds / 16)));
}

carom_obstacle_contact carom_meet_obstacle(const carom_world *world, const carom_ball *ball, int32_t wall,
                                           double time, double within) {
    const stored_part *part = part_of(world, wall);
    const stored_item *item = &world->obstacles.space->items.items[part->item];
    carom_pose pose = pose_after(item, time);
    carom_shape shape;
    carom_pose_part(world->obstacles.space, part, pose, &shape);
    carom_axis axis = point_axis(ball->position, &shape, INFINITY);
    axis.distance -= shape.radius;
    double radius = felt_radius(world, ball);
    carom_vector arm = carom_subtract(ball->position, pose.position);
    carom_obstacle_contact c = {
        axis.distance - radius, axis.normal, item->velocity, true, item->spin * RADIANS_PER_DEGREE, 0};
    if (c.spin != 0) { /* along the normal, the ball's centre and the nearest point turn alike */
        c.velocity = carom_add_scaled(c.velocity, perpendicular(arm), c.spin);
        c.arm = carom_length(arm);
    }
    bool corner = shape.count > 1 && !is_face_normal(&shape, axis.normal);
    if (item->one_way)
        c.solid = holds_ball(world, &shape, (carom_axis){axis.normal, c.gap}, radius,
                             carom_subtract(ball->velocity, c.velocity));
    else if (is_moving(item))
        c.solid = c.gap >= -CRUSH_DEPTH * radius;
    if (c.solid && corner && c.gap <= within)
        c.solid = !is_buried(world, ball->position, axis, time);
    return c;
}
