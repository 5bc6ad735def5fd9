// Box2D's dynamic tree with no world around it. Pairs are kept from step to step, as its world keeps them.
#include "bench.h"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <algorithm>
#include <vector>

namespace {

b2Vec2 vec(carom_vector v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

struct Mover {
    b2CircleShape circle;
    b2PolygonShape polygon;
    b2Transform transform;
    bool round, moved;
};

struct Proxy {
    b2AABB bounds;
    int id;
};

struct Tree {
    b2DynamicTree tree;
    std::vector<Proxy> proxies;
    std::vector<Mover> movers;
    std::vector<std::pair<size_t, size_t>> pairs;

    size_t index_of(int id) const {
        return static_cast<size_t>(static_cast<Proxy *>(tree.GetUserData(id)) - proxies.data());
    }
};

template <typename Function> struct Callback {
    Function function;
    bool QueryCallback(int id) {
        return function(id);
    }
    float RayCastCallback(const b2RayCastInput &input, int id) {
        return function(input, id);
    }
};
template <typename Function> Callback(Function) -> Callback<Function>;

b2AABB place(Mover &mover, const Placed &placed) {
    b2AABB bounds;
    mover.transform.p = vec(placed.position);
    if (mover.round) {
        mover.circle.ComputeAABB(&bounds, mover.transform, 0);
    } else {
        mover.transform.q.Set(static_cast<float>(placed.degrees * b2_pi / 180));
        mover.polygon.ComputeAABB(&bounds, mover.transform, 0);
    }
    return bounds;
}

void *create(const Placed *shapes, size_t count, bool moving) {
    auto *t = new Tree;
    t->proxies.resize(count);
    for (size_t i = 0; i < count; i++) {
        Mover mover;
        b2Vec2 corners[8];
        for (int k = 0; k < shapes[i].count; k++)
            corners[k] = vec(shapes[i].corners[k]);
        mover.round = shapes[i].count == 0;
        mover.moved = true;
        mover.transform.SetIdentity();
        mover.circle.m_radius = static_cast<float>(shapes[i].radius);
        if (!mover.round)
            mover.polygon.Set(corners, shapes[i].count);
        mover.polygon.m_radius = 0;
        t->proxies[i].bounds = place(mover, shapes[i]);
        t->proxies[i].id = t->tree.CreateProxy(t->proxies[i].bounds, &t->proxies[i]);
        if (moving)
            t->movers.push_back(mover);
    }
    return t;
}

double ray(void *index, carom_vector origin, carom_vector move) {
    auto *t = static_cast<Tree *>(index);
    float time = 1;
    Callback callback{[&](const b2RayCastInput &input, int id) {
        b2RayCastOutput output;
        if (static_cast<Proxy *>(t->tree.GetUserData(id))->bounds.RayCast(&output, input))
            time = output.fraction;
        return time;
    }};
    t->tree.RayCast(&callback, {vec(origin), vec(carom_add(origin, move)), 1});
    return time;
}

size_t area(void *index, carom_box box) {
    auto *t = static_cast<Tree *>(index);
    b2AABB bounds{vec(box.min), vec(box.max)};
    size_t count = 0;
    Callback callback{[&](int id) {
        count += b2TestOverlap(static_cast<Proxy *>(t->tree.GetUserData(id))->bounds, bounds);
        return true;
    }};
    t->tree.Query(&callback, bounds);
    return count;
}

// A ray from the box's corner, at each tile grown by the box.
double sweep(void *index, carom_box box, carom_vector move) {
    auto *t = static_cast<Tree *>(index);
    b2RayCastInput input{vec(box.min), vec(carom_add(box.min, move)), 1};
    b2AABB path{vec(box.min), vec(box.max)};
    b2Vec2 size = path.upperBound - path.lowerBound;
    path.Combine({path.lowerBound + vec(move), path.upperBound + vec(move)});
    Callback callback{[&](int id) {
        b2AABB tile = static_cast<Proxy *>(t->tree.GetUserData(id))->bounds;
        b2RayCastOutput output;
        tile.lowerBound -= size;
        if (tile.RayCast(&output, input))
            input.maxFraction = output.fraction;
        return true;
    }};
    t->tree.Query(&callback, path);
    return input.maxFraction;
}

carom_vector slide(void *index, carom_vector sole, carom_vector move) {
    auto *t = static_cast<Tree *>(index);
    const float radius = CAPSULE_RADIUS;
    const b2Vec2 core[] = {{0, -radius}, {0, -2 * radius}};
    const b2Vec2 square[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    b2DistanceInput input;
    input.proxyA.Set(core, 2, 0);
    input.proxyB.Set(square, 4, 0);
    input.transformA.SetIdentity();
    input.transformB.SetIdentity();
    input.useRadii = false;
    for (int i = 0; i < PUSHES_OUT; i++) {
        b2Vec2 at = input.transformA.p = vec(carom_add(sole, move));
        b2AABB bounds{at - b2Vec2(radius, 3 * radius), at + b2Vec2(radius, 0)};
        b2DistanceOutput deepest{};
        deepest.distance = radius - 1e-4F;
        Callback callback{[&](int id) {
            const b2AABB &tile = static_cast<Proxy *>(t->tree.GetUserData(id))->bounds;
            if (!b2TestOverlap(tile, bounds))
                return true;
            b2DistanceOutput output;
            b2SimplexCache cache{};
            input.transformB.p = tile.lowerBound;
            b2Distance(&output, &cache, &input);
            deepest = output.distance < deepest.distance ? output : deepest;
            return true;
        }};
        t->tree.Query(&callback, bounds);
        b2Vec2 line = deepest.pointA - deepest.pointB;
        if (line.LengthSquared() == 0)
            break;
        move = carom_add_scaled(move, carom_xy(line.x, line.y), radius / deepest.distance - 1);
    }
    return move;
}

bool touch(const Mover &a, const Mover &b) {
    b2Manifold manifold;
    if (a.round && b.round)
        b2CollideCircles(&manifold, &a.circle, a.transform, &b.circle, b.transform);
    else if (a.round)
        b2CollidePolygonAndCircle(&manifold, &b.polygon, b.transform, &a.circle, a.transform);
    else if (b.round)
        b2CollidePolygonAndCircle(&manifold, &a.polygon, a.transform, &b.circle, b.transform);
    else
        b2CollidePolygons(&manifold, &a.polygon, a.transform, &b.polygon, b.transform);
    return manifold.pointCount > 0;
}

size_t touches(void *index, const Placed *shapes, size_t count) {
    auto *t = static_cast<Tree *>(index);
    for (size_t i = 0; i < count; i++) {
        b2Vec2 move = vec(shapes[i].position) - t->movers[i].transform.p;
        t->proxies[i].bounds = place(t->movers[i], shapes[i]);
        t->movers[i].moved |= t->tree.MoveProxy(t->proxies[i].id, t->proxies[i].bounds, move);
    }
    t->pairs.erase(std::remove_if(t->pairs.begin(), t->pairs.end(),
                                  [&](auto pair) {
                                      return t->movers[pair.first].moved || t->movers[pair.second].moved;
                                  }),
                   t->pairs.end());
    for (size_t i = 0; i < count; i++) {
        Callback callback{[&](int id) {
            size_t other = t->index_of(id);
            if (other != i && !t->movers[other].moved)
                t->pairs.emplace_back(i, other);
            return true;
        }};
        if (t->movers[i].moved)
            t->tree.Query(&callback, t->tree.GetFatAABB(t->proxies[i].id));
        t->movers[i].moved = false;
    }
    size_t found = 0;
    for (auto [a, b] : t->pairs)
        found +=
            b2TestOverlap(t->proxies[a].bounds, t->proxies[b].bounds) && touch(t->movers[a], t->movers[b]);
    return found;
}

void destroy(void *index) {
    delete static_cast<Tree *>(index);
}

} // namespace

const Index box2d_tree = {"Box2D's tree", create, ray, area, sweep, slide, touches, destroy};
