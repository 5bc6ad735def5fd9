/* A client of the first release. It is edited only as the changelog tells users to, and every later library
 * must print what that one did. */
#include <carom/carom.h>
#include <stdio.h>

/* Four decimals, and never -0. */
static double shown(double value) {
    return round(value * 1e4) / 1e4 + 0.0;
}

static void print(const char *what, carom_vector v) {
    printf("%s %g %g\n", what, shown(v.x), shown(v.y));
}

static void use_shapes(void) {
    carom_shape ball;
    carom_shape walls[3];
    carom_shape_circle(&ball, carom_xy(0, 0), 5);
    carom_shape_rect(&walls[0], carom_box_at(20, -50, 10, 100), 0);
    carom_shape_capsule(&walls[1], carom_xy(-50, 30), carom_xy(50, 30), 1);
    carom_shape_polygon(&walls[2], (carom_vector[]){{-40, 0}, {-30, -10}, {-30, 10}}, 3);
    carom_shape_turn(&walls[2], carom_xy(-30, 0), 90);

    carom_hit hit = {0};
    carom_contact contact = {0};
    carom_slide slide;
    printf("sweep %d\n", carom_shapes_sweep(&ball, &walls[0], carom_xy(30, 0), &hit));
    print("time, x", carom_xy(hit.time, hit.point.x));
    printf("ray %d\n", carom_shape_ray_cast(&walls[1], carom_xy(0, 0), carom_xy(0, 58), &hit));
    print("normal", hit.normal);
    print("nearest", carom_shapes_separation(&ball, &walls[2]).point_b);
    carom_move_and_slide(&ball, carom_xy(100, 100), walls, 3, &slide);
    print("moved", slide.moved);
    printf("hits %d, first %zu\n", slide.hit_count, slide.hits[0].obstacle);
    carom_shape_move(&ball, carom_xy(2, 0));
    printf("contact %d\n", carom_shapes_contact(&ball, &walls[0], &contact));
    print("depth, x", carom_xy(contact.depth, contact.normal.x));
    printf("refused %d\n", (int)carom_shape_circle(&ball, carom_xy(0, 0), -1));
}

static void use_pairs(void) {
    const carom_circle circles[] = {{{0, 0}, 1}, {{9, 9}, 1}, {{1, 1}, 1}};
    const carom_finder_options options = {CAROM_BROAD_PHASE_SWEEP, 10, {NULL, NULL}};
    const carom_pairs *found = NULL;
    carom_finder *finder = NULL;
    if (carom_finder_create(&options, &finder) == CAROM_OK &&
        carom_find_circle_pairs(finder, circles, 3, &found) == CAROM_OK)
        printf("pairs %zu: %d %d\n", found->count, found->pairs[0].a, found->pairs[0].b);
    printf("relation %d\n", (int)carom_circles_relation(circles[0], circles[1]));
    carom_finder_destroy(finder);
}

/* The options are written out, so any field that comes later is zero. */
static void use_world(carom_rule rule) {
    const carom_world_options options = {
        .width = 200, .height = 100, .rule = rule, .restitution = 1, .borders = true};
    const carom_ball balls[] = {{{50, 50}, {60, 0}, 10, 3}, {{100.5, 50}, {0, 0}, 10, 1}};
    carom_world *world = NULL;
    size_t collisions = 0;
    if (carom_world_create(&options, &world) != CAROM_OK)
        return;
    carom_world_add_balls(world, balls, 2);
    for (int step = 0; step < 60; step++) {
        carom_world_step(world, 1.0 / 60);
        collisions += carom_world_report(world)->collision_count;
    }
    printf("rule %d: %zu collisions, energy %g\n", (int)rule - 1, collisions,
           shown(carom_world_energy(world)));
    print("velocities",
          carom_xy(carom_world_balls(world)[0].velocity.x, carom_world_balls(world)[1].velocity.x));
    carom_world_destroy(world);
}

int main(void) {
    use_shapes();
    use_pairs();
    for (int rule = CAROM_RULE_REVERSE; rule <= CAROM_RULE_EXACT; rule++)
        use_world((carom_rule)rule);
    return 0;
}
