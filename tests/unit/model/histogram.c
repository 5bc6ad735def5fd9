/* Counters, as they are drawn on the field. */
#include "marks.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':400,'height':300," rest "}"

/* Columns with their middles at 110, 130, 150 and 170 hold 1, 2, 1 and 0. */
#define BINS                                                                                                 \
    "'counters':[{'name':'bins','x':100,'y':50,'width':80,'height':100,'columns':4}],'balls':[{'x':105,'y':" \
    "60},{'x':125,'y':80},{'x':135,'y':110},{'x':150,'y':140}]"

TEST(each_column_has_a_bar_a_figure_and_a_line_beside_it) {
    Lab *lab = open_lab(FIELD_WITH(BINS));
    const DrawList *p = look(lab);
    assert_mark(p, DRAW_BLOCK, 0, NULL, 120, 150 - 86, 140, 150);
    assert_mark(p, DRAW_FIGURE, 0, "2", 130, 64);
    assert_int_equal(count_marks(p, DRAW_FIGURE), 3);
    assert_mark(p, DRAW_HEADING, 0, "bins: 4", 100, 60);
    view_of(lab)->drawing.pixel = 4; /* too small for lines and figures */
    scene_draw(lab_scene(lab), &view_of(lab)->drawing);
    assert_int_equal(count_marks(p, DRAW_LINE) + count_marks(p, DRAW_FIGURE), 4);
    close_lab(lab);
}

TEST(the_normal_curve_has_the_mean_spread_and_area_of_the_bars) {
    Lab *lab = open_lab(FIELD_WITH(BINS));
    assert_int_equal(count_marks(look(lab), DRAW_CHAIN), 0);
    lab_key(lab, KEY_SHIFT | 'h');
    const DrawList *p = look(lab);
    const DrawCommand *curve = nth_mark(p, DRAW_CHAIN, 0);
    assert_label(p, "mean 130, deviation 14.14", 180, 60);
    assert_near(curve->points[0].x, 100, 0);
    assert_near(curve->points[curve->count - 1].x, 180, 1e-9);
    for (const carom_vector *at = curve->points; at < curve->points + curve->count; at++)
        assert_near(150 - at->y, 86 * exp(-pow(at->x - 130, 2) / 400), 1e-9);
    assert_mark(p, DRAW_BLOCK, 0, NULL, 120, 150 - 86 * 2 * sqrt(400 * acos(-1)) / 80, 140, 150);
    close_lab(lab);
}

TEST(a_counters_name_is_cut_to_fit_and_stays_in_view) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[],'counters':[{'name':'abcdefghijklmnopqrstuvwxyz','width':120,'"
                                   "only':'#66ccff'},{'name':'far','x':350}]"));
    DrawList *p = blank(lab);
    p->visible = (carom_box){{50, 40}, {200, 200}};
    scene_draw(lab_scene(lab), p);
    assert_mark(p, DRAW_HEADING, 0, "abcdefghijklmno…: 0", 50, 40);
    assert_mark(p, DRAW_HEADING, 0, "far: 0", 350, 10);
    assert_int_equal(faded(assert_dashed_box(p, 0, 0, 120, 300)->style.fill, 0xFF), PAINT_BLUE);
    assert_int_equal(count_marks(p, DRAW_BLOCK), 0);
    close_lab(lab);
}
