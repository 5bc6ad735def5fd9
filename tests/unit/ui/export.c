/* Screenshots and tables, read back. */
#include "folder.h"

#include <png.h>

#define TWO_BALLS                                                                                            \
    "{'scene': 'bounce', 'balls': [{'x': 20.5, 'y': 30, 'vx': -0.0, 'vy': 0.1, 'radius': 5, 'mass': 2},"     \
    "{'x': 60, 'y': 70, 'vx': -8, 'vy': 9, 'radius': 4, 'mass': 3}]}"

TEST(a_screenshot_is_the_window_as_last_painted_but_with_no_pointer_and_no_notice) {
    static unsigned char bytes[3 * 820 * 510];
    Lab *lab = at_window(open_lab(TWO_BALLS));
    assert_true(paint_lab(view_of(lab), lab, 820, 510, 1));
    const Region *button = view_of(lab)->regions;
    while (button->tip != "Restart")
        button++;
    carom_vector pointer = view_of(lab)->pointer = rect_center(button->rect);
    lab_notify(lab, phrase_of("Old news"), TONE_PROBLEM);
    lab_key(lab, KEY_F12);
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
    char table[256] = "";
    FILE *file = fopen(in_folder("carom-bounce-2.csv").text, "rb");
    assert_true(file);
    assert_true(fread(table, 1, sizeof table - 1, file));
    fclose(file);
    assert_string_equal(table, "ball,x,y,vx,vy,radius,mass\n0,20.5,30,0,0.1,5,2\n1,60,70,-8,9,4,3\n");
    close_lab(lab);
}

TEST(each_export_says_when_its_folder_has_gone) {
    const Key keys[] = {KEY_F12, CTRL('b'), CTRL(KEY_SHIFT | 'b'), CTRL('r'), CTRL('k')};
    Lab *lab = at_window(lab_of(asset_json(example_named("galton"), &(Phrase){""}), 1));
    advance(lab, 30);
    remove_folder();
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        lab_notify(lab, phrase_of(""), TONE_DONE);
        lab_key(lab, keys[i]);
        assert_int_equal(lab->notice.tone, TONE_PROBLEM);
        assert_contains(lab->notice.words.text, "Cannot write");
    }
    close_lab(lab);
}

TEST(saving_what_will_not_open_again_comes_with_a_warning) {
    Lab *lab = at_window(open_lab(TWO_BALLS));
    balls_of(lab_scene(lab))->gravity.x = 2e9;
    lab_key(lab, CTRL('k'));
    assert_int_equal(lab->notice.tone, TONE_WARNING);
    assert_contains(lab->notice.words.text, "must be lowered");
    assert_string_equal(file_name(lab->preferences.recent[0]), "carom-bounce-1.json");
    close_lab(lab);
}
