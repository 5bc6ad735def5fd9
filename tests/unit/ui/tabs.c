/* What the lab keeps, and what it forgets, as it runs and goes from one document to another. */
#include "labs.h"

TEST(overlays_that_a_person_chose_follow_them_unless_a_file_has_its_own) {
    Lab *lab = open_lab("{'scene': 5, 'show': ['plots', 'paused']}");
    assert_int_equal(lab_document(lab)->shown, 1U << SHOW_PLOTS); /* with no window to unpause it */
    PRESS(lab, 'v', KEY_SPACE, '4');
    assert_int_equal(lab_document(lab)->shown, 1U << SHOW_VELOCITIES);
    Scene *scene = lab_read(lab, "test", parse("{'scene': 7, 'show': ['trails']}", &(Phrase){""}), NULL);
    lab_show(lab, lab_start(lab, scene, SOURCE_FILE, NULL));
    assert_int_equal(lab_document(lab)->shown, 1U << SHOW_TRAILS);
    close_lab(lab);
}

TEST(only_a_document_that_is_the_persons_own_is_kept_and_without_its_past) {
    Lab *lab = open_numbered(5, 1);
    const Document *own = lab_document(lab);
    advance(lab, 5);
    pointer(lab, POINTER_DOWN, scene_balls(own->run)->position.x, scene_balls(own->run)->position.y);
    advance(lab, 5);
    lab_key(lab, '4');
    assert_true(own->timeline.count == 0);
    assert_true(own->run->drag.item == -1);
    assert_false(lab->press.down);
    advance(lab, 5);
    lab_notify(lab, phrase_of("Old news"), TONE_DONE);
    lab_key(lab, '4');
    assert_true(lab_scene(lab)->step == 0);
    assert_false(lab->notice.words.text[0]);
    PRESS(lab, 'j', '5');
    assert_true(lab_document(lab) == own);
    assert_false(own->next);
    assert_true(lab->mode == MODE_SCENE);
    assert_false(lab->notice.words.text[0]);
    lab_key(lab, '5');
    assert_true(lab_document(lab) == own);
    assert_true(own->run->step == 10);
    assert_contains(lab->notice.words.text, "your own scene");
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
    lab->keeps_past = false;
    advance(lab, 5);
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
        assert_false(document_edited(lab_document(lab)));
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
    assert_string_equal(
        lab->notice.words.text,
        "This moment is now the start, for restarting, editing and saving. Undo brings the old one back.");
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

TEST(another_scene_is_shown_whole) {
    Lab *lab = open_lab("{'scene': 'swarm', 'count': 500}");
    PRESS(lab, 'z', '8');
    assert_near(lab->camera.zoom, 1, 0);
    close_lab(lab);
}

TEST(a_new_scene_opens_paused_in_the_editor) {
    Lab *lab = open_numbered(1, 1);
    lab_key(lab, CTRL('n'));
    assert_true(lab_paused(lab));
    assert_true(lab->mode == MODE_EDITOR);
    close_lab(lab);
}
