/* What goes into a painting of the window, and when. */
#include "regions.h"

#include "ui/widgets.h"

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

TEST(the_projectors_view_has_the_title_the_caption_and_a_way_out_by_mouse) {
    Lab *lab = open_lab(MEETING);
    lab_key(lab, SHIFT('f'));
    const View *view = paint_smallest(lab);
    assert_null(button_for(view, CMD_MENU));
    Rect caption = view->bottom_bar;
    Rect title = cut_top(&caption, 32);
    title.width /= 2; /* the button is in the other half */
    assert_true(count_color(lab, title, COLOR_WINDOW) < title.width * title.height - 100);
    assert_true(count_color(lab, caption, COLOR_WINDOW) < caption.width * caption.height - 100);
    click_on(lab, button_for(view, CMD_PROJECT));
    assert_false(lab->projecting);
    close_lab(lab);
}

static bool has_button(Lab *lab, Key key) {
    const View *view = paint_at(lab, 1280, 720);
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++)
        if (region->click.kind == CLICK_KEY && region->click.index == key)
            return true;
    return false;
}

TEST(only_the_lesson_on_sticking_is_shown_as_that_lesson) {
    Lab *lab = open_lab("{'scene':'bounce','balls':[{'vx':3,'mass':2}]}");
    assert_false(has_button(lab, 'c'));
    assert_false(has_button(lab, 'u'));
    assert_string_equal(scene_title(lab_scene(lab)), "Your scene");
    assert_string_equal(view_of(lab)->drawing.readouts[0].value.text, "9");
    assert_string_equal(view_of(lab)->drawing.readouts[1].value.text, "(6, 0)");
    lab_key(lab, 'c');
    assert_int_equal(drawing_of(lab)->pane_count, 4);
    lab_key(lab, '5');
    assert_true(has_button(lab, 'c'));
    assert_true(has_button(lab, 'u'));
    assert_string_equal(scene_title(lab_scene(lab)), "Bouncing balls");
    lab_key(lab, CTRL('e'));
    assert_string_equal(scene_title(lab_scene(lab)), "Your scene");
    close_lab(lab);
}

TEST(the_control_under_the_pointer_is_lit_and_shows_its_tip) {
    static uint32_t before[1000 * 600];
    Lab *lab = open_lab(MEETING);
    paint(lab);
    memcpy(before, view_of(lab)->canvas.pixels, sizeof before);
    Rect rect = button_for(view_of(lab), CMD_RESTART)->rect;
    view_of(lab)->pointer = rect_center(rect);
    paint(lab);
    assert_int_equal(painted_at(lab, rect.x + 2, rect_center(rect).y), COLOR_HOVER);
    assert_true(memcmp(before, view_of(lab)->canvas.pixels, sizeof *before * 1000 * (size_t)rect.y) != 0);
    close_lab(lab);
}

TEST(the_two_balls_of_scene_4_have_one_name_and_one_mass_in_every_panel) {
    Lab *lab = open_lab("{'scene':'head-on','rule':'exact','balls':[{'x':50,'y':90,'vx':80,'mass':5},"
                        "{'x':200,'y':94,'vx':-30,'radius':7}]}");
    assert_at(carom_xy(value_of(lab, "pink_mass"), value_of(lab, "pink_speed")), 5, 80, 0);
    assert_at(carom_xy(value_of(lab, "blue_speed"), value_of(lab, "off_center")), 30, 4, 0);
    PRESS(lab, KEY_SHIFT | 'p', 'n');
    while (!lab->inspector.caught)
        advance(lab, 1);
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_string_equal(view_of(lab)->card.rows[0].label.text, "Masses of Pink, Blue");
    assert_string_equal(view_of(lab)->card.rows[0].value.text, "5, 1");
    assert_string_equal(view_of(lab)->table.cells[2][0].text, "Blue");
    lab_key(lab, 'q');
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_string_equal(view_of(lab)->table.cells[1][1].text, "10");
    assert_at(scene_balls(lab_scene(lab))[1].position, 200, 94, 1e-9);
    assert_near(scene_balls(lab_scene(lab))[1].radius, 7, 0);
    close_lab(lab);
}

static bool overlap(Rect a, Rect b) {
    return rect_overlap(a, b).width > 0 && rect_overlap(a, b).height > 0;
}

TEST(when_projected_the_card_and_the_table_leave_the_field_clear) {
    Lab *lab = open_numbered(4, 1);
    PRESS(lab, KEY_SHIFT | 'p', KEY_SHIFT | 'f', KEY_SHIFT | 't', 'i');
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    assert_true(view_of(lab)->card_area.width > 0);
    assert_true(view_of(lab)->table_area.height > 0);
    assert_false(overlap(view_of(lab)->card_area, view_of(lab)->panes[0]));
    assert_false(overlap(view_of(lab)->table_area, view_of(lab)->panes[0]));
    close_lab(lab);
}

TEST(in_the_smallest_window_a_card_covers_neither_the_controls_nor_the_field_nor_the_table) {
    static const Key keys[][4] = {{'i'},      {'n'},      {KEY_SHIFT | 'p', 'n'},
                                  {'p', 'n'}, {'i', 'j'}, {'5', KEY_SHIFT | 'p', 'i'}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Lab *lab = open_numbered(4, 1);
        press_keys(lab, keys[i]);
        while (lab->pace.until)
            advance(lab, 1);
        const View *view = paint_smallest(lab);
        carom_vector close = middle_of(button_for(view, CMD_CLOSE));
        assert_true(rect_holds(view->card_area, close));
        assert_false(overlap(view->card_area, view->sidebar));
        assert_false(overlap(view->card_area, view->panes[0]));
        assert_false(overlap(view->card_area, view->table_area));
        assert_true(view->panes[0].height > 120);
        close_lab(lab);
    }
}

TEST(the_plots_show_flat_energy_and_speeds_under_maxwells_curve) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','count':5000}");
    lab_key(lab, 'p');
    advance(lab, 120);
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    const Series *energy = &view_of(lab)->drawing.charts[1].series[0];
    assert_true(energy->count >= 20);
    assert_near(energy->points[energy->count - 1].y / energy->points[0].y, 1, 1e-9);
    const Series *speeds = view_of(lab)->drawing.charts[0].series;
    for (int bin = 0; bin < speeds[0].count; bin++)
        assert_near(speeds[0].points[bin].y,
                    (speeds[1].points[3 * bin + 1].y + speeds[1].points[3 * bin + 2].y) / 2, 1.5);
    close_lab(lab);
}

TEST(a_click_on_a_plot_fills_the_field_with_it_until_escape_or_another_click) {
    Lab *lab = open_lab(MEETING);
    lab_key(lab, 'p');
    for (int clicks = 0; clicks < 2; clicks++) {
        click_region(lab, "Click to enlarge, and for all the plots", 1);
        const View *view = paint_at(lab, 1280, 720);
        assert_int_equal(lab->enlarged_chart, 1);
        assert_true(view->charts.width * view->charts.height > 0.85 * view->stage.width * view->stage.height);
        assert_int_not_equal(region_at(view, rect_center(view->stage)).click.kind, CLICK_FIELD);
        clicks ? click_on(lab, &(Region){.rect = view->stage}) : lab_key(lab, KEY_ESCAPE);
        paint_at(lab, 1280, 720);
        assert_int_equal(region_at(view, rect_center(view->panes[0])).click.kind, CLICK_FIELD);
        assert_false(lab->requests.quit);
    }
    close_lab(lab);
}

TEST(the_names_over_an_enlarged_plot_are_whole_in_the_smallest_window) {
    Lab *lab = open_lab("{'scene':'bounce','gravity':[0,100],'counters':[{}],'show':['plots']}");
    lab->enlarged_chart = 0;
    const View *view = paint_at(lab, MIN_WIDTH, MIN_HEIGHT);
    int names = 0;
    for (const Region *region = view->regions; region < view->regions + view->region_count; region++) {
        if (region->click.kind == CLICK_BUTTON && region->click.index >= 0 &&
            rect_holds(view->stage, rect_center(region->rect))) {
            const char *name = view->drawing.charts[names++].y_label;
            assert_between(width_of_text(view, TYPE_BODY, name), 0, region->rect.width - 8);
        }
    }
    assert_int_equal(names, 6);
    close_lab(lab);
}
