/* Neighbour lists: which balls could meet before the step ends.
 *
 * Each ball is given an anchor, about half way along its path, and is expected to stay within a `skin` of it.
 * The broad phase finds the pairs that could then touch, and each ball of a pair goes on the other's list. A
 * thin gas does without the lists: see paths.h.
 *
 * A ball that leaves its skin, such as a bullet, has escaped. For each of its flights it looks along its path
 * in a grid of the anchors, and puts itself on the lists of the balls that it will pass. It also puts itself
 * in the cells that it looked in, where other escapees will find it. When all that has cost as much as new
 * lists would, they are made again. */
#include "../neighbours.h"
#include "schedule.h"

/* The skin allows for a step at this many times the mean speed, which 1 ball in 1,000 of a gas outruns; and
 * for this share of a radius, so that the same search serves a pile until its step ends. */
#define SKIN_SPEEDS 2.3
#define LEAST_SKIN 0.3

/* Taken from a sample, since it only affects the cost. */
typedef struct ball_survey {
    carom_box extent; /* about that of the balls */
    double spacing;   /* their mean distance apart in it */
    double speed;     /* their mean */
} ball_survey;

static ball_survey survey_balls(const carom_schedule *s) {
    enum { MOST_SAMPLES = 64 };
    size_t count = s->world->count;
    size_t samples = count < MOST_SAMPLES ? count : MOST_SAMPLES;
    double speeds = 0;
    carom_box extent = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (uint64_t i = 0; i < samples; i++) { /* by a prime stride, which no lattice of balls shares */
        const carom_ball *ball = &s->listed[i * 2654435761U % count];
        speeds += carom_length(ball->velocity);
        extent = box_union(extent, (carom_box){ball->position, ball->position});
    }
    carom_vector size = carom_subtract(extent.max, extent.min);
    double spacing = greater(carom_sqrt(size.x * size.y / (double)count),
                             vector_magnitude(size) / (double)count); /* or in a line */
    carom_vector missed = carom_scale(size, 4.0 / MOST_SAMPLES);
    extent = (carom_box){inside_field(s->world, carom_subtract(extent.min, missed), 0),
                         inside_field(s->world, carom_add(extent.max, missed), 0)};
    return (ball_survey){extent, spacing, speeds / (double)samples};
}

/* Thick enough that hardly a ball escapes before the step ends, unless that would list too many pairs. */
static double skin_for(const carom_schedule *s, ball_survey survey) {
    const carom_world *world = s->world;
    double left = s->end - s->now;
    double skin = (SKIN_SPEEDS * survey.speed + 2 * carom_length(world->options.gravity) * left) * left;
    if (world->largest == 0) /* points never meet */
        return INFINITY;
    if (world->count <= 8) /* so few can all be neighbours */
        return lesser(4 * skin, CAROM_MAX_MAGNITUDE / 4) + world->largest + s->tolerance;
    return greater(lesser(skin, survey.spacing / 2), world->finest * LEAST_SKIN) + s->tolerance;
}

/* Each ball starts within the skin of its anchor. */
static void set_anchors(carom_schedule *s, ball_survey survey) {
    double half = (s->end - s->now) / 2;
    double most = MOST_LEAD * s->skin;
    const carom_ball *balls = s->listed;
    carom_vector *anchors = s->anchors;
    for (size_t i = 0, count = s->world->count; i < count; i++)
        anchors[i] =
            carom_add(balls[i].position, clamped_vector(carom_scale(balls[i].velocity, half),
                                                        carom_xy(-most, -most), carom_xy(most, most)));
    s->grid = carom_empty_grid(survey.extent, greater(2 * (s->world->largest + s->skin), survey.spacing));
}

/* The broad phase is asked about balls that stand at their anchors. Those of balls that converge may all be
 * on one spot, and that is no heap. */
static carom_status find_neighbours(carom_schedule *s) {
    carom_world *world = s->world;
    carom_ball *anchored = SCRATCH(world, neighbour_lists.anchored, world->count);
    if (!anchored)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++) {
        anchored[i].radius = s->listed[i].radius;
        anchored[i].position = inside_field(world, s->anchors[i], anchored[i].radius);
    }
    s->near = (carom_near){
        .balls = anchored, .grow = s->forces ? CONTACT_GROWTH : 1, .pad = s->skin, .real = s->listed};
    return world->largest > 0 ? carom_find_near(world, &s->near, false) : CAROM_OK;
}

static bool reserve_links(carom_schedule *s, size_t more) {
    carom_neighbour *links = SCRATCH(s->world, neighbour_lists.links, s->link_count + more);
    s->links = links ? links : s->links;
    s->status = links ? s->status : CAROM_ERROR_MEMORY;
    return links != NULL;
}

/* Its room has been reserved. */
static void add_link(carom_schedule *s, uint32_t *list, int32_t ball) {
    s->links[s->link_count] = (carom_neighbour){ball, *list};
    *list = (uint32_t)s->link_count++;
}

/* If there are too many pairs, it tries thinner skins, and in the end heaps are left out. */
static void make_lists(carom_schedule *s, ball_survey survey) {
    carom_world *world = s->world;
    while ((s->status = find_neighbours(s)) == CAROM_OK && s->near.crowded &&
           s->skin > world->finest / 8 + 4 * s->tolerance) {
        s->skin /= 4;
        s->lists_worth += 4 * (double)pair_limit(world->count);
        set_anchors(s, survey);
    }
    if (s->status != CAROM_OK || !reserve_links(s, 2 * s->near.count))
        return;
    for (size_t i = 0; i < s->near.count; i++) {
        uint64_t pair = s->near.pairs[i];
        add_link(s, &s->flights[value_of(pair)].neighbours, (int32_t)key_of(pair));
        add_link(s, &s->flights[key_of(pair)].neighbours, (int32_t)value_of(pair));
    }
    for (size_t i = 0; s->near.left_out && i < world->count; i++)
        s->flights[i].listing = s->near.left_out[i] ? LEFT_OUT : LISTED;
    world->report.crowded = world->report.crowded || s->near.crowded;
}

void carom_list_neighbours(carom_schedule *s) {
    carom_world *world = s->world;
    s->near = (carom_near){0};
    s->paths = (carom_paths){0};
    s->guests = NULL;
    s->link_count = FIRST_LINK;
    s->lists_worth = 4 * (double)world->count + 512;
    ball_survey survey = survey_balls(s);
    s->skin = skin_for(s, survey);
    set_anchors(s, survey);
    if (!s->forces && world->largest > 0 && world->options.broad_phase == CAROM_BROAD_PHASE_GRID)
        s->status =
            carom_make_paths(world, &s->grid, s->anchors, s->listed, s->end - s->now, &s->paths, &s->near);
    if (s->status == CAROM_OK && !s->paths.x)
        make_lists(s, survey);
}

void carom_list_neighbours_again(carom_schedule *s) {
    carom_ball *listed = SCRATCH(s->world, neighbour_lists.listed, s->world->count);
    if (!listed) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    for (int32_t i = 0; i < (int32_t)s->world->count; i++) {
        listed[i] = ball_at(s, i, s->now);
        s->flights[i].listing = LISTED;
        s->flights[i].neighbours = NO_LINK;
    }
    s->listed = listed;
    carom_list_neighbours(s);
}

/* ---- Escapees */

/* The rest of an escapee's flight: a straight move, and how far its edge can get from that line. */
typedef struct escape_path {
    int32_t ball;
    carom_vector from, move;
    double radius;
} escape_path;

static bool passes_anchor(const carom_schedule *s, const escape_path *path, int32_t other) {
    carom_vector line = carom_subtract(s->anchors[other], path->from);
    double along = carom_dot(line, path->move) / (carom_dot(path->move, path->move) + NO_LENGTH);
    line = carom_add_scaled(line, path->move, -clamped(along, 0, 1));
    double reach = path->radius + s->world->balls[other].radius + s->skin;
    return carom_dot(line, line) <= reach * reach;
}

/* A ball may be on a list twice, which only costs time. It does not join one that it has only just joined. */
static void join_list(carom_schedule *s, uint32_t *list, int32_t ball) {
    if ((*list == NO_LINK || s->links[*list].ball != ball) && reserve_links(s, 1))
        add_link(s, list, ball);
}

static void make_neighbours(carom_schedule *s, int32_t a, int32_t b) {
    if (a != b) {
        join_list(s, &s->flights[a].neighbours, b);
        join_list(s, &s->flights[b].neighbours, a);
    }
}

/* At cells, and at the balls in them. */
static void pay_for_looks(carom_schedule *s, int32_t ball, size_t looks) {
    charge(s, ball, (double)looks / 4);
    s->lists_worth -= (double)looks;
}

static void search_cell(carom_schedule *s, const escape_path *path, size_t cell) {
    for (uint32_t place = s->grid.starts[cell]; place < s->grid.starts[cell + 1]; place++)
        if (passes_anchor(s, path, (int32_t)s->grid.balls[place]))
            make_neighbours(s, path->ball, (int32_t)s->grid.balls[place]);
    for (uint32_t link = s->guests[cell]; link != NO_LINK; link = s->links[link].next) {
        make_neighbours(s, path->ball, s->links[link].ball);
        pay_for_looks(s, path->ball, 2);
    }
    join_list(s, &s->guests[cell], path->ball);
}

/* False without memory. */
static bool prepare_grid(carom_schedule *s) {
    size_t cells = s->grid.columns * s->grid.rows;
    s->guests = SCRATCH(s->world, neighbour_lists.guests, cells);
    if (s->guests)
        memset(s->guests, NO_LINK, cells * sizeof *s->guests);
    return s->guests && (s->grid.starts || carom_fill_grid(s->world, &s->grid, s->anchors));
}

void carom_list_for_escapee(carom_schedule *s, int32_t index) {
    if (s->status != CAROM_OK || (!s->guests && !prepare_grid(s))) {
        s->status = CAROM_ERROR_MEMORY;
        return;
    }
    carom_ball ball = ball_at(s, index, s->now);
    double left = s->end - s->now;
    escape_path path = {index, ball.position, carom_scale(ball.velocity, left), ball.radius};
    path.radius += drop_within(s, index, left) + s->tolerance + ROUNDING * vector_magnitude(path.move);
    carom_box start = {path.from, path.from};
    carom_box box =
        box_grown(box_union(start, box_moved(start, path.move)), path.radius + s->world->largest + s->skin);
    carom_cell first = cell_at(&s->grid, box.min);
    carom_cell last = cell_at(&s->grid, box.max);
    s->flights[index].neighbours = NO_LINK;
    size_t columns = s->grid.columns;
    for (size_t row = first.half_row / 2; row <= last.half_row / 2; row++) {
        const uint32_t *starts = s->grid.starts + row * columns;
        pay_for_looks(s, index,
                      last.column + 1 - first.column + starts[last.column + 1] - starts[first.column]);
    }
    for (size_t row = first.half_row / 2; row <= last.half_row / 2 && !must_stop(s, index); row++)
        for (size_t column = first.column; column <= last.column; column++)
            search_cell(s, &path, row * columns + column);
}
