/* Neighbour lists (Verlet lists): which balls could meet before the step ends.
 *
 * Each ball is given an anchor, about half way along its path, and is expected to stay within a `skin` of
 * it. The broad phase finds the pairs that could then touch, and each ball of a pair goes on the other's
 * list. A thin gas does without the lists: see paths.h.
 *
 * A ball that leaves its skin has escaped: see escapees.c. */
#include "schedule.h"

/* The skin allows for a step at this many times the mean speed, which 1 ball in 1,000 of a gas outruns; and
 * for this share of a radius, so that the same search serves a pile until its step ends. */
#define SKIN_SPEEDS 2.3
#define LEAST_SKIN 0.3

/* What it costs to list one ball or pair, in looks at a ball. A search also has a fixed cost, of about 128
 * balls. */
#define LOOKS_TO_LIST 4

/* A sample will do: it sets the skin and the grid, which change a step's cost and not its collisions. */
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
    carom_box extent = empty_box();
    for (uint64_t i = 0; i < samples; i++) { /* by a prime stride, which no lattice of balls shares */
        const carom_ball *ball = &s->listed[i * 2654435761U % count];
        speeds += carom_length(ball->velocity);
        extent = box_union(extent, point_box(ball->position));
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
    return greater(lesser(skin, survey.spacing / 2), world->smallest_nonzero * LEAST_SKIN) + s->tolerance;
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

/* The broad phase is asked about balls that stand at their anchors. The anchors of converging balls may all
 * be on one spot, so heaps are judged by where the balls really are. */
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

/* If there are too many pairs, it tries thinner skins, and in the end heaps are left out. */
static void make_lists(carom_schedule *s, ball_survey survey) {
    carom_world *world = s->world;
    while ((s->status = find_neighbours(s)) == CAROM_OK && s->near.crowded &&
           s->skin > world->smallest_nonzero / 8 + 4 * s->tolerance) {
        s->skin /= 4;
        s->relist_budget += LOOKS_TO_LIST * (double)pair_limit(world->count);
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
    s->relist_budget = LOOKS_TO_LIST * ((double)world->count + 128);
    ball_survey survey = survey_balls(s);
    s->skin = skin_for(s, survey);
    set_anchors(s, survey);
    if (!s->forces && world->largest > 0 && world->options.broad_phase == CAROM_BROAD_PHASE_GRID)
        s->status =
            carom_make_paths(world, &s->grid, s->anchors, s->listed, s->end - s->now, &s->paths, &s->near);
    if (s->status == CAROM_OK && !has_paths(s))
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
