/* What the window remembers from one run to the next. */
#include "loop.h"

static Lab *in_same_folder(Lab *lab) {
    lab->host.windowed = true;
    return lab;
}

TEST(the_look_the_language_the_best_score_and_the_files_come_back_in_the_next_window) {
    load_translations();
    Lab *lab = open_window("{'scene': 1}");
    assert_false(lab->preferences.light);
    assert_false(lab->preferences.large);
    assert_true(lab->preferences.language == -1);
    tap('l', KMOD_LSHIFT);
    tap('l', 0);
    lab_open_file(lab, "version-1/tunnel.json");
    lab->host.best_score = 42;
    close_window();

    set_language(ENGLISH);
    lab = in_same_folder(open_lab("{'scene': 1}"));
    snprintf(lab_document(lab)->path, PATH_ROOM, "/opened/first.json");
    start_loop(lab);
    assert_true(lab->preferences.light);
    assert_false(lab->preferences.large);
    assert_true(lab->host.best_score == 42);
    assert_int_equal(current_language(), CHINESE);
    assert_string_equal(lab->preferences.recent[0], "/opened/first.json");
    assert_true(is_absolute(lab->preferences.recent[1]));
    assert_false(lab->preferences.recent[2][0]);
    assert_string_equal(file_name(lab->preferences.recent[1]), "tunnel.json");
    tap('t', KMOD_LSHIFT);
    tap('l', 0);
    close_window();

    lab = start_loop(in_same_folder(open_numbered(1, 1)));
    assert_true(lab->preferences.large);
    assert_true(current_language() == ENGLISH);
    close_window();
}

TEST(a_file_is_listed_once_and_the_oldest_of_seven_is_forgotten) {
    static Preferences preferences;
    for (const char *name = "abcdefgd"; *name; name++)
        preferences_note_file(&preferences, (char[]){'/', '_', *name, '\0'});
    for (int i = 0; i < MOST_RECENT; i++)
        assert_int_equal(preferences.recent[i][2], "dgfecb"[i]);
}
