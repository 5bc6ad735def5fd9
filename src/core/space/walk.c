/* A platform game's character controller. A slide would treat the step's move as one vector, so gravity would
 * drag the walker down a slope, and a hill would slow it. A walk makes the sideways part by itself, in full
 * and along the ground, and makes the fall afterwards.
 *
 * The way is a row of legs, each a straight cast as far as the first hit. Take a box that walks by (40, 1),
 * with a step height of 6. Up is -y.
 *
 *                           ________
 *     +--+           _______| 5 high
 *     |  |      _--''
 *     +--+___--'  1 in 2
 *         10     10     10
 *
 * 1. It casts 40 to the right, and meets the ramp after 10. That leaves 30.
 * 2. The ramp is gentle enough to be ground, so it climbs to the top: 10 across and 5 up. That leaves 20.
 * 3. It casts 20 to the right, and meets a wall after 10. It is standing, so the wall may be a step. It
 *    remembers where the foot of the wall is, and climbs it, by no more than the step height.
 * 4. It casts the last 10, which are clear, so the wall was a step. Had the way still been blocked, it would
 *    have gone back to the foot.
 * 5. It casts down by the fall or the snap, whichever is more, to end on ground that has dropped away.
 *
 * Start reading at carom_walk, at the end. footing.c decides what counts as ground. */
#include "motion.h"

/* The sideways part of a walk, while it is being made. */
typedef struct stride {
    carom_motion *motion;
    carom_surface *ground; /* takes the ground, whenever that is looked for and found */
    double remaining;      /* of the move along x, with its sign */
    double lowest;         /* the y of the lowest offset to which it may follow the ground */
    bool began_on_ground;  /* only then may it take a step: in the air, every wall is a wall */
    bool on_step;          /* it is on its way up a wall, which has yet to prove low enough for a step */
    carom_vector foot;     /* its offset at the foot of that wall */
} stride;

static bool stands(const stride *s) {
    return carom_find_ground(s->motion, s->ground);
}

/* How much farther down it may follow the ground. */
static double drop_allowed(const stride *s) {
    return greater(s->lowest - s->motion->mover.offset.y, 0);
}

/* Goes down to the ground if that is near enough, and otherwise stays. Returns whether it then stands. */
static bool snap_to_ground(const stride *s) {
    return carom_settle(s->motion, drop_allowed(s), s->ground);
}

/* Whether it touches a surface within the step height of the floor that it set out from. The place of the
 * touch is measured, and not the walker's rise: a round foot meets a high corner while it has risen only a
 * little. */
static bool is_within_step_height(const stride *s, const carom_surface *surface) {
    const carom_mover *mover = &s->motion->mover;
    carom_box bounds = carom_mover_bounds(mover);
    double sole_at_foot = bounds.max.y + (s->foot.y - mover->offset.y);
    return sole_at_foot - surface->point.y <=
           s->motion->step_height + mover->rounding + margin_around(bounds);
}

/* How much higher it may go on the wall that it is trying as a step; 0 if that has proved too high. */
static double rise_allowed(const stride *s, const carom_surface *way) {
    const carom_mover *mover = &s->motion->mover;
    double rise = s->motion->step_height + mover->rounding - (s->foot.y - mover->offset.y);
    bool used_up = rise <= 4 * carom_tolerance(vector_magnitude(way->point));
    return !used_up && is_within_step_height(s, way) ? rise : 0;
}

/* One leg up a face: to its end, or by `most_rise`, or until the sideways move is used up, whichever comes
 * first. Returns whether the sideways move is used up. */
static bool climb(stride *s, const carom_surface *way, double most_rise) {
    double length = climbing_length(way, most_rise);
    bool last = fabs(way->along.x) * length >= fabs(s->remaining);
    carom_vector leg = last ? carom_xy(s->remaining, way->along.y * (s->remaining / way->along.x))
                            : carom_scale(way->along, length);
    double made = carom_go(s->motion, leg);
    s->remaining -= leg.x * made;
    return last && made == 1;
}

/* One leg down the ground that it stands on, if that slopes down ahead. Returns whether it got anywhere. */
static bool descend(stride *s) {
    carom_vector along = carom_scale(perpendicular(s->ground->normal), copysign(1, -s->remaining));
    if (along.y <= 0)
        return false;
    double length = lesser(s->remaining / along.x, drop_allowed(s) / along.y);
    length *= carom_go(s->motion, carom_scale(along, length));
    s->remaining -= along.x * length;
    return length > carom_tolerance(0);
}

/* A horizontal cast leaves ground that slopes down, so it can hit a roof that the ground leads under. The
 * walker therefore goes down first if it can, and this returns true. Otherwise it is at the foot of a wall,
 * which it will try as a step. */
static bool descend_or_begin_step(stride *s) {
    bool stood = stands(s);
    bool dropped = !stood && snap_to_ground(s);
    bool descended = (stood || dropped) && descend(s);
    if (dropped || descended)
        return true;
    s->on_step = stood && s->motion->step_height > 0;
    s->foot = s->motion->mover.offset;
    return false;
}

/* The sideways move may run out part of the way up a leaning or rounded step. That counts if it can stand
 * there. */
static bool can_stop_on_step(const stride *s) {
    return snap_to_ground(s) &&
           (is_gentle(s->motion, s->ground->normal) || is_within_step_height(s, s->ground));
}

/* Each turn of the loop casts straight ahead, and then deals with what it hit. False if a wall stops it. */
static bool walk_sideways(stride *s) {
    carom_motion *motion = s->motion;
    double overshoot = 0; /* the most that the last climb's tangent can have left it clear of the wall */
    for (begin_legs(motion); has_legs_left(motion);) {
        double made = carom_go(motion, carom_xy(s->remaining, 0));
        if (fabs(s->remaining) * made > overshoot)
            s->on_step = false; /* it has got past the top */
        if (made == 1)
            return !s->on_step || can_stop_on_step(s);
        s->remaining *= 1 - made;

        /* A slope that is gentle enough is climbed to any height. */
        carom_surface way = {.length = 0};
        bool found = carom_find_way_up(motion, s->remaining, &way);
        if (found && is_gentle(motion, way.normal)) {
            s->on_step = false;
            carom_note_hit(motion, &way);
            if (climb(s, &way, INFINITY))
                return true;
            continue;
        }

        /* Anything else is a wall, which is climbed only as a step. */
        if (!s->on_step && s->began_on_ground && descend_or_begin_step(s))
            continue;
        double rise = found && s->on_step ? rise_allowed(s, &way) : 0;
        if (rise > 0) {
            overshoot = 2 * TANGENT_LEG * way.radii + margin_at(way.point);
            if (climb(s, &way, rise))
                return can_stop_on_step(s);
            continue;
        }

        /* Each leg may sink into the ground by a rounding error, until the next tile's edge seems to be a
         * wall. So before it gives up, it ends any overlap and tries again. */
        if (s->on_step || motion->mover.stuck || !carom_depenetrate_mover(motion, carom_xy(s->remaining, 0)))
            break;
    }
    return false;
}

/* Takes back a step that has failed, so that walking at a wall gains no height, and reports the wall. */
static void stop_at_wall(const stride *s, double side) {
    if (s->on_step)
        s->motion->mover.offset = s->foot;
    carom_surfaces surfaces;
    carom_find_surfaces(s->motion->level, &s->motion->mover, &surfaces);
    carom_note_walls(s->motion, &surfaces, carom_xy(copysign(1, side), 0));
}

bool carom_walk(carom_motion *motion, carom_vector move, carom_surface *ground) {
    double start_y = motion->mover.offset.y;
    bool jumping = move.y < 0;
    bool grounded = !jumping && carom_find_ground(motion, ground);

    /* In the air it flies straight, until it meets something. The rest is then made one axis at a time. */
    if (!grounded) {
        double made = carom_go(motion, move);
        grounded = !jumping && carom_find_ground(motion, ground);
        if (made == 1)
            return grounded;
        move = carom_scale(move, 1 - made);
    }
    if (jumping)
        carom_slide_along(motion, carom_xy(0, move.y), NULL);
    bool rose = motion->mover.offset.y < start_y - piece_margin(motion->mover.parts->tolerance);

    stride s = {.motion = motion,
                .ground = ground,
                .remaining = move.x,
                .lowest = motion->mover.offset.y + greater(move.y, grounded ? motion->snap : 0),
                .began_on_ground = grounded};
    /* The sideways casts are horizontal, which to a one-way corner would mean "from the side". This tells it
     * when the walker really comes from above: it stands on a corner already, or it is falling steeply. */
    motion->mover.descending = grounded ? ground->at_corner : descends(move);
    if (!walk_sideways(&s))
        stop_at_wall(&s, move.x);

    /* A jump is grounded only if a ceiling kept it from rising at all. A fall goes straight down if that ends
     * on ground, so that nothing creeps on a slope; and otherwise it slides down whatever it meets. */
    if (jumping)
        return !rose && stands(&s);
    return snap_to_ground(&s) || carom_slide_along(motion, carom_xy(0, move.y), ground) || stands(&s);
}
