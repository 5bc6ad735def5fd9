/* Lesson 8: the pictures of each broad phase, the costs, and stirring. */
#include "runs.h"

#include "model/measurements.h"
#include "scenes/swarm/costs.h"

#define SWARM(rest) "{'scene':'swarm','rule':'impulse','width':100,'height':80," rest "}"

/* Only the lesson shows costs, so the file's scene is made one. Costs outlast a scene, and so would outlast a
 * test. */
static Lab *open_unmeasured(const char *loose) {
    swarm_costs = (Costs){0};
    Lab *lab = open_lab(loose);
    lab_scene(lab)->type = lab_document(lab)->start->type = scene_type_named("swarm");
    return lab;
}

static const carom_step_report *report_of(const Lab *lab) {
    return carom_world_report(scene_world(lab_scene(lab)));
}

TEST(the_swarm_covers_30_percent_and_every_broad_phase_agrees) {
    uint64_t hashes[3];
    uint64_t tests[3];
    for (int method = 0; method < 3; method++) {
        Lab *lab = open_unmeasured("{'scene':'swarm','rule':'impulse','count':1000}");
        assert_near(1000 * acos(-1) / lab_scene(lab)->width / lab_scene(lab)->height, 0.3, 1e-12);
        assert_between(top_speed(scene_world(lab_scene(lab))), 18, 18 * sqrt(2));
        scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "broad_phase"),
                  CAROM_BROAD_PHASE_PAIRS + method);
        assert_int_equal(value_of(lab, "broad_phase"), CAROM_BROAD_PHASE_PAIRS + method);
        advance(lab, 30);
        hashes[method] = scene_hash(lab_scene(lab));
        tests[method] = carom_world_report(scene_world(lab_scene(lab)))->pair_tests;
        assert_int_equal(drawing_of(lab)->charts[0].series[method].count, 1);
        close_lab(lab);
    }
    assert_true(hashes[0] == hashes[1]);
    assert_true(hashes[1] == hashes[2]);
    assert_int_equal(tests[0], 499500);
    assert_true(tests[2] < tests[1]);
    assert_true(tests[1] < tests[0] / 10);
}

TEST(the_grid_is_ruled_over_the_view_when_its_cells_can_be_made_out) {
    Lab *lab = open_lab(SWARM("'count':300,'show_cells':true"));
    assert_remark(look(lab), "The cells are made during a step, so there are none to show yet.");
    advance(lab, 1);
    carom_vector cell = report_of(lab)->cell_size;
    DrawList *p = blank(lab);
    carom_box view = p->visible = (carom_box){{2.5 * cell.x, 1.5 * cell.y}, {5.5 * cell.x, 3.5 * cell.y}};
    p->pixel = fmin(cell.x, cell.y) / 4.1;
    scene_draw(lab_scene(lab), p);
    assert_remark(
        p, "Cells are tall and narrow, so that all a ball can touch are the next few balls in its row.");
    assert_int_equal(count_marks(p, DRAW_LINE), 3 + 2);
    assert_line(p, 5 * cell.x, view.min.y, 5 * cell.x, view.max.y);
    assert_line(p, view.min.x, 3 * cell.y, view.max.x, 3 * cell.y);
    p->pixel = fmin(cell.x, cell.y) / 3.9;
    scene_draw(lab_scene(lab), p);
    assert_remark(p, "Zoom in, with the wheel or Z, to see this overlay.");
    close_lab(lab);
}

TEST(the_sweep_is_a_band_one_ball_wide_that_crosses_in_eight_seconds) {
    Lab *lab = open_lab(SWARM("'balls':[{'radius':3}],'show_cells':true,'broad_phase':'sweep'"));
    advance(lab, 119);
    assert_box(look(lab), 22, 0, 28, 80);
    lab_key(lab, KEY_SHIFT | KEY_TAB);
    assert_remark(look(lab), "The pair loop has no cells and no sweep: it simply tests every pair.");
    close_lab(lab);
}

/* The balls stand still, so the step's own count is that of the picture. The real grid gives each ball a
 * margin, so it tests a few pairs more. */
TEST(there_is_a_line_for_each_pair_that_the_step_tested) {
    Lab *lab = open_unmeasured("{'scene':'swarm','rule':'impulse','count':60,'show_pairs':true}");
    Scene *scene = lab_scene(lab);
    for (size_t i = 0; i < 60; i++)
        balls_set(scene, i, (carom_ball){scene_balls(scene)[i].position, {0, 0}, 1, 1});
    for (int method = CAROM_BROAD_PHASE_PAIRS; method <= CAROM_BROAD_PHASE_GRID; method++) {
        scene_set(scene, setting_named(scene->type, "broad_phase"), method);
        advance(lab, 1);
        assert_between(count_marks(look(lab), DRAW_LINE) / (double)report_of(lab)->pair_tests,
                       method == CAROM_BROAD_PHASE_GRID ? 0.9 : 1, 1);
        assert_remark(&view_of(lab)->drawing, "");
        assert_reads(&view_of(lab)->drawing, "Pairs of balls", "1,770");
        assert_reads(&view_of(lab)->drawing, "Pairs found", "0");
        assert_reads(&view_of(lab)->drawing, "Tests a step",
                     format_text("{1}{2}", number((double)report_of(lab)->pair_tests, 0).text, " *").text);
    }
    close_lab(lab);
}

TEST(too_many_pairs_are_cut_short_and_too_many_balls_ask_for_a_closer_look) {
    Lab *lab =
        open_lab("{'scene':'swarm','rule':'impulse','count':100,'show_pairs':true,'broad_phase':'pairs'}");
    assert_int_equal(count_marks(look(lab), DRAW_LINE), 2500);
    assert_remark(&view_of(lab)->drawing, "There are too many pairs to draw; these are the first of them.");
    close_lab(lab);
    lab = open_lab("{'scene':'swarm','rule':'impulse','count':1501,'show_pairs':true}");
    assert_int_equal(count_marks(look(lab), DRAW_LINE), 0);
    assert_remark(&view_of(lab)->drawing, "Zoom in, with the wheel or Z, to see this overlay.");
    close_lab(lab);
}

/* Each reading is later than the last by the tick. */
typedef struct Clock {
    double now, tick;
} Clock;

static double read_clock(void *context) {
    Clock *clock = context;
    return clock->now += clock->tick;
}

static void lend_clock(Lab *lab, Clock *clock) {
    lab->host.clock.now = read_clock;
    lab->host.clock.context = clock;
    assert_true(scene_start(lab_scene(lab)));
}

static double step_milliseconds(Lab *lab) {
    advance(lab, 1);
    return 1000 *
           (report_of(lab)->move_seconds + report_of(lab)->find_seconds + report_of(lab)->resolve_seconds);
}

TEST(a_cost_is_the_mean_of_the_steps_after_the_first_and_is_kept_for_each_count) {
    Lab *lab = open_unmeasured("{'scene':'swarm','rule':'impulse','count':100}");
    Clock clock = {0, 1};
    lend_clock(lab, &clock);
    advance(lab, 1);
    double mean = 0;
    for (int i = 1; i <= 3; i++) {
        clock.tick = 0.001 * i * i;
        mean += step_milliseconds(lab) / 3;
    }
    const Chart *chart = look(lab)->charts;
    const Series *grid = &chart->series[2];
    assert_true(mean > 1);
    assert_true(chart->note == NULL);
    assert_true(grid->count == 1);
    assert_string_equal(grid->name.text, "grid");
    assert_at(grid->points[0], 100, mean, 1e-6);
    assert_contains(reading(&view_of(lab)->drawing, "Find pairs").text, " ms");
    lab_key(lab, KEY_UP);
    advance(lab, 1);
    assert_near(look(lab)->charts->series[2].points[1].x, 200, 0);
    lab_key(lab, 'e'); /* another rule has other costs */
    advance(lab, 1);
    assert_int_equal(look(lab)->charts->series[2].count, 1);
    close_lab(lab);
}

/* The sample of 1,999,000 tests takes one tick, which makes a test a millisecond. */
TEST(a_sweep_that_would_be_too_slow_is_estimated_from_a_timed_sample) {
    Lab *lab = open_unmeasured(SWARM("'count':100,'broad_phase':'sweep'"));
    Clock clock = {0, 1999};
    lab->host.windowed = true;
    lend_clock(lab, &clock);
    clock.tick = 0;
    advance(lab, 1);
    const DrawList *p = look(lab);
    assert_reads(p, "Tests, estimated", "198 *"); /* 4% of 4,950 */
    assert_reads(p, "Find pairs, estimated", "198 ms *");
    assert_string_equal(p->charts->note, "hollow marks are estimates");
    assert_true(report_of(lab)->cell_size.x > 0);
    close_lab(lab);
}

TEST(at_the_window_a_hopeless_pair_loop_is_estimated) {
    Lab *lab = open_unmeasured("{'scene':'swarm','rule':'impulse','count':200000}");
    lab->host.windowed = true;
    lab_key(lab, KEY_TAB);
    advance(lab, 1);
    assert_remark(drawing_of(lab),
                  "This method is too slow to run live here, so its cost is an estimate. The grid is "
                  "moving the balls, with the same result.");
    assert_reads(drawing_of(lab), "Tests, estimated", "19,999,900,000 *");
    assert_true(drawing_of(lab)->charts[0].series[0].estimated[0]);
    close_lab(lab);
}

static BallBatch batch_of(const DrawList *drawing) {
    BallBatch batch;
    memcpy(&batch, nth_mark(drawing, DRAW_BALLS, 0)->points, sizeof batch);
    return batch;
}

TEST(balls_are_coloured_by_side_or_by_speed_with_a_legend) {
    Lab *lab = open_lab(SWARM("'count':50"));
    BallBatch batch = batch_of(look(lab));
    for (size_t i = 0; i < 50; i++)
        assert_int_equal(ball_color(batch.balls[i]),
                         batch.balls[i].position.x < 50 ? PAINT_PINK : PAINT_BLUE);
    assert_near(batch.speed, 0, 0);
    lab_key(lab, 'c');
    batch = batch_of(look(lab));
    assert_true(batch.speed == 18);
    assert_label(&view_of(lab)->drawing, "dark is slow, bright is fast", 50, 0);
    close_lab(lab);
}

TEST(an_experiment_shows_its_things_and_totals_in_place_of_costs) {
    Lab *lab = open_lab(SWARM(
        "'emitters':[{}],'counters':[{'name':'all'}],'shapes':[{'shape':'circle','x':9,'y':9,'radius':2}]"));
    const DrawList *p = look(lab);
    assert_circle(p, 9, 9, 2);
    assert_circle(p, 50, 40, 3);
    assert_mark(p, DRAW_HEADING, 0, "all: 0", 0, 10);
    assert_reads(p, "Balls", "0");
    assert_int_equal(p->chart_count, 0);
    close_lab(lab);
}

TEST(stirring_and_zooming_the_swarm) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','count':2000}");
    double energy = carom_world_energy(scene_world(lab_scene(lab)));
    pointer(lab, POINTER_DOWN, 70, 70);
    for (int i = 0; i < 20; i++)
        drag_to(lab, 70 + i, 70);
    assert_true(carom_world_energy(scene_world(lab_scene(lab))) > 1.1 * energy);
    for (int i = 0; i < 50; i++)
        pointer(lab, POINTER_WHEEL, 0, 0);
    assert_near(lab_scene(lab)->width / lab->camera.zoom, 10, 1e-9);
    assert_near(lab->camera.center.x * lab_scene(lab)->width, 5, 1e-9);
    close_lab(lab);
}

TEST(a_click_stirs_nothing_and_a_long_press_or_s_turns_the_balls_clockwise) {
    Lab *lab = open_lab(SWARM("'balls':[{'x':70,'y':40},{'x':95,'y':40}]"));
    pointer(lab, POINTER_DOWN, 90, 40);
    advance(lab, 16);
    assert_at(ball_of(lab, 1).velocity, 0, 0, 0);
    advance(lab, 1);
    assert_true(ball_of(lab, 1).velocity.y > 0);
    assert_at(ball_of(lab, 0).velocity, 0, 0, 0);
    lab_key(lab, 's');
    assert_true(ball_of(lab, 0).velocity.y > 0);
    close_lab(lab);
}

TEST(a_drag_carries_balls_along_no_faster_than_the_whirl) {
    Lab *lab = open_lab(SWARM("'balls':[{'x':70,'y':40}]"));
    pointer(lab, POINTER_DOWN, 60, 40);
    pointer(lab, POINTER_MOVE, 70, 40);
    advance(lab, 2);
    assert_at(scene_balls(lab_scene(lab))->velocity, 0.3 * 45, 0, 1e-9);
    close_lab(lab);
}

TEST(more_balls_get_a_larger_field_unless_a_rule_refuses_them) {
    Lab *lab = open_lab("{'scene':'swarm','count':100,'rule':'offset'}");
    Scene *scene = lab_scene(lab);
    double side = scene->width;
    assert_true(scene_set(scene, setting_named(scene->type, "count"), 400));
    assert_at(scene_field(scene).max, 2 * side, 2 * side, 1e-9);
    assert_false(scene_set(scene, setting_named(scene->type, "count"), 10000));
    assert_at(scene_field(scene).max, 2 * side, 2 * side, 1e-9);
    close_lab(lab);
}

TEST(listed_balls_get_a_field_to_suit_their_number) {
    Lab *lab = open_lab("{'scene':'swarm','rule':'impulse','balls':[{'x':1},{'x':3},{'x':4.5,'y':1}]}");
    assert_near(3 * acos(-1) / lab_scene(lab)->width / lab_scene(lab)->height, 0.3, 1e-12);
    close_lab(lab);
}

TEST(new_balls_start_the_emitters_again) {
    Lab *lab = open_lab(SWARM("'count':2,'emitters':[{'vx':60}]"));
    const Emitter *emitter = emitter_at(lab_scene(lab), 0);
    advance(lab, 10);
    assert_near(emitter->emitted, 2, 0);
    assert_true(scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "count"), 5));
    assert_near(emitter->emitted, 0, 0);
    close_lab(lab);
}
