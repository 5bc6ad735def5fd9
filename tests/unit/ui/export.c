/* Screenshots, tables and recordings. */
#include "folder.h"
#include "regions.h"

#include <png.h>

#define TWO_BALLS                                                                                            \
    "{'scene': 'bounce', 'balls': [{'x': 20.5, 'y': 30, 'vx': -0.0, 'vy': 0.1, 'radius': 5, 'mass': 2},"     \
    "{'x': 60, 'y': 70, 'vx': -8, 'vy': 9, 'radius': 4, 'mass': 3}]}"

TEST(a_screenshot_is_the_window_as_last_painted_but_with_no_pointer_and_no_notice) {
    static unsigned char bytes[3 * 820 * 510];
    Lab *lab = at_window(open_lab(TWO_BALLS));
    assert_true(paint_lab(view_of(lab), lab, 820, 510, 1));
    carom_vector pointer = view_of(lab)->pointer = middle_of(button_for(view_of(lab), CMD_RESTART));
    lab_notify(lab, phrase_of("Old news"), TONE_PROBLEM);
    lab_key(lab, KEY_F12);
    serve_screenshot(view_of(lab), lab);
    assert_true(lab->notice.tone == TONE_DONE);
    assert_true(view_of(lab)->pointer.x == pointer.x);
    assert_contains(lab->notice.words.text, in_folder("carom-bounce-1.png").text);

    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, in_folder("carom-bounce-1.png").text));
    assert_true(image.width == 820);
    assert_true(image.height == 510);
    assert_true(image.format == PNG_FORMAT_RGB);
    assert_true(png_image_finish_read(&image, NULL, bytes, 0, NULL));
    view_of(lab)->pointer = carom_xy(-1, -1);
    lab_clear_notice(lab);
    assert_true(paint_lab(view_of(lab), lab, 820, 510, 1));
    for (int i = 0; i < 820 * 510; i++)
        assert_int_equal(bytes[3 * i] << 16 | bytes[3 * i + 1] << 8 | bytes[3 * i + 2],
                         view_of(lab)->canvas.pixels[i] & 0xFFFFFF);
    close_lab(lab);
}

TEST(the_balls_are_a_row_each_under_a_name_that_is_free) {
    Lab *lab = at_window(open_lab(TWO_BALLS));
    PRESS(lab, CTRL('b'), CTRL('b'));
    assert_string_equal(contents_of("carom-bounce-2.csv"),
                        "ball,x,y,vx,vy,radius,mass\n0,20.5,30,0,0.1,5,2\n1,60,70,-8,9,4,3\n");
    close_lab(lab);
}

/* The gap of 3.5 closes at 60 a second. Then the light ball has 50 to go to the border, at 60 a second. */
TEST(the_collisions_are_a_row_each_with_the_velocities_before_and_after) {
    Lab *lab = at_window(open_lab("{'scene':5,'width':200,'restitution':0.5,'balls':["
                                  "{'x':116.5,'y':50,'vx':60,'mass':2},{'x':140,'y':50}]}"));
    advance(lab, 55);
    lab_key(lab, CTRL(SHIFT('c')));
    assert_string_equal(strchr(contents_of("carom-collisions-1.csv"), '\n'),
                        "\n4,0.0583333333333,0,1,2,60,0,30,0,1,0,0,60,0\n"
                        "54,0.891666666667,1,border,1,60,0,-30,0,,,,,\n");
    close_lab(lab);
}

/* Of the exported counts and collisions, and of the last plot. */
static uint64_t hash_of_measurements(Lab *lab) {
    uint64_t hash = 0;
    PRESS(lab, CTRL(SHIFT('b')), CTRL(SHIFT('c')));
    for (int i = 0; i < 2; i++) {
        const char *name = i ? "carom-counts-1.csv" : "carom-collisions-1.csv";
        for (const char *at = contents_of(name); *at; at++)
            MIX(&hash, *at);
        remove(in_folder(name).text);
    }
    const DrawList *drawing = &paint_smallest(lab)->drawing;
    const Series *momentum = drawing->charts[drawing->chart_count - 1].series;
    assert_true(momentum->count > 3);
    for (int i = 0; i < momentum->count; i++)
        MIX(&hash, momentum->points[i].x, momentum->points[i].y);
    return hash;
}

TEST(the_measurements_outlast_a_visit_to_another_tab_and_an_undo_that_is_redone) {
    Lab *lab =
        at_window(open_lab("{'scene':5,'show':['plots'],'counters':[{'x':0,'y':0,'width':99,'height':99}]}"));
    advance(lab, 30);
    lab_key(lab, 'g');
    advance(lab, 60);
    uint64_t measured_so_far = hash_of_measurements(lab);
    lab_key(lab, '4');
    advance(lab, 5);
    lab_key(lab, '0');
    assert_int_equal(hash_of_measurements(lab), measured_so_far);
    lab_key(lab, CTRL('z'));
    advance(lab, 20);
    lab_key(lab, CTRL('y'));
    assert_int_equal(hash_of_measurements(lab), measured_so_far);
    close_lab(lab);
}

TEST(each_export_says_when_its_folder_has_gone) {
    const Key keys[] = {KEY_F12,   CTRL('b'), CTRL(KEY_SHIFT | 'b'), CTRL(KEY_SHIFT | 'c'),
                        CTRL('r'), CTRL('k')};
    Lab *lab = at_window(lab_of(asset_json(example_named("galton"), &(Phrase){""}), 1));
    advance(lab, 30);
    remove_folder();
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        lab_notify(lab, phrase_of(""), TONE_DONE);
        lab_key(lab, keys[i]);
        serve_screenshot(view_of(lab), lab);
        assert_int_equal(lab->notice.tone, TONE_PROBLEM);
        assert_contains(lab->notice.words.text, "Cannot write");
    }
    close_lab(lab);
}

TEST(saving_what_would_not_open_again_is_refused) {
    Lab *lab = at_window(open_lab(TWO_BALLS));
    balls_of(lab_scene(lab))->gravity.x = 2e9;
    lab_key(lab, CTRL('k'));
    assert_int_equal(lab->notice.tone, TONE_PROBLEM);
    assert_contains(lab->notice.words.text, "Not saved");
    assert_string_equal(lab->preferences.recent[0], "");
    assert_int_equal(remove(folder), 0);
    close_lab(lab);
}

TEST(two_windows_that_record_in_one_folder_leave_two_files) {
    Lab *labs[] = {at_window(open_numbered(5, 1)), open_numbered(5, 2)};
    labs[1]->files.folder = folder;
    labs[1]->host.windowed = true;
    for (int i = 0; i < 2; i++) {
        lab_key(labs[i], CTRL('r'));
        assert_non_null(labs[i]->requests.recorder);
        record_frame(view_of(labs[i]), labs[i], MIN_WIDTH, MIN_HEIGHT, 1, lab_now());
    }
    for (int i = 0; i < 2; i++) {
        Path path = in_folder(i ? "carom-bounce-2.gif" : "carom-bounce-1.gif");
        lab_key(labs[i], CTRL('r'));
        assert_contains(labs[i]->notice.words.text, path.text);
        assert_int_equal(system_path_kind(path.text), PATH_FILE);
        close_lab(labs[i]);
    }
}

/* Whether opening the help, with a notice on show, changes what is recorded. */
static bool records_help(Key starts_recording) {
    static uint32_t before[MIN_WIDTH * MIN_HEIGHT];
    Lab *lab = at_window(open_numbered(1, 1));
    View *view = view_of(lab);
    lab_key(lab, starts_recording);
    record_frame(view, lab, MIN_WIDTH, MIN_HEIGHT, 1, 0);
    memcpy(before, view->canvas.pixels, sizeof before);
    assert_int_equal(view->region_count > 1, lab->requests.records_window); /* more than the field */
    lab_key(lab, 'h');
    lab_notify(lab, phrase_of("Look"), TONE_DONE);
    record_frame(view, lab, MIN_WIDTH, MIN_HEIGHT, 1, 1);
    bool changed = memcmp(before, view->canvas.pixels, sizeof before) != 0;
    assert_int_equal(lab->popup, POPUP_HELP);
    assert_false(lab->projecting);
    close_lab(lab);
    return changed;
}

TEST(a_recording_of_the_field_leaves_out_the_popup_and_the_notice_and_one_of_the_window_has_them) {
    assert_false(records_help(CTRL('r')));
    assert_true(records_help(CTRL(SHIFT('r'))));
}

TEST(a_recording_that_is_never_finished_leaves_no_file) {
    Lab *lab = at_window(open_numbered(1, 1));
    lab_key(lab, CTRL('r'));
    assert_non_null(lab->requests.recorder);
    close_lab(lab);
    assert_int_equal(remove(folder), 0);
}

/* The ball crosses into the second column after 0.5 s, and reaches the border after 1.5 s. */
TEST(the_editor_keeps_the_last_runs_measurements_until_the_next_begins) {
    Lab *lab = at_window(
        open_lab("{'scene':'bounce','width':200,'counters':[{'columns':2}],'balls':[{'x':55,'vx':90}]}"));
    advance(lab, 120);
    PRESS(lab, CTRL('e'), CTRL('a'), KEY_DELETE, CTRL(SHIFT('b')), CTRL(SHIFT('c')));
    assert_int_equal(lab_scene(lab)->step, 0);
    assert_contains(contents_of("carom-counts-1.csv"), "\n120,2,0,1,");
    assert_contains(contents_of("carom-collisions-1.csv"), ",1.5,0,border,1,90,0,-90,0,");
    PRESS(lab, CTRL('z'), KEY_SPACE);
    advance(lab, 6);
    lab_key(lab, CTRL(SHIFT('b')));
    assert_contains(contents_of("carom-counts-2.csv"), "\n6,0.1,1,0,");
    assert_null(strstr(contents_of("carom-counts-2.csv"), "\n12,"));
    close_lab(lab);
}
