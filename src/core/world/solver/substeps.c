/* A whole step in substeps: how many, when to list the contacts again, and when to sleep. */
#include "substeps.h"

#include "../rules/rules.h"

/* A contact that bears n times its own mass overlaps by about n * gravity * length^2 * leak / bias. The load
 * is that of a column of the pile, if all the balls lay across the field; obstacles may funnel several
 * columns onto one ball. */
static int count_substeps(const carom_world *world, double seconds) {
    double total = 0;
    double lightest = INFINITY;
    double heaviest = 0;
    for (size_t i = 0; i < world->count; i++) {
        total += world->balls[i].mass;
        lightest = lesser(lightest, world->balls[i].mass);
        heaviest = greater(heaviest, world->balls[i].mass);
    }
    const carom_world_options *options = &world->options;
    double span = fabs(options->gravity.y) > fabs(options->gravity.x) ? options->width : options->height;
    double column = (world->obstacles.space ? 8 : 2) * world->largest / (span + world_tolerance(world));
    double load = (total * lesser(column, 1) + heaviest) / (lightest / 2);
    double sag = load * carom_length(options->gravity) * seconds * seconds * (CONTACT_LEAK / CONTACT_BIAS);
    double wanted = ceil(carom_sqrt(sag / (PILE_OVERLAP * world->smallest + world_tolerance(world))));
    return (int)greater(lesser(wanted, lesser(MOST_SUBSTEPS, BALL_SUBSTEPS / (double)world->count)),
                        world->count <= SMALL_WORLD ? SMALL_WORLD_SUBSTEPS : FEWEST_SUBSTEPS);
}

/* Half the most by which two velocities differ along an axis. */
static double speed_spread(const carom_world *world) {
    carom_box range = {world->balls[0].velocity, world->balls[0].velocity};
    for (size_t i = 1; i < world->count; i++)
        range = box_union(range, (carom_box){world->balls[i].velocity, world->balls[i].velocity});
    return vector_magnitude(carom_subtract(range.max, range.min)) / 2;
}

/* Balls that could pass through each other within a substep are left to the events. */
bool carom_is_piled(const carom_world *world, double seconds) {
    return world->support_count >= PILE_SUPPORTS && world->options.restitution < 1 &&
           2 * speed_spread(world) * seconds < world->smallest * count_substeps(world, seconds);
}

/* Lists the contacts that the next few substeps can make, and returns how many substeps that is; or 0 without
 * memory. */
static int list_contacts(carom_substeps *s, int done) {
    carom_world *world = s->world;
    int left = s->count - done;
    double speed = speed_spread(world) + carom_length(world->options.gravity) * s->length * left / 2;
    double size = greater(world->smallest, world->largest / 4) + POINT_RADIUS * world_tolerance(world);
    int stretches = (int)clamped(ceil(speed * s->length * left / (MOST_PAD * size)), 1, ceil(left / 4.0));
    int stretch = (left + stretches - 1) / stretches;
    double pad = clamped(speed * s->length * stretch, LEAST_PAD * size, 2 * MOST_PAD * size);
    s->status =
        carom_list_ahead(world, (carom_lookahead){1, pad, s->length * stretch, false}, &s->constraints);
    if (s->status == CAROM_OK && !carom_pack_contacts(s))
        s->status = CAROM_ERROR_MEMORY;
    for (size_t i = 0; i < world->count; i++)
        s->positions[i] = world->balls[i].position;
    return s->status == CAROM_OK ? stretch : 0;
}

/* Overlaps that the caller has made are parted with no change of velocity. */
static bool starts_overlapped(const carom_substeps *s) {
    double allowed = s->world->support_count > 0 ? IMPACT_OVERLAP : RESTING_SLOP;
    for (size_t i = 0; i < s->constraints.count; i++)
        if (constraint_within(s->world, &s->constraints.items[i], -allowed) &&
            s->constraints.items[i].gap < -2 * world_tolerance(s->world))
            return true;
    return s->world->report.crowded;
}

static void guess_velocities(const carom_substeps *s, bool from_balls) {
    carom_sum_pushes(s, s->velocities);
    for (size_t i = 0; i < s->world->count; i++) {
        if (from_balls)
            s->previous[i] = carom_add_scaled(s->world->balls[i].velocity, s->velocities[i], -0.5);
        s->velocities[i] = carom_add(s->previous[i], s->velocities[i]);
    }
}

static bool is_balanced(const carom_substeps *s, double share) {
    double most = share * vector_magnitude(s->world->options.gravity) * s->length;
    for (size_t i = 0; i < s->world->count; i++)
        if (vector_magnitude(carom_subtract(s->velocities[i], s->previous[i])) > most)
            return false;
    return true;
}

/* Sleep is no state of its own. A world sleeps through a step if no ball has any speed, and one visit finds
 * them all still balanced; so it wakes by itself when a ball is edited or a support goes. */
static bool sleeps(const carom_substeps *s) {
    for (size_t i = 0; i < s->world->count; i++)
        if (!same_vector(s->world->balls[i].velocity, carom_xy(0, 0)))
            return false;
    return is_balanced(s, SLEEP_FORCE);
}

static bool is_caged(const carom_world *world, size_t index) {
    const carom_ball *ball = &world->balls[index];
    carom_vector ahead =
        carom_add_scaled(ball->position, ball->velocity, ball->radius / carom_length(ball->velocity));
    for (size_t i = 0; i < world->count && world->support_count >= CAGING_SUPPORTS; i++)
        if (i != index && carom_length(carom_subtract(world->balls[i].position, ahead)) <
                              ball->radius + world->balls[i].radius)
            return true;
    return false;
}

/* A ball that is free to slide must have stopped of itself. Only the last trembling of one in a pile is taken
 * away. */
static void fall_asleep(const carom_substeps *s) {
    carom_world *world = s->world;
    double kick = vector_magnitude(world->options.gravity) * world->obstacles.seconds;
    carom_vector sum = {0, 0};
    for (size_t i = 0; i < world->count; i++) {
        if (vector_magnitude(world->balls[i].velocity) > SLEEP_SPEED * kick)
            return;
        sum = carom_add(sum, world->balls[i].velocity);
    }
    if (vector_magnitude(sum) > SLEEP_DRIFT * kick * (double)world->count || !is_balanced(s, SLEEP_FORCE / 8))
        return;
    for (size_t i = 0; i < world->count; i++)
        if (s->marks[i] < 2 && vector_magnitude(world->balls[i].velocity) > SLEEP_DRIFT * kick &&
            !is_caged(world, i))
            return;
    for (size_t i = 0; i < world->count; i++)
        world->balls[i].velocity = carom_xy(0, 0);
}

static void store_balls(const carom_substeps *s, double since) {
    carom_world *world = s->world;
    world->obstacles.moment = s->now;
    for (size_t i = 0; i < world->count; i++) {
        carom_ball *ball = &world->balls[i];
        carom_vector from = ball->position;
        ball->position = s->positions[i];
        ball->velocity = midpoint(s->previous[i], s->velocities[i]);
        keep_inside(world, ball);
        carom_keep_out(world, ball, from, since, 1 - CRUSH_DEPTH / 2);
    }
}

/* Returns false if the world sleeps through it. */
static bool run_stretch(carom_substeps *s, int first, int count) {
    double since = s->now;
    for (int i = 0; i < count; i++) {
        if (i % REFRESH_SUBSTEPS == 0)
            guess_velocities(s, first + i == 0);
        carom_visit_contacts(s);
        if (first + i == 0 && sleeps(s))
            return false;
        carom_end_substep(s);
        s->now = s->length * (first + i + 1);
    }
    store_balls(s, since);
    if (!carom_unpack_contacts(s))
        s->status = CAROM_ERROR_MEMORY;
    return true;
}

carom_status carom_step_in_substeps(carom_world *world, double seconds) {
    carom_substeps s = {.world = world, .count = count_substeps(world, seconds)};
    s.length = seconds / s.count;
    s.per_length = 1 / s.length;
    s.blow =
        vector_magnitude(world->options.gravity) * seconds * (1 + CHATTER * (1 - world->options.restitution));
    s.positions = SCRATCH(world, substeps.positions, world->count + 1);
    s.velocities = SCRATCH(world, substeps.velocities, world->count + 1);
    s.previous = SCRATCH(world, substeps.previous, world->count + 1);
    s.marks = SCRATCH(world, substeps.marks, world->count + 1);
    if (!s.positions || !s.velocities || !s.previous || !s.marks)
        return CAROM_ERROR_MEMORY;
    s.positions[world->count] = carom_xy(0, 0);
    for (size_t i = 0; i < world->count; i++) {
        keep_inside(world, &world->balls[i]);
        carom_free_ball(world, &world->balls[i], IMPACT_OVERLAP);
    }
    int stretch = list_contacts(&s, 0);
    if (stretch > 0 && starts_overlapped(&s) &&
        (s.status = carom_depenetrate(world, RESTING_SLOP)) == CAROM_OK)
        stretch = list_contacts(&s, 0);

    bool awake = s.status == CAROM_OK && run_stretch(&s, 0, stretch);
    for (int done = stretch;
         awake && done < s.count && (stretch = s.status == CAROM_OK ? list_contacts(&s, done) : 0) > 0;
         done += stretch)
        run_stretch(&s, done, stretch);
    if (s.status != CAROM_OK)
        return s.status;
    if (awake)
        fall_asleep(&s);
    else if (!world->obstacles.space)
        world->slept = seconds;
    for (size_t i = 0; i < world->count; i++)
        world->report.resting += s.marks[i] > 0;
    return CAROM_OK;
}
