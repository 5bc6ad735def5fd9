/* The impulse rule under gravity. Bouncing one pair at a time cannot hold a pile up, so the contact solver
 * carries what rests, and overlaps are parted all together. No speed is too slow to bounce: a ball comes
 * to rest when its bounce is too small to outlast one step of gravity. */
#include "../solver/constraints.h"
#include "rules.h"

static bool joins_balls(const carom_world *world, const carom_constraint *constraint, const void *context) {
    (void)world;
    (void)context;
    return !is_wall(constraint->b);
}

/* An island's energies: gained from the lift, and of its motion along and across gravity. */
struct lift {
    double gained, along, across;
    bool grounded;
};

/* Scales one component of a velocity, as its share of taking `debt` out of `energy`. */
static void pay(carom_vector *velocity, carom_vector axis, double energy, double debt) {
    if (energy > 0) {
        double factor = carom_sqrt(clamped(1 - debt / energy, 0, MOST_ENERGY_FACTOR));
        *velocity = carom_add_scaled(*velocity, axis, (factor - 1) * carom_dot(*velocity, axis));
    }
}

/* Lifting a ball out of the floor gives it energy for nothing, enough to keep it bouncing for ever. So
 * each island of touching balls pays for its lift out of its speed, along gravity first: a correction, which
 * docs/physics.md states. An island in mid-air keeps its centre of mass when parted, and pays nothing. */
static carom_status correct_for_lift(carom_world *world, carom_constraints constraints,
                                     const carom_vector *before) {
    const int32_t *islands = carom_find_islands(world, constraints, joins_balls, NULL);
    struct lift *lifts = SCRATCH(world, impulse_gravity.lifts, world->count);
    if (!islands || !lifts)
        return CAROM_ERROR_MEMORY;
    carom_vector gravity = world->options.gravity;
    carom_vector down = divided(gravity, carom_length(gravity));
    for (size_t i = 0; i < world->count; i++)
        lifts[i] = (struct lift){0};
    for (size_t i = 0; i < constraints.count; i++)
        if (is_wall(constraints.items[i].b))
            lifts[islands[constraints.items[i].a]].grounded = true;
    for (size_t i = 0; i < world->count; i++) {
        const carom_ball *ball = &world->balls[i];
        double speed = carom_dot(ball->velocity, down);
        lifts[islands[i]].gained +=
            ball->mass * carom_dot(gravity, carom_subtract(before[i], ball->position));
        double drift = carom_cross(ball->velocity, down);
        lifts[islands[i]].along += ball->mass * speed * speed / 2;
        lifts[islands[i]].across += ball->mass * drift * drift / 2;
    }
    /* Parting can throw a ball clear of the island that lifted it. Then the islands in mid-air pay too. */
    double unpaid = 0;
    for (size_t i = 0; i < world->count; i++)
        unpaid += lifts[i].grounded ? 0 : lifts[i].gained;
    bool all_pay = unpaid > NEGLIGIBLE_LIFT * carom_world_energy(world);
    for (size_t i = 0; i < world->count; i++) {
        struct lift lift = lifts[islands[i]];
        carom_vector *velocity = &world->balls[i].velocity;
        if (lift.grounded || all_pay) {
            pay(velocity, down, lift.along, lift.gained);
            pay(velocity, perpendicular(down), lift.across, greater(lift.gained - lift.along, 0));
        }
    }
    return CAROM_OK;
}

/* Several passes let a blow travel into a stack and back; the bouncier the balls, the longer that takes.
 * What is left, the solver absorbs. In a pile, so slow an approach that gravity alone explains it is left. */
static carom_status bounce_touching(carom_world *world, carom_constraints constraints, double seconds,
                                    double time) {
    double restitution = world->options.restitution;
    double kick = carom_length(world->options.gravity) * seconds;
    double affordable = BOUNCE_VISITS / ((double)constraints.count + 1);
    int passes =
        (int)greater(lesser(FEWEST_PASSES / (ALMOST_ELASTIC - restitution), affordable), FEWEST_PASSES);
    for (int pass = 0; pass < passes; pass++) {
        size_t before = world->report.collision_count;
        for (size_t i = 0; i < constraints.count; i++) {
            const carom_constraint *constraint = &constraints.items[i];
            double settling = constraint->supported      ? kick
                              : world->support_count > 0 ? kick * SOLVER_NOISE
                                                         : 0;
            if (constraint_within(world, constraint, RESTING_SLOP) &&
                approach_speed(world, constraint->a, constraint->b, constraint->normal) > settling &&
                carom_collide(world, constraint->a, constraint->b, constraint->normal, time) != CAROM_OK)
                return CAROM_ERROR_MEMORY;
        }
        if (world->report.collision_count == before)
            break;
    }
    return CAROM_OK;
}

/* The caller may have placed balls overlapping, or touching and closing. Neither is rest. */
static const uint8_t *begin(carom_world *world, double seconds) {
    for (size_t i = 0; i < world->count; i++)
        keep_inside(world, &world->balls[i]);
    carom_constraints constraints;
    if (carom_depenetrate(world, RESTING_SLOP, &constraints) != CAROM_OK ||
        bounce_touching(world, constraints, seconds, 0) != CAROM_OK)
        return NULL;
    double kick = carom_length(world->options.gravity) * seconds;
    return carom_hold_resting(world, seconds, (carom_rest){RESTING_SLOP, INFINITY, kick, INFINITY},
                              constraints);
}

carom_status carom_step_impulse_with_gravity(carom_world *world, double seconds) {
    carom_vector *before = SCRATCH(world, impulse_gravity.before, world->count);
    const uint8_t *motions = before ? begin(world, seconds) : NULL;
    if (!motions)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++) {
        carom_ball *ball = &world->balls[i];
        fly(ball, motions[i] == MOTION_FREE ? world->options.gravity : carom_xy(0, 0), seconds);
        before[i] = ball->position;
        keep_inside(world, ball);
    }
    carom_constraints constraints;
    carom_status status = carom_depenetrate(world, RESTING_SLOP, &constraints);
    if (status == CAROM_OK)
        status = correct_for_lift(world, constraints, before);
    return status == CAROM_OK ? bounce_touching(world, constraints, seconds, seconds) : status;
}
