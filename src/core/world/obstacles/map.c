/* Finding the obstacles near a place. Those that stand still are in the space's own tree. Those that move
 * are put in a second one, each with all the room that it sweeps in the step, so that a fast one costs only
 * the balls on its way. */
#include "obstacles.h"

#include <string.h>

static bool is_seen(const carom_obstacles *o, const stored_part *part) {
    return part->item != NO_INDEX && filter_sees(o->filter, o->space, part->item);
}

static carom_box swept_box(const carom_world *world, uint32_t part) {
    return carom_swept_bounds(world->obstacles.space, &world->obstacles.space->parts.items[part],
                              world->seconds);
}

static size_t cell_along(const carom_obstacles *o, double at, size_t count) {
    return (size_t)clamped(at * o->per_cell, 0, (double)count - 1);
}

/* Far enough for all but a few balls of a gas, which ask the trees. */
static double usual_reach(const carom_world *world) {
    enum { SPEED_SAMPLES = 64 };
    double speeds = 0;
    for (size_t i = 0; i < SPEED_SAMPLES; i++)
        speeds += carom_length(world->balls[i * world->count / SPEED_SAMPLES].velocity);
    return 2 * world->largest + (6 * speeds / SPEED_SAMPLES + world->gravity_impulse) * world->seconds;
}

/* Asking a tree costs several times a gas ball's whole step. So when balls far outnumber parts, a grid says
 * for each cell that nothing is near, or which one box is, or that several are. It never changes a result. */
static carom_status map_obstacles(carom_world *world) {
    carom_obstacles *o = &world->obstacles;
    carom_box field = {{0, 0}, {world->options.width, world->options.height}};
    double side = carom_sqrt(lesser((double)world->count, 16.0 * o->space->part_count + 4096));
    o->margin = usual_reach(world);
    o->per_cell = side / (vector_magnitude(field.max) + world_tolerance(world));
    o->columns = (size_t)(field.max.x * o->per_cell) + 1;
    o->rows = (size_t)(field.max.y * o->per_cell) + 1;
    uint32_t *cells = SCRATCH(world, map.cells, o->columns * o->rows);
    carom_box *boxes = SCRATCH(world, map.boxes, (size_t)o->space->part_count + CELL_FIRST_PART);
    if (!cells || !boxes)
        return CAROM_ERROR_MEMORY;
    memset(cells, CELL_EMPTY, o->columns * o->rows * sizeof *cells);
    boxes[CELL_EMPTY] = empty_box();
    boxes[CELL_SEVERAL] = (carom_box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    size_t work = 0;
    for (uint32_t part = 0; part < o->space->part_count; part++) {
        if (!is_seen(o, &o->space->parts.items[part]))
            continue;
        boxes[part + CELL_FIRST_PART] = swept_box(world, part);
        carom_box box = box_grown(boxes[part + CELL_FIRST_PART], o->margin);
        if (box_gap(box, field) > 0)
            continue;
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

/* In this tree an entry's `part` is only a serial number, and its `item` holds the index of the part. */
static bool insert_movers(carom_world *world) {
    const carom_space *space = world->obstacles.space;
    carom_tree *movers = &world->scratch.map.movers;
    movers->count = 0;
    for (uint32_t i = 0; i < space->active_count; i++) {
        const stored_item *item = &space->items.items[space->active.items[i]];
        if (!is_moving(item) || !filter_sees(world->obstacles.filter, space, space->active.items[i]))
            continue;
        FOR_EACH_PART (part, space, item) {
            carom_box box = swept_box(world, part);
            if (!carom_tree_insert(movers, &world->memory, (carom_entry){(uint32_t)movers->count, part},
                                   bounds_around(box, margin_around(box))))
                return false;
        }
    }
    world->obstacles.moving = movers->count > 0;
    return true;
}

carom_status carom_take_obstacles(carom_world *world, const carom_space *space, carom_filter filter) {
    world->obstacles = (carom_obstacles){.space = space, .filter = filter};
    if (!space)
        return CAROM_OK;
    if (!insert_movers(world))
        return CAROM_ERROR_MEMORY;
    return world->count > 4 * (size_t)space->part_count + 64 ? map_obstacles(world) : CAROM_OK;
}

typedef struct obstacle_visit {
    const carom_obstacles *obstacles;
    carom_tree_visitor *visit;
    void *context;
} obstacle_visit;

static void pass_on_still(void *context, carom_entry entry) {
    const obstacle_visit *v = context;
    const carom_space *space = v->obstacles->space;
    if (filter_sees(v->obstacles->filter, space, entry.item) && !is_moving(&space->items.items[entry.item]))
        v->visit(v->context, entry);
}

static void pass_on_mover(void *context, carom_entry entry) {
    const obstacle_visit *v = context;
    v->visit(v->context, (carom_entry){entry.item, v->obstacles->space->parts.items[entry.item].item});
}

void carom_visit_movers(const carom_world *world, carom_box box, carom_tree_visitor *visit, void *context) {
    tree_find(&world->scratch.map.movers, box, pass_on_mover,
              &(obstacle_visit){&world->obstacles, visit, context});
}

typedef struct obstacle_search {
    carom_world *world;
    carom_box center;
    double reach;
    size_t count;
    bool failed;
} obstacle_search;

/* The part's exact bounds are tested again, since those in the trees depend on the space's history. */
static void list_obstacle(void *context, carom_entry entry) {
    obstacle_search *s = context;
    carom_world *world = s->world;
    carom_box box = world->obstacles.cells ? world->scratch.map.boxes.items[entry.part + CELL_FIRST_PART]
                                           : swept_box(world, entry.part);
    if (box_gap(box, s->center) > s->reach)
        return;
    int32_t *walls = SCRATCH(world, map.near, s->count + 1);
    if (walls)
        walls[s->count++] = wall_of_part(entry.part);
    s->failed = s->failed || !walls;
}

bool carom_find_obstacles(carom_world *world, const carom_ball *ball, double reach,
                          carom_near_obstacles *near) {
    obstacle_search s = {
        world, {ball->position, ball->position}, reach + effective_radius(world, ball), 0, false};
    uint32_t cell = obstacle_cell(world, ball->position, s.reach);
    if (cell >= CELL_FIRST_PART) {
        list_obstacle(&s, (carom_entry){.part = cell - CELL_FIRST_PART});
    } else if (cell == CELL_SEVERAL) {
        carom_box box = box_grown(s.center, s.reach);
        tree_find(&world->obstacles.space->tree, box, pass_on_still,
                  &(obstacle_visit){&world->obstacles, list_obstacle, &s});
        carom_visit_movers(world, box, list_obstacle, &s);
    }
    carom_sort_indices(world->scratch.map.near.items, s.count);
    *near = (carom_near_obstacles){world->scratch.map.near.items, s.count};
    return !s.failed;
}

typedef struct level_visit {
    const carom_obstacle_level *level;
    carom_search *search;
} level_visit;

static void meet_obstacle_part(void *context, carom_entry entry) {
    const carom_obstacle_level *level = ((const level_visit *)context)->level;
    carom_search *search = ((const level_visit *)context)->search;
    const carom_space *space = level->world->obstacles.space;
    const stored_item *item = &space->items.items[entry.item];
    carom_shape shape;
    carom_pose_part(space, &space->parts.items[entry.part], pose_after(item, level->time), &shape);
    bool crushing = level->ball && is_moving(item) &&
                    point_axis(level->ball->position, &shape, INFINITY).distance - shape.radius <
                        (1 - CRUSH_DEPTH) * effective_radius(level->world, level->ball);
    carom_id id = id_of(space, entry.item);
    bool passed = id == level->left_out || (id == level->passable && search->part->radius == 0);
    if (!crushing && !passed && wall_of_part(entry.part) != level->ignored)
        carom_meet(search, &(carom_piece){.shape = &shape, .id = id, .one_way = item->one_way});
}

static void visit_obstacles(const carom_level *level, carom_search *search) {
    const carom_obstacle_level *own = (const carom_obstacle_level *)level;
    obstacle_visit visit = {&own->world->obstacles, meet_obstacle_part, &(level_visit){own, search}};
    carom_tree_search(&own->world->obstacles.space->tree, search->box, search->move, &search->time,
                      pass_on_still, &visit);
    if (!own->still_only && search->time >= 0)
        carom_tree_search(&own->world->scratch.map.movers, search->box, search->move, &search->time,
                          pass_on_mover, &visit);
    if (own->borders)
        own->borders->visit(own->borders, search);
}

carom_obstacle_level carom_obstacles_at(const carom_world *world, double time, const carom_ball *ball) {
    return (carom_obstacle_level){
        .level = {.visit = visit_obstacles}, .world = world, .time = time, .ball = ball};
}
