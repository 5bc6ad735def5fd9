/* The code view steps through the textbook functions in plain/. trace.cmake makes a copy of each, in which a
 * comment such as
 *     //> SAY_OVERLAP, PAIR(a, b), distance
 * becomes a NOTE: a sentence to show, something to draw, and values to print beside the line. Each copy is
 * included by a file of its own here, which defines those sentences and drawings. They cannot share a file,
 * since several define a type such as Ball. */
#ifndef LISTINGS_TRACING_H
#define LISTINGS_TRACING_H

#include "listings/listings.h"

enum { DOZEN = 12 };

/* The run under way, or NULL. A listing has no argument to carry it in. */
extern Trace *tracing;

void begin_trace(Trace *trace, const Listing *listing);

/* Returns whether this is the wanted step. `names` are those of the values, with commas between. */
bool note_step(int line, const char *names, const double *values, int count);

#define NOTE(line, words, figure, ...)                                                                       \
    if (note_step(line, #__VA_ARGS__, (double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__}))))         \
    tracing->sentence = (words), (figure)

/* The sentences that several listings share. */
#define SAY_APPROACHING _("They are moving toward each other.")
#define SAY_OVERLAP _("The centres are closer than the two radii, so they overlap.")
#define SAY_APART _("The centres are farther apart than the two radii, so there is nothing to do.")
#define SAY_PAIRS _("Every overlap has been found, with far fewer tests than there are pairs.")
#define SAY_PARTING _("They are already parting, so they are left alone. That is the cure.")
#define SAY_TURNED _("This ball turns right round, whatever its mass or the angle.")

/* How a listing's own Ball begins. */
#define MOTION_OF(ball)                                                                                      \
    (ball).position.x, (ball).position.y, (ball).velocity.x, (ball).velocity.y, (ball).radius

#define CIRCLE(ball) ((carom_circle){{(ball)->x, (ball)->y}, (ball)->radius})
#define PAIR(a, b) mark_pair(CIRCLE(a), CIRCLE(b))
#define ARROW(ball) mark_velocity(CIRCLE(ball), carom_xy((ball)->vx, (ball)->vy))
#define ARROWS(a, b) (ARROW(a), ARROW(b))

void mark_line(carom_vector from, carom_vector to);
void mark_pair(carom_circle a, carom_circle b);
void mark_velocity(carom_circle ball, carom_vector velocity);

/* For explain_bodies, explain_rule and explain_broad_phase. */
void explain_circle_box(Trace *trace, carom_circle circle, carom_box box);
void explain_reverse(Trace *trace, const carom_ball *balls, int count, bool cure);
void explain_offset(Trace *trace, const carom_ball *balls, int count);
void explain_bounce(Trace *trace, const carom_ball pair[2], double restitution);
void explain_pairs(Trace *trace, const carom_ball *balls, int count);
void explain_sweep_and_prune(Trace *trace, const carom_ball *balls, int count);
void explain_grid(Trace *trace, const carom_ball *balls, int count);

#endif
