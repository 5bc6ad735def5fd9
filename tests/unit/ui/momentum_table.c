/* The table of momentum and energy, before and after the last collision. */
#include "marks.h"

static Phrase row_of(const Table *table, int row) {
    Phrase all = {""};
    for (int column = 0; column < TABLE_COLUMNS && table->cells[row][column].text[0]; column++)
        add_to_list(&all, table->cells[row][column].text);
    return all;
}

TEST(the_table_keeps_the_last_collision_and_marks_the_centre_of_mass) {
    Lab *lab = open_lab("{'scene':'bounce','width':400,'height':300,'rule':'exact',"
                        "'balls':[{'x':100,'y':90,'vx':12,'mass':3},{'x':121.1,'y':90}]}");
    DrawList *p = blank(lab);
    momentum_table_draw(lab_meeting(lab), lab_scene(lab), true, p, &view_of(lab)->table);
    assert_int_equal(view_of(lab)->table.row_count, 4);
    assert_string_equal(view_of(lab)->table.cells[0][7].text, "Kin. energy");
    assert_string_equal(row_of(&view_of(lab)->table, 1).text, "#0, 3, 12, 36, 216");
    assert_label(p, "#1", 121.1, 90);
    assert_circle(p, 105.275, 90, 5 * PIXEL);
    assert_dashes(p, 105.275, 90, 105.275, 65);
    assert_label(p, "centre of mass", 105.275, 65);
    advance(lab, 20);
    momentum_table_draw(lab_meeting(lab), lab_scene(lab), false, blank(lab), &view_of(lab)->table);
    assert_null(next_draw_command(p, NULL));
    assert_string_equal(row_of(&view_of(lab)->table, 1).text, "#0, 3, 12, 36, 216, 6, 18, 54");
    assert_string_equal(row_of(&view_of(lab)->table, 2).text, "#1, 1, 0, 0, 0, 18, 18, 162");
    assert_string_equal(view_of(lab)->table.cells[3][0].text, "All");
    assert_string_equal(view_of(lab)->table.cells[3][1].text, "4");
    assert_string_equal(view_of(lab)->table.cells[3][7].text, "216");
    close_lab(lab);
}

/* The centre of mass moves at 1.25, and they part at half of 3: so at 0.875 and 2.375. */
TEST(slow_balls_have_four_figures_on_screen_and_all_their_figures_in_the_copy) {
    Lab *lab = open_lab("{'scene':'head-on','show':['table'],'restitution':0.5,'pink_mass':3,'pink_speed':2,"
                        "'blue_speed':1}");
    lab_key(lab, 'n');
    while (!lab_paused(lab))
        advance(lab, 1);
    click_region(lab, "Copy the table", -1);
    const Table *table = &view_of(lab)->table;
    assert_string_equal(row_of(table, 1).text, "Pink, 3, 2, 6, 6, 0.875, 2.625, 1.148");
    assert_string_equal(row_of(table, 2).text, "Blue, 1, -1, -1, 0.5, 2.375, 2.375, 2.82");
    assert_string_equal(table->cells[3][4].text, "6.5");
    assert_string_equal(table->cells[3][7].text, "3.969");
    assert_string_equal(
        lab->requests.clipboard,
        "Ball\tMass\tVelocity x (before)\tVelocity y (before)\tMomentum, x (before)\t"
        "Momentum, y (before)\tKinetic energy (before)\tVelocity x (after)\tVelocity y (after)\t"
        "Momentum, x (after)\tMomentum, y (after)\tKinetic energy (after)\n"
        "Pink\t3\t2\t0\t6\t0\t6\t0.875\t0\t2.625\t0\t1.1484375\n"
        "Blue\t1\t-1\t0\t-1\t0\t0.5\t2.375\t0\t2.375\t0\t2.8203125\n"
        "All\t4\t\t\t5\t0\t6.5\t\t\t5\t0\t3.96875\n");
    close_lab(lab);
}

static Phrase row_on_show(Lab *lab, int row) {
    momentum_table_draw(lab_meeting(lab), lab_scene(lab), false, blank(lab), &view_of(lab)->table);
    return row_of(&view_of(lab)->table, row);
}

TEST(an_edit_puts_the_collision_away_and_undo_brings_it_back) {
    Lab *lab = open_lab("{'scene':'head-on'}");
    advance(lab, 70);
    lab_key(lab, 'q');
    assert_string_equal(row_on_show(lab, 1).text, "Pink, 2, 120, 240, 14,400");
    lab_key(lab, CTRL('z'));
    assert_string_equal(row_on_show(lab, 1).text, "Pink, 1, 120, 120, 7,200, -120, -120, 7,200");
    close_lab(lab);
}

/* The first ball hits a border in the same step as the last two meet. */
TEST(among_many_balls_the_rows_add_up_and_a_collision_is_of_its_own_two) {
    Lab *lab = open_lab("{'scene':'bounce','width':400,'balls':[{'x':10.5,'vx':-60},{'x':50},{'x':80},{'x':"
                        "110},{'x':140},{'x':200,'vx':60},{'x':220.5}]}");
    assert_string_equal(row_on_show(lab, 6).text, "Others, 2");
    assert_string_equal(view_of(lab)->table.cells[6][3].text, "60");
    assert_string_equal(view_of(lab)->table.cells[7][3].text, "0");
    advance(lab, 1);
    assert_string_equal(row_on_show(lab, 2).text, "#6, 1, 0, 0, 0, 60, 60, 1,800");
    assert_string_equal(row_on_show(lab, 3).text, "Both, 2");
    assert_string_equal(view_of(lab)->table.cells[3][6].text, "60");
    close_lab(lab);
}

TEST(the_table_suits_a_scene_with_balls_but_not_the_swarm) {
    static const char *const scenes[] = {"{'scene':5}", "{'scene':5,'balls':[]}", "{'scene':8,'count':2}"};
    for (int i = 0; i < 3; i++) {
        Lab *lab = open_lab(scenes[i]);
        assert_int_equal(momentum_table_suits(lab_scene(lab)), i == 0);
        close_lab(lab);
    }
}
