/* Neighbours for a ball that has left the skin of its list, such as a bullet.
 *
 * For each of its flights it looks through the cells of the anchor grid that the box round its path covers,
 * and puts itself on the lists of the balls that it will pass. It also puts itself in those cells, as a
 * guest, where other escapees will find it. When all that has cost as much as new lists would, they are made
 * again. */
#include "schedule.h"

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

/* `looks` counts the cells that are visited, and the balls in them. */
static void charge_for_search(carom_schedule *s, int32_t ball, size_t looks) {
    charge(s, ball, (double)looks / 4);
    s->relist_budget -= (double)looks;
}

static void search_cell(carom_schedule *s, const escape_path *path, size_t cell) {
    for (uint32_t place = s->grid.starts[cell]; place < s->grid.starts[cell + 1]; place++)
        if (passes_anchor(s, path, (int32_t)s->grid.balls[place]))
            make_neighbours(s, path->ball, (int32_t)s->grid.balls[place]);
    for (uint32_t link = s->guests[cell]; link != NO_LINK; link = s->links[link].next) {
        make_neighbours(s, path->ball, s->links[link].ball);
        charge_for_search(s, path->ball, 2);
    }
    join_list(s, &s->guests[cell], path->ball);
}

/* False without memory. */
static bool prepare_grid(carom_schedule *s) {
    size_t cells = s->grid.columns * s->grid.rows;
    s->guests = SCRATCH(s->world, guests, cells);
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
        charge_for_search(s, index,
                          last.column + 1 - first.column + starts[last.column + 1] - starts[first.column]);
    }
    for (size_t row = first.half_row / 2; row <= last.half_row / 2 && !must_stop(s, index); row++)
        for (size_t column = first.column; column <= last.column; column++)
            search_cell(s, &path, row * columns + column);
}
