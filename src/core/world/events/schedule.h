/* The state of one step of the exact rule: exact.c runs the events, and schedule.c predicts them. */
#ifndef CAROM_WORLD_EVENTS_SCHEDULE_H
#define CAROM_WORLD_EVENTS_SCHEDULE_H

#include "../solver/constraints.h"
#include "event_queue.h"

/* In place of a second ball or a wall: the ball is about to leave the skin of its neighbour list. */
enum { ESCAPES = INT32_MIN };

/* A ball is only brought up to date when something happens to it. */
typedef struct carom_flight {
    double time;      /* of its position and velocity, in seconds into the step */
    double lost;      /* time spent jammed */
    uint32_t version; /* changes with its flight, which makes earlier predictions stale */
    uint32_t first;   /* where its neighbours start; they end where the next ball's start */
    uint16_t stalls;  /* collisions in this step with next to no flight before them */
    bool handled;     /* it has been held or jammed in this step */
    bool escaped;     /* it has left its skin, and is tested against every ball */
} carom_flight;

typedef struct carom_schedule {
    carom_world *world;
    carom_status status;
    double now, end;
    double energy; /* the most that the step may end with, under gravity */
    const carom_thresholds *thresholds;
    int most_stalls;
    double tolerance, slop;
    double creep, held_creep; /* closing speeds too slow to matter between balls already touching */
    uint8_t *motions;         /* by slot, */
    carom_flight *flights;    /* and these too */

    carom_ball *anchors; /* the balls when their neighbours were listed */
    double skin;         /* how far a ball may go from its anchor while that list holds */
    const int32_t *neighbours;
    int32_t *escapees;
    size_t escapee_count;
    size_t escapee_work; /* tests spent on escapees since then */
    bool overlapped;     /* listing them found an overlap beyond the slop, or a crowd */

    carom_event *queue;
    size_t queued;
    double work; /* in pair predictions, toward the step's bound */
} carom_schedule;

static inline carom_vector acceleration_of(const carom_schedule *s, int32_t ball) {
    return s->motions[ball] == MOTION_FREE ? s->world->options.gravity : carom_xy(0, 0);
}

/* How the ball is really moving at `time`: a jammed one keeps its velocity for later, and stands still. */
static inline carom_ball ball_at(const carom_schedule *s, int32_t index, double time) {
    carom_ball ball = s->world->balls[index];
    if (s->motions[index] == MOTION_JAMMED)
        ball.velocity = carom_xy(0, 0);
    fly(&ball, acceleration_of(s, index), time - s->flights[index].time);
    return ball;
}

/* Lists every ball's neighbours as of now, and fills the queue afresh. */
void carom_schedule_all(carom_schedule *s);

/* Predicts the next events of one ball, leaving out its pair with `skip`. */
void carom_schedule_ball(carom_schedule *s, int32_t ball, int32_t skip);

void carom_mark_escaped(carom_schedule *s, int32_t ball);

#endif
