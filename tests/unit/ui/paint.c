/* What goes into a painting of the window, and when. */
#include "labs.h"

#define MEETING                                                                                              \
    "{'scene': 'bounce', 'rule': 'exact', 'title': 'Two', 'caption': 'They meet.', 'balls': ["               \
    "{'x': 60, 'y': 70, 'vx': 120}, {'x': 100, 'y': 72}]}"

static const DrawList *paint(Lab *lab) {
    assert_true(paint_lab(view_of(lab), lab, 1000, 600, 1));
    return &view_of(lab)->drawing;
}

TEST(each_overlay_adds_to_the_picture_only_while_it_is_on) {
    Lab *lab = open_lab(MEETING);
    advance(lab, 12);
    size_t bare = paint(lab)->stored;
    for (const char *key = "vtxk"; *key; key++) {
        lab_key(lab, *key);
        assert_true(paint(lab)->stored > bare);
        lab_key(lab, *key);
        assert_int_equal(paint(lab)->stored, bare);
    }
    assert_int_equal(view_of(lab)->drawing.chart_count, 0);
    lab_key(lab, 'p');
    assert_true(paint(lab)->chart_count > 0);
    assert_true(count_color(lab, view_of(lab)->charts, COLOR_PANEL));
    lab_key(lab, CTRL('e'));
    assert_true(paint(lab)->plain);
    assert_true(view_of(lab)->drawing.chart_count == 0);
    bare = view_of(lab)->drawing.stored;
    lab_key(lab, CTRL('a'));
    assert_true(paint(lab)->stored > bare);
    close_lab(lab);
}

TEST(the_card_and_the_table_come_and_go_and_a_narrow_stage_has_no_table) {
    Lab *lab = open_numbered(4, 1);
    PRESS(lab, 'i', KEY_SHIFT | 'p');
    paint(lab);
    assert_true(view_of(lab)->card.title.text[0]);
    assert_true(view_of(lab)->card.row_count > 0);
    assert_true(view_of(lab)->table.row_count > 0);
    lab_key(lab, 'j');
    assert_true(paint_lab(view_of(lab), lab, MIN_WIDTH, MIN_HEIGHT, 1));
    assert_true(view_of(lab)->card.title.text[0]);
    assert_true(view_of(lab)->table.row_count == 0);
    PRESS(lab, KEY_ESCAPE, KEY_ESCAPE, KEY_SHIFT | 'p');
    paint(lab);
    assert_false(view_of(lab)->card.title.text[0]);
    assert_true(view_of(lab)->card.row_count == 0);
    assert_true(view_of(lab)->table.row_count == 0);
    close_lab(lab);
}

TEST(each_part_of_the_window_has_its_ground_and_a_popup_dims_them_all) {
    Lab *lab = open_lab(MEETING);
    const View *view = view_of(lab);
    paint(lab);
    assert_int_equal(painted_at(lab, view->stage.x + 1, view->stage.y + 20), COLOR_WINDOW);
    assert_int_equal(painted_at(lab, view->sidebar.x, 300), COLOR_BORDER);
    assert_int_equal(painted_at(lab, view->sidebar.x + 2, 300), COLOR_PANEL);
    assert_true(count_color(lab, view->top_bar, COLOR_BORDER));
    assert_true(count_color(lab, view->bottom_bar, COLOR_TEXT));
    lab_key(lab, 'h');
    paint(lab);
    assert_int_not_equal(painted_at(lab, 998, 300), COLOR_PANEL);
    lab_key(lab, KEY_SHIFT | 'f');
    paint(lab);
    Rect bar = view->bottom_bar;
    assert_int_equal(painted_at(lab, 998, 598), COLOR_WINDOW);
    Rect title = cut_top(&bar, 32);
    assert_true(count_color(lab, title, COLOR_WINDOW) < title.width * title.height - 100);
    assert_true(count_color(lab, bar, COLOR_WINDOW) < bar.width * bar.height - 100);
    close_lab(lab);
}

TEST(the_control_under_the_pointer_is_lit_and_shows_its_tip) {
    static uint32_t before[1000 * 600];
    Lab *lab = open_lab(MEETING);
    paint(lab);
    memcpy(before, view_of(lab)->canvas.pixels, sizeof before);
    const Region *button = view_of(lab)->regions;
    while (button->tip != "Restart")
        button++;
    Rect rect = button->rect;
    view_of(lab)->pointer = rect_center(rect);
    paint(lab);
    assert_int_equal(painted_at(lab, rect.x + 2, rect_center(rect).y), COLOR_HOVER);
    assert_true(memcmp(before, view_of(lab)->canvas.pixels, sizeof *before * 1000 * (size_t)rect.y) != 0);
    close_lab(lab);
}

static const DrawCommand *last_mark(const DrawList *drawing) {
    const DrawCommand *last = NULL;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(drawing, mark));)
        last = mark;
    assert_non_null(last);
    return last;
}

TEST(the_draw_list_keeps_words_whole_and_a_dashed_box_goes_right_round) {
    static DrawList drawing;
    const carom_vector at = {1, 2};
    for (DrawKind kind = DRAW_LABEL; kind <= DRAW_BANNER; kind++) {
        draw_list_clear(&drawing);
        draw_label(&drawing, at, SIDE_LEFT, 1, "to be written over");
        draw_list_clear(&drawing);
        if (kind <= DRAW_HEADING)
            (kind == DRAW_LABEL ? draw_label : draw_heading)(&drawing, at, SIDE_LEFT, 1, "8 letter");
        else
            (kind == DRAW_FIGURE ? draw_figure : draw_banner)(&drawing, at, 1, "8 letter");
        assert_int_equal(last_mark(&drawing)->kind, kind);
        assert_string_equal((const char *)(last_mark(&drawing)->points + 1), "8 letter");
    }
    draw_list_clear(&drawing);
    draw_dashed_box(&drawing, carom_box_at(0, 0, 3, 4), 1);
    double length = 0;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(&drawing, mark));)
        length += carom_length(carom_subtract(mark->points[1], mark->points[0]));
    assert_near(length, 14, 0);
    drawing.visible = carom_box_at(5, 6, 1, 1);
    dim_drawing(&drawing);
    assert_at(last_mark(&drawing)->points[2], 6, 7, 0);
    draw_balls(&drawing, (BallBatch){0});
    keep_only_balls(&drawing);
    assert_true(next_draw_command(&drawing, NULL)->kind == DRAW_NOTHING);
    assert_true(last_mark(&drawing)->kind == DRAW_BALLS);
    draw_list_free(&drawing);
}
