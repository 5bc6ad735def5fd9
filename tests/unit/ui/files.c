/* What goes to which file, and the questions that are asked before work is lost. */
#include "folder.h"

#define SAVE_AS CTRL(KEY_SHIFT | 's')

static bool exists(const char *name) {
    return system_path_kind(in_folder(name).text) == PATH_FILE;
}

static bool opens_paused(const char *name) {
    Lab *lab = open_saved(name);
    bool paused = lab_document(lab)->opens_paused;
    close_lab(lab);
    return paused;
}

TEST(saving_after_a_run_writes_the_start_and_it_still_opens_paused) {
    Lab *lab = at_window(open_numbered(5, 1));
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
    assert_true(document_unsaved(lab_document(lab)));
    lab_key(lab, CTRL('z'));
    assert_false(document_unsaved(lab_document(lab)));
    lab_key(lab, CTRL('z'));
    assert_true(document_unsaved(lab_document(lab)));
    close_lab(lab);
}

TEST(a_file_that_was_opened_is_saved_to_but_never_by_a_headless_run) {
    for (int windowed = 0; windowed < 2; windowed++) {
        Lab *lab = at_window(open_numbered(5, 1));
        uint64_t first = scene_hash(lab_scene(lab));
        lab_key(lab, CTRL('k'));
        lab->host.windowed = windowed;
        lab->host.interactive = lab->asks = false;
        lab_open_file(lab, in_folder("carom-bounce-1.json").text);
        lab_key(lab, 'a');
        advance(lab, 5);
        lab_key(lab, CTRL('s'));
        assert_int_equal(saved_hash("carom-bounce-1.json"),
                         windowed ? scene_hash(lab_document(lab)->start) : first);
        assert_true(windowed ? !exists("carom-bounce-2.json")
                             : saved_hash("carom-bounce-2.json") == scene_hash(lab_scene(lab)));
        close_lab(lab);
    }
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

TEST(save_as_offers_the_file_and_a_document_whose_file_is_taken_is_unsaved) {
    Lab *lab = at_window(open_numbered(5, 1));
    lab_key(lab, CTRL('s'));
    answer(lab, "lesson");
    advance(lab, 5);
    lab_key(lab, CTRL('s'));
    assert_contains(lab->notice.words.text, "Saved the start");
    lab_key(lab, SAVE_AS);
    assert_string_equal(lab->dialog.typed.text, lab_document(lab)->path);
    PRESS(lab, KEY_ESCAPE, '6', CTRL('s'));
    answer(lab, "lesson");
    PRESS(lab, KEY_ENTER, '5');
    assert_true(document_unsaved(lab_document(lab)));
    assert_string_equal(document_name(lab_document(lab)), "Bounce");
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
    assert_int_equal(lab->focus[POPUP_FILES], 14);
    PRESS(lab, KEY_PAGE_DOWN, KEY_PAGE_DOWN, KEY_ENTER);
    assert_string_equal(document_name(lab_document(lab)), "zoo.json");
    close_lab(lab);
}

TEST(enter_saves_each_unsaved_document_before_quitting) {
    Lab *lab = at_window(open_numbered(6, 1));
    PRESS(lab, 'a', '3', KEY_LEFT, '5', KEY_TAB, '1', KEY_ESCAPE);
    assert_contains(lab->dialog.words.text, "to Bounce before quitting? Also unsaved: Drag.");
    PRESS(lab, KEY_ENTER, KEY_ESCAPE);
    assert_false(lab->requests.quit);
    assert_false(lab->popup);
    PRESS(lab, KEY_ESCAPE, KEY_ENTER);
    answer(lab, "no/such/folder");
    assert_false(lab->requests.quit);
    assert_true(lab->notice.tone == TONE_PROBLEM);
    PRESS(lab, KEY_ESCAPE, KEY_ESCAPE, KEY_ENTER, KEY_ENTER, KEY_ENTER);
    assert_false(lab->requests.quit);
    answer(lab, "table");
    assert_true(lab->requests.quit);
    assert_true(exists("carom-bounce-1.json"));
    assert_int_equal(saved_hash("table.json"),
                     scene_hash(lab_document(lab, scene_type_named("drag"))->start));
    close_lab(lab);
}

TEST(nothing_takes_the_place_of_unsaved_work_without_a_question) {
    Lab *lab = at_window(open_numbered(6, 1));
    PRESS(lab, 'a', 'u', KEY_ESCAPE);
    uint64_t edited = scene_hash(lab_scene(lab));
    assert_int_equal(bodies_of(lab_scene(lab))->count, 21);
    PRESS(lab, 'u', KEY_ENTER);
    answer(lab, "mine");
    assert_true(saved_hash("mine.json") == edited);
    assert_true(lab_document(lab)->source == SOURCE_EXAMPLE);
    PRESS(lab, 'e', CTRL('o'), KEY_ENTER, 'd');
    assert_int_equal(scene_hash(lab_scene(lab)), edited);

    PRESS(lab, 'a', CTRL('o'), KEY_ENTER, KEY_ENTER); /* its own file, which is saved first */
    assert_true(bodies_of(lab_scene(lab))->count == 22);
    assert_true(saved_hash("mine.json") == scene_hash(lab_scene(lab)));
    PRESS(lab, 'a', KEY_ESCAPE, 'd');
    assert_true(lab->requests.quit);
    assert_true(saved_hash("mine.json") != scene_hash(lab_scene(lab)));
    close_lab(lab);
}

TEST(a_cosmetic_setting_is_no_unsaved_work_but_is_saved_with_the_start) {
    Lab *lab = at_window(open_numbered(5, 1));
    advance(lab, 5);
    lab_key(lab, 'd');
    assert_false(document_edited(lab_document(lab)));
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
    assert_false(document_unsaved(lab_document(lab)));
    return lab;
}

static size_t shapes_at_start(const Lab *lab) {
    return bodies_of(lab_document(lab, scene_type_named("bounce"))->start)->count;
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
    click_region(lab, "The box test", -1);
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

TEST(a_script_may_save_in_the_middle_of_an_outline_and_go_on_drawing) {
    Lab *lab = with_open_outline();
    lab->host.windowed = lab->host.interactive = lab->asks = false;
    lab_key(lab, CTRL('s'));
    drag(lab, 100, 200, 100, 200);
    lab_key(lab, KEY_ENTER);
    assert_true(shapes_at_start(lab) == 1);
    assert_true(bodies_of(lab_scene(lab))->items->count == 4);
    close_lab(lab);
}

TEST(two_windows_that_record_in_one_folder_leave_two_files) {
    Lab *labs[] = {at_window(open_numbered(5, 1)), open_numbered(5, 2)};
    labs[1]->folder = folder;
    labs[1]->host.windowed = true;
    for (int i = 0; i < 2; i++) {
        lab_key(labs[i], CTRL('r'));
        assert_true(labs[i]->recorder);
        assert_true(lab_paint(labs[i], MIN_WIDTH, MIN_HEIGHT, 1));
        recorder_add(labs[i]->recorder, &labs[i]->view.canvas, lab_now());
    }
    for (int i = 0; i < 2; i++) {
        lab_key(labs[i], CTRL('r'));
        assert_contains(labs[i]->notice.text, i ? "carom-bounce-2.gif" : "carom-bounce-1.gif");
        close_lab(labs[i]);
    }
    assert_true(exists("carom-bounce-1.gif"));
    assert_true(exists("carom-bounce-2.gif"));
}

TEST(a_script_is_offered_no_name_to_save_under) {
    Lab *lab = at_window(open_numbered(5, 1));
    lab->host.interactive = lab->asks = false;
    PRESS(lab, SAVE_AS, KEY_ENTER, 'g', 'a', 's', KEY_ENTER);
    assert_true(exists("gas.json"));
    assert_false(exists("carom-bounce-1.json"));
    close_lab(lab);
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
