/* The points of the plots, and the log that they come from. */
#include "marks.h"

#define FIELD_WITH(rest) "{'scene':'bounce','rule':'exact','width':400,'height':300," rest "}"

static const Chart *chart_of(Lab *lab, const char *label) {
    plot_log(&lab_document(lab)->log, lab_scene(lab), blank(lab));
    for (int i = 0; i < view_of(lab)->drawing.chart_count; i++)
        if (strcmp(view_of(lab)->drawing.charts[i].y_label, label) == 0)
            return &view_of(lab)->drawing.charts[i];
    return NULL;
}

TEST(a_few_balls_have_ten_points_a_second_for_the_last_twenty) {
    Lab *lab =
        open_lab(FIELD_WITH("'balls':[{'x':50,'y':50,'vx':3,'vy':4,'mass':2},{'x':300,'y':200,'vx':-1}]"));
    advance(lab, 60);
    assert_int_equal(chart_of(lab, "Energy")->series->count, 10);
    advance(lab, 1260);
    static const struct {
        const char *chart;
        int series;
        double value;
    } lines[] = {{"Energy", 0, 25.5},
                 {"Momentum", 0, 5},
                 {"Momentum", 1, 8},
                 {"Velocity along x", 0, 3},
                 {"Velocity along x", 1, -1}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        const Chart *chart = chart_of(lab, lines[i].chart);
        const Series *series = &chart->series[lines[i].series];
        assert_at(carom_xy(chart->range.min.x, chart->range.max.x), 2, 22, 1e-9);
        assert_int_equal(series->count, 200);
        assert_at(series->points[199], 21.9, lines[i].value, 1e-9);
    }
    assert_null(chart_of(lab, "Speeds (% of balls)"));
    assert_null(chart_of(lab, "Deepest overlap (% of radius)"));
    assert_int_equal(view_of(lab)->drawing.chart_count, 3);
    close_lab(lab);
}

/* Under the reverse rule these two rock between overlaps of 2 and 3. */
TEST(a_point_of_overlap_is_the_worst_of_its_steps_in_the_pane_that_is_named) {
    Lab *lab =
        open_lab("{'scene':'bounce','rule':'reverse','compare':true,'balls':[{'x':100,'vx':-60},{'x':118}]}");
    advance(lab, 12);
    const Chart *chart = chart_of(lab, "Deepest overlap (% of radius)");
    assert_int_equal(chart->series->count, 2);
    assert_at(chart->series->points[1], 0.1, 30, 1e-9);
    assert_near(chart->range.max.y, 1, 0);
    assert_string_equal(chart_of(lab, "Energy")->series->name.text, "reverse");
    close_lab(lab);
}

/* The root mean square speed is 8, so 24 bins to three times that are 1 wide. kT is 64 for a mass of 2. */
TEST(speeds_are_binned_under_maxwells_curve_for_their_mean_energy) {
    Lab *lab = open_lab(FIELD_WITH("'balls':[{'x':20,'vx':15.5,'mass':2},{'x':60,'vy':-2.5,'mass':2},{'x':"
                                   "100,'vx':2.5,'mass':2},{'x':140,'vx':1,'vy':1.5,'mass':2}]"));
    const Chart *chart = chart_of(lab, "Speeds (% of balls)");
    const Series *bars = &chart->series[0];
    const Series *curve = &chart->series[1];
    assert_near(chart->range.max.x, 24, 1e-9);
    assert_true(bars->count == 24);
    for (int bin = 0; bin < 24; bin++)
        assert_at(bars->points[bin], bin + 0.5, bin == 2 ? 50 : bin == 1 || bin == 15 ? 25 : 0, 1e-9);
    assert_string_equal(curve->name.text, "Maxwell");
    assert_near(curve->points[curve->count - 1].x, 24, 1e-9);
    for (const carom_vector *at = curve->points; at < curve->points + curve->count; at++)
        assert_near(at->y, 100 * at->x / 32 * exp(-at->x * at->x / 64), 1e-9);
    assert_null(chart_of(lab, "Velocity along x"));
    close_lab(lab);
}

TEST(a_large_scene_is_logged_only_while_watched) {
    Lab *lab = open_lab("{'scene':'swarm','count':501}");
    Scene *scene = lab_scene(lab);
    for (scene->step = 0; scene->step < 3; scene->step++)
        log_note(&lab_document(lab)->log, scene, true);

    assert_true(log_at(&lab_document(lab)->log, 1));
    assert_false(log_at(&lab_document(lab)->log, 3));
    assert_false(log_at(&lab_document(lab)->log, 1 + SAMPLES));
    scene->step = 1;
    log_note(&lab_document(lab)->log, scene, false);
    assert_true(log_at(&lab_document(lab)->log, 0));
    assert_false(log_at(&lab_document(lab)->log, 1));
    log_clear(&lab_document(lab)->log);
    assert_null(log_at(&lab_document(lab)->log, 0));
    close_lab(lab);
}

#define CROSSING(columns)                                                                                    \
    FIELD_WITH("'balls':[{'x':199.5,'vx':1},{'x':390}],'counters':[{'name':'all'},{'name':'bins','columns'"  \
               ":" #columns "}]")

TEST(counts_have_a_line_for_each_of_a_few_columns_and_else_for_each_counter) {
    Lab *lab = open_lab(CROSSING(2));
    advance(lab, 60);
    const Chart *chart = chart_of(lab, "Counts");

    assert_true(chart->series[0].color != chart->series[1].color);
    assert_at(chart->range.max, 10, 0, 1e-9);
    assert_string_equal(chart->series[0].name.text, "all");
    assert_string_equal(chart->series[2].name.text, "bins [2]");
    assert_int_equal(chart->series[2].count, 10);
    assert_at(chart->series[2].points[4], 0.4, 1, 1e-9);
    assert_at(chart->series[2].points[6], 0.6, 2, 1e-9);
    assert_at(chart->series[1].points[6], 0.6, 0, 1e-9);
    assert_null(chart_of(lab, "Deepest overlap (% of radius)"));
    close_lab(lab);

    lab = open_lab(CROSSING(6));
    lab_scene(lab)->step = 120;
    advance(lab, 660);
    chart = chart_of(lab, "Counts");
    assert_at(carom_xy(chart->range.min.x, chart->range.max.x), 2, 13, 1e-9);
    assert_string_equal(chart->series[1].name.text, "bins");
    assert_at(chart->series[1].points[10], 3, 2, 1e-9);
    assert_int_equal(chart->series[2].count, 0);
    close_lab(lab);
}
