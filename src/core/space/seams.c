/* Keeping rays out of seams. A ray has no width, so along the line between two tiles it only grazes each, and
 * neither reports a hit. A ray may graze pieces on its left, or on its right, or run along a wall with no
 * thickness. But where it has solid on both sides at once, it is "pinched", and that is a hit. */
#include "level.h"

enum { ON_LEFT = 1, ON_RIGHT = 2, ON_BOTH = 3 };

typedef struct skim {
    int side;           /* 0 for a piece that lies along the ray itself */
    carom_span stretch; /* along the ray; empty if it is not skimmed */
} skim;

typedef struct pinch {
    carom_search search;
    carom_vector tip, direction;
    carom_span run; /* a stretch of the ray on which it cannot change sides */
    double start;   /* of the run, once walls along the ray are added to it */
    int sides;
} pinch;

static skim skim_of(const carom_shape *piece, carom_vector tip, carom_vector direction, double slack) {
    carom_span across = span_along(piece, perpendicular(direction), tip);
    bool on_left = fabs(across.high + piece->radius) <= slack;
    bool on_right = fabs(across.low - piece->radius) <= slack;
    skim result = {on_left == on_right ? 0 : on_left ? ON_LEFT : ON_RIGHT, {INFINITY, -INFINITY}};
    if (on_left || on_right) {
        double sign = on_left ? 1 : -1;
        carom_side side = carom_leading_side(piece, carom_scale(perpendicular(direction), sign), tip, slack);
        result.stretch = on_left ? (carom_span){-side.high, -side.low} : (carom_span){side.low, side.high};
    }
    return result;
}

static void note_side(carom_search *search, const carom_shape *part, const carom_piece *piece) {
    pinch *p = (pinch *)search;
    double slack = 2 * pair_tolerance(part, piece->shape);
    skim s = skim_of(piece->shape, p->tip, p->direction, slack);
    if (s.stretch.low > p->run.high + slack || s.stretch.high < p->run.low - slack || s.stretch.high <= slack)
        return;
    double ahead = greater(s.stretch.low, 0) - p->run.low; /* to where the ray first meets it */
    if (piece->one_way && !carom_lands_on(search, part, piece, p->direction, ahead))
        return;
    p->sides |= s.side;
    if (s.side == 0)
        p->start = lesser(p->start, greater(s.stretch.low, 0));
}

bool carom_is_pinched(const carom_level *level, const carom_shape *thin, const carom_shape *piece,
                      carom_vector move, carom_hit *hit) {
    double length = carom_length(move);
    double slack = 2 * pair_tolerance(thin, piece);
    if (length <= slack)
        return false;
    carom_vector direction = divided(move, length);
    carom_vector line = carom_subtract(thin->corners[thin->count - 1].point, thin->corners[0].point);
    if (fabs(carom_cross(direction, line)) + 2 * thin->radius > 2 * slack)
        return false;
    carom_vector tip = thin->corners[carom_dot(direction, line) > 0].point;
    skim s = skim_of(piece, tip, direction, slack);
    double at = s.stretch.low > slack ? s.stretch.low : 0;
    if (s.side == 0 || s.stretch.high <= slack || at >= length - slack)
        return false;

    carom_shape point;
    carom_point_shape(&point, tip);
    pinch p = {.tip = tip, .direction = direction, .start = at, .sides = s.side};
    p.run.low = at;
    while (p.sides != ON_BOTH) {
        double end = p.run.low;
        p.run = (carom_span){p.start, end};
        p.search =
            (carom_search){.meet = note_side, .move = carom_scale(direction, end - p.start), .time = 1};
        carom_search_level(
            level, &(carom_mover){.parts = &point, .count = 1, .offset = carom_scale(direction, p.start)},
            &p.search);
        if (p.start == p.run.low)
            break;
    }
    *hit = (carom_hit){at / length, direction, carom_add_scaled(tip, direction, at)};
    return p.sides == ON_BOTH;
}
