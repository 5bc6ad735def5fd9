/* The scene that docs/architecture.md gives a newcomer. */
#include "labs.h"

#include "../../../docs/examples/rain.c" /* NOLINT(bugprone-suspicious-include) */

TEST(a_scene_that_lists_no_physics_gets_the_librarys_defaults_and_every_tool) {
    Lab *lab = open_numbered(1, 1);
    lab_visit(lab, &rain_scene);
    carom_world_options options = carom_world_get_options(scene_world(lab_scene(lab)));
    assert_int_equal(options.rule, CAROM_RULE_EXACT);
    assert_near(options.restitution, 1, 0);
    lab_key(lab, KEY_UP);
    assert_int_equal(ball_count(lab_scene(lab)), 4);
    uint64_t hash = scene_hash(lab_scene(lab));
    advance(lab, 60);
    assert_int_not_equal(scene_hash(lab_scene(lab)), hash);
    assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    json_t *file = saved(lab);
    assert_int_equal(json_array_size(json_object_get(file, "balls")), 4);
    json_decref(file);
    lab_key(lab, KEY_HOME);
    assert_int_equal(scene_hash(lab_scene(lab)), hash);
    close_lab(lab);
}

TEST(balls_start_with_the_librarys_defaults) {
    const Balls *balls = balls_kind.empty;
    carom_world_options usual = carom_world_defaults();
    assert_true(balls->rule == usual.rule);
    assert_true(balls->broad_phase == usual.broad_phase);
    assert_near(balls->restitution, usual.restitution, 0);
    assert_at(balls->gravity, usual.gravity.x, usual.gravity.y, 0);
}
