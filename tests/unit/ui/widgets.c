/* The parts that panels are made of, each painted alone on black and found again by its ink. */
#include "regions.h"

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

TEST(the_last_region_is_on_top_and_none_reaches_beyond_the_clip) {
    wipe();
    add_region(view, row, key_click('a'), NULL);
    canvas_clip(&view->canvas, (Rect){0, 0, 150, 500});
    add_region(view, row, key_click('b'), "Help");
    assert_string_equal(region_at(view, carom_xy(120, 70)).tip, "Help");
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

TEST(a_paragraph_wraps_and_can_be_measured_unseen) {
    wipe();
    const Rect column = {100, 60, width_of_text(view, TYPE_BODY, "HHHH") + 8, 0};
    double line = put_paragraph(view, column, TYPE_BODY, COLOR_NONE, "HHHH");
    assert_near(put_paragraph(view, column, TYPE_BODY, COLOR_NONE, "HHHH HHHH HHHH"), 3 * line, 0);
    assert_true(isinf(ink().min.x));
    put_paragraph(view, column, TYPE_BODY, COLOR_TEXT, "HHHH HHHH HHHH");
    assert_true(width_of(ink()) <= column.width);
    assert_between(ink().max.y - column.y, 2 * line, 3 * line);
}

TEST(a_button_that_has_nothing_to_do_is_dimmed) {
    for (int enabled = 0; enabled < 2; enabled++) {
        wipe();
        put_command(view, row, lab, &commands[enabled ? CMD_RESTART : CMD_UNDO]);
        assert_int_equal(color_at(200, 65) == COLOR_CONTROL, enabled);
    }
}

TEST(the_cross_of_a_sheet_closes_the_popup_and_the_notice) {
    wipe();
    open_sheet(view, 900, 900, "Help");
    lab_key(lab, 'h');
    lab_notify(lab, phrase_of("Look"), TONE_DONE);
    click_on(lab, &view->regions[view->region_count - 1]);
    assert_false(lab->popup);
    assert_string_equal(lab->notice.words.text, "");
}
