/* What goes to which file, and the questions that are asked before work is lost. */
#include "folder.h"
#include "regions.h"

#include <sys/stat.h>

#define SAVE_AS CTRL(KEY_SHIFT | 's')

static bool opens_paused(const char *name) {
    Lab *lab = open_saved(name);
    bool paused = lab_document(lab)->opens_paused;
    close_lab(lab);
    return paused;
}

TEST(saving_after_a_run_writes_the_start_and_it_still_opens_paused) {
    Lab *lab = at_window(open_lab("{'scene': 5}"));
    PRESS(lab, KEY_SPACE, 'a', CTRL('s'));
    answer(lab, "gas");
    uint64_t start = scene_hash(lab_scene(lab));
    PRESS(lab, KEY_SPACE, CTRL('z'), CTRL('y'));
    advance(lab, 600);
    PRESS(lab, CTRL('s'), CTRL('k'));
    assert_true(saved_hash("gas.json") == start);
    assert_true(opens_paused("gas.json"));
    assert_int_equal(saved_hash("carom-bounce-1.json"), scene_hash(lab_scene(lab)));
    assert_string_equal(document_name(lab_document(lab)), "gas.json");
    lab_key(lab, 'g');
    assert_true(lab_unsaved(lab));
    lab_key(lab, CTRL('z'));
    assert_false(lab_unsaved(lab));
    lab_key(lab, CTRL('z'));
    assert_true(lab_unsaved(lab));
    close_lab(lab);
}

TEST(a_name_may_start_at_home_and_a_file_that_is_there_is_replaced_only_on_request) {
    Lab *lab = at_window(open_numbered(5, 1));
    uint64_t first = scene_hash(lab_scene(lab));
    setenv("HOME", folder, 1);
    lab->files.folder = "/nowhere";
    lab_key(lab, SAVE_AS);
    answer(lab, "~/");
    answer(lab, "~/lesson");
    PRESS(lab, 'a', SAVE_AS);
    answer(lab, in_folder("lesson.json").text);
    lab_key(lab, KEY_ESCAPE);
    assert_int_equal(saved_hash("lesson.json"), first);
    lab_key(lab, SAVE_AS);
    answer(lab, "~/lesson");
    lab_key(lab, KEY_ENTER);
    assert_int_equal(saved_hash("lesson.json"), scene_hash(lab_scene(lab)));
    close_lab(lab);
}

TEST(a_save_in_mid_run_says_that_it_was_of_the_start_and_save_as_offers_the_file) {
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, CTRL('s'));
    answer(lab, "lesson");
    advance(lab, 5);
    lab_key(lab, CTRL('s'));
    assert_contains(lab->notice.words.text, "Saved the start");
    lab_key(lab, SAVE_AS);
    assert_string_equal(lab->dialog.typed.text, lab_document(lab)->path);
    close_lab(lab);
}

TEST(saving_or_editing_a_lesson_copies_it_to_tab_0_and_only_the_copy_has_a_file_or_is_unsaved) {
    Lab *lab = at_window(open_numbered(5, 1));
    PRESS(lab, 'a', '0');
    const Document *lesson = lab_document(lab);
    uint64_t start = scene_hash(lesson->start);
    assert_int_not_equal(lab->tab, TAB_OWN);
    assert_false(lab_unsaved(lab));
    advance(lab, 5);
    lab_key(lab, CTRL('s'));
    answer(lab, "copy");
    assert_int_equal(lab->tab, TAB_OWN);
    assert_int_equal(scene_hash(lab_scene(lab)), scene_hash(lesson->run));
    assert_int_equal(saved_hash("copy.json"), start);
    PRESS(lab, '5', CTRL('e'), CTRL('a'), KEY_DELETE);
    assert_true(lab_unsaved(lab));
    assert_string_equal(lab_document(lab)->path, "");
    assert_string_equal(lesson->path, "");
    assert_int_equal(scene_hash(lesson->start), start);
    close_lab(lab);
}

TEST(the_list_of_files_has_pages) {
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, SAVE_AS);
    answer(lab, "zoo");
    for (int i = 0; i < 30; i++)
        PRESS(lab, '4', CTRL('k'));
    lab_key(lab, CTRL('o'));
    view_mouse(view_of(lab), lab, POINTER_WHEEL, carom_xy(0, 0), -1);
    assert_int_equal(lab->focus[POPUP_FILES], 13);
    view_mouse(view_of(lab), lab, POINTER_WHEEL, carom_xy(0, 0), 1);
    assert_int_equal(lab->focus[POPUP_FILES], 0);
    PRESS(lab, KEY_PAGE_DOWN, KEY_PAGE_DOWN, KEY_PAGE_DOWN, KEY_UP, KEY_ENTER); /* the last is a folder */
    assert_string_equal(document_name(lab_document(lab)), "zoo.json");
    close_lab(lab);
}

TEST(quitting_waits_until_the_work_has_a_name_and_has_been_written) {
    Lab *lab = at_window(open_lab("{'scene': 6}"));
    PRESS(lab, 'a', '1', KEY_ESCAPE);
    assert_contains(lab->dialog.words.text, "to Any shape, in tab 0, before quitting?");
    PRESS(lab, KEY_ENTER, KEY_ESCAPE);
    assert_false(lab->requests.quit);
    assert_false(lab->popup);
    PRESS(lab, KEY_ESCAPE, KEY_ENTER);
    answer(lab, "no/such/folder");
    assert_false(lab->requests.quit);
    assert_int_equal(lab->notice.tone, TONE_PROBLEM);
    PRESS(lab, KEY_ESCAPE, KEY_ESCAPE, KEY_ENTER);
    answer(lab, "table");
    assert_true(lab->requests.quit);
    assert_int_equal(saved_hash("table.json"), scene_hash(lab->documents[TAB_OWN]->start));
    close_lab(lab);
}

TEST(what_was_cancelled_does_not_happen_at_the_next_save) {
    for (int quits = 0; quits < 2; quits++) {
        Lab *lab = at_window(open_lab("{'scene': 5}"));
        PRESS(lab, 'a', quits ? KEY_ESCAPE : CTRL('n'), KEY_ESCAPE, CTRL('s'));
        answer(lab, "mine");
        assert_false(lab->requests.quit);
        assert_int_equal(ball_count(lab_scene(lab)), 9);
        close_lab(lab);
    }
}

typedef enum Threat { BY_NEW, BY_EDIT, BY_SAVE, BY_SAVE_AS, BY_OPENING, BY_QUITTING, THREAT_COUNT } Threat;

/* Tab 0 has nine balls, and its file eight. From lesson 6, something is about to take its place. */
static Lab *asked_about(Threat threat) {
    static const Key keys[THREAT_COUNT] = {CTRL('n'), CTRL('e'), CTRL('s'), SAVE_AS, KEY_NONE, KEY_ESCAPE};
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, CTRL('s'));
    answer(lab, "mine");
    PRESS(lab, 'a', '6', keys[threat]);
    if (threat == BY_OPENING)
        lab_open_file(lab, "version-1/tunnel.json");
    if (threat == BY_SAVE || threat == BY_SAVE_AS)
        answer(lab, "copy");
    assert_int_equal(lab->popup, POPUP_DIALOG);
    assert_contains(lab->dialog.words.text, "Save the changes to mine.json");
    return lab;
}

static size_t balls_in(const char *name) {
    Lab *lab = open_saved(name);
    size_t count = ball_count(lab_scene(lab));
    close_lab(lab);
    return count;
}

static void assert_carried_out(Lab *lab, Threat threat) {
    assert_int_equal(lab->requests.quit, threat == BY_QUITTING);
    if (threat == BY_QUITTING)
        return;
    assert_int_equal(lab->tab, TAB_OWN);
    assert_int_equal(lab->mode, threat == BY_NEW || threat == BY_EDIT ? MODE_EDITOR : MODE_SCENE);
    assert_string_equal(lab_scene(lab)->type->name, threat == BY_NEW       ? "bounce"
                                                    : threat == BY_OPENING ? "tunnel"
                                                                           : "drag");
    assert_int_equal(ball_count(lab_scene(lab)), 0);
    if (threat == BY_SAVE || threat == BY_SAVE_AS)
        assert_int_equal(saved_hash("copy.json"), scene_hash(lab_scene(lab)));
    assert_false(lab->popup);
    assert_false(lab_unsaved(lab));
}

TEST(save_and_dont_save_both_go_ahead_and_only_save_writes_the_work) {
    for (Threat threat = 0; threat < THREAT_COUNT; threat++) {
        for (int saves = 0; saves < 2; saves++) {
            Lab *lab = asked_about(threat);
            lab_key(lab, saves ? KEY_ENTER : DISCARD_KEY);
            assert_carried_out(lab, threat);
            assert_int_equal(balls_in("mine.json"), 8 + saves);
            close_lab(lab);
        }
    }
}

TEST(a_lessons_save_that_is_cancelled_leaves_tab_0_alone) {
    Lab *lab = at_window(open_lab("{'scene': 'tunnel'}"));
    PRESS(lab, '4', CTRL('s'), KEY_ESCAPE);
    assert_ptr_equal(lab_scene(lab)->type, scene_type_named("head-on"));
    assert_ptr_equal(lab->documents[TAB_OWN]->run->type, scene_type_named("tunnel"));
    close_lab(lab);
}

TEST(cancel_leaves_the_lesson_on_show_and_the_work_unsaved) {
    for (Threat threat = 0; threat < THREAT_COUNT; threat++) {
        Lab *lab = asked_about(threat);
        lab_key(lab, KEY_ESCAPE);
        assert_false(lab->popup);
        assert_false(lab->requests.quit);
        assert_ptr_equal(lab_scene(lab)->type, scene_type_named("6"));
        assert_true(lab_unsaved(lab));
        assert_int_equal(ball_count(lab->documents[TAB_OWN]->start), 9);
        assert_int_equal(balls_in("mine.json"), 8);
        close_lab(lab);
    }
}

TEST(opening_the_scenes_own_file_shows_what_that_holds_after_the_answer) {
    for (int saves = 0; saves < 2; saves++) {
        Lab *lab = asked_about(BY_QUITTING);
        PRESS(lab, KEY_ESCAPE, CTRL('o'), KEY_ENTER, saves ? KEY_ENTER : DISCARD_KEY);
        assert_int_equal(ball_count(lab_scene(lab)), 8 + saves);
        assert_int_equal(balls_in("mine.json"), 8 + saves);
        assert_false(lab_unsaved(lab));
        close_lab(lab);
    }
}

TEST(a_cosmetic_setting_is_no_unsaved_work_but_is_saved_with_the_start) {
    Lab *lab = at_window(open_lab("{'scene': 5}"));
    advance(lab, 5);
    lab_key(lab, 'd');
    assert_false(lab_unsaved(lab));
    assert_int_equal(lab_document(lab)->history.count, 0);
    PRESS(lab, KEY_HOME, CTRL('s'));
    answer(lab, "pairs");
    Lab *twin = open_saved("pairs.json");
    assert_near(value_of(twin, "show_pairs"), 1, 0);
    close_lab(twin);
    close_lab(lab);
}

/* Three corners of a polygon in an empty field, and no last click. */
static Lab *with_open_outline(void) {
    Lab *lab = at_window(open_numbered(5, 1));
    PRESS(lab, CTRL('n'), 'p');
    drag(lab, 100, 100, 100, 100);
    drag(lab, 200, 100, 200, 100);
    drag(lab, 200, 200, 200, 200);
    assert_true(lab->editor.draft_count == 3);
    assert_false(lab_unsaved(lab));
    return lab;
}

static size_t shapes_at_start(const Lab *lab) {
    return bodies_of(lab->documents[TAB_OWN]->start)->count;
}

TEST(a_half_drawn_outline_is_kept_by_whatever_would_have_lost_it) {
    static const Key keys[] = {'4',       '5',     CTRL('e'), CTRL('n'), CTRL(KEY_SHIFT | 'n'),
                               CTRL('k'), SAVE_AS, CTRL('y')};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Lab *lab = with_open_outline();
        lab_key(lab, keys[i]);
        assert_int_equal(shapes_at_start(lab), 1);
        close_lab(lab);
    }
    Lab *lab = with_open_outline();
    click_on(lab, button_for_tab(paint_smallest(lab), 0));
    assert_true(lab_scene(lab)->type == scene_type_named("rects"));
    assert_true(shapes_at_start(lab) == 1);
    close_lab(lab);

    lab = with_open_outline();
    PRESS(lab, CTRL('z'));
    assert_int_equal(shapes_at_start(lab), 0);
    PRESS(lab, CTRL('y'));
    assert_int_equal(shapes_at_start(lab), 1);
    close_lab(lab);
}

TEST(a_half_drawn_outline_is_saved_and_is_asked_about_before_quitting) {
    for (int quits = 0; quits < 2; quits++) {
        Lab *lab = with_open_outline();
        if (quits)
            lab_quit(lab);
        assert_false(lab->requests.quit);
        lab_key(lab, quits ? KEY_ENTER : CTRL('s'));
        answer(lab, "outline");
        Lab *twin = open_saved("outline.json");
        assert_true(shapes_at_start(twin) == 1);
        assert_true(lab->requests.quit == quits);
        close_lab(twin);
        close_lab(lab);
    }
}

TEST(a_dropped_file_that_cannot_be_opened_closes_the_help_to_say_why) {
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, 'h');
    lab_open_file(lab, in_folder("missing.json").text);
    assert_false(lab->popup);
    assert_true(lab->notice.tone == TONE_PROBLEM);
    assert_contains(lab->notice.words.text, "missing.json");
    close_lab(lab);
}

TEST(a_new_scene_opens_paused_in_the_editor) {
    Lab *lab = open_numbered(1, 1);
    lab_key(lab, CTRL('n'));
    assert_true(lab_paused(lab));
    assert_true(lab->mode == MODE_EDITOR);
    close_lab(lab);
}

#define PLAIN "{\"scene\": 5, \"count\": 2}"

static const struct {
    const char *opened, *found, *question; /* `found` is in the file by the time of the save */
} files_at_risk[] = {{PLAIN, "{\"scene\": 4}", "mine.json has been changed by another"},
                     {"/* Week 3 */" PLAIN, NULL, "mine.json has comments"},
                     {"{\"scene\": 5, \"count\": 2, \"author\": \"Li\"}", NULL, "or keys"}};

/* With a third ball that is not yet saved. */
static Lab *open_mine(const char *opened, const char *found) {
    Lab *lab = at_window(open_numbered(1, 1));
    put_file("mine.json", opened);
    lab_open_file(lab, in_folder("mine.json").text);
    if (found)
        put_file("mine.json", found);
    lab_key(lab, 'a');
    return lab;
}

TEST(a_save_that_would_destroy_something_asks_and_offers_another_name) {
    for (size_t i = 0; i < COUNT_OF(files_at_risk); i++) {
        Lab *lab = open_mine(files_at_risk[i].opened, files_at_risk[i].found);
        Phrase theirs = phrase_of(contents_of("mine.json"));
        lab_key(lab, CTRL('s'));
        assert_contains(lab->dialog.words.text, files_at_risk[i].question);
        lab_key(lab, KEY_ESCAPE);
        assert_true(lab_unsaved(lab));
        PRESS(lab, CTRL('s'), KEY_ENTER, KEY_ENTER, 'a', CTRL('s'));
        assert_false(lab_unsaved(lab));
        assert_int_equal(balls_in("mine-1.json"), 4);
        assert_string_equal(contents_of("mine.json"), theirs.text);
        close_lab(lab);
    }
}

TEST(save_as_offers_another_name_too_and_says_what_the_old_one_would_lose) {
    for (size_t i = 0; i < COUNT_OF(files_at_risk); i++) {
        Lab *lab = open_mine(files_at_risk[i].opened, files_at_risk[i].found);
        lab_key(lab, CTRL(SHIFT('s')));
        assert_string_equal(file_name(lab->dialog.typed.text), "mine-1.json");
        answer(lab, "mine");
        assert_contains(lab->dialog.words.text, files_at_risk[i].question);
        close_lab(lab);
    }
}

TEST(replace_it_does_so_and_the_next_save_asks_nothing) {
    for (size_t i = 0; i < COUNT_OF(files_at_risk); i++) {
        Lab *lab = open_mine(files_at_risk[i].opened, files_at_risk[i].found);
        PRESS(lab, CTRL('s'), DISCARD_KEY);
        assert_int_equal(balls_in("mine.json"), 3);
        PRESS(lab, 'a', CTRL('s'));
        assert_int_equal(balls_in("mine.json"), 4);
        close_lab(lab);
    }
}

TEST(with_nobody_to_ask_such_a_save_takes_a_new_name) {
    for (size_t i = 0; i < COUNT_OF(files_at_risk); i++) {
        Lab *lab = open_mine(files_at_risk[i].opened, files_at_risk[i].found);
        Phrase theirs = phrase_of(contents_of("mine.json"));
        lab->asks = false;
        lab_key(lab, CTRL('s'));
        assert_false(lab->popup);
        assert_int_equal(balls_in("carom-bounce-1.json"), 3);
        assert_string_equal(contents_of("mine.json"), theirs.text);
        close_lab(lab);
    }
}

TEST(a_save_that_is_refused_leaves_the_file_as_it_was_the_work_unsaved_and_the_window_open) {
    Lab *lab = open_mine(PLAIN, NULL);
    balls_of(lab_document(lab)->start)->gravity.x = 2e9;
    PRESS(lab, KEY_ESCAPE, KEY_ENTER);
    assert_contains(lab->notice.words.text, "Not saved");
    assert_string_equal(contents_of("mine.json"), PLAIN);
    assert_true(lab_unsaved(lab));
    assert_false(lab->requests.quit);
    close_lab(lab);
}

TEST(the_list_of_files_reaches_a_folder_below_and_the_folder_above) {
    Lab *lab = at_window(open_numbered(1, 1));
    assert_int_equal(mkdir(in_folder("carom").text, 0700), 0);
    put_file("carom/inner.json", PLAIN);
    put_file("outer.json", PLAIN);
    PRESS(lab, CTRL('o'), KEY_DOWN, KEY_DOWN, KEY_ENTER, KEY_ENTER); /* past a file and the folder above */
    assert_string_equal(document_name(lab_document(lab)), "inner.json");
    Path below = in_folder("carom");
    lab->files.folder = below.text;
    PRESS(lab, CTRL('o'), KEY_DOWN, KEY_ENTER, KEY_ENTER);
    assert_string_equal(document_name(lab_document(lab)), "outer.json");
    close_lab(lab);
}

TEST(save_as_onto_another_file_replaces_it_by_its_own_button_and_never_by_enter) {
    for (int replaces = 0; replaces < 2; replaces++) {
        Lab *lab = open_mine(PLAIN, NULL);
        put_file("other.json", PLAIN);
        lab_key(lab, SAVE_AS);
        answer(lab, "other");
        PRESS(lab, KEY_BACKSPACE, replaces ? DISCARD_KEY : KEY_ENTER, KEY_ENTER);
        assert_false(lab_unsaved(lab));
        assert_int_equal(balls_in("other.json"), 2 + replaces);
        assert_int_equal(balls_in(replaces ? "other.json" : "other-1.json"), 3);
        close_lab(lab);
    }
}

TEST(with_nobody_to_ask_save_as_onto_another_file_takes_a_new_name) {
    Lab *lab = open_mine(PLAIN, NULL);
    put_file("other.json", PLAIN);
    lab->asks = false;
    lab_key(lab, SAVE_AS);
    answer(lab, "other");
    assert_string_equal(contents_of("other.json"), PLAIN);
    assert_int_equal(balls_in("carom-bounce-1.json"), 3);
    close_lab(lab);
}
