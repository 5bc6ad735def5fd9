/* Which listing a scene shows, which balls and bodies it is run on, and what it marks on them. */
#include "marks.h"

#include "listings/listings.h"

enum { LAST = 9999 };

#define BALLS(rule, list)                                                                                    \
    "{'scene':'bounce','width':400,'height':300,'rule':'" rule "','restitution':0.5,'balls':[" list "]}"
#define SWARM(phase, list)                                                                                   \
    "{'scene':'swarm','rule':'impulse','width':100,'height':80,'broad_phase':'" phase "','balls':[" list "]" \
    "}"
#define TABLE(shapes) "{'scene':'drag','width':400,'height':300,'shapes':[" shapes "]}"

static Trace *trace_to(Lab *lab, int step) {
    lab->code.trace = (Trace){blank(lab), step};
    return &lab->code.trace;
}

/* With only the listing's own marks. */
static const DrawList *explain(Lab *lab, int step) {
    lab_scene(lab)->type->explain(lab_scene(lab), trace_to(lab, step));
    return &view_of(lab)->drawing;
}

#define assert_values(lab, words) assert_string_equal((lab)->code.trace.values[(lab)->code.trace.line], words)

TEST(the_box_test_rules_the_edges_that_it_compares_and_ends_on_what_is_shared) {
    Lab *lab = open_lab("{'scene':'rects','standing':[100,70],'following':[150,80]}");
    const DrawList *p = explain(lab, 0);
    assert_label(p, "a", 150, 80);
    assert_label(p, "b", 100, 70);
    assert_line(p, 120, 0, 120, 200);
    assert_line(p, 130, 0, 130, 200);
    assert_box(explain(lab, 4), 120, 50, 130, 100);
    close_lab(lab);
}

TEST(the_circle_test_draws_each_side_in_turn) {
    Lab *lab = open_lab("{'scene':'circles','width':2000,'standing':[1334.5,70],'following':[100,30.125]}");
    assert_line(explain(lab, 0), 100, 30.125, 1334.5, 30.125);
    assert_values(lab, "dx = 1234.5");
    assert_line(explain(lab, 1), 1334.5, 30.125, 1334.5, 70);
    assert_values(lab, "dy = 39.9");
    close_lab(lab);
}

TEST(the_swept_box_shows_the_walls_band_and_ghosts_at_entry_and_exit) {
    Lab *lab = open_numbered(1, 1);
    const DrawList *p = &view_of(lab)->drawing;
    for (int step = 0; step < 7; step++) {
        explain_swept_box(trace_to(lab, step), carom_box_at(10, 20, 10, 10), carom_xy(100, 50),
                          carom_box_at(60, 40, 20, 90));
        assert_box(p, 10, 20, 20, 30);
        assert_arrow(p, 15, 25, 115, 75);
        if (step == 0)
            assert_box(p, 60, 0, 80, 200);
        if (step == 1)
            assert_box(p, 80, 55, 90, 65);
        if (step == 3)
            assert_box(p, 0, 40, 270, 130);
    }
    assert_box(p, 50, 40, 60, 50);
    assert_int_equal(count_marks(p, DRAW_SHAPE), 3);
    close_lab(lab);
}

TEST(the_exact_rule_shows_the_closest_pair_and_where_it_meets) {
    Lab *lab = open_lab(BALLS("exact", "{'x':300,'y':200,'radius':2},{'x':335,'y':200,'radius':2},{'x':50,'y'"
                                       ":100,'vx':20,'vy':8},{'x':100,'y':100,'vx':-30,'vy':8,'radius':15}"));
    const DrawList *p = explain(lab, 0);
    assert_true(lab->code.trace.idle);
    assert_false(lab->code.trace.is_step);
    assert_true(lab->code.trace.variant_count == 4);
    assert_circle(explain(lab, 5), 60, 104, 10);
    assert_circle(p, 85, 104, 15);
    assert_values(lab, "time = 0.5");
    close_lab(lab);
}

#define MEETING "{'x':100,'y':100,'vx':40,'mass':3},{'x':119,'y':100}"

TEST(each_rule_has_its_listing_and_the_variants_go_round_the_others) {
    static const Listing *const expected[] = {&offset_listing, &bounce_listing, &time_of_impact_listing,
                                              &reverse_listing};
    static const char *const ends[] = {"ball->x = 114, ball->y = 95", "b->vx = 45, b->vy = 0",
                                       "time = -0.025", "b->vx = 0, b->vy = 0"};
    Lab *lab = open_lab(BALLS("offset", MEETING));
    for (int variant = 0; variant < 4; variant++) {
        trace_to(lab, LAST)->variant = variant;
        explain_rule(lab_scene(lab), &lab->code.trace);
        assert_ptr_equal(lab->code.trace.listing, expected[variant]);
        assert_int_equal(lab->code.trace.is_step, variant == 0);
        assert_false(lab->code.trace.idle);
        assert_values(lab, ends[variant]);
    }
    close_lab(lab);
}

TEST(a_collision_on_show_is_put_a_hair_closer_or_a_step_earlier) {
    const carom_ball meeting[] = {{{200, 50}, {60, 0}, 10, 1}, {{220, 50}, {-120, 0}, 10, 1}};
    Lab *lab = open_lab(BALLS("reverse", MEETING ",{'x':20}"));
    trace_to(lab, 0)->meeting = meeting;
    explain_rule(lab_scene(lab), &lab->code.trace);
    assert_line(&view_of(lab)->drawing, 200.04, 50, 219.96, 50);
    assert_int_equal(lab->code.trace.step_count, 4);
    trace_to(lab, 0)->meeting = meeting;
    lab->code.trace.variant = pane_of_rule(CAROM_RULE_EXACT);
    explain_rule(lab_scene(lab), &lab->code.trace);
    assert_line(&view_of(lab)->drawing, 199, 50, 222, 50);
    close_lab(lab);
}

TEST(the_cure_reaches_the_listing) {
    Lab *lab = open_lab(BALLS("reverse", "{'x':100,'vx':-40},{'x':119}"));
    lab_key(lab, 'y');
    explain(lab, 1);
    assert_values(lab, "cure = 1, approach(a, b) = -760");
    assert_string_equal(lab->code.trace.sentence,
                        "They are already parting, so they are left alone. That is the cure.");
    close_lab(lab);
}

TEST(a_broad_phase_is_run_on_the_dozen_nearest_the_middle_in_their_order) {
    Lab *lab = open_lab(
        "{'scene':'swarm','rule':'impulse','width':100,'height':80,'count':60,'broad_phase':'pairs'}");
    const carom_ball *balls = scene_balls(lab_scene(lab));
    const DrawList *p = explain(lab, 0);
    assert_box(p, 0, 0, 100, 80);
    assert_int_equal(lab->code.trace.step_count, 66 + 1);
    assert_int_equal(lab->code.trace.variant_count, 3);
    int drawn = 0;
    for (int i = 0; i < 60; i++) {
        int nearer = 0;
        for (int k = 0; k < 60; k++)
            nearer += hypot(balls[k].position.x - 50, balls[k].position.y - 40) <
                      hypot(balls[i].position.x - 50, balls[i].position.y - 40);
        if (nearer < 12)
            assert_at(nth_mark(p, DRAW_SHAPE, ++drawn)->points[0], balls[i].position.x, balls[i].position.y,
                      0);
    }
    carom_vector second = nth_mark(p, DRAW_SHAPE, 2)->points[0];
    assert_at(nth_mark(p, DRAW_LINE, 0)->points[1], second.x, second.y, 0);
    close_lab(lab);
}

#define THREE "{'x':55,'y':35,'radius':5},{'x':25,'y':15,'radius':5},{'x':33,'y':18,'radius':4}"

TEST(the_sweep_numbers_the_balls_from_the_left_and_lists_the_active_ones) {
    Lab *lab = open_lab(SWARM("sweep", THREE));
    const DrawList *p = explain(lab, 0);
    assert_label(p, "3", 55, 35);
    assert_int_equal(count_marks(p, DRAW_LINE), 0);
    assert_line(explain(lab, 2), 29, 0, 29, 80);
    assert_line(p, 33, 18, 25, 15);
    assert_label(p, "Active: 1", 50, 0);
    assert_int_equal(nth_mark(p, DRAW_SHAPE, 4)->style.stroke, COLOR_GREEN);
    assert_label(explain(lab, 3), "Active: 1, 2", 50, 0);
    close_lab(lab);
}

TEST(the_grid_covers_the_balls_lights_nine_cells_and_shows_each_list) {
    Lab *lab = open_lab(SWARM("grid", THREE));
    const DrawList *p = explain(lab, 4);
    assert_at(lab->code.trace.focus.min, 20, 10, 0);
    assert_values(lab, "column = 2, row = 1");
    for (int x = 0; x < 4; x++)
        for (int y = 0; y < 3; y++)
            assert_int_equal(assert_box(p, 20 + 10 * x, 10 + 10 * y, 30 + 10 * x, 20 + 10 * y)->style.fill !=
                                 COLOR_NONE,
                             x < 3 && y < 2);
    assert_label(p, "1", 55, 35);
    assert_label(p, "2", 25, 15);
    assert_int_equal(count_marks(p, DRAW_LABEL), 2);
    assert_line(explain(lab, 5), 33, 18, 25, 15);
    explain(lab, LAST);
    assert_values(lab, "pairs = 1");
    close_lab(lab);
}

TEST(a_circle_and_an_upright_box_get_the_nearest_point_in_either_order) {
#define DISC "{'shape':'circle','x':50,'y':40,'radius':10}"
#define BOX "{'shape':'rect','x':80,'y':80,'width':40,'height':20"
    for (int order = 0; order < 2; order++) {
        Lab *lab = open_lab(order ? TABLE(DISC "," BOX "}") : TABLE(BOX "}," DISC));
        const DrawList *p = explain(lab, 1);
        assert_values(lab, "distance = 50, c.radius = 10");
        assert_circle(p, 50, 40, 10);
        assert_box(p, 80, 80, 120, 100);
        assert_line(p, 50, 40, 80, 80);
        close_lab(lab);
    }
    Lab *lab = open_lab(TABLE(DISC "," BOX ",'angle':10}"));
    const DrawCommand *round = nth_mark(explain(lab, 0), DRAW_POLYGON, 0);
    assert_int_equal(round->count, 8);
    for (int i = 0; i < 8; i++)
        assert_near(hypot(round->points[i].x - 50, round->points[i].y - 40), 10, 1e-9);
    close_lab(lab);
}

/* The two fill a box of 80 by 60 about (140, 100), so an axis lies 40 from there, toward the middle of the
 * view. */
TEST(the_shadows_of_the_nearest_parts_lie_side_by_side_on_an_axis) {
    Lab *lab = open_lab(TABLE("{'shape':'group','parts':[{'shape':'circle','x':20,'y':20,'radius':1},{'shape'"
                              ":'rect','x':100,'y':70,'width':50,'height':40}]},"
                              "{'shape':'group','parts':[{'shape':'circle','x':390,'y':290,'radius':1},{'"
                              "shape':'rect','x':140,'y':80,'width':40,'height':50}]}"));
    int across_x = 0;
    for (int step = 1; step < 16; step += 2) {
        const DrawList *p = explain(lab, step);
        const DrawCommand *edge = nth_mark(p, DRAW_LINE, 0);
        if (edge->points[0].x != edge->points[1].x)
            continue;
        across_x++;
        assert_values(lab, "overlap = 10");
        assert_dashes(p, -500, 140, 500, 140);
        assert_int_equal(assert_line(p, 100, 138, 150, 138)->style.stroke, COLOR_BLUE);
        assert_int_equal(assert_line(p, 140, 142, 180, 142)->style.stroke, COLOR_PINK);
    }
    assert_int_equal(across_x, 4);
    explain(lab, LAST);
    assert_values(lab, "least = 10");
    close_lab(lab);
}
