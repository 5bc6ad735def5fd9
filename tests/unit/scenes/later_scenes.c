/* Scenes 6, 7 and 8. */
#include "labs.h"

#include "model/bodies.h"

#include <stdlib.h>

#define TABLE(mode, shapes)                                                                                  \
    "{'scene':'drag','width':400,'height':200,'mode':'" mode "','shapes':[" shapes "]}"
#define HELD "{'shape':'rect','x':20,'y':80,'width':40,'height':40},"
#define WALL "{'shape':'capsule','from':[300,0],'to':[300,200],'radius':0,'fixed':true}"

static void drag_to(Lab *lab, double x, double y) {
    pointer(lab, POINTER_MOVE, x, y);
    advance(lab, 1);
}

TEST(detect_passes_through_and_block_slides_along) {
    Lab *lab = open_lab(TABLE("detect", HELD WALL));
    pointer(lab, POINTER_DOWN, 30, 90);
    drag_to(lab, 280, 90);
    assert_string_equal(drawing_of(lab)->readouts[3].value.text, "10.00");
    drag_to(lab, 30, 90);
    lab_key(lab, KEY_TAB);
    drag_to(lab, 1e6, 130);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 260, 120, 1e-6);
    lab_key(lab, 'e');
    assert_near(bodies_of(lab_scene(lab))->items[0].angle, 0, 1e-6);
    drag_to(lab, -500, -500);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 0, 0, 1e-9);
    close_lab(lab);
}

TEST(push_pushes_a_row_until_it_jams) {
    Lab *lab = open_lab(TABLE("push", HELD "{'shape':'rect','x':100,'y':85,'width':30,'height':30},"
                                           "{'shape':'circle','x':200,'y':100,'radius':15}," WALL));
    pointer(lab, POINTER_DOWN, 30, 90);
    drag_to(lab, 390, 90);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 200, 80, 1e-6);
    assert_at(bodies_of(lab_scene(lab))->items[2].points[0], 285, 100, 1e-6);
    close_lab(lab);
}

/* Pushed along the normal of one steep tooth after another, the second comb would hardly move. */
TEST(push_takes_a_meshed_body_along_at_once) {
    Lab *lab = open_lab(TABLE(
        "push",
        "{'shape':'polygon','points':[[20,80],[50,80],[90,81],[50,82],[90,83],[50,84],[50,120],[20,120]]},"
        "{'shape':'polygon','points':[[130,80],[130,84],[55,84],[95,83],[55,82],[95,81],[55,80]]}"));
    pointer(lab, POINTER_DOWN, 30, 90);
    drag_to(lab, 230, 90);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 220, 80, 1e-6);
    assert_near(bodies_of(lab_scene(lab))->items[1].points[0].x, 327.5, 2.5 + 1e-6);
    close_lab(lab);
}

static void check_table(const Scene *scene) {
    carom_shape shapes[32];
    assert_true(bodies_of(scene)->count <= COUNT_OF(shapes));
    for (size_t i = 0; i < bodies_of(scene)->count; i++) {
        Parts parts;
        assert_ok(body_parts(&bodies_of(scene)->items[i], &parts));
        shapes[i] = parts.shapes[0];
        free(parts.shapes);
        assert_at(carom_box_push_inside(shapes[i].bounds, scene_field(scene)), 0, 0, 1e-7);
        for (size_t j = 0; j < i; j++)
            assert_between(carom_shapes_separation(&shapes[i], &shapes[j]).distance, -1e-7, INFINITY);
    }
}

TEST(wild_dragging_and_turning_never_overlaps_or_leaves_the_field) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Lab *lab = open_lab(seed % 2 ? "{'scene':'drag','mode':'block'}" : "{'scene':'drag','mode':'push'}");
        uint64_t random = seed;
        for (int i = 0; i < 300; i++) {
            if (i % 10 == 0) {
                lab_key(lab, i % 50 ? 's' : 'a');
                carom_vector at =
                    body_center(&bodies_of(lab_scene(lab))->items[(int)value_of(lab, "selected")]);
                pointer(lab, POINTER_DOWN, at.x, at.y);
            }
            carom_vector to = random_vector(&random, 450);
            drag_to(lab, 320 + to.x, 220 + to.y);
            pointer(lab, POINTER_WHEEL, 320 + to.x, 220 + to.y);
            check_table(lab_scene(lab));
        }
        assert_int_equal(bodies_of(lab_scene(lab))->count, 26);
        close_lab(lab);
    }
}

/* One test catches a shot only if it lands in the 12 units where ball and wall overlap. */
TEST(shots_get_through_as_often_as_the_arithmetic_says) {
    Lab *lab = open_numbered(7, 1);
    lab->keeps_past = false;
    advance(lab, 30000);
    double shots = value_of(lab, "shots");
    assert_near(value_of(lab, "through_once") / shots, 1 - 12.0 / 60, 0.06);
    assert_near(value_of(lab, "through_substeps") / shots, 1 - 12.0 / 20, 0.06);
    assert_near(value_of(lab, "through_sweep"), 0, 0);
    assert_true(value_of(lab, "tests_sweep") < value_of(lab, "tests_substeps") / 2);
    lab_key(lab, KEY_RIGHT);
    assert_near(value_of(lab, "shots"), 0, 0);
    close_lab(lab);
}

TEST(the_swarm_covers_30_percent_and_every_broad_phase_agrees) {
    uint64_t hashes[3];
    uint64_t tests[3];
    for (int method = 0; method < 3; method++) {
        Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','count':1000}");
        assert_near(1000 * acos(-1) / lab_scene(lab)->width / lab_scene(lab)->height, 0.3, 1e-12);
        assert_between(top_speed(scene_world(lab_scene(lab))), 18, 18 * sqrt(2));
        scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "broad_phase"),
                  CAROM_BROAD_PHASE_PAIRS + method);
        assert_int_equal(value_of(lab, "broad_phase"), CAROM_BROAD_PHASE_PAIRS + method);
        advance(lab, 30);
        hashes[method] = scene_hash(lab_scene(lab));
        tests[method] = carom_world_report(scene_world(lab_scene(lab)))->pair_tests;
        assert_int_equal(drawing_of(lab)->charts[0].series[method].count, 1);
        close_lab(lab);
    }
    assert_true(hashes[0] == hashes[1]);
    assert_true(hashes[1] == hashes[2]);
    assert_int_equal(tests[0], 499500);
    assert_true(tests[2] < tests[1]);
    assert_true(tests[1] < tests[0] / 10);
}

TEST(at_the_window_a_hopeless_pair_loop_is_estimated) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','count':200000}");
    lab->host.windowed = true;
    lab_key(lab, KEY_TAB);
    advance(lab, 1);
    assert_int_equal(drawing_of(lab)->remark,
                     "This method is too slow to run live here, so its cost is an estimate. The grid is "
                     "moving the balls, with the same result.");
    assert_string_equal(drawing_of(lab)->readouts[4].value.text, "19,999,900,000");
    assert_true(drawing_of(lab)->charts[0].series[0].estimated[0]);
    close_lab(lab);
}

TEST(stirring_and_zooming_the_swarm) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','count':2000}");
    double energy = carom_world_energy(scene_world(lab_scene(lab)));
    pointer(lab, POINTER_DOWN, 70, 70);
    for (int i = 0; i < 20; i++)
        drag_to(lab, 70 + i, 70);
    assert_true(carom_world_energy(scene_world(lab_scene(lab))) > 1.1 * energy);
    for (int i = 0; i < 50; i++)
        pointer(lab, POINTER_WHEEL, 0, 0);
    assert_near(lab_scene(lab)->width / lab->camera.zoom, 10, 1e-9);
    assert_near(lab->camera.center.x * lab_scene(lab)->width, 5, 1e-9);
    close_lab(lab);
}
