/* What the lab keeps, and what it forgets, as it steps, rewinds and restarts. */
#include "labs.h"

TEST(rewinding_gives_the_stored_past_with_its_edits) {
    static const char *const scenes[] = {
        "{'scene':'bounce','rule':'impulse','gravity':[0,300],'restitution':0.5}",
        "{'scene':'swarm','rule':'impulse','count':6000}", "{'scene':'boxes'}"};
    for (size_t k = 0; k < COUNT_OF(scenes); k++) {
        Lab *lab = open_lab(scenes[k]);
        uint64_t hashes[101];
        for (int step = 0; step <= 100; step++) {
            if (step % 17 == 5)
                lab_key(lab, k == 2 ? KEY_RIGHT : "as"[k]);
            hashes[step] = scene_hash(lab_scene(lab));
            advance(lab, step < 100);
        }
        for (int step = 99; step >= 0; step--) {
            lab_key(lab, ',');
            assert_int_equal(scene_hash(lab_scene(lab)), hashes[step]);
        }
        assert_true(lab_paused(lab));
        lab_key(lab, KEY_PAGE_DOWN);
        lab_key(lab, '.');
        assert_int_equal(scene_hash(lab_scene(lab)), hashes[61]);
        lab_key(lab, 'd'); /* an overlay is no edit */
        lab_key(lab, KEY_END);
        assert_int_equal(scene_hash(lab_scene(lab)), hashes[100]);

        lab_seek(lab, 30);
        lab_key(lab, k == 2 ? KEY_DOWN : "as"[k]);
        assert_int_equal(lab_document(lab)->timeline.newest, 30);
        advance(lab, 3);
        lab_seek(lab, 29);
        assert_int_equal(scene_hash(lab_scene(lab)), hashes[29]);
        close_lab(lab);
    }
}

TEST(the_timeline_holds_a_minute_or_says_how_much) {
    Lab *lab = open_numbered(5, 1);
    advance(lab, 5000);
    lab_key(lab, KEY_HOME);
    assert_int_equal(lab_scene(lab)->step, 1400);
    close_lab(lab);

    lab = open_lab("{'scene':'swarm','rule':'impulse','count':100000}");
    assert_between(timeline_seconds(lab_scene(lab)), 5, 30);
    for (int i = 0; i < 60; i++) { /* an edit at every step is the worst case */
        document_touch(lab_document(lab));
        advance(lab, 1);
        assert_true(lab_document(lab)->timeline.bytes <= TIMELINE_BYTES);
    }
    assert_in_range(timeline_oldest(&lab_document(lab)->timeline, lab_scene(lab)), 10, 50);
    assert_true(scene_set(lab_scene(lab), setting_named(lab_scene(lab)->type, "count"), 500000));
    document_touch(lab_document(lab));
    advance(lab, 1);
    assert_near(timeline_seconds(lab_scene(lab)), 0, 0);
    assert_false(command_enabled(lab, &commands[CMD_STEP_BACK]));
    close_lab(lab);
}

TEST(a_restart_keeps_the_controls_and_brings_back_what_a_file_listed) {
    Lab *lab = open_lab("{'scene':'bounce','rule':'impulse','balls':[{'x':40,'y':50,'vx':60}]}");
    advance(lab, 10);
    lab_key(lab, KEY_TAB);
    lab_key(lab, 'a');
    lab_key(lab, 'r');
    assert_int_equal(ball_count(lab_scene(lab)), 1);
    assert_at(scene_balls(lab_scene(lab))[0].position, 40, 50, 0);
    assert_int_equal(carom_world_get_options(scene_world(lab_scene(lab))).rule, CAROM_RULE_EXACT);

    lab_key(lab, KEY_SPACE);
    lab_key(lab, 'a');
    advance(lab, 10);
    lab_key(lab, 'r');
    assert_int_equal(ball_count(lab_scene(lab)), 2);
    close_lab(lab);
}

TEST(an_edit_in_the_past_is_what_rewinding_finds_there) {
    Lab *lab = open_numbered(5, 1);
    advance(lab, 20);
    lab_seek(lab, 10);
    lab_key(lab, 'a');
    lab_seek(lab, 5);
    lab_seek(lab, 10);
    assert_int_equal(ball_count(lab_scene(lab)), 9);
    lab_seek(lab, 5);
    lab_key(lab, 'a');
    lab_seek(lab, 4);
    lab_seek(lab, 5);
    assert_int_equal(lab_document(lab)->timeline.count, 6);
    close_lab(lab);
}

TEST(trails_follow_the_ball_that_is_inspected_and_start_afresh_after_a_rewind_or_a_restart) {
    Lab *lab = open_numbered(5, 1);
    PRESS(lab, 'i', 'i');
    advance(lab, 5);
    assert_int_equal(lab->trails.followed, -1);
    lab_key(lab, 't');
    advance(lab, 5);
    assert_true(lab->trails.followed == 1);
    assert_true(lab->trails.path_steps == 5);
    lab_key(lab, ',');
    assert_int_equal(lab->trails.trail_steps, 1);
    lab_key(lab, 'r');
    assert_int_equal(lab->trails.trail_steps, 0);
    assert_true(lab_step_unwatched(lab));
    assert_true(lab->trails.trail_steps == 0);
    assert_true(lab_document(lab)->timeline.count == 0);
    close_lab(lab);
}

TEST(running_to_a_collision_is_called_off_by_a_pause_or_a_restart) {
    for (const char *key = " r"; *key; key++) {
        Lab *lab = open_numbered(4, 1);
        PRESS(lab, KEY_SPACE, 'n');
        assert_true(lab->pace.until);
        assert_false(lab_paused(lab));
        lab_key(lab, *key);
        assert_null(lab->pace.until);
        close_lab(lab);
    }
}

TEST(a_move_in_a_game_or_mere_pointing_is_no_edit_but_is_kept_in_the_timeline) {
    for (int by_key = 0; by_key < 2; by_key++) {
        Lab *lab = open_numbered(by_key ? 3 : 1, 1);
        advance(lab, 10);
        lab_seek(lab, 5);
        by_key ? lab_key(lab, KEY_LEFT) : pointer(lab, POINTER_MOVE, 20, 10);
        uint64_t hash = scene_hash(lab_scene(lab));
        assert_true(lab_document(lab)->timeline.newest == 5);
        assert_int_equal(lab_document(lab)->history.count, 0);
        PRESS(lab, ',', '.');
        assert_int_equal(scene_hash(lab_scene(lab)), hash);
        close_lab(lab);
    }
}

TEST(the_start_has_counted_no_collisions_and_an_edit_that_changes_nothing_says_so) {
    Lab *lab = open_numbered(5, 1);
    advance(lab, 300);
    assert_true(balls_of(lab_scene(lab))->wall_hits > 0);
    PRESS(lab, 'i', CTRL('t'));
    assert_true(balls_of(lab_scene(lab))->wall_hits == 0);
    assert_true(lab->inspector.ball == -1);
    assert_contains(lab->notice.words.text, "This moment is now the start");
    assert_false(document_edit(lab_document(lab), (Edit){editor_finish, .tool = &lab->editor}));
    close_lab(lab);
}

static bool refuse_to_step(Scene *scene) {
    return scene_fail(scene, phrase_of("Stuck"));
}

TEST(a_step_that_fails_pauses_with_its_reason_once) {
    Lab *lab = open_numbered(4, 1);
    SceneType failing = *lab_scene(lab)->type;
    failing.step = refuse_to_step;
    lab_scene(lab)->type = &failing;
    assert_false(lab_step(lab));
    assert_true(lab_paused(lab));
    assert_true(lab->pace.steps == 0);
    assert_true(lab->notice.tone == TONE_PROBLEM);
    assert_string_equal(lab->notice.words.text, "Stuck");
    assert_string_equal(lab_scene(lab)->problem.text, "");
    close_lab(lab);
}

TEST(a_way_of_looking_stays_through_a_rewind) {
    Lab *lab = open_numbered(5, 1);
    advance(lab, 3);
    PRESS(lab, 'd', ',');
    assert_true(lab_scene(lab)->step == 2);
    assert_true(value_of(lab, "show_pairs") == 1);
    close_lab(lab);
}

TEST(a_file_saved_in_mid_run_has_a_timeline_that_begins_there) {
    Lab *lab = open_lab("{'scene': 5, 'step': 50}");
    assert_int_equal(lab_document(lab)->timeline.newest, 50);
    close_lab(lab);
}

TEST(drawing_an_obstacle_under_a_classic_rule_says_that_the_rule_has_changed) {
    Lab *lab = open_lab("{'scene':5,'rule':'offset','balls':[]}");
    PRESS(lab, CTRL('e'), 'r');
    drag(lab, 20, 20, 60, 60);
    assert_int_equal(balls_of(lab_scene(lab))->rule, CAROM_RULE_EXACT);
    assert_contains(lab->notice.words.text, "The rule is now exact");
    lab_clear_notice(lab);
    drag(lab, 80, 80, 120, 120);
    assert_string_equal(lab->notice.words.text, "");
    close_lab(lab);
}

TEST(leaving_an_outline_that_crosses_itself_says_that_it_is_kept_as_a_chain) {
    Lab *lab = open_numbered(1, 1);
    PRESS(lab, CTRL('n'), 'p');
    for (int i = 0; i < 4; i++) {
        carom_vector corner = (carom_vector[]){{100, 100}, {200, 200}, {200, 100}, {100, 200}}[i];
        drag(lab, corner.x, corner.y, corner.x, corner.y);
    }
    lab_key(lab, KEY_SPACE);
    assert_contains(lab->notice.words.text, "kept as a chain");
    assert_int_equal(bodies_of(lab_document(lab)->start)->count, 1);
    close_lab(lab);
}

/* Pink is the last to leave, when it has gone 282 at 60 a second. */
TEST(a_search_ends_as_soon_as_two_balls_have_gone_without_meeting) {
    Lab *lab = open_lab("{'scene':'head-on','pink_speed':60,'blue_speed':-90}");
    for (lab_key(lab, 'n'); !lab_paused(lab); advance(lab, 1))
        assert_true(lab_scene(lab)->step < 284);
    assert_contains(lab->notice.words.text, "None came");
    close_lab(lab);
}

TEST(a_new_count_says_that_it_has_replaced_the_balls_except_in_a_lesson) {
    for (int own = 0; own < 2; own++) {
        Lab *lab = own ? open_lab("{'scene':'bounce','balls':[{'mass':7}]}") : open_numbered(5, 1);
        lab_key(lab, KEY_UP);
        assert_int_equal(strstr(lab->notice.words.text, "Ctrl+Z brings those back") != NULL, own);
        close_lab(lab);
    }
}
