/* The state of one step by events: events.c runs them, and schedule.c predicts them. */
#ifndef CAROM_WORLD_EVENTS_SCHEDULE_H
#define CAROM_WORLD_EVENTS_SCHEDULE_H

#include "../solver/constraints.h"
#include "event_queue.h"

/* In place of a second ball or a wall: the ball is about to leave the skin of its neighbour list. */
enum { ESCAPES = INT32_MIN };

/* A ball is only brought up to date when something happens to it. */
typedef struct carom_flight {
    double time;             /* of its position and velocity, in seconds into the step */
    uint32_t version;        /* changes with its flight, which makes earlier predictions stale */
    uint32_t first;          /* where its neighbours start; they end where the next ball's start */
    uint16_t collapse_count; /* see resting.h */
    bool waiting;            /* it stands still from `time` on, and keeps its velocity for later */
    bool escaped;            /* it has left its skin, and is tested against every ball */
} carom_flight;

typedef struct carom_schedule {
    carom_world *world;
    carom_status status;
    double now, end;
    double tolerance, gravity_impulse, creep; /* the last for a radius of 1 */
    int collapse_limit;
    carom_flight *flights;       /* by slot */
    carom_support_force *forces; /* NULL with no gravity */

    carom_ball *anchors; /* the balls when their neighbours were listed */
    double skin;         /* how far a ball may go from its anchor while that list holds */
    carom_near near;
    const int32_t *neighbours;
    int32_t *escapees;
    size_t escapee_count;
    size_t escapee_work; /* tests spent on escapees since then */

    double deepest; /* as a share of the radius, the deepest overlap that the step may end with */
    bool jammed;    /* some ball is worn */

    carom_event *queue;
    size_t queued;
    double work; /* in pair predictions, toward the step's bound */
} carom_schedule;

static inline carom_vector acceleration_of(const carom_schedule *s, int32_t ball) {
    return s->forces ? s->forces[ball].acceleration : carom_xy(0, 0);
}

static inline carom_ball ball_at(const carom_schedule *s, int32_t index, double time) {
    carom_ball ball = s->world->balls[index];
    if (s->flights[index].waiting)
        ball.velocity = carom_xy(0, 0);
    fly(&ball, acceleration_of(s, index), time - s->flights[index].time);
    return ball;
}

static inline bool has_collapsed(const carom_schedule *s, int32_t partner) {
    return is_wall(partner) || s->flights[partner].collapse_count > s->collapse_limit;
}

static inline bool either_rests(const carom_schedule *s, int32_t a, int32_t b) {
    return s->forces && (s->forces[a].resting || s->forces[b].resting);
}

/* The give of a contact, leaving wear aside. Nothing presses two balls that are both in flight. */
static inline double threshold_between(const carom_schedule *s, int32_t a, int32_t b, carom_vector normal) {
    if (!s->forces || !(is_wall(b) || either_rests(s, a, b)))
        return s->creep * contact_size(s->world, a, b);
    return resting_threshold(s->world, s->gravity_impulse,
                             pressure_between(s->world, s->gravity_impulse, s->forces, a, b, normal));
}

/* Lists every ball's neighbours as of now. */
void carom_list_neighbours(carom_schedule *s);

/* Fills the queue afresh, just after that. */
void carom_schedule_all(carom_schedule *s);

/* Predicts the next events of one ball, leaving out its pair with `skip`. */
void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip);

void carom_mark_escaped(carom_schedule *s, int32_t ball);

/* Whether new neighbour lists would be cheaper than going on with these. */
bool carom_is_outgrown(const carom_schedule *s);

/* ---- jams.c */

carom_status carom_release_jams(const carom_schedule *s);

#endif
