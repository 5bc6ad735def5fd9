/* Chipmunk's space, with each of its two indexes. Its solver is given nothing to do. */
#include "bench.h"

#include <chipmunk/chipmunk.h>

typedef struct Space {
    cpSpace *space;
    size_t count, touches;
    cpShape *capsule;
    cpShape *shapes[];
} Space;

static cpBool count_touch(cpArbiter *arbiter, cpSpace *space, cpDataPointer touches) {
    (void)arbiter;
    (void)space;
    ++*(size_t *)touches;
    return cpFalse;
}

static void *create(const Placed *shapes, size_t count, bool moving) {
    Space *s = malloc(sizeof *s + count * sizeof(cpShape *));
    require(s != NULL, "out of memory");
    *s = (Space){cpSpaceNew(), count, 0,
                 cpSegmentShapeNew(cpBodyNewKinematic(), cpv(0, -CAPSULE_RADIUS), cpv(0, -2 * CAPSULE_RADIUS),
                                   CAPSULE_RADIUS)};
    cpSpaceSetIterations(s->space, 1);
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(s->space);
    handler->preSolveFunc = count_touch;
    handler->userData = &s->touches;
    for (size_t i = 0; i < count; i++) {
        cpBody *body =
            moving ? cpSpaceAddBody(s->space, cpBodyNewKinematic()) : cpSpaceGetStaticBody(s->space);
        cpVect at = cpv(shapes[i].position.x, shapes[i].position.y);
        cpVect corners[8];
        for (int k = 0; k < shapes[i].count; k++)
            corners[k] = cpv(shapes[i].corners[k].x, shapes[i].corners[k].y);
        if (moving)
            cpBodySetPosition(body, at);
        s->shapes[i] = shapes[i].count ? cpPolyShapeNew(body, shapes[i].count, corners,
                                                        cpTransformTranslate(moving ? cpvzero : at), 0)
                                       : cpCircleShapeNew(body, shapes[i].radius, cpvzero);
        cpSpaceAddShape(s->space, s->shapes[i]);
    }
    return s;
}

static void *create_hashed(const Placed *shapes, size_t count, bool moving) {
    Space *s = create(shapes, count, moving);
    cpSpaceUseSpatialHash(s->space, 2, 10 * (int)count);
    return s;
}

static double ray(void *index, carom_vector origin, carom_vector move) {
    cpSegmentQueryInfo info;
    cpSpaceSegmentQueryFirst(((Space *)index)->space, cpv(origin.x, origin.y),
                             cpv(origin.x + move.x, origin.y + move.y), 0, CP_SHAPE_FILTER_ALL, &info);
    return info.alpha;
}

static void count_shape(cpShape *shape, void *count) {
    (void)shape;
    ++*(size_t *)count;
}

static size_t area(void *index, carom_box box) {
    size_t count = 0;
    cpSpaceBBQuery(((Space *)index)->space, cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y),
                   CP_SHAPE_FILTER_ALL, count_shape, &count);
    return count;
}

typedef struct Sweep {
    carom_box box;
    carom_vector move;
    double time;
} Sweep;

/* A ray from the box's corner, at the tile grown by the box. */
static void sweep_at(cpShape *shape, void *data) {
    Sweep *s = data;
    cpBB tile = cpShapeGetBB(shape);
    cpVect from = cpv(s->box.min.x, s->box.min.y);
    tile.l -= s->box.max.x - s->box.min.x;
    tile.b -= s->box.max.y - s->box.min.y;
    s->time = cpfmin(s->time, cpBBSegmentQuery(tile, from, cpvadd(from, cpv(s->move.x, s->move.y))));
}

static double sweep(void *index, carom_box box, carom_vector move) {
    Sweep s = {box, move, 1};
    cpBB path = cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y);
    path = cpBBMerge(path, cpBBOffset(path, cpv(move.x, move.y)));
    cpSpaceBBQuery(((Space *)index)->space, path, CP_SHAPE_FILTER_ALL, sweep_at, &s);
    return s.time;
}

static void keep_deepest(cpShape *shape, cpContactPointSet *set, void *data) {
    cpVect *push = data;
    (void)shape;
    for (int i = 0; i < set->count; i++) {
        double distance = cpvdot(cpvsub(set->points[i].pointB, set->points[i].pointA), set->normal);
        if (distance < -1e-6 && distance * distance > cpvlengthsq(*push))
            *push = cpvmult(set->normal, distance);
    }
}

static carom_vector slide(void *index, carom_vector sole, carom_vector move) {
    Space *s = index;
    for (int i = 0; i < PUSHES_OUT; i++) {
        cpVect push = cpvzero;
        cpBodySetPosition(cpShapeGetBody(s->capsule), cpv(sole.x + move.x, sole.y + move.y));
        cpSpaceShapeQuery(s->space, s->capsule, keep_deepest, &push);
        if (cpveql(push, cpvzero))
            break;
        move = carom_add(move, carom_xy(push.x, push.y));
    }
    return move;
}

/* Its tree leaves room ahead of a body by its velocity. The step is too short to move anything. */
static size_t touches(void *index, const Placed *shapes, size_t count) {
    Space *s = index;
    for (size_t i = 0; i < count; i++) {
        cpBody *body = cpShapeGetBody(s->shapes[i]);
        cpVect at = cpv(shapes[i].position.x, shapes[i].position.y);
        cpBodySetVelocity(body, cpvmult(cpvsub(at, cpBodyGetPosition(body)), 60));
        cpBodySetPosition(body, at);
        if (shapes[i].count)
            cpBodySetAngle(body, shapes[i].degrees * CP_PI / 180);
    }
    s->touches = 0;
    cpSpaceStep(s->space, 1e-12);
    return s->touches;
}

static void destroy(void *index) {
    Space *s = index;
    cpBody *fixed = cpSpaceGetStaticBody(s->space);
    cpSpaceFree(s->space);
    for (size_t i = 0; i < s->count; i++) {
        cpBody *body = cpShapeGetBody(s->shapes[i]);
        cpShapeFree(s->shapes[i]);
        if (body != fixed)
            cpBodyFree(body);
    }
    cpBodyFree(cpShapeGetBody(s->capsule));
    cpShapeFree(s->capsule);
    free(s);
}

const Index chipmunk_tree = {"Chipmunk's tree", create, ray, area, sweep, slide, touches, destroy};
const Index chipmunk_hash = {"Chipmunk's hash", create_hashed, ray, area, sweep, slide, touches, destroy};
