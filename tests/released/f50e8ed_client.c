/* A client of the second release. It is edited only as the changelog tells users to, and every later library
 * must print what that one did. */
#include <carom/carom.h>
#include <stdio.h>

/* Four decimals, and never -0. */
static void print(const char *what, carom_vector v) {
    printf("%s %g %g\n", what, round(v.x * 1e4) / 1e4 + 0.0, round(v.y * 1e4) / 1e4 + 0.0);
}

static carom_id add_box(carom_space *space, const carom_item *item, carom_box box) {
    carom_shape shape;
    carom_id id = 0;
    carom_shape_rect(&shape, box, 0);
    carom_space_add(space, item, &shape, 1, &id);
    return id;
}

static void ask(const carom_space *space) {
    const carom_filter all = {UINT32_MAX, 0};
    carom_shape probe;
    carom_space_hit hit = {0};
    carom_id ids[4];
    carom_shape_circle(&probe, carom_xy(150, 50), 5);
    printf("ray %d\n", carom_space_ray_cast(space, carom_xy(150, 0), carom_xy(0, 200), all, &hit));
    print("at", hit.point);
    printf("sweep %d\n", carom_space_sweep(space, &probe, 1, carom_xy(100, 0), all, &hit));
    print("time, normal", carom_xy(hit.time, hit.normal.x));
    print("nearest", carom_space_separation(space, &probe, 1, all, NULL).point_b);
    printf("at a point %zu\n", carom_space_find_at(space, carom_xy(150, 110), all, ids, 4));
}

static void ride_and_walk(carom_space *space) {
    carom_item lift = carom_item_defaults();
    carom_item rider = carom_item_defaults();
    carom_walking walking = carom_walking_defaults();
    carom_travel travel;
    const carom_touch *touches = NULL;
    size_t count = 0;
    lift.velocity = carom_xy(0, -10);
    lift.one_way = rider.pushable = true;
    carom_id platform = add_box(space, &lift, carom_box_at(0, 60, 40, 4));
    carom_id player = add_box(space, &rider, carom_box_at(10, 40, 10, 20));
    carom_space_advance(space, 1, &walking);
    carom_space_walk(space, player, carom_xy(5, 1), &walking, &travel);
    carom_space_get(space, player, &rider);
    print("carried", rider.position);
    printf("grounded %d, on the lift %d\n", travel.grounded, travel.ground.id == platform);
    carom_space_touches(space, &touches, &count);
    printf("touches %zu\n", count);
    carom_space_place(space, player, carom_xy(100, 0), 0);
    carom_space_slide(space, player, carom_xy(500, 500), &travel);
    print("slid", travel.moved);
    carom_space_remove(space, player);
    carom_space_remove(space, platform);
    printf("stale %d\n", (int)carom_space_get(space, player, &rider));
}

static void bounce_among(const carom_space *space) {
    carom_world_options options = carom_world_defaults();
    carom_world *world = NULL;
    options.rule = CAROM_RULE_EXACT;
    if (carom_world_create(&options, &world) != CAROM_OK)
        return;
    carom_world_add_balls(world, &(carom_ball){{150, 50}, {0, 90}, 5, 1}, 1);
    carom_world_step_among(world, space, (carom_filter){1, 0}, 1);
    const carom_step_report *report = carom_world_report(world);
    printf("obstacle hits %zu, named %d\n", report->obstacle_hits, report->collisions[0].b == CAROM_OBSTACLE);
    print("ball", carom_world_balls(world)[0].position);
    carom_world_destroy(world);
}

int main(void) {
    carom_space *space = NULL;
    if (carom_space_create(NULL, &space) != CAROM_OK)
        return 1;
    const carom_vector floor_and_wall[] = {{0, 100}, {210, 100}, {210, 0}, {220, 0}, {220, 120}, {0, 120}};
    carom_space_add_polygon(space, NULL, floor_and_wall, &(size_t){6}, 1, NULL, NULL);
    carom_space_add_chain(space, NULL, (carom_vector[]){{300, 0}, {300, 100}}, 2, 0, NULL);
    ask(space);
    ride_and_walk(space);
    bounce_among(space);
    carom_space_destroy(space);
    return 0;
}
