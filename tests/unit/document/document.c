/* The start and the run: what changes which, and undo. */
#include "runs.h"

#define BALL "{'scene':5,'rule':'exact','balls':[{'x':50,'y':50,'vx':60}]}"

static uint64_t start_hash(const Lab *lab) {
    return scene_hash(lab_document(lab)->start);
}

TEST(the_editor_shows_the_start_however_long_the_run) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, CTRL('e'), CTRL('a'), KEY_DELETE, 'g');
    drag(lab, 20, 20, 100, 60);
    uint64_t one = run_hash(lab);
    drag(lab, 120, 80, 180, 140);
    uint64_t two = run_hash(lab);
    lab_key(lab, KEY_SPACE);
    advance(lab, 90);
    lab_key(lab, CTRL('e'));
    assert_int_equal(run_hash(lab), two);
    lab_key(lab, CTRL('z'));
    assert_int_equal(run_hash(lab), one);
    close_lab(lab);
}

TEST(a_setting_changes_both_and_a_ball_added_in_mid_run_only_the_run) {
    Lab *lab = open_lab(BALL);
    advance(lab, 10);
    lab_key(lab, 'a');
    assert_true(ball_count(lab_scene(lab)) == 2);
    assert_false(document_unsaved(lab_document(lab)));
    lab_key(lab, 'g');
    assert_true(document_unsaved(lab_document(lab)));
    lab_key(lab, KEY_HOME);
    assert_near(balls_of(lab_scene(lab))->gravity.y, 0, 0);
    lab_key(lab, 'a'); /* at step 0, in a past from before the setting */
    lab_key(lab, 'r');
    assert_int_equal(ball_count(lab_scene(lab)), 2);
    assert_at(scene_balls(lab_scene(lab))[0].position, 50, 50, 0);
    assert_near(carom_world_get_options(scene_world(lab_scene(lab))).gravity.y, 100, 0);
    close_lab(lab);
}

static void type_on_card(Lab *lab, int ball, int row, const char *words) {
    lab->inspector.ball = ball;
    change_card_row(lab, row, 0);
    answer(lab, words);
}

TEST(what_a_ball_is_reaches_the_start_from_mid_run_and_how_it_moves_does_not) {
    Lab *lab = open_lab(
        "{'scene':5,'balls':[{'x':20,'color':'red'},{'x':80,'color':'red'},{'x':140,'vx':6,'color':'red'}]}");
    advance(lab, 10);
    pointer(lab, POINTER_OTHER_BUTTON, 20, 75); /* so the third is now the second */
    type_on_card(lab, 1, BALL_VX, "9");
    assert_at(ball_of(lab, 1).velocity, 9, 0, 0);
    assert_false(document_unsaved(lab_document(lab)));
    type_on_card(lab, 1, BALL_MASS, "7");
    assert_true(document_unsaved(lab_document(lab)));
    type_on_card(lab, 1, BALL_RADIUS, "4");
    lab_key(lab, 'r');
    assert_near(ball_of(lab, 1).mass, 1, 0);
    assert_near(ball_of(lab, 2).mass, 7, 0);
    assert_near(ball_of(lab, 2).radius, 4, 0);
    assert_at(ball_of(lab, 2).position, 140, 75, 0);
    assert_at(ball_of(lab, 2).velocity, 6, 0, 0);
    close_lab(lab);
}

TEST(a_mass_typed_for_a_later_ball_goes_to_none_of_the_starts) {
    Lab *lab = open_lab(BALL);
    uint64_t start = start_hash(lab);
    advance(lab, 10);
    PRESS(lab, KEY_DELETE, 'a');
    type_on_card(lab, 0, BALL_MASS, "7");
    assert_near(ball_of(lab, 0).mass, 7, 0);
    assert_int_equal(start_hash(lab), start);
    close_lab(lab);
}

TEST(a_count_or_size_makes_the_same_new_balls_in_both) {
    Lab *lab = open_lab("{'scene':5,'duration':9}");
    advance(lab, 10);
    PRESS(lab, 'a', 's');
    assert_int_equal(ball_count(lab_document(lab)->start), 9);
    assert_memory_equal(scene_balls(lab_document(lab)->start), scene_balls(lab_scene(lab)),
                        9 * sizeof(carom_ball));
    lab_key(lab, KEY_SHIFT | 'r');
    assert_true(ball_count(lab_scene(lab)) == 9);
    assert_true(value_of(lab, "duration") == 9);
    assert_true(lab_scene(lab)->step == 0);
    close_lab(lab);
}

TEST(a_setting_that_the_start_refuses_changes_neither) {
    Lab *lab = open_lab("{'scene':5,'rule':'exact','count':5001}");
    advance(lab, 1);
    lab_key(lab, KEY_DELETE);
    uint64_t start = start_hash(lab);
    lab_key(lab, KEY_TAB);
    assert_contains(lab->notice.words.text, "5,000");
    assert_true(value_of(lab, "rule") == CAROM_RULE_EXACT);
    assert_true(start_hash(lab) == start);
    assert_false(document_unsaved(lab_document(lab)));
    close_lab(lab);
}

TEST(where_nothing_moves_by_itself_arranging_changes_the_start_and_pointing_does_not) {
    Lab *lab = open_numbered(2, 1);
    advance(lab, 5);
    pointer(lab, POINTER_MOVE, 10, 10);
    drag(lab, 20, 20, 20, 20);
    assert_int_equal(lab_document(lab)->history.count, 0);
    drag(lab, 100, 75, 150, 60);
    lab_key(lab, 'r');
    assert_true(value_of(lab, "standing") == 150);
    assert_true(lab_scene(lab)->step == 0);
    close_lab(lab);

    for (int moves = 0; moves < 2; moves++) {
        lab =
            open_lab(moves ? "{'scene':6,'shapes':[{'shape':'rect','width':40,'height':20,'x':80,'y':90},{'"
                             "shape':'circle','radius':5,'spin':9}]}"
                           : "{'scene':6,'shapes':[{'shape':'rect','width':40,'height':20,'x':80,'y':90}]}");
        advance(lab, 5);
        pointer(lab, POINTER_DOWN, 100, 62); /* on its handle, which it follows over several steps */
        pointer(lab, POINTER_MOVE, 100, 200);
        advance(lab, 20);
        pointer(lab, POINTER_UP, 100, 200);
        lab_key(lab, 'r');
        assert_near(fabs(bodies_of(lab_scene(lab))->items->angle), moves ? 0 : 180, 0.01);
        assert_int_equal(lab_document(lab)->history.count, 1);
        close_lab(lab);
    }
}

TEST(start_from_here_makes_a_later_moment_the_start_and_can_be_undone) {
    Lab *lab = open_lab(BALL);
    uint64_t first = run_hash(lab);
    lab_key(lab, CTRL('t'));
    assert_int_equal(lab_document(lab)->history.count, 0);
    advance(lab, 200);
    uint64_t later = run_hash(lab);
    lab_key(lab, CTRL('t'));
    advance(lab, 30);
    lab_key(lab, 'r');
    assert_true(run_hash(lab) == later);
    assert_true(balls_of(lab_scene(lab))->wall_hits == 0);
    assert_true(document_unsaved(lab_document(lab)));
    lab_key(lab, CTRL('z'));
    assert_true(run_hash(lab) == later);
    assert_true(start_hash(lab) == first);
    assert_false(document_unsaved(lab_document(lab)));
    close_lab(lab);
}

TEST(undo_and_redo_restore_the_start_and_the_run_together) {
    Lab *lab = open_lab(BALL);
    advance(lab, 10);
    uint64_t before[] = {start_hash(lab), run_hash(lab)};
    lab_key(lab, 'g');
    advance(lab, 10);
    uint64_t after[] = {start_hash(lab), run_hash(lab)};
    PRESS(lab, 'd', 'b', KEY_LEFT,
          CTRL('z')); /* a look, a setting at its limit and an idle key are no edits */
    assert_true(start_hash(lab) == before[0]);
    assert_true(run_hash(lab) == before[1]);
    assert_false(document_unsaved(lab_document(lab)));
    lab_key(lab, CTRL('y'));
    assert_true(start_hash(lab) == after[0]);
    assert_true(run_hash(lab) == after[1]);
    assert_true(document_unsaved(lab_document(lab)));
    lab_key(lab, 'r');
    assert_near(value_of(lab, "show_pairs"), 1, 0);
    close_lab(lab);
}

/* Of the samples, the counts and the collisions, up to the run's own step. */
static uint64_t log_hash(const Lab *lab) {
    const Log *log = &lab_document(lab)->log;
    uint64_t hash = 0;
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_true(write_counts(&log->counts, lab_scene(lab), file));
    write_bounces(&log->bounces, lab_scene(lab), file);
    rewind(file);
    for (int byte = 0; (byte = fgetc(file)) != EOF;)
        MIX(&hash, byte);
    fclose(file);
    for (uint64_t step = 0; step + 1 < lab_scene(lab)->step; step++)
        MIX(&hash, log_at(log, step) ? log_at(log, step)->energy : -1);
    return hash;
}

#define MEASURED "{'scene':5,'counters':[{'columns':2}],'balls':[{'x':50,'vx':600}]}"

TEST(measurements_outlast_undo_and_redo) {
    Lab *lab = open_lab(MEASURED);
    advance(lab, 30);
    uint64_t before = log_hash(lab);
    lab_key(lab, 'g');
    advance(lab, 30);
    uint64_t after = log_hash(lab);
    lab_key(lab, CTRL('z'));
    assert_int_equal(log_hash(lab), before);
    advance(lab, 20); /* the same steps, with no gravity */
    lab_key(lab, CTRL('y'));
    assert_int_equal(log_hash(lab), after);
    close_lab(lab);
}

TEST(a_restart_begins_new_measurements_and_undo_brings_back_the_old) {
    Lab *lab = open_lab(MEASURED);
    advance(lab, 30);
    uint64_t before = log_hash(lab);
    PRESS(lab, 'g', 'r');
    assert_null(log_at(&lab_document(lab)->log, 5));
    advance(lab, 40);
    lab_key(lab, CTRL('z'));
    assert_int_equal(log_hash(lab), before);
    close_lab(lab);
}

TEST(undo_brings_back_measurements_that_a_rewound_run_has_gone_over) {
    Lab *lab = open_lab(MEASURED);
    advance(lab, 30);
    uint64_t before = log_hash(lab);
    lab_key(lab, 'g');
    lab_seek(lab, 5);
    advance(lab, 1);
    lab_key(lab, CTRL('z'));
    assert_int_equal(log_hash(lab), before);
    close_lab(lab);
}

TEST(the_oldest_edits_are_forgotten_first) {
    Lab *lab = open_numbered(1, 1);
    for (int i = 0; i < HISTORY_EDITS + 20; i++)
        lab_key(lab, i < 20 || i % 2 ? KEY_RIGHT : KEY_LEFT);
    for (int i = 0; i < HISTORY_EDITS + 20; i++)
        lab_key(lab, CTRL('z'));
    assert_true(value_of(lab, "following") == 59 + 20);
    assert_true(document_unsaved(lab_document(lab)));
    close_lab(lab);
}

TEST(a_new_scene_is_an_empty_field_under_exact) {
    Lab *lab = open_numbered(3, 1);
    lab_key(lab, CTRL('n'));
    assert_true(scene_item_count(lab_scene(lab)) == 0);
    assert_true(lab->mode == MODE_EDITOR);
    assert_false(document_unsaved(lab_document(lab)));
    lab_key(lab, 'r');
    drag(lab, 100, 100, 200, 140);
    PRESS(lab, '1', '0');
    assert_true(scene_item_count(lab_scene(lab)) == 1);
    assert_true(value_of(lab, "rule") == CAROM_RULE_EXACT);
    close_lab(lab);
}

TEST(playing_a_game_and_playing_again_leave_nothing_to_save) {
    Lab *lab = open_lab("{'scene':'boxes'}");
    while (!outcome(lab))
        lab_key(lab, KEY_ENTER);
    lab_key(lab, 'r');
    assert_false(outcome(lab));
    assert_true(lab_scene(lab)->seed != 1);
    assert_false(lab_unsaved(lab));
    close_lab(lab);
}

/* The window stops stepping a scene that is still. */
TEST(an_edit_wakes_a_scene_that_has_come_to_rest) {
    Lab *lab = open_lab(
        "{'scene': 'bounce', 'rule': 'impulse', 'gravity': [0, 300], 'restitution': 0, 'height': 100, "
        "'balls': [{'x': 50, 'y': 95, 'radius': 5}]}");
    advance(lab, 120);
    assert_true(lab_scene(lab)->still);
    lab_key(lab, 'g');
    assert_false(lab_scene(lab)->still);
    close_lab(lab);
}
