/* Lesson 6: its three modes, its readings, its handle and keys, and turning among other bodies. */
#include "runs.h"

#define TABLE(mode, shapes)                                                                                  \
    "{'scene':'drag','width':400,'height':300,'mode':'" mode "','shapes':[" shapes "]}"
#define BLOCK "{'shape':'rect','x':100,'y':100,'width':80,'height':60}"
#define DISC(x, y, more) ",{'shape':'circle','x':" #x ",'y':" #y ",'radius':10" more "}"
#define FIXED ",'fixed':true"
#define HELD "{'shape':'rect','x':20,'y':80,'width':40,'height':40},"
#define WALL "{'shape':'capsule','from':[300,0],'to':[300,200],'radius':0,'fixed':true}"

static const Body *body(const Lab *lab, size_t index) {
    return &bodies_of(lab_scene(lab))->items[index];
}

static bool hand(Lab *lab, PointerKind kind, double x, double y) {
    return scene_point(lab_scene(lab), (PointerEvent){kind, {x, y}, kind == POINTER_WHEEL});
}

static bool act(Lab *lab, Key key) {
    return scene_action(lab_scene(lab), key)->run(lab_scene(lab), key);
}

TEST(detect_passes_through_and_block_slides_along) {
    Lab *lab = open_lab(TABLE("detect", HELD WALL));
    pointer(lab, POINTER_DOWN, 30, 90);
    drag_to(lab, 280, 90);
    assert_string_equal(drawing_of(lab)->readouts[3].value.text, "10");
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

TEST(a_block_slides_into_a_concave_shape_and_stops_at_its_bottom) {
    Lab *lab = open_lab(
        "{'scene':'drag','mode':'block','shapes':[{'shape':'rect','x':20,'y':120,'width':60,'height':60},"
        "{'shape':'polygon','fixed':true,'points':[[200,100],[300,100],[300,200],[200,200],[200,180],"
        "[280,180],[280,120],[200,120]]}]}");
    pointer(lab, POINTER_DOWN, 30, 130);
    pointer(lab, POINTER_MOVE, 600, 130);
    assert_at(bodies_of(lab_scene(lab))->items[0].points[0], 220, 120, 1e-6);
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

TEST(a_gap_is_drawn_with_the_line_that_separates_and_both_cheap_bounds) {
    Lab *lab = open_lab(TABLE("detect", BLOCK DISC(350, 250, "") DISC(196, 130, FIXED)));
    const DrawList *p = look(lab);
    assert_line(p, 180, 130, 186, 130);
    assert_dashes(p, 183, 85, 183, 175);
    assert_label(p, "gap 6", 183, 98.5);
    assert_dashed_box(p, 100, 100, 180, 160);
    assert_circle(p, 140, 130, 50);
    assert_reads(p, "Bounding boxes say", "apart");
    assert_reads(p, "Bounding circles say", "overlapping *");
    assert_reads(p, "The exact test says", "apart");
    assert_reads(p, "Gap", "6");
    assert_reads(p, "Normal", "(1, 0)");
    lab_key(lab, KEY_TAB);
    assert_dashes(look(lab), 180, 130, 186, 130);
    assert_int_equal(count_marks(p, DRAW_DASHES), 1);
    close_lab(lab);
}

TEST(an_overlap_is_drawn_with_its_depth_and_a_dot_at_the_deepest_contact) {
    Lab *lab = open_lab(TABLE(
        "detect", BLOCK ",{'shape':'group','parts':[{'shape':'circle','x':189,'y':110,'radius':10}" DISC(
                      186, 140, "") DISC(188, 155, "") "]}"));
    const DrawList *p = look(lab);
    assert_line(p, 180, 140, 176, 140);
    assert_arrow(p, 180, 140, 180 + 36 * PIXEL, 140);
    assert_label(p, "depth 4", 178, 108.5);
    assert_dot(p, 178, 140);
    assert_reads(p, "Depth", "4");
    close_lab(lab);
}

TEST(the_selected_body_is_bolder_and_its_handle_turns_it_toward_the_pointer) {
    Lab *lab = open_lab(TABLE("detect", BLOCK DISC(350, 250, "")));
    const DrawList *p = look(lab);
    assert_true(assert_box(p, 100, 100, 180, 160)->style.width > assert_circle(p, 350, 250, 10)->style.width);
    assert_line(p, 140, 130, 140, 64);
    assert_circle(p, 140, 64, 5);
    hand(lab, POINTER_DOWN, 152, 64);
    assert_false(hand(lab, POINTER_MOVE, 200, 130));
    hand(lab, POINTER_DOWN, 148, 64);
    assert_true(hand(lab, POINTER_MOVE, 80, 190));
    assert_near(body(lab, 0)->angle, -57, 0); /* a radian at a time */
    hurry(lab, 1);
    assert_false(lab_scene(lab)->still);
    hurry(lab, 10);
    assert_true(lab_scene(lab)->still);
    assert_near(body(lab, 0)->angle, -135, 1e-3);
    assert_at(body_center(body(lab, 0)), 140, 130, 1e-9);
    close_lab(lab);
}

TEST(dashes_join_a_blocked_body_to_the_pointer) {
    Lab *lab = open_lab(TABLE("block", BLOCK));
    hand(lab, POINTER_DOWN, 110, 120);
    assert_true(hand(lab, POINTER_MOVE, 390, 120));
    assert_dashes(look(lab), 330, 120, 390, 120);
    hand(lab, POINTER_UP, 390, 120);
    assert_int_equal(count_marks(look(lab), DRAW_DASHES), 0);
    close_lab(lab);
}

TEST(keys_and_buttons_select_move_turn_and_delete_only_loose_bodies) {
    Lab *lab = open_lab(TABLE("detect", BLOCK DISC(50, 50, FIXED) DISC(300, 50, "") DISC(300, 200, "")));
    assert_true(act(lab, 'e'));
    assert_true(act(lab, 'e'));
    assert_true(act(lab, 'q'));
    assert_true(act(lab, 's'));
    assert_true(act(lab, KEY_DOWN));
    assert_near(body(lab, 0)->angle, 7.5, 0);
    assert_at(body(lab, 2)->points[0], 300, 56, 0);
    assert_true(hand(lab, POINTER_WHEEL, 140, 130));
    assert_near(body(lab, 0)->angle, 0, 0);
    assert_false(hand(lab, POINTER_OTHER_BUTTON, 50, 50));
    assert_true(hand(lab, POINTER_OTHER_BUTTON, 312, 200));
    assert_near(value_of(lab, "selected"), 0, 0);
    assert_true(act(lab, KEY_DELETE));
    assert_near(value_of(lab, "selected"), 1, 0);
    assert_false(act(lab, 's'));
    hand(lab, POINTER_DOWN, 300, 56);
    hand(lab, POINTER_MOVE, 900, 56);
    assert_at(body(lab, 1)->points[0], 400, 56, 0);
    assert_true(act(lab, KEY_DELETE));
    assert_false(act(lab, KEY_DELETE));
    assert_false(act(lab, 'e'));
    assert_false(act(lab, KEY_LEFT));
    close_lab(lab);
}

TEST(a_new_body_comes_at_the_top_left_and_is_refused_where_there_is_no_room) {
    Lab *lab = open_lab("{'scene':'drag','width':1000,'height':1000,'shapes':[]}");
    assert_true(act(lab, 'a'));
    assert_at(body_center(body(lab, 0)), 275, 150, 175);
    assert_near(body_center(body(lab, 0)).y, 150, 1e-9);
    close_lab(lab);
    lab = open_lab(TABLE("block", "{'shape':'rect','width':400,'height':300" FIXED "}"));
    act(lab, 'a');
    assert_int_equal(bodies_of(lab_scene(lab))->count, 1);
    assert_string_equal(lab_scene(lab)->problem.text,
                        "There is no room for another shape. Delete one first.");
    close_lab(lab);
}

TEST(every_border_stops_a_body_from_corner_to_corner) {
    Lab *lab = open_lab(TABLE("block", BLOCK));
    hand(lab, POINTER_DOWN, 140, 130);
    for (int i = 0; i < 5; i++) {
        bool right = i == 1 || i == 2;
        bool low = i == 2 || i == 3;
        hand(lab, POINTER_MOVE, right ? 900 : -500, low ? 900 : -500);
        assert_at(body(lab, 0)->points[0], right ? 320 : 0, low ? 240 : 0, 1e-6);
    }
    close_lab(lab);
}

/* The stick turns about (200, 100), and meets a disc 40 away when the sine of the angle left is 10 / 40. */
TEST(a_turn_stops_at_a_body_or_in_push_mode_sweeps_it_along) {
#define STICK "{'shape':'capsule','from':[140,100],'to':[260,100]}" DISC(200, 140, "")
    for (int push = 0; push < 2; push++) {
        Lab *lab = open_lab(push ? TABLE("push", STICK) : TABLE("block", STICK));
        scene_point(lab_scene(lab), (PointerEvent){POINTER_WHEEL, {0, 0}, -12});
        assert_near(body(lab, 0)->angle, push ? 90 : 90 - asin(0.25) * 180 / acos(-1), 1e-3);
        assert_at(body(lab, 1)->points[0], push ? 189.5 : 200, 140, push ? 1.5 : 0);
        assert_at(body_center(body(lab, 0)), 200, 100, 1e-9);
        close_lab(lab);
    }
}

TEST(a_body_that_starts_overlapped_is_freed_before_it_turns) {
    Lab *lab = open_lab(TABLE("block", BLOCK DISC(186, 130, FIXED)));
    act(lab, 'e');
    assert_at(body_center(body(lab, 0)), 136, 130, 1e-3);
    close_lab(lab);
}

/* With no friction, a disc is pushed along the line of centres, and is clear when it is beside the path. */
TEST(a_glancing_push_lets_a_disc_slip_aside) {
    Lab *lab = open_lab(TABLE("push", "{'shape':'circle','x':50,'y':100,'radius':10}" DISC(100, 110, "")));
    hand(lab, POINTER_DOWN, 50, 100);
    hand(lab, POINTER_MOVE, 300, 100);
    assert_at(body(lab, 0)->points[0], 300, 100, 1e-6);
    assert_at(body(lab, 1)->points[0], 100 - sqrt(300) + 20 * log(2 + sqrt(3)), 120, 1.5); /* a tractrix */
    close_lab(lab);
}

TEST(a_moving_body_pushes_loose_ones_except_in_detect_mode) {
#define RAM "{'shape':'rect','x':100,'y':100,'width':80,'height':60,'velocity':[60,0]}" DISC(200, 130, "")
    for (int block = 0; block < 2; block++) {
        Lab *lab = open_lab(block ? TABLE("block", RAM) : TABLE("detect", RAM));
        advance(lab, 30);
        assert_false(lab_scene(lab)->still);
        assert_at(body(lab, 1)->points[0], block ? 220 : 200, 130, 1e-6);
        close_lab(lab);
    }
}

TEST(a_body_that_is_mostly_over_a_border_is_freed_into_the_field) {
    Lab *lab = open_lab(TABLE("block", "{'shape':'circle','x':-6,'y':150,'radius':10}"));
    act(lab, 'e');
    assert_at(body_center(body(lab, 0)), 10, 150, 1e-3);
    close_lab(lab);
}
