/* The state of one step by events: events.c runs them, and schedule.c predicts them. */
#ifndef CAROM_WORLD_EVENTS_SCHEDULE_H
#define CAROM_WORLD_EVENTS_SCHEDULE_H

#include "../solver/constraints.h"
#include "event_queue.h"

/* In place of a second ball or a wall: the ball is about to leave the skin of its neighbour list. */
enum { ESCAPES = INT32_MIN };

enum { NO_BALL = INT32_MAX };

/* How far a ball is caught up in a jam. Within a step this only rises: see jams.c. */
enum { FREE, CARRIED, ALONG_ONE_WALL, ALONG_TWO_WALLS, STOPPED };

/* A ball is only brought up to date when something happens to it. */
typedef struct carom_flight {
    double time;      /* of its position and velocity, in seconds into the step */
    uint32_t version; /* changes with its flight, which makes earlier predictions stale */
    uint32_t first;   /* where its neighbours start; they end where the next ball's start */
    float work;       /* that it has cost in this step */
    uint32_t touches; /* where those that were predicted for this flight start, among the noted ones */
    uint16_t collapse_count;
    uint8_t jam;   /* FREE, or one of the others */
    bool escaped;  /* it has left its skin, and is tested against every ball */
    bool left_out; /* it is in a heap, and is tested against none: see crowd.h */
} carom_flight;

/* A ball in a jam. */
typedef struct carom_passenger {
    carom_vector set_aside; /* its own velocity, less the one at which it is carried */
    int32_t founder;        /* the ball whose flight it shares */
} carom_passenger;

typedef struct carom_schedule {
    carom_world *world;
    carom_status status;
    double now, end;
    double tolerance, creep; /* the last between balls, for a radius of 1 */
    double sink;             /* the share of a radius by which two balls may sink into each other */
    carom_collapse_limits limits;
    carom_flight *flights;       /* by slot */
    carom_support_force *forces; /* NULL with no gravity */
    carom_squeeze *squeezes;     /* NULL unless an obstacle moves */
    carom_passenger *passengers; /* NULL until a ball is in a jam, and then valid for those that are */

    carom_ball *anchors; /* the balls when their neighbours were listed */
    double skin;         /* how far a ball may go from its anchor while that list holds */
    carom_near near;
    const int32_t *neighbours;
    int32_t *escapees;
    size_t escapee_count;
    size_t escapee_work; /* tests spent on escapees since then */

    double deepest;     /* as a share of the radius, the deepest overlap that the step may end with */
    bool any_collapsed; /* so there may be jams to release */

    carom_event *queue;
    size_t queued;
    double spare_work; /* that is left for the balls that have used up their own */
} carom_schedule;

static inline carom_vector acceleration_of(const carom_schedule *s, int32_t ball) {
    return s->forces ? s->forces[ball].acceleration : carom_xy(0, 0);
}

static inline carom_ball ball_at(const carom_schedule *s, int32_t index, double time) {
    carom_ball ball = s->world->balls[index];
    fly(&ball, acceleration_of(s, index), time - s->flights[index].time);
    return ball;
}

/* A wall always counts as collapsed, so that the ball decides. */
static inline bool has_collapsed(const carom_schedule *s, int32_t partner) {
    return is_wall(partner) || s->flights[partner].collapse_count > s->limits.to_collapse;
}

/* Whether a contact has collapsed for good, and no longer bounces. */
static inline bool is_dead(const carom_schedule *s, int32_t a, int32_t b) {
    return has_collapsed(s, a) && has_collapsed(s, b) && s->limits.rebound == 0;
}

/* Whether it may close at any speed with no event, until it has sunk as far as it may. That gives wedged
 * balls room to fly. Those that keep their bounce do not sink into a wall, since lifting them out would add
 * energy. */
static inline bool sinks_freely(const carom_schedule *s, int32_t a, int32_t b) {
    return is_wall(b) ? is_dead(s, a, b) : has_collapsed(s, a) && has_collapsed(s, b);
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

/* ---- The bound on a step's work, which is counted in predictions for a pair of balls.
 *
 * Each ball has an allowance of its own, which is enough for some 70 collisions. Beyond that it draws on
 * spare work that all share, and is out of work once it has drawn as much as is left. So the greediest balls
 * stop first, and no ball stops within its own allowance, whatever happens elsewhere. */
enum { OWN_WORK = 1024, SPARE_WORK = 8000000, SPARE_WORK_PER_BALL = 400 };

static inline void charge(carom_schedule *s, int32_t ball, double work) {
    double total = s->flights[ball].work + work;
    s->spare_work -= clamped(total - OWN_WORK, 0, work);
    s->flights[ball].work = (float)total;
}

static inline bool is_out_of_work(const carom_schedule *s, int32_t partner) {
    return !is_wall(partner) && s->flights[partner].work > OWN_WORK + greater(s->spare_work, 0);
}

/* ---- schedule.c */

/* A schedule with no events, and every ball in free flight. Its status says whether there was memory. */
carom_schedule carom_begin_schedule(carom_world *world);

/* Lists every ball's neighbours as of now. */
void carom_list_neighbours(carom_schedule *s);

/* Fills the queue afresh, just after that. */
void carom_schedule_all(carom_schedule *s);

/* Predicts the next events of one ball, leaving out its pair with `skip`, which may be NO_BALL. */
void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip);

void carom_mark_escaped(carom_schedule *s, int32_t ball);

/* Whether new neighbour lists would be cheaper than going on with these. */
bool carom_is_outgrown(const carom_schedule *s);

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
carom_status carom_release_jams(const carom_schedule *s);

#endif
