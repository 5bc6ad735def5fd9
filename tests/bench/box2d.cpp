#include "bench.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <vector>

namespace {

b2Vec2 vec(carom_vector v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

struct Body {
    b2CircleShape circle;
    b2PolygonShape polygon;
    b2Transform transform;

    const b2Shape *set(const Placed &placed) {
        transform.Set(vec(placed.position), static_cast<float>(placed.degrees * b2_pi / 180));
        circle.m_radius = static_cast<float>(placed.radius);
        if (placed.count == 0)
            return &circle;
        b2Vec2 corners[8];
        for (int i = 0; i < placed.count; i++)
            corners[i] = vec(placed.corners[i]);
        polygon.Set(corners, placed.count);
        return &polygon;
    }
};

Body first[BATCH], second[BATCH];

struct Gas {
    b2World world{{0, 0}};
    std::vector<b2Body *> bodies;
};

void *create(const carom_ball *balls, size_t count, const carom_world_options *field) {
    double side = field->width;
    auto *gas = new Gas;
    b2FixtureDef fixture;
    fixture.friction = fixture.restitutionThreshold = 0;
    fixture.restitution = fixture.density = 1;

    b2BodyDef definition;
    b2Body *walls = gas->world.CreateBody(&definition);
    for (int i = 0; i < 4; i++) {
        carom_vector out = carom_direction(90 * i);
        b2PolygonShape wall;
        wall.SetAsBox(5, static_cast<float>(side),
                      vec(carom_add_scaled(carom_xy(side / 2, side / 2), out, side / 2 + 5)),
                      static_cast<float>(i) * b2_pi / 2);
        fixture.shape = &wall;
        walls->CreateFixture(&fixture);
    }
    definition.type = b2_dynamicBody;
    definition.fixedRotation = true;
    for (size_t i = 0; i < count; i++) {
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(balls[i].radius);
        definition.position = vec(balls[i].position);
        definition.linearVelocity = vec(balls[i].velocity);
        fixture.shape = &circle;
        gas->bodies.push_back(gas->world.CreateBody(&definition));
        gas->bodies.back()->CreateFixture(&fixture);
    }
    gas->world.SetAllowSleeping(false);
    gas->world.SetContinuousPhysics(false);
    return gas;
}

void step(void *gas) {
    static_cast<Gas *>(gas)->world.Step(1.0F / 60, 1, 1);
}

void read(void *gas, carom_ball *balls, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const b2Body *body = static_cast<Gas *>(gas)->bodies[i];
        balls[i].position = carom_xy(body->GetPosition().x, body->GetPosition().y);
        balls[i].velocity = carom_xy(body->GetLinearVelocity().x, body->GetLinearVelocity().y);
    }
}

void destroy(void *gas) {
    delete static_cast<Gas *>(gas);
}

} // namespace

const Engine box2d_engine = {"Box2D", create, step, read, destroy};

double box2d_contacts(const Placed *a, const Placed *b, bool *touching) {
    static b2Manifold manifolds[BATCH];
    for (int i = 0; i < BATCH; i++) {
        first[i].set(a[i]);
        second[i].set(b[i]);
    }
    double start = bench_now();
    for (int i = 0; i < BATCH; i++) {
        const Body &p = first[i];
        const Body &q = second[i];
        if (a->count == 0)
            b2CollideCircles(&manifolds[i], &p.circle, p.transform, &q.circle, q.transform);
        else if (b->count == 0)
            b2CollidePolygonAndCircle(&manifolds[i], &p.polygon, p.transform, &q.circle, q.transform);
        else
            b2CollidePolygons(&manifolds[i], &p.polygon, p.transform, &q.polygon, q.transform);
        touching[i] = manifolds[i].pointCount > 0;
    }
    return bench_now() - start;
}

double box2d_sweeps(const Placed *a, const Placed *b, const carom_vector *moves, double *times) {
    static b2ShapeCastInput inputs[BATCH];
    static b2ShapeCastOutput outputs[BATCH];
    for (int i = 0; i < BATCH; i++) { // Box2D moves its second shape
        inputs[i].proxyB.Set(first[i].set(a[i]), 0);
        inputs[i].proxyA.Set(second[i].set(b[i]), 0);
        inputs[i].transformB = first[i].transform;
        inputs[i].transformA = second[i].transform;
        inputs[i].translationB = vec(moves[i]);
    }
    bool hit[BATCH];
    double start = bench_now();
    for (int i = 0; i < BATCH; i++)
        hit[i] = b2ShapeCast(&outputs[i], &inputs[i]);
    double seconds = bench_now() - start;
    for (int i = 0; i < BATCH; i++)
        times[i] = hit[i] ? outputs[i].lambda : 1;
    return seconds;
}
