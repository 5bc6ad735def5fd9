/* The impulse rule under gravity. Bouncing one pair at a time cannot hold a pile up, so the contact solver
 * carries what rests, and overlaps are parted all together. No speed is too slow to bounce: a ball comes
 * to rest when its bounce is too small to outlast one step of gravity. */
#include "../solver/constraints.h"

enum { FEWEST_PASSES = 4, BOUNCE_VISITS = 100000 };

static bool joins_balls(const carom_world *world, const carom_link *link, const void *context) {
    (void)world;
    (void)context;
    return link->b >= 0;
}

/* Scales one component of a velocity, as its share of taking `debt` out of `energy`. */
static void pay(carom_vector *velocity, carom_vector axis, double energy, double debt) {
    if (energy > 0) {
        double factor = carom_sqrt(clamped(1 - debt / energy, 0, 4));
        *velocity = carom_add_scaled(*velocity, axis, (factor - 1) * carom_dot(*velocity, axis));
    }
}

/* Lifting a ball out of the floor gives it energy for nothing, enough to keep it bouncing for ever. So
 * each group of touching balls pays for its lift out of its speed, along gravity first. A group in mid-air
 * keeps its centre of mass when parted, and pays nothing. */
static carom_status pay_for_lift(carom_world *world, carom_links links, const carom_vector *before) {
    const int32_t *groups = carom_group(world, links, joins_balls, NULL);
    struct account {
        double gained, along, across; /* energies: from the lift, and of motion along and across gravity */
        bool grounded;
    } *accounts = world_buffer(world, BUFFER_VALUES, world->count, sizeof *accounts);
    if (!groups || !accounts)
        return CAROM_ERROR_MEMORY;
    carom_vector gravity = world->options.gravity;
    carom_vector down = divided(gravity, carom_length(gravity));
    for (size_t i = 0; i < world->count; i++)
        accounts[i] = (struct account){0};
    for (size_t i = 0; i < links.count; i++)
        if (links.items[i].b < 0)
            accounts[groups[links.items[i].a]].grounded = true;
    for (size_t i = 0; i < world->count; i++) {
        const carom_ball *ball = &world->balls[i];
        double speed = carom_dot(ball->velocity, down);
        accounts[groups[i]].gained +=
            ball->mass * carom_dot(gravity, carom_subtract(before[i], ball->position));
        double drift = carom_cross(ball->velocity, down);
        accounts[groups[i]].along += ball->mass * speed * speed / 2;
        accounts[groups[i]].across += ball->mass * drift * drift / 2;
    }
    /* Parting can throw a ball clear of the group that lifted it. Then the groups in mid-air pay too. */
    double unpaid = 0;
    for (size_t i = 0; i < world->count; i++)
        unpaid += accounts[i].grounded ? 0 : accounts[i].gained;
    bool all_pay = unpaid > 1e-12 * carom_world_energy(world);
    for (size_t i = 0; i < world->count; i++) {
        struct account account = accounts[groups[i]];
        carom_vector *velocity = &world->balls[i].velocity;
        if (account.grounded || all_pay) {
            pay(velocity, down, account.along, account.gained);
            pay(velocity, perpendicular(down), account.across, greater(account.gained - account.along, 0));
        }
    }
    return CAROM_OK;
}

/* Several passes let a blow travel into a stack and back; the bouncier the balls, the longer that takes.
 * What is left, the solver absorbs. In a pile, so slow an approach that gravity alone explains it is left. */
static carom_status bounce_touching(carom_world *world, carom_links links, double seconds, double time) {
    double restitution = world->options.restitution;
    double kick = carom_length(world->options.gravity) * seconds;
    double affordable = BOUNCE_VISITS / ((double)links.count + 1);
    int passes = (int)greater(lesser(FEWEST_PASSES / (1.001 - restitution), affordable), FEWEST_PASSES);
    for (int pass = 0; pass < passes; pass++) {
        size_t before = world->report.collision_count;
        for (size_t i = 0; i < links.count; i++) {
            const carom_link *link = &links.items[i];
            double settling = link->supported ? kick : world->support_count > 0 ? kick / 64 : 0;
            if (link_within(world, link, RESTING_SLOP) &&
                approach_speed(world->balls, link->a, link->b, link->normal) > settling &&
                carom_record(world, bounce(world->balls, link->a, link->b, link->normal, restitution,
                                           time)) != CAROM_OK)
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
    carom_links links;
    if (carom_part(world, RESTING_SLOP, &links) != CAROM_OK ||
        bounce_touching(world, links, seconds, 0) != CAROM_OK)
        return NULL;
    double kick = carom_length(world->options.gravity) * seconds;
    return carom_hold_resting(world, seconds, (carom_rest){RESTING_SLOP, INFINITY, kick, INFINITY}, links);
}

carom_status carom_step_impulse_with_gravity(carom_world *world, double seconds) {
    carom_vector *before = world_buffer(world, BUFFER_BEFORE, world->count, sizeof *before);
    const uint8_t *motions = before ? begin(world, seconds) : NULL;
    if (!motions)
        return CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++) {
        carom_ball *ball = &world->balls[i];
        fly(ball, motions[i] == MOTION_FREE ? world->options.gravity : carom_xy(0, 0), seconds);
        before[i] = ball->position;
        keep_inside(world, ball);
    }
    carom_links links;
    carom_status status = carom_part(world, RESTING_SLOP, &links);
    if (status == CAROM_OK)
        status = pay_for_lift(world, links, before);
    return status == CAROM_OK ? bounce_touching(world, links, seconds, seconds) : status;
}
