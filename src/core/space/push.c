/* Giving way to pieces that move. At each contact the mover takes the move nearest to its own that goes into
 * nothing: one that just keeps pace with one face, or with two. If there is none, it is crushed. */
#include "motion.h"

/* A closing wedge squeezes the mover out, faster the narrower it is. If that would be over this many times
 * the wedge's own speed, the mover is crushed instead. */
#define MOST_LEVERAGE 16

typedef struct yielding {
    const carom_motion *motion;
    carom_vector wish, best;
    double least; /* the difference between those two */
    bool found;
} yielding;

static void try_yielding(yielding *y, carom_vector move) {
    double difference = carom_length(carom_subtract(move, y->wish));
    if (difference < y->least && !is_blocked(y->motion->level, &y->motion->mover, move))
        *y = (yielding){y->motion, y->wish, move, difference, true};
}

static bool choose_move(const carom_motion *motion, carom_vector wish, carom_vector *move) {
    carom_surfaces surfaces;
    carom_find_surfaces(motion->level, &motion->mover, &surfaces);
    const carom_surface *end = surfaces.items + surfaces.count;
    yielding y = {.motion = motion, .wish = wish};
    for (const carom_surface *a = surfaces.items; a < end; a++)
        y.least = greater(y.least, MOST_LEVERAGE * carom_length(carom_subtract(a->drift, wish)));
    for (const carom_surface *a = surfaces.items; motion->grips && a < end; a++)
        if (vector_magnitude(a->drift) > 0)
            try_yielding(&y, a->drift);
    bool gripped = y.found;
    for (const carom_surface *a = surfaces.items; !gripped && a < end; a++) {
        carom_vector paced =
            carom_add_scaled(wish, a->normal, carom_dot(carom_subtract(a->drift, wish), a->normal));
        try_yielding(&y, paced);
        for (const carom_surface *b = surfaces.items; b < a; b++) {
            double slant = carom_dot(a->along, b->normal);
            if (fabs(slant) > 1e-9)
                try_yielding(&y,
                             carom_add_scaled(paced, a->along,
                                              carom_dot(carom_subtract(b->drift, paced), b->normal) / slant));
        }
    }
    *move = y.best;
    return y.found;
}

bool carom_give_way(carom_motion *motion, carom_vector carry) {
    carom_level *level = motion->level;
    bool gave_way = true;
    level->moving = true;
    level->elapsed = 0;
    for (begin_legs(motion); gave_way && level->elapsed < 1;) {
        carom_vector move = carom_scale(carry, 1 - level->elapsed);
        gave_way = has_legs_left(motion) &&
                   (!is_blocked(level, &motion->mover, move) || choose_move(motion, move, &move));
        double made = gave_way ? carom_go(motion, move) : 0;
        level->elapsed = made == 1 ? 1 : level->elapsed + made * (1 - level->elapsed);
    }
    level->moving = false;
    level->elapsed = 0;
    return gave_way;
}
