#include "exercises/generate.h"

/* A coarse grain in a small space makes coincidences common: equal centres, sides in line, head-on hits.
 * Every number is a multiple of a power of two, which `float` holds exactly. */
typedef struct Dice {
    uint64_t state;
    double reach, speed, grain;
} Dice;

static bool one_in(Dice *dice, int count) {
    return random_below(&dice->state, count) == 0;
}

static double to_grain(const Dice *dice, double value) {
    return round(value / dice->grain) * dice->grain + 0.0;
}

static double roll(Dice *dice, double low, double high) {
    return to_grain(dice, random_between(&dice->state, low, high));
}

/* Small ones are commoner, so that shapes are often thin, or fit inside others. */
static double roll_size(Dice *dice, double most) {
    return dice->grain + roll(dice, 0, most * random_between(&dice->state, 0, 1));
}

static double roll_number(Dice *dice, Role role) {
    switch (role) {
    case ROLE_X:
    case ROLE_Y: return roll(dice, 0, dice->reach);
    case ROLE_RADIUS: return roll_size(dice, dice->reach / 2);
    case ROLE_MASS: return one_in(dice, 3) ? 1 : roll_size(dice, dice->reach);
    case ROLE_RESTITUTION: return roll(dice, 0, 1);
    default: return one_in(dice, 5) ? 0 : (one_in(dice, 2) ? 1 : -1) * roll_size(dice, dice->speed);
    }
}

/* Corners round an ellipse, either way. Rounding may dent it, and then the input is thrown away. */
static void roll_polygon(Dice *dice, Argument *polygon) {
    int most = (int)fmin(2 + dice->reach / dice->grain / 2, CAROM_MAX_CORNERS);
    int corners = 3 + random_below(&dice->state, 1 + random_below(&dice->state, most - 2));
    carom_vector center = point_at(polygon, 0);
    double width = roll_size(dice, dice->reach) + corners * dice->grain;
    double height = roll_size(dice, dice->reach) + corners * dice->grain;
    double start = one_in(dice, 3) ? 45 : random_between(&dice->state, 0, 360);
    double jitter = start == 45 ? 0 : 0.8;
    double step = (one_in(dice, 2) ? 360.0 : -360.0) / corners;
    polygon->count = 2 * corners;
    for (int i = 0; i < corners; i++) {
        carom_vector way = carom_direction(start + step * (i + random_between(&dice->state, 0, jitter)));
        polygon->n[2 * i] = center.x + to_grain(dice, way.x * width / 2);
        polygon->n[2 * i + 1] = center.y + to_grain(dice, way.y * height / 2);
    }
}

/* Now and then it takes the place, the velocity or the size of the argument before it. */
static void roll_argument(Dice *dice, Argument *argument, const Argument *before) {
    bool copies = false;
    for (int i = 0; i < argument->count; i++) {
        Role role = role_of(argument, i);
        if (role != ROLE_Y && role != ROLE_VY)
            copies = before && before->kind == argument->kind && one_in(dice, 12);
        argument->n[i] = copies ? before->n[i] : roll_number(dice, role);
    }
    for (int axis = 0; axis < 2 && argument->kind <= KIND_MIN_MAX; axis++) {
        double size = roll_size(dice, dice->reach * 1.5);
        argument->n[axis] -= to_grain(dice, size / 2);
        argument->n[2 + axis] = argument->n[axis] + size;
    }
    if (argument->kind == KIND_POLYGON)
        roll_polygon(dice, argument);
}

/* Most mistakes show only near the place where two shapes begin to overlap. */
static void bring_near(Dice *dice, Argument *first, const Argument *last) {
    const carom_shape shapes[] = {shape_of(first), shape_of(last)};
    carom_separation apart = carom_shapes_separation(&shapes[0], &shapes[1]);
    double gap = random_between(&dice->state, -1, 1) * roll_size(dice, dice->reach / 8);
    carom_vector by = carom_scale(apart.normal, apart.distance - gap);
    if (isfinite(apart.distance))
        move_argument(first, carom_xy(to_grain(dice, by.x), to_grain(dice, by.y)));
}

/* Balls that fly at random seldom meet from afar, and never after a long time. These crawl towards each
 * other, at down to 1/64 a second. */
static void aim_from_afar(Dice *dice, Argument balls[2]) {
    double crawl = ldexp(1, -random_below(&dice->state, 5));
    double time = random_between(&dice->state, 0, LARGEST_NUMBER / 2.0);
    for (int axis = 0; axis < 2; axis++) {
        double closing = dice->grain * (random_below(&dice->state, 5) - 2);
        balls[1].n[axis] = to_grain(dice, closing / dice->grain * time);
        balls[0].n[axis] = roll(dice, -2, 2) - balls[1].n[axis];
        balls[0].n[2 + axis] = balls[1].n[2 + axis] + closing * crawl;
    }
}

void generate_case(const Reading *reading, int number, Case *c) {
    const Exercise *exercise = reading->exercise;
    enum { PLAIN_CASES = 100 };
    double share =
        number < PLAIN_CASES ? number / 1000.0 : fmod(number * 0.618034, 1); /* of the largest size */
    Dice dice = {(uint64_t)number, .reach = 2 + 78 * share * share};
    dice.state = random_next(&dice.state);
    dice.grain = number >= PLAIN_CASES && one_in(&dice, 2) ? 0.25 : 1;
    dice.speed = ldexp(dice.reach, one_in(&dice, 2) ? 1 : -random_below(&dice.state, 5));
    Input *input = &c->input;
    do {
        int most = (int)fmin(2 * dice.reach, MOST_ARGUMENTS);
        double far = one_in(&dice, 2) ? 0 : fmin(4 * dice.reach, LARGEST_NUMBER);
        carom_vector shift = {roll(&dice, -far, far / 2), 0};
        shift.y = roll(&dice, -far, far / 2);
        input->count = exercise->takes_array
                           ? random_below(&dice.state, 1 + random_below(&dice.state, most + 1))
                           : exercise->example.count;
        for (int i = 0; i < input->count; i++) {
            input->at[i] = exercise->example.at[exercise->takes_array ? 0 : i];
            roll_argument(&dice, &input->at[i], i > 0 ? &input->at[i - 1] : NULL);
        }
        if (input->count > 1 && one_in(&dice, 2))
            bring_near(&dice, &input->at[0], &input->at[input->count - 1]);
        for (int i = 0; i < input->count; i++)
            move_argument(&input->at[i], shift);
        if (exercise->example.at[0].kind == KIND_BALL && number >= PLAIN_CASES && one_in(&dice, 8))
            aim_from_afar(&dice, input->at);
        conform(reading, input);
        c->judged = false;
        if (is_well_formed(input))
            exercise->solve(c);
    } while (!c->judged);
}
