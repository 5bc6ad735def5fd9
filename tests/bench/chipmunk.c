#include "bench.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

typedef struct Gas {
    cpSpace *space;
    size_t count;
    cpShape *shapes[]; /* the balls, and then four walls */
} Gas;

static void *create_with_tree(const carom_ball *balls, size_t count, const carom_world_options *field) {
    Gas *gas = malloc(sizeof *gas + (count + 4) * sizeof(cpShape *));
    require(gas != NULL, "out of memory");
    gas->space = cpSpaceNew();
    gas->count = count;
    bool pile = field->restitution < 1; /* or a horde */
    cpSpaceSetGravity(gas->space, cpv(0, field->gravity.y));
    cpSpaceSetIterations(gas->space, pile ? 10 : 1);
    for (size_t i = 0; i < count; i++) {
        cpBody *body = cpSpaceAddBody(gas->space, cpBodyNew(balls[i].mass, INFINITY));
        cpBodySetPosition(body, cpv(balls[i].position.x, balls[i].position.y));
        cpBodySetVelocity(body, cpv(balls[i].velocity.x, balls[i].velocity.y));
        gas->shapes[i] = cpCircleShapeNew(body, balls[i].radius, cpvzero);
    }
    double t = pile ? 50 : 2;
    const cpVect corners[] = {
        {-t, -t}, {field->width + t, -t}, {field->width + t, field->height + t}, {-t, field->height + t}};
    for (size_t i = 0; i < 4; i++)
        gas->shapes[count + i] =
            cpSegmentShapeNew(cpSpaceGetStaticBody(gas->space), corners[i], corners[(i + 1) % 4], t);
    for (size_t i = 0; i < count + 4; i++)
        cpShapeSetElasticity(cpSpaceAddShape(gas->space, gas->shapes[i]),
                             sqrt(field->restitution)); /* it multiplies the two */
    return gas;
}

static void *create(const carom_ball *balls, size_t count, const carom_world_options *field) {
    Gas *gas = create_with_tree(balls, count, field);
    cpSpaceUseSpatialHash(gas->space, field->restitution < 1 ? 20 : 6, 2 * (int)count);
    return gas;
}

static void step(void *gas) {
    cpSpaceStep(((Gas *)gas)->space, 1.0 / 60);
}

static void read_balls(void *gas, carom_ball *balls, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const cpBody *body = cpShapeGetBody(((Gas *)gas)->shapes[i]);
        balls[i].position = carom_xy(cpBodyGetPosition(body).x, cpBodyGetPosition(body).y);
        balls[i].velocity = carom_xy(cpBodyGetVelocity(body).x, cpBodyGetVelocity(body).y);
    }
}

void chipmunk_steer(void *world, const carom_ball *balls, size_t count) {
    for (size_t i = 0; i < count; i++)
        cpBodySetVelocity(cpShapeGetBody(((Gas *)world)->shapes[i]),
                          cpv(balls[i].velocity.x, balls[i].velocity.y));
}

static void destroy(void *world) {
    Gas *gas = world;
    cpSpaceFree(gas->space);
    for (size_t i = 0; i < gas->count + 4; i++) {
        cpBody *body = i < gas->count ? cpShapeGetBody(gas->shapes[i]) : NULL;
        cpShapeFree(gas->shapes[i]);
        cpBodyFree(body);
    }
    free(gas);
}

const Engine chipmunk_tree_engine = {"Chipmunk", create_with_tree, step, read_balls, destroy};
const Engine chipmunk_engine = {"Chipmunk", create, step, read_balls, destroy};
