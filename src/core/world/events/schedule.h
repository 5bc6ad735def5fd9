/* The state of one step by events, which the files of this folder share. Start with events.c. */
#ifndef CAROM_WORLD_EVENTS_SCHEDULE_H
#define CAROM_WORLD_EVENTS_SCHEDULE_H

#include "../solver/constraints.h"
#include "event_queue.h"
#include "paths.h"

/* In place of a second ball or a wall: the ball is about to leave the skin of its neighbour list. */
enum { ESCAPES = INT32_MIN };

/* How far a ball is caught up in a jam. Within a step this only rises: see jams.c. */
enum { FREE, CARRIED, ALONG_ONE_WALL, ALONG_TWO_WALLS, STOPPED };

/* How a ball's neighbours are known. One that is left out is in a heap, and has none. */
enum { LISTED, ESCAPED, LEFT_OUT };

/* A ball is only brought up to date when something happens to it. */
typedef struct carom_flight {
    double time;         /* of its position and velocity, in seconds into the step */
    uint32_t version;    /* changes with its flight, which makes earlier predictions stale */
    uint32_t neighbours; /* the first link of its list */
    float work;          /* that it has cost in this step */
    uint32_t touches;    /* where those that were predicted for this flight start, among the noted ones */
    uint16_t collapse_count;
    uint8_t jam;     /* FREE, or one of the others */
    uint8_t listing; /* LISTED, or one of the others */
} carom_flight;

/* A ball in a jam. */
typedef struct carom_passenger {
    carom_vector set_aside; /* its own velocity, less the one at which it is carried */
    int32_t founder;        /* the ball whose flight it shares */
} carom_passenger;

/* One ball in a linked list. */
typedef struct carom_neighbour {
    int32_t ball;
    uint32_t next;
} carom_neighbour;

enum { NO_LINK, FIRST_LINK };

/* The farthest that an anchor is put ahead of its ball along each axis, as a share of the skin. It must be
 * under 1 / sqrt(2), so that the ball starts within the skin. */
#define MOST_LEAD 0.6

typedef struct carom_schedule {
    carom_world *world;
    carom_status status;
    double now, end;
    double tolerance;
    double creep; /* creep_of two balls of radius 1 */
    double sink;  /* the share of a radius by which two balls may sink into each other */
    carom_collapse_limits limits;
    carom_flight *flights;       /* by slot */
    carom_support_force *forces; /* NULL with no gravity */
    carom_squeeze *squeezes;     /* NULL unless an obstacle moves */
    carom_passenger *passengers; /* NULL until a ball is in a jam, and then valid for those that are */

    /* See neighbour_lists.c. */
    const carom_ball *listed; /* the balls as they were when their neighbours were listed */
    carom_vector *anchors;
    double skin;            /* how far a ball may go from its anchor while its list holds */
    carom_near near;        /* the pairs that were found */
    carom_neighbour *links; /* of all the lists, from FIRST_LINK */
    size_t link_count;
    carom_anchor_grid grid;
    uint32_t *guests; /* for each cell, a list of the escapees that pass; NULL until there is one */
    carom_paths paths;
    double relist_budget; /* the cost of new lists, less the work that they would have saved */

    double deepest;     /* as a share of the radius, the deepest overlap that the step may end with */
    bool any_collapsed; /* so there may be jams to release */

    carom_queue queue;
    double spare_work; /* that is left for the balls that have used up their own */
} carom_schedule;

static inline carom_vector acceleration_of(const carom_schedule *s, int32_t ball) {
    return s->forces ? s->forces[ball].acceleration : carom_xy(0, 0);
}

static inline carom_ball ball_at(const carom_schedule *s, int32_t index, double time) {
    carom_ball ball = s->world->balls[index];
    double seconds = time - s->flights[index].time;
    if (s->forces)
        fly(&ball, s->forces[index].acceleration, seconds);
    else
        ball.position = carom_add_scaled(ball.position, ball.velocity, seconds);
    return ball;
}

/* The most that a ball can curve away from a straight line in so long. */
static inline double drop_within(const carom_schedule *s, int32_t ball, double seconds) {
    if (!s->forces)
        return 0;
    carom_vector acceleration = s->forces[ball].acceleration;
    return (fabs(acceleration.x) + fabs(acceleration.y)) * seconds * seconds / 2;
}

/* A wall always counts as collapsed, so that the ball decides. */
static inline bool has_collapsed(const carom_schedule *s, int32_t partner) {
    return is_wall(partner) || s->flights[partner].collapse_count > s->limits.to_collapse;
}

/* Whether a contact has collapsed for good, and no longer bounces. */
static inline bool has_stopped_bouncing(const carom_schedule *s, int32_t a, int32_t b) {
    return has_collapsed(s, a) && has_collapsed(s, b) && s->limits.rebound == 0;
}

/* Whether a contact may close at any speed with no event, until it has sunk as far as it may. That gives
 * wedged balls room to fly. Near restitution 1 they do not sink into a wall, since lifting them out would add
 * energy. */
static inline bool sinks_freely(const carom_schedule *s, int32_t a, int32_t b) {
    return is_wall(b) ? has_stopped_bouncing(s, a, b) : has_collapsed(s, a) && has_collapsed(s, b);
}

static inline bool either_rests(const carom_schedule *s, int32_t a, int32_t b) {
    return s->forces && (s->forces[a].resting || s->forces[b].resting);
}

static inline double load_on(const carom_schedule *s, int32_t ball) {
    return s->forces ? s->forces[ball].load : 0;
}

/* The resting threshold of a contact. Nothing presses two balls that are both in flight. */
static inline double threshold_between(const carom_schedule *s, int32_t a, int32_t b, carom_vector normal) {
    const carom_world *world = s->world;
    if (is_wall(b))
        return threshold_at_wall(world, &world->balls[a], load_on(s, a), b, normal);
    if (!either_rests(s, a, b))
        return s->creep * contact_size(world, a, b);
    return resting_threshold(world, loss_at(world, b),
                             pressure_between(world, &s->forces[a], &s->forces[b], normal));
}

/* ---- The bound on a step's work. The unit is about one prediction for a pair of balls, or four looks at a
 * ball by an escapee.
 *
 * Each ball has an allowance of its own, which is enough for some 70 collisions. Beyond that it draws on
 * spare work that all share, and is out of work once it has drawn as much as is left. So the greediest balls
 * stop first, and no ball stops within its own allowance, whatever happens elsewhere. */
enum { OWN_WORK = 1024, SPARE_WORK = 8000000, SPARE_WORK_PER_BALL = 400 };

/* What an event costs each of its balls, with the predictions for the usual few neighbours. */
enum { EVENT_WORK = 14 };

static inline void charge(carom_schedule *s, int32_t ball, double work) {
    double total = s->flights[ball].work + work;
    s->spare_work -= clamped(total - OWN_WORK, 0, work);
    s->flights[ball].work = (float)total;
    s->relist_budget -= work / 32; /* all work leaves stale events and links behind */
}

/* Whether new neighbour lists would be cheaper than going on with these. Making them also empties the queue
 * of its stale events. */
static inline bool are_lists_outgrown(const carom_schedule *s) {
    return s->relist_budget < 0;
}

/* Whether it is out of work, and has not stopped yet. */
static inline bool must_stop(const carom_schedule *s, int32_t partner) {
    return !is_wall(partner) && s->flights[partner].work > OWN_WORK + greater(s->spare_work, 0) &&
           s->flights[partner].jam != STOPPED;
}

/* ---- neighbour_lists.c */

/* Whether paths.h stands in for the lists. */
static inline bool has_paths(const carom_schedule *s) {
    return s->paths.x != NULL;
}

/* False without memory. */
static inline bool reserve_links(carom_schedule *s, size_t more) {
    carom_neighbour *links = SCRATCH(s->world, neighbour_lists.links, s->link_count + more);
    s->links = links ? links : s->links;
    s->status = links ? s->status : CAROM_ERROR_MEMORY;
    return links != NULL;
}

/* Its room has been reserved. */
static inline void add_link(carom_schedule *s, uint32_t *list, int32_t ball) {
    s->links[s->link_count] = (carom_neighbour){ball, *list};
    *list = (uint32_t)s->link_count++;
}

/* As the step begins. */
void carom_list_neighbours(carom_schedule *s);

/* As of now, in place of any earlier lists. */
void carom_list_neighbours_again(carom_schedule *s);

/* ---- escapees.c */

/* Makes the list of a ball that has escaped, for the rest of its present flight. It gives up if that runs the
 * ball out of work. */
void carom_list_for_escapee(carom_schedule *s, int32_t index);

/* ---- schedule.c */

/* A schedule with no events, and every ball in free flight. Its status says whether there was memory. */
carom_schedule carom_begin_schedule(carom_world *world);

/* Fills the queue afresh, just after the neighbours have been listed. */
void carom_schedule_all(carom_schedule *s);

/* Predicts the next events of a ball that is up to date, leaving out its pair with `skip`, which may be the
 * ball itself. */
void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip);

/* The same for its pairs alone. It need not be up to date, but `ball` is. */
void carom_schedule_neighbours(carom_schedule *s, int32_t index, const carom_ball *ball, int32_t skip);

/* ---- collide.c */

/* Resolves the contact of a ball and its partner, which are both up to date. `flown` is the time for which
 * each has flown. */
void carom_resolve_contact(carom_schedule *s, int32_t a, int32_t b, const double flown[2]);

/* ---- jams.c */

/* Both are up to date. They share one flight for the rest of the step. */
void carom_join_jam(carom_schedule *s, int32_t a, int32_t b, carom_vector normal);

/* The ball, which is up to date, stands still for the rest of the step. */
void carom_stop_ball(carom_schedule *s, int32_t ball);

/* Whether two balls share one flight, and so cannot meet. */
static inline bool are_carried_together(const carom_schedule *s, int32_t a, int32_t b) {
    return s->flights[a].jam != FREE && s->flights[a].jam == s->flights[b].jam &&
           (s->flights[a].jam == STOPPED || s->passengers[a].founder == s->passengers[b].founder);
}

/* When the step ends, and every ball has its own velocity again. */
carom_status carom_release_jams(carom_schedule *s);

#endif
