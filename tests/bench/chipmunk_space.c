/* Chipmunk's space, with each of its two indexes. Its solver is given nothing to do. */
#include "bench.h"

#include <chipmunk/chipmunk.h>

typedef struct Space {
    cpSpace *space;
    size_t count, touches;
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
    *s = (Space){cpSpaceNew(), count, 0};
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
    free(s);
}

const Index chipmunk_tree = {"Chipmunk's tree", create, ray, area, touches, destroy};
const Index chipmunk_hash = {"Chipmunk's hash", create_hashed, ray, area, touches, destroy};
