/* The parts that panels are made of, each painted alone on black and found again by its ink. */
#include "labs.h"

#include "ui/widgets.h"

static Lab *lab;
static View *view;

static const Rect row = {100, 60, 200, 30};

static void wipe(void) {
    if (!lab) {
        lab = open_numbered(1, 1);
        view = view_of(lab);
        assert_true(paint_lab(view_of(lab), lab, 800, 500, 1));
    }
    memset(view->canvas.pixels, 0, sizeof *view->canvas.pixels * 800 * 500);
    canvas_clip(&view->canvas, view->window);
    view->region_count = 0;
    view->hovered = (Region){0};
}

static Color color_at(double x, double y) {
    return 0xFF000000U | view->canvas.pixels[(int)y * 800 + (int)x];
}

/* Round the pixels of an area that differ from the ground. */
static carom_box ink_on(Color ground, Rect area) {
    carom_box ink = NO_BOX;
    for (int y = (int)area.y; y < area.y + area.height; y++)
        for (int x = (int)area.x; x < area.x + area.width; x++)
            if (color_at(x, y) != ground)
                ink = box_around(ink, carom_box_at(x, y, 1, 1));
    return ink;
}

static carom_box ink(void) {
    return ink_on(0xFF000000U, (Rect){0, 0, 400, 200});
}

static double width_of(carom_box box) {
    return box.max.x - box.min.x;
}

#define assert_rect(rect, ...) assert_memory_equal(&(rect), (&(Rect){__VA_ARGS__}), sizeof(Rect))

TEST(a_line_lies_at_the_left_middle_or_right_and_halfway_down) {
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        wipe();
        put_text(view, row, TYPE_BODY, align, COLOR_TEXT, "HIGH");
        double width = width_of_text(view, TYPE_BODY, "HIGH");
        assert_near(width_of(ink()), width, 3);
        assert_at(box_center(ink()), 100 + width / 2 + (200 - width) / 2 * (int)align, 75, 2);
    }
}

TEST(a_line_that_is_too_long_is_set_smaller_and_then_ends_in_an_ellipsis) {
    const char *words = "HH HH HH HH HH HH HH HH";
    wipe();
    double smaller = text_width(view->fonts, (Face){12, FONT_REGULAR, 1}, words);
    put_text(view, (Rect){100, 60, smaller, 30}, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, words);
    assert_near(width_of(ink()), smaller, 3);
    for (int width = 60; width < 120; width += 6) {
        wipe();
        put_text(view, (Rect){100, 60, width, 30}, TYPE_BODY, ALIGN_LEFT, COLOR_TEXT, words);
        assert_between(ink().max.x, 100 + width - 30, 100 + width + 4);
        assert_true(ink_on(0xFF000000U, (Rect){ink().max.x - 7, 60, 7, 30}).min.y > 75); /* only dots */
    }
}

TEST(small_chinese_is_set_a_size_larger_but_code_never) {
    const int sizes[] = {12, 14, 14, 15, 19, 12};
    wipe();
    assert_int_equal(face_of(view, TYPE_BODY).size, 13);
    set_language(CHINESE);
    for (Type type = TYPE_SMALL; type <= TYPE_CODE; type++)
        assert_int_equal(face_of(view, type).size, sizes[type]);
    set_language(ENGLISH);
}

TEST(a_paragraph_wraps_in_lines_of_nineteen_and_can_be_measured_unseen) {
    wipe();
    const Rect column = {100, 60, width_of_text(view, TYPE_BODY, "HHHH") + 8, 0};
    assert_near(put_paragraph(view, column, TYPE_BODY, COLOR_NONE, "HHHH HHHH HHHH"), 57, 0);
    assert_true(isinf(ink().min.x));
    put_paragraph(view, column, TYPE_BODY, COLOR_TEXT, "HHHH HHHH HHHH");
    assert_at(box_center(ink()), 96 + column.width / 2, 60 + 57 / 2.0, 2);
    assert_near(ink().max.y - ink().min.y, 2 * 19 + 10, 2);
}

TEST(each_icon_is_its_own_and_in_the_middle_of_its_place) {
    for (Icon icon = ICON_PLAY; icon <= ICON_TICK; icon++) {
        wipe();
        put_icon(view, row, icon, COLOR_TEXT);
        assert_at(box_center(ink()), 200, 75, 1.6);
        assert_between(width_of(ink()), 9, 17);
        assert_int_equal(ink().max.y - ink().min.y < 4, icon == ICON_MINUS);
    }
    wipe();
    put_icon(view, row, ICON_RESTART, 0xFFFFFFFFU); /* a ring, open on the left */
    assert_true(color_at(205, 75) > 0xFF800000U);
    assert_true(color_at(200, 80) > 0xFF800000U);
    assert_true(color_at(201, 76) == 0xFF000000U);
    assert_true(color_at(194, 76) == 0xFF000000U);
}

TEST(a_key_cap_takes_the_right_of_its_row_and_is_as_wide_as_its_label_needs) {
    const Key keys[] = {'i', '.', ',', KEY_BACKSPACE};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        wipe();
        Rect rest = row;
        put_key(view, &rest, keys[i]);
        double width = keys[i] == KEY_BACKSPACE ? width_of_text(view, TYPE_SMALL, "Backspace") + 9 : 18;
        assert_near(rest.width, 200 - width - 3, 1e-9);
        assert_at(ink().min, 300 - width, 66, 1.5);
        assert_at(ink().max, 300, 84, 1.5);
        carom_box label = ink_on(0xFF000000U, (Rect){300 - width + 3, 68, width - 6, 14});
        assert_near(box_center(label).x, 300 - width / 2, 1.5);
        assert_between(box_center(label).y, 74, 80);
    }
    wipe();
    Rect rest = row;
    put_key(view, &rest, KEY_THROUGH);
    assert_true(rest.width == 190);
    assert_true(ink().min.x >= 290);
    assert_true(ink().max.y - ink().min.y <= 2);
}

TEST(the_last_region_is_on_top_and_none_reaches_beyond_the_clip) {
    wipe();
    add_region(view, row, key_click('a'), NULL);
    canvas_clip(&view->canvas, (Rect){0, 0, 150, 500});
    add_region(view, row, key_click('b'), "Help");
    assert_true(region_at(view, carom_xy(120, 70)).tip == "Help");
    assert_int_equal(region_at(view, carom_xy(160, 70)).click.index, 'a');
    assert_int_equal(region_at(view, carom_xy(160, 90)).click.kind, CLICK_NOTHING);
    wipe();
    add_region(view, view->window, key_click('a'), NULL);
    put_sheet(view, row);
    assert_true(region_at(view, carom_xy(160, 70)).click.kind == CLICK_NOTHING);
    assert_true(color_at(160, 70) == COLOR_PANEL);
}

TEST(a_button_is_lit_only_if_it_is_the_very_one_under_the_pointer_and_not_blue) {
    for (int change = 0; change < 6; change++) {
        wipe();
        view->hovered = (Region){{row.x + (change == 1), row.y + (change == 2)},
                                 {change == 3 ? CLICK_BUTTON : CLICK_KEY, 'a' + (change == 4)}};
        Color color = change == 5 ? COLOR_BLUE : COLOR_CONTROL;
        put_button(view, row, key_click('a'), NULL, color);
        assert_int_equal(color_at(200, 75), change == 0 ? COLOR_HOVER : color);
    }
}

TEST(an_action_has_its_label_on_the_left_its_key_on_the_right_and_a_rim_if_it_is_on) {
    for (int lit = 0; lit < 2; lit++) {
        wipe();
        put_action(view, row, key_click('a'), "Help", lit);
        assert_rect(view->regions[0].rect, 102, 62, 196, 26);
        assert_int_equal(color_at(200, 62), lit ? COLOR_BLUE : COLOR_CONTROL);
        carom_box content = ink_on(COLOR_CONTROL, (Rect){106, 67, 188, 16});
        assert_near(content.min.x, 110, 2);
        assert_near(content.max.x, 290, 1);
    }
    for (int enabled = 0; enabled < 2; enabled++) {
        wipe();
        put_command(view, row, lab, command_with(lab, enabled ? 'r' : CTRL('z')));
        assert_int_equal(color_at(200, 65) == COLOR_CONTROL, enabled);
        put_icon_button(view, (Rect){0, 0, 21, 21}, key_click('a'), NULL, ICON_PLUS, enabled);
        assert_true(view->region_count == 1 + enabled);
        assert_true(color_at(10, 10) == (enabled ? COLOR_TEXT : COLOR_HOVER));
    }
}

TEST(a_stepper_has_its_value_between_minus_and_plus) {
    wipe();
    Rect value = put_stepper(view, row, key_click('-'), key_click('='), "88");
    assert_rect(value, 122, 60, 156, 30);
    assert_true(region_at(view, carom_xy(110, 75)).click.index == '-');
    assert_true(region_at(view, carom_xy(290, 75)).click.index == '=');
    assert_at(box_center(ink_on(COLOR_CONTROL, value)), 200, 75, 2);
}

TEST(a_sheet_is_in_the_middle_of_the_window_and_within_it_with_a_title_and_a_cross) {
    wipe();
    Rect inside = open_sheet(view, 400, 200, "Help");
    assert_rect(view->regions[0].rect, 200, 150, 400, 200);
    assert_rect(inside, 216, 196, 368, 142);
    assert_rect(view->regions[1].rect, 556, 165, 28, 28);
    assert_near(ink_on(COLOR_PANEL, (Rect){212, 162, 300, 34}).min.x, 222, 2);
    wipe();
    open_sheet(view, 900, 900, "Help");
    assert_rect(view->regions[0].rect, 10, 10, 780, 480);
    lab_key(lab, 'h');
    lab->notice = phrase_of("Look");
    view->regions[1].click.act(lab, &view->regions[1].click);
    assert_false(lab->popup);
    assert_false(lab->notice.words.text[0]);
}
