/* A body by itself: its measures, its motion, its picture and its place in a file. */
#include "runs.h"

#define SCENERY(shapes) "{'scene':'bounce','balls':[],'shapes':[" shapes "]}"
#define GROUP                                                                                                \
    "'shape':'group','parts':[{'shape':'circle','x':20,'y':50,'radius':5},{'shape':'capsule','from':[60,40]" \
    ",'to':[60,60],'radius':2}]"

static Body *body_of(const Lab *lab) {
    return bodies_of(lab_scene(lab))->items;
}

TEST(a_group_is_measured_and_turned_as_one) {
    Lab *lab = open_lab(SCENERY("{" GROUP "}"));
    Body *group = body_of(lab);
    assert_at(body_center(group), 40, 50, 0);
    assert_near(body_circle(group).radius, 32, 0);
    body_turn(group, 90);
    body_move(group, carom_xy(1, 2));
    assert_circle(look(lab), 41, 32, 5);
    assert_shape(&view_of(lab)->drawing, 2, 31, 72, 51, 72);
    assert_at(body_bounds(group).min, 29, 27, 1e-9);
    assert_at(body_bounds(group).max, 53, 74, 1e-9);
    close_lab(lab);
}

/* After a second it has made a quarter turn about (40, 50) and gone 30 to the right. */
TEST(a_moving_body_is_drawn_found_and_measured_in_the_same_place) {
    Lab *lab = open_lab(SCENERY("{'shape':'chain','points':[[50,50],[70,50]],'radius':1,'spin':90,'pivot':["
                                "40,50],'velocity':[30,0]}"));
    Body *body = body_of(lab);
    advance(lab, 61);
    assert_int_equal(assert_mark(look_during(lab, 0), DRAW_CHAIN, 1, NULL, 70, 60, 70, 80)->style.stroke,
                     COLOR_BLUE);
    assert_at(body_circle_at(body, 60).center, 70, 70, 1e-9);
    assert_at(body_bounds_at(body, 60).max, 71, 81, 1e-9);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 60, carom_xy(70, 79), UINT32_MAX, 0), 0);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 0, carom_xy(70, 79), UINT32_MAX, 0), -1);
    body_advance(body, 60, 1);
    assert_at(body->motion.pivot, 70, 50, 1e-9);
    body_advance(body, 60, -1);
    assert_at(body->points[1], 70, 50, 1e-9);
    close_lab(lab);
}

TEST(a_body_that_turns_back_within_a_step_makes_it_at_its_mean_speed) {
    Body body = {BODY_CIRCLE, POINTS({0, 0}),
                 .motion = {.velocity = {60, 0}, .spin = 120, .reverse_after = 10.75 / 60}};
    static const double poses[][3] = {{4, 4, 1}, {10, 10, 0.5}, {15, 6.5, -1}, {21, 0.5, 0}, {25, 3.5, 1}};
    for (size_t i = 0; i < COUNT_OF(poses); i++) {
        carom_item item;
        body_pose(&body, poses[i][0], &item);
        assert_at(carom_xy(item.position.x, item.degrees), poses[i][1], 2 * poses[i][1], 1e-9);
        assert_at(carom_xy(item.velocity.x, item.spin), 60 * poses[i][2], 120 * poses[i][2], 1e-9);
    }
}

TEST(scenery_has_its_own_colour_and_its_holes_and_the_last_is_on_top) {
    Lab *lab = open_lab(SCENERY(
        "{'shape':'circle','radius':1},{'shape':'circle','radius':2,'one_way':true},{'shape':'circle','"
        "radius':3,'color':'#123456'},"
        "{'shape':'polygon','points':[[50,50],[90,50],[50,90]],'holes':[[[55,55],[65,55],[55,65]]]}"));
    const DrawList *p = look(lab);
    assert_int_equal(assert_circle(p, 0, 0, 3)->style.stroke, 0xFF123456);
    assert_int_equal(
        assert_mark(p, DRAW_POLYGON, 0, NULL, 50, 50, 90, 50, 50, 90, 55, 55, 65, 55, 55, 65)->ring_count, 2);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 0, carom_xy(0, 0), UINT32_MAX, 0), 2);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 0, carom_xy(0, 0), LAYER_ONE_WAY, 0), 1);
    assert_int_equal(body_at_point(bodies_of(lab_scene(lab)), 0, carom_xy(58, 58), UINT32_MAX, 1), -1);
    close_lab(lab);
}

TEST(a_body_is_written_as_it_was_read) {
    /* NOLINTBEGIN(bugprone-suspicious-missing-comma): long shapes take several lines */
    static const char *const bodies[] = {
        "{'shape':'circle','x':1,'y':2,'radius':3,'handle':40,'fixed':true}",
        "{'shape':'rect','x':1,'y':2,'width':3,'height':4,'angle':5}",
        "{'shape':'capsule','from':[1,2],'to':[3,4],'radius':5}",
        "{'shape':'polygon','points':[[0,0],[9,0],[2,2],[0,9]]}",
        "{'shape':'polygon','points':[[0,0],[90,0],[0,90]],'holes':[[[1,1],[5,1],[5,5],[1,5]],[[11,1],[15,1],"
        "[11,5]]]}",
        "{'shape':'chain','points':[[0,0],[9,0],[0,9]],'radius':1}",
        "{'shape':'circle','x':1,'y':2,'radius':3,'one_way':true,'velocity':[0,4],'reverse_after':4}",
        "{" GROUP ",'velocity':[4,0],'spin':5,'pivot':[6,7]}"};
    /* NOLINTEND(bugprone-suspicious-missing-comma) */
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        json_t *given = parse(bodies[i], &(Phrase){""});
        Lab *lab = lab_of(json_pack("{sss[O]}", "scene", "drag", "shapes", given), 1);
        json_t *file = saved(lab);
        json_t *written = json_array_get(json_object_get(file, "shapes"), 0);
        assert_int_equal(json_object_del(written, "color") == 0, !body_of(lab)->fixed);
        if (!json_equal(given, written))
            fail_msg("%s is written otherwise", bodies[i]);
        json_decref(file);
        json_decref(given);
        close_lab(lab);
    }
}

TEST(a_long_convex_outline_loses_the_points_that_are_no_corners) {
    json_t *points = json_array();
    for (int x = 0; x <= 2 * CAROM_MAX_CORNERS; x++)
        json_array_append_new(points, json_pack("[ii]", x, x == 2 * CAROM_MAX_CORNERS ? 9 : 0));
    Lab *lab = lab_of(
        json_pack("{sss[{ssso}]}", "scene", "drag", "shapes", "shape", "polygon", "points", points), 1);
    assert_int_equal(body_of(lab)->count, 3);
    assert_at(body_bounds(body_of(lab)).max, 2 * CAROM_MAX_CORNERS, 9, 0);
    close_lab(lab);
}

TEST(too_many_points_in_a_shape_or_a_group_are_refused) {
    json_t *points = json_array();
    json_t *parts = json_array();
    for (int i = 0; i < MAX_POINTS; i++)
        json_array_append_new(points, json_pack("[ii]", i, i % 2));
    for (int i = 0; i <= MAX_GROUP_POINTS / MAX_POINTS; i++)
        json_array_append_new(parts, json_pack("{sssO}", "shape", "chain", "points", points));
    Phrase problem =
        refusal_of(json_pack("{sis[{ssso}]}", "scene", 6, "shapes", "shape", "group", "parts", parts));
    assert_contains(problem.text, "more than 100,000 points");
    problem = refusal_of(json_pack("{sis[{sssos[[[ii]]]}]}", "scene", 6, "shapes", "shape", "polygon",
                                   "points", points, "holes", 1, 1));
    assert_contains(problem.text, "more than 10,000 points");
}

static double restitution_of_item(const Scene *scene, size_t index) {
    carom_space *space = NULL;
    carom_item item;
    assert_int_equal(bodies_space(bodies_of(scene), scene->step, &space), CAROM_OK);
    assert_int_equal(carom_space_get(space, bodies_of(scene)->items[index].id, &item), CAROM_OK);
    return item.restitution;
}

TEST(a_restitution_reaches_the_item_in_a_run_a_copy_and_a_save) {
    Lab *lab = open_lab(SCENERY("{'shape':'circle','radius':3},{'shape':'circle','radius':3,'restitution':0},"
                                "{" GROUP ",'spin':90,'restitution':0.25}"));
    advance(lab, 2);
    Lab *twin = reopened(lab);
    Scene *copy = scene_copy(lab_scene(lab));
    const Scene *scenes[] = {lab_scene(lab), lab_scene(twin), copy};
    for (size_t i = 0; i < 3; i++) {
        assert_near(restitution_of_item(scenes[i], 0), -1, 0);
        assert_near(restitution_of_item(scenes[i], 1), 0, 0);
        assert_near(restitution_of_item(scenes[i], 2), 0.25, 0);
        assert_int_equal(scene_hash(scenes[i]), scene_hash(scenes[0]));
    }
    scene_free(copy);
    close_lab(twin);
    close_lab(lab);
}
