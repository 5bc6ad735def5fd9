/* Walking: the sideways part of the move follows the ground, and the fall is made apart from it. */
#include "motion.h"

/* Around a rounded corner a leg follows the tangent, for this share of the radius. The walker is put back on
 * the ground afterwards. */
#define TANGENT_LEG 0.125

typedef struct stride {
    carom_motion *motion;
    const carom_walking *walking;
    double left;   /* of the sideways move */
    double lowest; /* the y of the lowest offset to which it may follow the ground */
    bool may_mount;
    bool mounting;     /* it is on its way up a wall, which has to turn out to be a ledge */
    carom_vector foot; /* its offset at the foot of that wall */
} stride;

static bool stands(const carom_motion *motion, const carom_walking *walking) {
    carom_surface ground;
    return carom_find_ground(motion, walking, &ground);
}

static bool follow_ground(const stride *s) {
    return carom_settle(s->motion, s->walking, greater(s->lowest - s->motion->mover.offset.y, 0));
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
    const carom_surface *found =
        carom_free_surface(s->motion->level, &s->motion->mover, &surfaces, carom_xy(s->left, 0), -INFINITY);
    if (found)
        *way = *found;
    return found;
}

/* How much higher it may go on the wall that it is mounting; 0 or less if that is no ledge. */
static double headroom(const stride *s, const carom_surface *way) {
    carom_box bounds = carom_mover_bounds(&s->motion->mover);
    double slack = piece_margin(carom_tolerance(box_magnitude(bounds)));
    double room = s->walking->step_height - (s->foot.y - s->motion->mover.offset.y);
    return bounds.max.y - way->point.y <= room + slack && room > slack / 8 ? room : 0;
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

static void stop_at_wall(const stride *s) {
    if (s->mounting)
        s->motion->mover.offset = s->foot;
    carom_surfaces surfaces;
    carom_find_surfaces(s->motion->level, &s->motion->mover, &surfaces);
    carom_note_walls(s->motion, &surfaces, carom_xy(copysign(1, s->left), 0));
}

static void walk_sideways(stride *s) {
    carom_motion *motion = s->motion;
    double tangent = 0; /* the most that the last leg can have overshot a rounded corner by */
    for (motion->idle_legs = 0; has_legs_left(motion);) {
        double made = carom_go(motion, carom_xy(s->left, 0));
        if (made == 1)
            return;
        s->mounting = s->mounting && fabs(s->left) * made <= tangent;
        s->left *= 1 - made;
        carom_surface way = {.length = 0};
        bool found = find_way_up(s, &way);
        if (found && is_gentle(s->walking, way.normal)) {
            s->mounting = false;
            carom_note_hit(motion, &way);
            if (climb(s, &way, INFINITY))
                return;
            continue;
        }
        if (!s->mounting && s->may_mount && s->walking->step_height > 0) {
            if (!stands(motion, s->walking) && follow_ground(s))
                continue;
            s->mounting = stands(motion, s->walking);
            s->foot = motion->mover.offset;
        }
        double room = found && s->mounting ? headroom(s, &way) : 0;
        if (room <= 0 && !s->mounting && !motion->mover.stuck && carom_free(motion, carom_xy(s->left, 0)))
            continue; /* as in a slide */
        if (room <= 0)
            break;
        tangent = 2 * TANGENT_LEG * way.radii + piece_margin(carom_tolerance(vector_magnitude(way.point)));
        if (climb(s, &way, room)) {
            if (follow_ground(s))
                return;
            s->left = way.normal.x;
            break;
        }
    }
    stop_at_wall(s);
}

/* In the air it flies straight, until it meets something. What is left is then made one axis at a time. */
void carom_walk(carom_motion *motion, carom_vector move, const carom_walking *walking) {
    bool grounded = move.y >= 0 && stands(motion, walking);
    if (!grounded) {
        double made = carom_go(motion, move);
        if (made == 1)
            return;
        move = carom_scale(move, 1 - made);
        grounded = move.y >= 0 && stands(motion, walking);
    }
    if (move.y < 0)
        carom_slide_along(motion, carom_xy(0, move.y), NULL);
    double drop = greater(move.y, grounded ? walking->snap : 0);
    stride s = {motion, walking, move.x, motion->mover.offset.y + drop, grounded, false, {0, 0}};
    walk_sideways(&s);
    if (move.y >= 0 && !follow_ground(&s))
        carom_slide_along(motion, carom_xy(0, move.y), walking);
}
