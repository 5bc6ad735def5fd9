/* The inside of a world. */
#ifndef CAROM_WORLD_STATE_H
#define CAROM_WORLD_STATE_H

#include "../pairs/near.h"
#include "../space/tree.h"

/* A relative difference this small is rounding. */
#define ROUNDING 1e-14

/* Memory that carries nothing from one step to the next. A group is named for the file that owns it. */
typedef struct carom_scratch {
    BUFFER(uint64_t) sorting;                  /* for any sort whose result is used at once */
    BUFFER(int32_t) new_indices;               /* discard.c */
    BUFFER(struct flown_ball) flown_balls;     /* impulse_obstacles.c */
    BUFFER(uint32_t) guests;                   /* escapees.c */
    BUFFER(float) paths;                       /* paths.c */
    BUFFER(struct carom_passenger) passengers; /* jams.c */
    BUFFER(struct carom_support_force) forces; /* rest.c */
    BUFFER(bool) unsettled;                    /* depenetration.c */
    BUFFER(carom_support) given_supports;      /* supports.c */
    BUFFER(bool) heaped;                       /* crowd.c */
    carom_near_scratch near;
    struct {
        BUFFER(struct carom_border_bounces) at_border;
        BUFFER(size_t) border_counts, band_collisions;
    } impulse_bands;
    struct {
        BUFFER(int32_t) near;
        BUFFER(uint32_t) cells;
        BUFFER(carom_box) boxes;
        carom_tree movers;
    } map;
    struct {
        BUFFER(struct carom_flight) flights;
        BUFFER(struct carom_squeeze) squeezes;
    } schedule;
    struct {
        BUFFER(struct carom_event) heap;
        BUFFER(struct carom_waiting_event) waiting;
        BUFFER(uint32_t) buckets;
    } event_queue;
    struct {
        BUFFER(carom_ball) listed, anchored;
        BUFFER(carom_vector) anchors;
        BUFFER(struct carom_neighbour) links;
    } neighbour_lists;
    struct {
        BUFFER(uint32_t) balls, starts, places, windows;
        BUFFER(uint64_t) keys;
    } anchor_grid;
    struct {
        BUFFER(struct carom_constraint) list, walls;
    } constraints;
    struct {
        BUFFER(uint32_t) labels, balls;
        BUFFER(struct carom_constraint *) constraints;
        BUFFER(struct carom_island) list;
        BUFFER(carom_vector) values;
    } islands;
    struct {
        BUFFER(struct carom_batch) batches;
        BUFFER(struct solver_lane) lanes;
        BUFFER(carom_vector) values;
        BUFFER(uint64_t) taken;
        BUFFER(uint8_t) colours;
    } solver;
    struct {
        BUFFER(uint64_t) order;
        BUFFER(int32_t) found;
    } find;
    struct {
        BUFFER(carom_ball) balls;
        BUFFER(uint32_t) indices;
    } neighbours;
    struct {
        BUFFER(carom_collision) all, merged;
    } touches;
} carom_scratch;

/* The obstacles of the step under way. */
typedef struct carom_obstacles {
    const carom_space *space; /* NULL for none */
    carom_filter filter;
    double moment;         /* the time in the step at which they are looked at */
    bool moving;           /* some of them are */
    const uint32_t *cells; /* a map of where they are, or NULL: see obstacles/map.c */
    double per_cell, margin;
    size_t columns, rows;
} carom_obstacles;

struct carom_world {
    carom_world_options options;
    carom_ball *balls; /* in ball_store */
    size_t count;
    carom_support *supports; /* in support_store, sorted by a, then b */
    size_t support_count;
    size_t noted_count; /* of the touches in `noted` */
    size_t mark_count;  /* of the first balls, which have a mark in discard_marks; 0 if none is discarded */
    carom_step_report report;

    double smallest, largest; /* radii; worked out again when `sizes_known` is false */
    double smallest_nonzero;  /* the smallest radius, leaving out points */
    bool sizes_known;
    double seconds;         /* the length of the step under way */
    double gravity_impulse; /* the speed that gravity adds in it */
    double wasted;          /* see MOST_WASTED in solver.c */
    carom_obstacles obstacles;
    double slept;      /* if every ball is asleep, the length of step that can be skipped; or 0 */
    bool records_lost; /* there was no memory to record a collision or a touch of this step */
    bool searched;     /* this step's search for collisions has been made and reported */
    int finds;         /* calls of carom_world_find since a ball last moved, as far as find.c counts them */

    carom_memory memory;
    BUFFER(carom_ball) ball_store;
    BUFFER(carom_support) support_store;
    BUFFER(bool) discard_marks;
    BUFFER(carom_collision) collisions;
    BUFFER(carom_collision) noted; /* touches of the last step that were no collisions: see touches.c */
    carom_scratch scratch;
};

/* Room for `count` items in one of the scratch buffers, or NULL. */
#define SCRATCH(world, buffer, count) RESERVE(&(world)->memory, (world)->scratch.buffer, count)

static inline bool is_classic(carom_rule rule) {
    return rule == CAROM_RULE_REVERSE || rule == CAROM_RULE_OFFSET;
}

/* The solver divides by a step's length, so a tiny one is refused. */
static inline bool is_step_length(double seconds) {
    return seconds == 0 || (seconds >= 1e-12 && seconds <= 1000);
}

static inline bool is_discarded(const carom_world *world, size_t index) {
    return index < world->mark_count && world->discard_marks.items[index];
}

static inline double world_tolerance(const carom_world *world) {
    return field_tolerance(&world->options);
}

/* The widest gap that counts as a touch, for balls of this radius. One that rests or slides is seldom nearer
 * than the tolerance, since the solver holds it only so exactly. */
static inline double touching_gap(const carom_world *world, double radius) {
    return radius / 4096 + world_tolerance(world);
}

/* Gravity too faint to have a direction counts as none. */
static inline bool has_gravity(const carom_world *world) {
    return vector_magnitude(world->options.gravity) > NO_LENGTH;
}

static inline void measure_sizes(carom_world *world) {
    if (world->sizes_known)
        return;
    world->smallest = world->smallest_nonzero = CAROM_MAX_MAGNITUDE;
    world->largest = 0;
    for (size_t i = 0; i < world->count; i++) {
        if (is_discarded(world, i))
            continue;
        double radius = world->balls[i].radius;
        world->smallest = lesser(world->smallest, radius);
        world->largest = greater(world->largest, radius);
        world->smallest_nonzero =
            radius > 0 ? lesser(world->smallest_nonzero, radius) : world->smallest_nonzero;
    }
    world->smallest_nonzero = lesser(world->smallest_nonzero, world->largest);
    world->sizes_known = true;
}

/* Notes what the parts of a step need to know of it. */
static inline void begin_step_of(carom_world *world, double seconds) {
    world->seconds = seconds;
    world->gravity_impulse = has_gravity(world) ? carom_length(world->options.gravity) * seconds : 0;
    world->searched = world->records_lost = false;
    world->wasted = 0;
    world->noted_count = 0;
    measure_sizes(world);
}

static inline carom_circle ball_circle(const carom_ball *ball) {
    return (carom_circle){ball->position, ball->radius};
}

static inline carom_vector surface_point(const carom_ball *ball, carom_vector normal) {
    return carom_add_scaled(ball->position, normal, ball->radius);
}

/* ---- discard.c */

/* Takes the discarded balls out in one pass, and renumbers the supports. Without memory it changes nothing.
 */
carom_status carom_remove_discarded(carom_world *world);

/* ---- crowd.c */

/* For each of the world's balls, placed as in `balls`, whether it is in a heap. The array lasts until the
 * next call. NULL without memory. */
const bool *carom_find_heaps(carom_world *world, const carom_ball *balls);

/* Lays each heap out side by side, as far as there is room. */
carom_status carom_spread_heaps(carom_world *world);

/* ---- neighbours.c */

/* Makes the search that `near` describes. The first search of a step uses the world's broad phase and is
 * reported, unless it is `incidental`; any other uses the grid. If there are too many pairs, any heaps are
 * left out, and the step is reported as crowded. */
carom_status carom_find_near(carom_world *world, carom_near *near, bool incidental);

/* The reporting alone, of a search that began at `start` by the world's clock. */
void carom_report_search(carom_world *world, const carom_near *near, double start, bool incidental);

/* Whether a pair that a search found overlaps by more than a share of the smaller radius. */
static inline bool overlaps_by(const carom_world *world, uint64_t pair, double share) {
    const carom_ball *a = &world->balls[key_of(pair)];
    const carom_ball *b = &world->balls[value_of(pair)];
    carom_vector line = carom_subtract(b->position, a->position);
    double least =
        greater(a->radius + b->radius - share * lesser(a->radius, b->radius) - world_tolerance(world), 0);
    return carom_dot(line, line) < least * least;
}

#endif
