/* Lesson 5. What it shares with the sandbox is tested in sandbox.c. */
#include "runs.h"

#include "model/measurements.h"

#define EXACT(rest) "{'scene':'bounce','rule':'exact'," rest "}"

/* A file opens as the sandbox, which has the same struct. */
static Lab *open_as_lesson(const char *loose) {
    Lab *lab = open_lab(loose);
    lab_document(lab)->start->type = lab_scene(lab)->type = scene_type_named("bounce");
    return lab;
}

TEST(bounce_starts_as_designed_and_shrinks_a_crowd) {
    for (uint64_t seed = 0; seed < 50; seed++) {
        Lab *lab = open_numbered(5, seed);
        assert_int_equal(ball_count(lab_scene(lab)), 8);
        assert_int_equal(value_of(lab, "rule"), CAROM_RULE_OFFSET);
        assert_near(deepest_share(scene_world(lab_scene(lab))), 0, 0);
        for (size_t i = 0; i < 8; i++) {
            carom_ball ball = scene_balls(lab_scene(lab))[i];
            assert_near(ball.radius, 10, 0);
            assert_between(fmax(fabs(ball.velocity.x), fabs(ball.velocity.y)), 0, 180);
        }
        close_lab(lab);
    }
    Lab *lab = open_lab("{'scene':'bounce','count':2000}");
    assert_between(scene_balls(lab_scene(lab))[0].radius, 1, 2);
    assert_near(deepest_share(scene_world(lab_scene(lab))), 0, 1e-12);
    close_lab(lab);
}

/* Under the lesson's own rule, within ten seconds; and then in each pane. */
TEST(as_the_caption_says_more_balls_stick_and_under_the_last_two_rules_none_do) {
    for (uint64_t seed = 1; seed <= 10; seed++) {
        Lab *lab = open_numbered(5, seed);
        PRESS(lab, KEY_UP, KEY_UP, KEY_UP);
        for (; stuck_pairs(main_simulation(lab_scene(lab))) == 0; hurry(lab, 1))
            assert_true(lab_scene(lab)->step < 600);
        lab_key(lab, 'c');
        const Simulation *panes = balls_of(lab_scene(lab))->simulations;
        size_t stuck_under_reverse = 0;
        for (int step = 0; step < 600; step++, hurry(lab, 1)) {
            stuck_under_reverse += stuck_pairs(&panes[pane_of_rule(CAROM_RULE_REVERSE)]);
            assert_int_equal(stuck_pairs(&panes[pane_of_rule(CAROM_RULE_IMPULSE)]), 0);
            assert_int_equal(stuck_pairs(&panes[pane_of_rule(CAROM_RULE_EXACT)]), 0);
        }
        assert_true(stuck_under_reverse > 0);
        close_lab(lab);
    }
}

TEST(the_lesson_saved_and_opened_as_the_sandbox_goes_on_to_the_same_bits) {
    static const Key keys[][4] = {
        {KEY_UP}, {KEY_SHIFT | KEY_TAB, 'y'}, {KEY_TAB, 'g', 'a'}, {KEY_UP, 'c', 'd'}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Lab *lab = open_numbered(5, 1);
        press_keys(lab, keys[i]);
        hurry(lab, 50);
        Lab *twin = reopened(lab);
        assert_ptr_not_equal(lab_scene(twin)->type, lab_scene(lab)->type);
        hurry(lab, 200);
        hurry(twin, 200);
        assert_int_equal(run_hash(twin), run_hash(lab));
        close_lab(twin);
        close_lab(lab);
    }
}

TEST(a_pair_that_overlaps_for_half_a_second_is_ringed_as_stuck) {
    Lab *lab = open_as_lesson(
        "{'scene':'bounce','rule':'reverse','balls':[{'x':20,'y':20,'vx':6},{'x':100,'y':70,'radius'"
        ":8},{'x':114,'y':70},"
        "{'x':50,'y':120},{'x':69.95,'y':120}]}"); /* the last two overlap too little to see */
    advance(lab, 29);
    assert_reads(look(lab), "Stuck pairs", "0");
    assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_SHAPE), 0);
    for (int i = 0; i < 2; i++) {
        advance(lab, 1);
        const DrawList *p = look(lab);
        assert_reads(p, "Stuck pairs", "1 *");
        assert_reads(p, "Overlap, as % of a radius", "50%");
        assert_reads(p, "Energy", "18");
        assert_reads(p, "Pairs of balls", "10");
        assert_label(p, "stuck", 107, 57.5);
    }
    pointer(lab, POINTER_OTHER_BUTTON, 20, 20);
    assert_reads(look(lab), "Stuck pairs", "0"); /* the numbers are those of other balls now */
    close_lab(lab);
}

TEST(each_of_several_stuck_pairs_is_timed_from_its_own_start) {
    Lab *lab = open_lab(
        "{'scene':'bounce','rule':'reverse','balls':[{'x':20},{'x':30},{'x':100},{'x':110},{'x':170}]}");
    advance(lab, 10);
    balls_set(lab_scene(lab), 4, (carom_ball){{20, 93}, {0, 0}, 10, 1}); /* on the first ball alone */
    advance(lab, 20);
    assert_reads(look(lab), "Stuck pairs", "2 *");
    advance(lab, 10);
    assert_reads(look(lab), "Stuck pairs", "3 *");
    close_lab(lab);
}

TEST(each_pane_has_its_own_rule_and_notes_and_the_chosen_one_is_kept) {
    Lab *lab = open_as_lesson(
        EXACT("'compare':true,'balls':[{'x':100,'y':70},{'x':119,'y':70},{'x':20,'y':20,'vx':6}]"));
    advance(lab, 40);
    const DrawList *p = look(lab);
    assert_int_equal(p->pane_count, 4);
    assert_int_equal(p->pane, pane_of_rule(CAROM_RULE_EXACT));
    assert_int_equal(nth_mark(p, DRAW_BALLS, 3)->pane, 3);
    assert_string_equal(p->panes[1].title, "offset");
    assert_string_equal(p->panes[0].notes[0].text, "1 stuck");
    assert_string_equal(p->panes[0].notes[1].text, "overlap 10%");
    assert_string_equal(p->panes[3].notes[2].text, "energy 18");
    load_translations();
    set_language(CHINESE);
    const char *in_chinese = look(lab)->panes[1].title;
    set_language(ENGLISH);
    assert_string_equal(in_chinese, "偏移");
    assert_true(p->panes[0].troubled);
    assert_false(p->panes[3].troubled);
    carom_vector at = ball_of(lab, 1).position;
    assert_true(balls_configure(lab_scene(lab), false));
    assert_int_equal(balls_of(lab_scene(lab))->simulation_count, 1);
    assert_at(ball_of(lab, 1).position, at.x, at.y, 0);
    close_lab(lab);
}

TEST(every_pair_gets_a_line_up_to_those_of_64_balls) {
    Lab *lab =
        open_as_lesson(EXACT("'show_pairs':true,'balls':[{'x':20,'y':20},{'x':100,'y':30},{'x':50,'y':90}]"));
    assert_line(look(lab), 100, 30, 50, 90);
    assert_int_equal(count_marks(&view_of(lab)->drawing, DRAW_LINE), 3);
    assert_remark(&view_of(lab)->drawing, "");
    close_lab(lab);
    lab = open_as_lesson(EXACT("'show_pairs':true,'count':70"));
    assert_int_equal(count_marks(look(lab), DRAW_LINE), 64 * 63 / 2);
    assert_remark(&view_of(lab)->drawing, "There are too many pairs to draw; these are the first of them.");
    close_lab(lab);
}

/* Each pair in turn is reversed only if it is approaching, with the velocities that the earlier pairs left.
 */
TEST(the_cure_takes_the_pairs_of_a_heap_one_after_another) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'reverse','cure':true,'balls':[{},{},{},{},{}]}");
    uint64_t random = 1;
    for (int round = 0; round < 20; round++) {
        carom_ball heap[5];
        for (size_t i = 0; i < 5; i++) {
            heap[i] = (carom_ball){carom_add(carom_xy(100, 75), random_vector(&random, 15)), {0, 0}, 10, 1};
            heap[i].velocity = random_vector(&random, 50);
            balls_set(lab_scene(lab), i, heap[i]);
        }
        for (carom_ball *a = heap; a < heap + 5; a++)
            for (carom_ball *b = a + 1; b < heap + 5; b++) {
                carom_vector apart = carom_subtract(b->position, a->position);
                if (carom_length(apart) < 20 &&
                    carom_dot(apart, carom_subtract(a->velocity, b->velocity)) > 0) {
                    a->velocity = carom_scale(a->velocity, -1);
                    b->velocity = carom_scale(b->velocity, -1);
                }
            }
        advance(lab, 1);
        for (int i = 0; i < 5; i++)
            assert_at(ball_of(lab, i).velocity, heap[i].velocity.x, heap[i].velocity.y, 0);
    }
    close_lab(lab);
}
