/* Every tuning constant of the physics, with its reason. A length is a share of a radius. A "kick" is the
 * speed that gravity adds in one step. So none of them depends on the units. */
#ifndef CAROM_WORLD_CONSTANTS_H
#define CAROM_WORLD_CONSTANTS_H

/* The solver divides by a step's length, so a shorter one, in seconds, is taken as none. */
#define SHORTEST_STEP 1e-12

/* A relative difference this small is rounding. */
#define ROUNDING 1e-14

/* ---- The classic rules ---- */

/* The usual beginner's patch for sticking, in field units. */
#define OFFSET_JUMP 5

/* A heap can have millions of overlapping pairs, so the report lists only this many for each ball. */
#define LISTED_PER_BALL 16

/* ---- Contacts ---- */

/* An overlap this small is left alone, or a pile would never be still. */
#define RESTING_SLOP 0.004

/* Balls this close get a constraint, so that the solver can stop them before they overlap. */
#define CONTACT_MARGIN 0.25

/* Balls this close to a jam are part of it. */
#define JAM_GAP 0.05

/* Gravity does not press balls that lie side by side, so they may bounce this much more slowly. */
#define LEAST_PRESSED (1.0 / 32)

/* In kicks: an approach this slow is the solver's own noise, and no reason to bounce. */
#define SOLVER_NOISE (1.0 / 64)

/* ---- Obstacles ---- */

/* In tolerances: the radius that a point is lent beside one. */
#define POINT_RADIUS 256

/* A moving obstacle that is this far into a ball has crushed it, and passes over it. */
#define CRUSH_DEPTH 0.25

/* A ball that slides on a turning obstacle sinks a little at each bounce. This far in, it waits for the step
 * to end. */
#define SUNK_DEPTH 0.05

/* A ball this far into a one-way obstacle is on its way through. */
#define ONE_WAY_DEPTH 0.03

/* How far a ball goes into what is not solid before the next look, and the looks before other events get a
 * turn. */
#define PASSING_STEP (1.0 / 128)
enum { MOST_ADVANCES = 200 };

/* Under the impulse rule, a ball that has bounced off them so often in one step waits for the next. */
enum { MOST_OBSTACLE_BOUNCES = 200 };

/* ---- Substeps ---- */

/* In each substep a contact forgets this share of its impulse, and tries to undo this share of its overlap.
 * Together they make it a damped spring. The bias must stay below the leak, or a heavy load rocks for ever.
 */
#define CONTACT_LEAK 0.04
#define CONTACT_BIAS 0.033

/* A push too small to matter, which keeps a contact from bouncing in two substeps running. */
#define JUST_BOUNCED 1e-200

/* In kicks, at restitution 0: a slower blow on a contact that is pushing is absorbed, or a pile would
 * chatter. */
#define CHATTER 200

/* The mean overlap at the bottom of a pile that the number of substeps is chosen for. The worst is over twice
 * that. */
#define PILE_OVERLAP 0.0017

/* Their bounds. A small world gets more, which cost it little; a huge one is held to so many for all its
 * balls. */
enum {
    FEWEST_SUBSTEPS = 20,
    SMALL_WORLD_SUBSTEPS = 40,
    SMALL_WORLD = 1000,
    MOST_SUBSTEPS = 160,
    BALL_SUBSTEPS = 2000000
};

/* Normals turn, so the carried impulses are applied afresh after this many. */
enum { REFRESH_SUBSTEPS = 8 };

/* The bounds on the skin around each ball when contacts are listed. */
#define LEAST_PAD 0.04
#define MOST_PAD 0.4

/* An overlap beyond this, in a pile, was not made by an impact but by an edit. */
#define IMPACT_OVERLAP 0.2

/* Asleep: in kicks, the speed of a wedged ball, and of any other or of the whole; and as a share of gravity,
 * what is left unbalanced. Anything looser would be friction. */
#define SLEEP_SPEED (1.0 / 16)
#define SLEEP_DRIFT (1.0 / 1024)
#define SLEEP_FORCE (1.0 / 128)

/* With fewer supports there is no pile to cage a sliding ball. */
enum { CAGING_SUPPORTS = 32 };

/* With so many supports, `exact` has a pile: its collisions would be endless, and it takes substeps too. */
enum { PILE_SUPPORTS = 1024 };

/* ---- The solver ---- */

/* Constraints visited in one solution: many iterations for a small pile, and bounded time for a large one. */
enum { SOLVER_VISITS = 600000, FEWEST_ITERATIONS = 8, MOST_ITERATIONS = 1000 };

/* In kicks: the error at which it stops. Elastic balls would keep any error bouncing for ever. */
#define REST_PRECISION 1e-5
#define ELASTIC_REST_PRECISION 1e-12

/* ---- Depenetration ---- */

/* Balls moved in one step, which bounds the rounds in the same way. */
enum { BALL_ROUNDS = 8192, FEWEST_ROUNDS = 1, MOST_ROUNDS = 48 };

/* A round that leaves more than this share of the worst overlap is a setback. After so many in a row, there
 * is no room to part the balls at all. */
#define ROUND_PROGRESS 0.9
enum { MOST_SETBACKS = 4 };

/* Shares of the slop: the overlap aimed for, well inside what is allowed, and the error in reaching it. */
#define SLOP_TARGET 0.25
#define SLOP_PRECISION (1.0 / 32)

/* In radians: how far normals are bent so that a straight row that is too long can buckle. */
#define BUCKLING 0.02

/* More balls of one size than a cell of that size can hold without overlap. */
enum { HEAP_SIZE = 10 };

/* ---- The impulse rule ---- */

/* Parting one pair can press a ball into a third. Up to this many balls, the step goes on until no overlap is
 * left; beyond it, what is left waits for the next step. */
enum { MOST_PARTED_FULLY = 4096 };

/* ---- The exact rule ---- */

/* A correction of energy at most doubles a speed, so that it cannot fling a ball that is nearly still. */
#define MOST_ENERGY_FACTOR 4

/* The bounds on one step. Work is counted in predictions for a pair of balls. */
enum { BASE_COLLISIONS = 500000, COLLISIONS_PER_BALL = 4, BASE_WORK = 4000000, WORK_PER_BALL = 400 };

/* What an event costs, and listing one ball's neighbours, in those units. */
enum { EVENT_WORK = 8, LISTING_WORK = 4 };

/* For each ball and overall: when escaped balls have cost so many distance tests, or the queue is so long,
 * new neighbour lists are cheaper. One prediction costs PREDICTION_TESTS of those tests. */
enum {
    ESCAPEE_WORK_PER_BALL = 48,
    BASE_ESCAPEE_WORK = 256,
    PREDICTION_TESTS = 8,
    EVENTS_PER_BALL = 16,
    BASE_EVENTS = 4096
};

/* The skin of a neighbour list allows for this many times the mean speed, which 1 ball in 2,000 of a gas
 * exceeds; and for this share of a radius, in a world that is still. */
#define SKIN_SPEEDS 3.1
#define LEAST_SKIN (1.0 / 16)

/* So few balls can all be each other's neighbours. */
enum { FEW_BALLS = 8 };

/* When the solver takes over from collisions. */
typedef struct carom_thresholds {
    double last_landing;      /* in kicks: a slower landing is the last */
    double resting_gap;       /* a contact is at rest within this gap, */
    double resting_speed;     /* closing or opening no faster than this, in kicks, */
    double support_speed;     /* or than this if it was a support already */
    double creep, held_creep; /* in radii a step: too slow to bounce, between balls already touching */
    double stall_room;        /* a shorter flight between collisions is a stall */
} carom_thresholds;

/* With restitution 1 nothing dies away by itself, so only what is truly at rest may be taken over. */
static const carom_thresholds elastic_thresholds = {1e-3, 1e-6, 1.0 / 500, 1.0 / 500, 0, 1e-7, 0};
static const carom_thresholds inelastic_thresholds = {1.0 / 16, RESTING_SLOP, 1.0 / 8, 2, 1e-6, 2e-4, 0.02};

/* A ball is jammed after so many stalls in one step: about as many as take its speed down by e^8. */
enum { STALL_DECAY = 8, FEWEST_STALLS = 24, MOST_STALLS = 1000 };

/* A jammed ball makes up its lost time by at most this far, which is too short to pass through anything. */
#define MOST_MADE_UP 0.5

#endif
