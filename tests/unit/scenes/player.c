/* The player of lesson 9, on a bare floor. It is 20 tall, so in a step it runs 3, and gravity adds 4/9 to its
 * fall. */
#include "runs.h"

#define LEVEL(method, y, shapes, rest)                                                                       \
    "{'scene':'level','method':'" method "','player':{'shape':'rect','x':100,'y':" #y                        \
    ",'width':10,'height':20},'shapes':[" shapes "]" rest "}"
#define FLOOR "{'shape':'rect','x':0,'y':300,'width':200,'height':20}"
#define BY_BOTH_METHODS(lab, y, shapes)                                                                      \
    for (int method = 0; method < 2 && ((lab) = open_lab(method ? LEVEL("push_out", y, shapes, "")           \
                                                                : LEVEL("walk", y, shapes, "")));            \
         method++, close_lab(lab))

static carom_vector place(const Lab *lab) {
    return ((const Bodies *)scene_content(lab_scene(lab), &player_kind))->items->points[0];
}

/* It leaves at 25 heights a second. */
static double risen(int steps) {
    return steps * 500.0 / 60 - 4.0 / 9 * steps * (steps - 1) / 2;
}

TEST(a_jump_is_a_parabola_and_there_is_no_second_one_in_the_air) {
    Lab *lab;
    BY_BOTH_METHODS(lab, 280, FLOOR) {
        advance(lab, 1);
        hold_key(lab, KEY_UP, 10);
        assert_at(place(lab), 100, 280 - risen(10), 1e-6);
        assert_false(outcome(lab));
        advance(lab, 24);
        hold_key(lab, KEY_UP, 1); /* a little before landing, so it is kept */
        advance(lab, 4);
        assert_true(outcome(lab));
        advance(lab, 2);
        assert_at(place(lab), 100, 280 - risen(2), 1e-6);
        advance(lab, 60);
        assert_at(place(lab), 100, 280, 1e-6);
    }
}

TEST(a_jump_still_works_just_after_an_edge) {
    for (int late = 0; late < 2; late++) {
        Lab *lab = open_lab(LEVEL("walk", 280, FLOOR, ""));
        while (outcome(lab))
            hold_key(lab, KEY_RIGHT, 1);
        advance(lab, 4 + late);
        double y = place(lab).y;
        hold_key(lab, KEY_UP, 1);
        assert_int_equal(place(lab).y > y, late);
        close_lab(lab);
    }
}

TEST(a_jump_asked_for_long_before_landing_is_forgotten) {
    Lab *lab = open_lab(LEVEL("walk", 100, FLOOR, ",'steps_airborne':6"));
    hold_key(lab, KEY_UP, 1);
    advance(lab, 40);
    assert_at(place(lab), 100, 280, 1e-6);
    close_lab(lab);
}

TEST(a_ceiling_ends_a_jump_and_a_wall_a_run) {
    Lab *lab;
    BY_BOTH_METHODS(
        lab, 280,
        FLOOR
        ",{'shape':'rect','y':250,'width':200,'height':20},{'shape':'rect','x':60,'width':20,'height':300}") {
        hold_key(lab, KEY_UP, 1);
        advance(lab, 2);
        assert_at(place(lab), 100, 270 + 4.0 / 9, 1e-6);
        hold_key(lab, KEY_LEFT, 20);
        assert_at(place(lab), 80, 280, 1e-6);
        hold_key(lab, KEY_RIGHT, 2);
        assert_at(place(lab), 80 + 0.75 + 1.5, 280, 1e-6);
        assert_near(value_of(lab, "snags") + value_of(lab, "falls"), 0, 0);
    }
}

TEST(a_one_way_platform_is_jumped_through_stood_on_and_dropped_through) {
    Lab *lab;
    BY_BOTH_METHODS(lab, 280, FLOOR ",{'shape':'rect','y':250,'width':200,'height':4,'one_way':true}") {
        hold_key(lab, KEY_UP, 1);
        advance(lab, 9);
        assert_at(place(lab), 100, 280 - risen(10), 1e-6);
        advance(lab, 40);
        assert_at(place(lab), 100, 230, 1e-6);
        hold_key(lab, KEY_DOWN, 1);
        advance(lab, 40);
        assert_at(place(lab), 100, 280, 1e-6);
        hold_key(lab, KEY_UP, 1);
        advance(lab, 50);
        assert_at(place(lab), 100, 230, 1e-6);
    }
}

TEST(walking_climbs_a_step_of_up_to_three_fifths_of_its_height) {
    Lab *lab = open_lab(LEVEL("walk", 280,
                              FLOOR ",{'shape':'rect','x':120,'y':289,'width':80,'height':11},{'shape':'rect'"
                                    ",'x':160,'y':276,'width':40,'height':13}",
                              ""));
    hold_key(lab, KEY_RIGHT, 40);
    assert_at(place(lab), 150, 269, 1e-6);
    close_lab(lab);
}

TEST(walking_keeps_to_the_ground_down_a_step) {
    Lab *lab = open_lab(LEVEL("walk", 270, FLOOR ",{'shape':'rect','y':290,'width':120,'height':10}", ""));
    for (int i = 0; i < 20; i++) {
        hold_key(lab, KEY_RIGHT, 1);
        assert_true(outcome(lab));
    }
    assert_near(place(lab).y, 280, 1e-6);
    close_lab(lab);
}

TEST(a_fall_has_a_top_speed_and_four_heights_below_the_field_starts_again) {
    Lab *lab = open_lab(LEVEL("walk", -900, "", ""));
    double y = -900;
    double fall = 0;
    for (; place(lab).y >= y; advance(lab, 1)) {
        fall = place(lab).y - y;
        y = place(lab).y;
        assert_true(lab_scene(lab)->step < 200);
    }
    assert_near(fall, 22, 1e-9);
    assert_between(y, 480, 502);
    assert_at(place(lab), 100, -900, 1e-9);
    assert_near(value_of(lab, "from_start"), 0, 0);
    close_lab(lab);
}

TEST(a_rising_floor_lifts_the_player_by_either_method) {
    Lab *lab;
    BY_BOTH_METHODS(lab, 280, "{'shape':'rect','y':300,'width':200,'height':20,'velocity':[0,-60]}") {
        advance(lab, 10);
        assert_at(place(lab), 100, 270, 1e-6);
    }
}

TEST(the_first_attempt_is_pushed_out_once_by_two_parts_that_it_stands_on) {
    Lab *lab = open_lab(LEVEL("push_out", 280, "{'shape':'group','parts':[" FLOOR "," FLOOR "]}", ""));
    advance(lab, 1);
    assert_at(place(lab), 100, 280, 1e-6);
    close_lab(lab);
}

TEST(the_player_is_drawn_between_steps_and_looks_the_way_it_last_ran) {
    Lab *lab = open_lab(LEVEL("walk", 280, FLOOR, ""));
    const DrawList *p = look(lab);
    assert_circle(p, 107.6, 286.8, 1);
    hold_key(lab, KEY_LEFT, 2);
    advance(lab, 1);
    assert_int_equal(assert_box(look_during(lab, 0.2), 97.6, 280, 107.6, 300)->style.fill, PAINT_PINK);
    assert_circle(p, 100, 286.8, 1);
    assert_int_equal(count_marks(p, DRAW_LABEL) + count_marks(p, DRAW_BANNER), 0);
    close_lab(lab);
    lab = open_lab(LEVEL("walk", 280, FLOOR, ",'steps_crushed':9"));
    assert_label(look(lab), "Crushed", 105, 270);
    close_lab(lab);
}

TEST(a_snag_is_marked_at_its_seam_counted_once_and_fades) {
    Lab *lab = open_lab(LEVEL("push_out", 280,
                              "{'shape':'rect','x':110.5,'y':300,'width':50,'height':20},{'shape':'rect','y':"
                              "300,'width':110.5,'height':20}",
                              ""));
    hold_key(lab, KEY_RIGHT, 10);
    const DrawList *p = look(lab);
    assert_reads(p, "Snags on seams", "1 *");
    assert_reads(p, "Falls through floors", "0");
    assert_at(nth_mark(p, DRAW_SHAPE, 5)->points[0], 110.5, 300, 1.2);
    advance(lab, 150);
    assert_int_equal(count_marks(look(lab), DRAW_SHAPE), 5);
    hold_key(lab, KEY_RIGHT, 10);
    assert_reads(look(lab), "Snags on seams", "2 *");
    close_lab(lab);
}

TEST(a_fall_through_a_thin_floor_is_marked_where_it_crossed) {
    Lab *lab = open_lab(LEVEL("push_out", 279, "{'shape':'chain','points':[[0,300],[200,300]]}",
                              ",'player_velocity':[0,1320],'steps_airborne':6"));
    advance(lab, 1);
    assert_reads(look(lab), "Falls through floors", "1 *");
    assert_string_equal(words_of(nth_mark(&view_of(lab)->drawing, DRAW_LABEL, 0)), "Fell through");
    assert_at(nth_mark(&view_of(lab)->drawing, DRAW_SHAPE, 3)->points[0], 105, 300, 5);
    close_lab(lab);
}

TEST(pickups_are_counted_and_the_last_brings_a_banner) {
    Lab *lab = open_lab(LEVEL("walk", 280, FLOOR,
                              ",'pickups':[{'shape':'circle','x':150,'y':290,'radius':4},{'shape':'circle','"
                              "x':105,'y':290,'radius':4}]"));
    advance(lab, 1);
    assert_reads(look(lab), "Pickups", "1 of 2");
    assert_int_equal(assert_circle(&view_of(lab)->drawing, 150, 290, 4)->style.fill, PAINT_GOLD);
    assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_BANNER), 0);
    hold_key(lab, KEY_RIGHT, 20);
    assert_reads(look(lab), "Pickups", "2 of 2 *");
    assert_mark(&view_of(lab)->drawing, DRAW_BANNER, 0, "All collected", 320, 48);
    close_lab(lab);
}

TEST(a_moving_pickup_is_collected_in_the_step_that_brings_it) {
    Lab *lab =
        open_lab(LEVEL("walk", 280, FLOOR,
                       ",'pickups':[{'shape':'circle','x':139,'y':290,'radius':4,'velocity':[-600,0]}]"));
    advance(lab, 2);
    assert_near(value_of(lab, "collected"), 0, 0);
    advance(lab, 1);
    assert_near(value_of(lab, "collected"), 1, 0);
    close_lab(lab);
}

TEST(sight_ends_at_a_solid_shape_and_passes_a_one_way_one) {
    Lab *lab =
        open_lab(LEVEL("walk", 280, FLOOR ",{'shape':'rect','y':250,'width':200,'height':4,'one_way':true}",
                       ",'sight':true"));
    const DrawCommand *seen = nth_mark(look(lab), DRAW_POLYGON, 0);
    assert_at(seen->points[seen->count / 8], 115, 300, 1e-6);
    assert_at(seen->points[seen->count / 4 * 3], 105, 290 - 640 - 400, 1e-6);
    close_lab(lab);
}
