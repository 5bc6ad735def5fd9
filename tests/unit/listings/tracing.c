/* Stepping through the listings in the code view: the line, its values and its sentence. */
#include "labs.h"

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
    assert_string_equal(trace_of(lab)->sentence,
                        "There is a gap on this side, and one gap is enough: no hit.");
    assert_int_equal(trace_of(lab)->step_count, 2);
    pointer(lab, POINTER_MOVE, 100, 100);
    assert_string_equal(trace_of(lab)->sentence, "No gap on this side, so it goes on to the next.");
    lab_key(lab, '[');
    lab_key(lab, '[');
    assert_contains(line_of(lab), "return true");
    lab_key(lab, KEY_CONTROL | 'c');
    assert_contains(lab->requests.clipboard, "bool boxes_hit(Box a, Box b) {\n    if");
    assert_null(strstr(lab->requests.clipboard, "//>"));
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

TEST(stepping_on_from_any_moment_leads_to_why_they_stick) {
    for (int wait = 0; wait < 80; wait += 13) {
        Lab *lab = open_numbered(5, 1);
        lab_key(lab, 'u');
        advance(lab, wait);
        lab_key(lab, 'j');
        for (int presses = 0; !strstr(trace_of(lab)->sentence, "That is why they stick."); presses++) {
            assert_true(presses < 8);
            lab_key(lab, ']');
        }
        close_lab(lab);
    }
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
