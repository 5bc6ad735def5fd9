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
    momentum_table_draw(&lab_document(lab)->log, lab_scene(lab), true, p, &view_of(lab)->table);
    assert_int_equal(view_of(lab)->table.row_count, 4);
    assert_string_equal(view_of(lab)->table.cells[0][7].text, "Kinetic energy");
    assert_string_equal(row_of(&view_of(lab)->table, 1).text, "#0, 3, 12, 36, 216");
    assert_label(p, "#1", 121.1, 90);
    assert_circle(p, 105.275, 90, 5 * PIXEL);
    assert_dashes(p, 105.275, 90, 105.275, 65);
    assert_label(p, "centre of mass", 105.275, 65);
    advance(lab, 20);
    momentum_table_draw(&lab_document(lab)->log, lab_scene(lab), false, blank(lab), &view_of(lab)->table);
    assert_null(next_draw_command(p, NULL));
    assert_string_equal(row_of(&view_of(lab)->table, 1).text, "#0, 3, 12, 36, 216, 6, 18, 54");
    assert_string_equal(row_of(&view_of(lab)->table, 2).text, "#1, 1, 0, 0, 0, 18, 18, 162");
    assert_string_equal(view_of(lab)->table.cells[3][0].text, "All");
    assert_string_equal(view_of(lab)->table.cells[3][1].text, "4");
    assert_string_equal(view_of(lab)->table.cells[3][7].text, "216");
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
