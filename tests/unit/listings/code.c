/* The code view, sticking on cue, and the physics lesson. */
#include "labs.h"

#include "model/measurements.h"
#include "ui/code_view.h"

static const Trace *trace_of(Lab *lab) {
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    return &lab->code.trace;
}

static const char *line_of(Lab *lab) {
    const Trace *trace = trace_of(lab);
    return trace->listing->lines[trace->line];
}

TEST(the_box_test_stops_at_the_first_gap_and_follows_the_pointer) {
    Lab *lab = open_numbered(1, 1);
    pointer(lab, POINTER_MOVE, 40, 100);
    lab_key(lab, 'j');
    lab_key(lab, ']');
    assert_contains(line_of(lab), "b.left > a.right");
    assert_string_equal(trace_of(lab)->values[trace_of(lab)->line], "b.left = 105, a.right = 70");
    assert_int_equal(trace_of(lab)->sentence, "There is a gap on this side, and one gap is enough: no hit.");
    assert_int_equal(trace_of(lab)->step_count, 2);
    pointer(lab, POINTER_MOVE, 100, 100);
    assert_int_equal(trace_of(lab)->sentence, "No gap on this side, so it goes on to the next.");
    lab_key(lab, '[');
    lab_key(lab, '[');
    assert_contains(line_of(lab), "return true");
    lab_key(lab, KEY_CONTROL | 'c');
    assert_contains(lab->requests.clipboard, "bool boxes_hit(Box a, Box b) {\n    if");
    assert_null(strstr(lab->requests.clipboard, "T_CODE"));
    close_lab(lab);
}

TEST(every_step_of_every_scenes_listings_has_a_line_of_code_and_a_sentence) {
    for (int digit = 1; digit <= 8; digit++) {
        Lab *lab = open_numbered(digit, 1);
        advance(lab, 5);
        uint64_t hash = scene_hash(lab_scene(lab));
        lab_key(lab, 'j');
        for (int variant = 0; variant < max_int(trace_of(lab)->variant_count, 1); variant++) {
            assert_true(trace_of(lab)->step_count > 0);
            for (int step = 0; step < trace_of(lab)->step_count && step < 6; step++, lab_key(lab, ']')) {
                assert_true(trace_of(lab)->sentence != NULL);
                assert_true(strpbrk(line_of(lab), ";()"));
            }
            lab_key(lab, KEY_CONTROL | 'j');
        }
        assert_int_equal(scene_hash(lab_scene(lab)), hash);
        close_lab(lab);
    }
}

TEST(the_staged_pair_sticks_until_the_cure_is_switched_on) {
    Lab *lab = open_numbered(5, 1);
    lab_key(lab, 'u');
    lab_key(lab, KEY_SHIFT | 'n');
    for (int step = 0; !lab_paused(lab); step++, advance(lab, 1))
        assert_true(step < 180);
    for (int step = 0; step < 1200; step++, advance(lab, 1))
        assert_int_equal(stuck_pairs(main_simulation(lab_scene(lab))), 1);
    lab_key(lab, 'y');
    advance(lab, 20);
    assert_int_equal(stuck_pairs(main_simulation(lab_scene(lab))), 0);
    json_t *file = saved(lab);
    assert_near(json_number_value(json_object_get(file, "version")), 2, 0);
    json_decref(file);
    close_lab(lab);
}

TEST(the_obvious_code_leaps_onto_a_box_that_it_meets_from_the_side) {
    for (int obvious = 0; obvious < 2; obvious++) {
        Lab *lab = open_lab("{'scene':3,'boxes':[{'x':100,'y':100,'width':30,'height':100},{'x':75,'y':150,'"
                            "width':20,'height':20}]}");
        if (obvious)
            lab_key(lab, 'c');
        lab_key(lab, KEY_RIGHT);
        json_t *file = saved(lab);
        assert_near(
            json_number_value(json_object_get(json_array_get(json_object_get(file, "boxes"), 1), "y")),
            obvious ? 80 : 150, 0);
        json_decref(file);
        close_lab(lab);
    }
}

TEST(the_table_shows_momentum_kept_and_a_dragged_ball_is_served_from_there) {
    Lab *lab = open_lab("{'scene':4,'rule':'exact','pink_mass':3}");
    lab_key(lab, KEY_SHIFT | 'p');
    advance(lab, 70);
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    assert_string_equal(view_of(lab)->table.cells[3][3].text, "(240, 0)");
    assert_string_equal(view_of(lab)->table.cells[3][6].text, "(240, 0)");
    assert_string_equal(view_of(lab)->table.cells[2][5].text, "(240, 0)");
    carom_vector at = scene_balls(lab_scene(lab))[0].position;
    pointer(lab, POINTER_DOWN, at.x, at.y);
    pointer(lab, POINTER_MOVE, 50, 40);
    pointer(lab, POINTER_UP, 50, 40);
    pointer(lab, POINTER_DOWN, 80, 40);
    pointer(lab, POINTER_MOVE, 70, 50);
    pointer(lab, POINTER_UP, 70, 50);
    lab_key(lab, 'b');
    lab_key(lab, 'r');
    assert_at(scene_balls(lab_scene(lab))[0].position, 50, 40, 1e-9);
    assert_at(scene_balls(lab_scene(lab))[0].velocity, 80, 40, 1e-9);
    assert_near(value_of(lab, "pink_speed"), 80, 1e-9);
    close_lab(lab);
}

TEST(stepping_on_from_any_moment_leads_to_why_they_stick) {
    for (int wait = 0; wait < 80; wait += 13) {
        Lab *lab = open_numbered(5, 1);
        lab_key(lab, 'u');
        advance(lab, wait);
        lab_key(lab, 'j');
        for (int presses = 0;
             lab->code.trace.sentence != "They are already parting, but are about to be turned back into "
                                         "each other. That is why they stick.";
             presses++) {
            assert_true(presses < 8);
            lab_key(lab, ']');
            assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
        }
        close_lab(lab);
    }
}

TEST(the_cure_counts_only_the_pairs_that_it_turns) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','cure':true,'counter':true,"
                        "'balls':[{'x':95,'vx':6},{'x':105,'vx':-6}]}");
    advance(lab, 30);
    assert_at(scene_balls(lab_scene(lab))[0].position, 92, 75, 1e-9);
    assert_int_equal(balls_of(lab_scene(lab))->collisions, 1);
    assert_near(value_of(lab, "counted"), 1, 0);
    lab_key(lab, 'n');
    advance(lab, 5);
    assert_false(lab->inspector.caught);
    close_lab(lab);
}

TEST(code_is_set_in_letters_of_one_width) {
    Fonts *fonts = fonts_open(NULL);
    Face face = {12, FONT_CODE, 1};
    assert_near(text_width(fonts, face, "i->ii"), text_width(fonts, face, "WWWWW"), 1);
    fonts_close(fonts);
}

TEST(stepping_on_in_a_thin_crowd_does_not_keep_a_person_waiting) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'offset','count':2000,'radius':0.001}");
    PRESS(lab, 'j', '[', ']');
    assert_in_range(lab_scene(lab)->step, 1, 6);
    close_lab(lab);
}
