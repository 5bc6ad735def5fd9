/* Walking: the sideways part of the move follows the ground, and the fall is made apart from it. */
#include "motion.h"

/* Around a rounded corner a leg follows the tangent, for this share of the radius. The walker is put back on
 * the ground afterwards. */
#define TANGENT_LEG 0.125

typedef struct stride {
    carom_motion *motion;
    carom_surface *ground;
    double left;   /* of the sideways move */
    double lowest; /* the y of the lowest offset to which it may follow the ground */
    bool may_mount;
    bool mounting;     /* it is on its way up a wall, which has to turn out to be a ledge */
    carom_vector foot; /* its offset at the foot of that wall */
} stride;

static bool stands(const stride *s) {
    return carom_find_ground(s->motion, s->ground);
}

static bool follow_ground(const stride *s) {
    return carom_settle(s->motion, greater(s->lowest - s->motion->mover.offset.y, 0), s->ground);
}

/* The face that leads up and on, if the way along it is free. */
static bool find_way_up(const stride *s, carom_surface *way) {
    carom_surfaces surfaces;
    carom_find_surfaces(s->motion->level, &s->motion->mover, &surfaces);
    int kept = 0;
    for (const carom_surface *face = surfaces.items; face < surfaces.items + surfaces.count; face++)
        if (face->along.y < 0 && face->along.x * copysign(1, s->left) >= -1e-9)
            surfaces.items[kept++] = *face;
    surfaces.count = kept;
    const carom_surface *found = carom_surface_to_follow(s->motion->level, &s->motion->mover, &surfaces,
                                                         carom_xy(s->left, 0), -INFINITY);
    if (found)
        *way = *found;
    return found;
}

static double step_limit(const stride *s) {
    const carom_mover *mover = &s->motion->mover;
    return s->motion->step_height + mover->rounding + margin_around(carom_mover_bounds(mover));
}

/* Of the place where it touches a surface, above its sole at the foot of the wall that it is mounting. */
static double height_from_foot(const stride *s, const carom_surface *surface) {
    const carom_mover *mover = &s->motion->mover;
    return carom_mover_bounds(mover).max.y + (s->foot.y - mover->offset.y) - surface->point.y;
}

/* How much higher it may go on that wall; 0 if that is no ledge. */
static double headroom(const stride *s, const carom_surface *way) {
    const carom_mover *mover = &s->motion->mover;
    double room = s->motion->step_height + mover->rounding - (s->foot.y - mover->offset.y);
    return height_from_foot(s, way) <= step_limit(s) &&
                   room > 4 * carom_tolerance(vector_magnitude(way->point))
               ? room
               : 0;
}

/* One leg up a face. Returns whether that used up the sideways move. */
static bool climb(stride *s, const carom_surface *way, double room) {
    double length = lesser(greater(way->length, TANGENT_LEG * way->radii), room / -way->along.y);
    bool last = fabs(way->along.x) * length >= fabs(s->left);
    carom_vector leg =
        last ? carom_xy(s->left, way->along.y * (s->left / way->along.x)) : carom_scale(way->along, length);
    double made = carom_go(s->motion, leg);
    s->left -= leg.x * made;
    return last && made == 1;
}

/* One leg down the ground that it stands on, which may lead under what stopped it. Returns whether it got
 * anywhere. */
static bool descend(stride *s) {
    carom_vector along = carom_scale(perpendicular(s->ground->normal), copysign(1, -s->left));
    if (along.y <= 0)
        return false;
    double length = lesser(s->left / along.x, greater(s->lowest - s->motion->mover.offset.y, 0) / along.y);
    length *= carom_go(s->motion, carom_scale(along, length));
    s->left -= along.x * length;
    return length > carom_tolerance(0);
}

static void stop_at_wall(const stride *s, double side) {
    if (s->mounting)
        s->motion->mover.offset = s->foot;
    carom_surfaces surfaces;
    carom_find_surfaces(s->motion->level, &s->motion->mover, &surfaces);
    carom_note_walls(s->motion, &surfaces, carom_xy(copysign(1, side), 0));
}

/* When the sideways move ends on the way up a wall. */
static bool has_mounted(const stride *s) {
    return follow_ground(s) && height_from_foot(s, s->ground) <= step_limit(s);
}

/* False if a wall stops it. */
static bool walk_sideways(stride *s) {
    carom_motion *motion = s->motion;
    double tangent = 0; /* the most that the last leg can have overshot a rounded corner by */
    for (begin_legs(motion); has_legs_left(motion);) {
        double made = carom_go(motion, carom_xy(s->left, 0));
        s->mounting = s->mounting && fabs(s->left) * made <= tangent;
        if (made == 1)
            return !s->mounting || has_mounted(s);
        s->left *= 1 - made;
        carom_surface way = {.length = 0};
        bool found = find_way_up(s, &way);
        if (found && is_gentle(motion, way.normal)) {
            s->mounting = false;
            carom_note_hit(motion, &way);
            if (climb(s, &way, INFINITY))
                return true;
            continue;
        }
        if (!s->mounting && s->may_mount) {
            bool stood = stands(s);
            bool dropped = !stood && follow_ground(s);
            if (((stood || dropped) && descend(s)) || dropped)
                continue;
            s->mounting = stood && motion->step_height > 0;
            s->foot = motion->mover.offset;
        }
        double room = found && s->mounting ? headroom(s, &way) : 0;
        if (room <= 0 && !s->mounting && !motion->mover.stuck &&
            carom_depenetrate_mover(motion, carom_xy(s->left, 0)))
            continue; /* as in a slide */
        if (room <= 0)
            break;
        tangent = 2 * TANGENT_LEG * way.radii + margin_at(way.point);
        if (climb(s, &way, room))
            return has_mounted(s);
    }
    return false;
}

/* In the air it flies straight, until it meets something. What is left is then made one axis at a time. */
bool carom_walk(carom_motion *motion, carom_vector move, carom_surface *ground) {
    double height = motion->mover.offset.y;
    bool grounded = move.y >= 0 && carom_find_ground(motion, ground);
    if (!grounded) {
        double made = carom_go(motion, move);
        grounded = move.y >= 0 && carom_find_ground(motion, ground);
        if (made == 1)
            return grounded;
        move = carom_scale(move, 1 - made);
    }
    if (move.y < 0)
        carom_slide_along(motion, carom_xy(0, move.y));
    bool rising = motion->mover.offset.y < height - piece_margin(motion->mover.parts->tolerance);
    double drop = greater(move.y, grounded ? motion->snap : 0);
    stride s = {motion, ground, move.x, motion->mover.offset.y + drop, grounded, false, {0, 0}};
    motion->mover.descending = grounded ? ground->at_corner : descends(move);
    if (!walk_sideways(&s))
        stop_at_wall(&s, move.x);
    if (move.y < 0)
        return !rising && stands(&s);
    return follow_ground(&s) || carom_fall(motion, move.y, ground) || stands(&s);
}
