/* The copy of unsaved work, and which window takes it up. */
#include "windows.h"

#include <SDL_stdinc.h>

static double gravity_in(const Window *window) {
    assert_non_null(window->lab->documents[TAB_OWN]);
    return balls_of(window->lab->documents[TAB_OWN]->start)->gravity.y;
}

/* A window on mine.json, whose gravity of 0 has become 100. */
static Window with_unsaved_work(const char *contents) {
    empty_folders();
    put_file("mine.json", contents);
    Window window = start_window("mine.json");
    lab_key(window.lab, 'g');
    idle(&window, 3);
    return window;
}

#define MINE "{\"scene\": \"bounce\", \"balls\": []}"

TEST(three_seconds_after_an_edit_a_kill_loses_nothing_and_nor_does_a_second_kill) {
    Window window = with_unsaved_work(MINE);
    idle(&window, 0); /* later frames leave the copy alone */
    for (int kills = 0; kills < 2; kills++) {
        kill_window(&window);
        window = start_window(kills ? "mine.json" : NULL);
        assert_near(gravity_in(&window), 100, 0);
        assert_true(lab_unsaved(window.lab));
        assert_int_equal(window.lab->tab, kills ? TAB_OWN : 0);
        assert_string_equal(window.lab->notice.words.text,
                            "Unsaved work has been brought back, in tab 0: mine.json.");
    }
    assert_string_equal(contents_of("mine.json"), MINE);
    end_window(&window);
}

TEST(edits_that_never_let_up_do_not_put_the_copy_off) {
    Window window = with_unsaved_work(MINE);
    for (int i = 0; i < 6; i++) {
        lab_key(window.lab, 'g');
        idle(&window, 0.5);
    }
    kill_window(&window);
    window = start_window(NULL);
    assert_between(gravity_in(&window), 200, 700);
    end_window(&window);
}

TEST(saving_declining_to_save_or_undoing_it_all_removes_the_copy) {
    static const Key keys[][3] = {
        {CTRL('s')}, {KEY_ESCAPE, DISCARD_KEY}, {CTRL('n'), DISCARD_KEY}, {CTRL('z')}};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Window window = with_unsaved_work(MINE);
        press_keys(window.lab, keys[i]);
        idle(&window, 0);
        kill_window(&window);
        window = start_window(NULL);
        assert_null(window.lab->documents[TAB_OWN]);
        end_window(&window);
    }
}

TEST(two_windows_neither_take_nor_overwrite_nor_remove_each_others_copies) {
    Window first = with_unsaved_work(MINE);
    Window second = start_window("mine.json");
    Window third = start_window("mine.json");
    assert_near(gravity_in(&second), 0, 0);
    PRESS(second.lab, 'g', 'g');
    lab_key(third.lab, 'g');
    idle(&second, 3);
    idle(&third, 3);
    PRESS(third.lab, KEY_ESCAPE, DISCARD_KEY);
    end_window(&third);
    kill_window(&first);
    kill_window(&second);

    first = start_window(NULL);
    second = start_window(NULL);
    third = start_window(NULL);
    assert_near(gravity_in(&first), 100, 0);
    assert_near(gravity_in(&second), 200, 0);
    assert_null(third.lab->documents[TAB_OWN]);
    end_window(&first);
    end_window(&second);
    end_window(&third);
}

TEST(a_window_on_another_file_leaves_the_copy_for_a_later_one) {
    Window window = with_unsaved_work(MINE);
    kill_window(&window);
    put_file("other.json", MINE);
    Window other = start_window("other.json");
    assert_near(gravity_in(&other), 0, 0);
    window = start_window(NULL);
    assert_near(gravity_in(&window), 100, 0);
    end_window(&other);
    end_window(&window);
}

TEST(a_value_that_is_half_typed_outlasts_a_signal_and_a_kill) {
    for (int i = 0; i < 4; i++) {
        const char *name = i % 2 ? "gravity_y" : "width";
        empty_folders();
        Window window = start_window(NULL);
        lab_key(window.lab, CTRL('n'));
        type_into(window.lab, name, "250");
        idle(&window, i < 2 ? 0 : 3);
        (i < 2 ? end_window : kill_window)(&window);
        window = start_window(NULL);
        lab_key(window.lab, '0');
        assert_int_equal(window.lab->tab, TAB_OWN);
        assert_near(i % 2 ? gravity_in(&window) : lab_scene(window.lab)->width, 250, 0);
        end_window(&window);
    }
}

TEST(a_half_drawn_outline_outlasts_a_kill_once_it_has_a_side) {
    static const carom_vector corners[] = {{100, 100}, {200, 100}, {200, 200}};
    for (size_t count = 1; count <= COUNT_OF(corners); count++) {
        empty_folders();
        Window window = start_window(NULL);
        PRESS(window.lab, CTRL('n'), 'p');
        for (const carom_vector *at = corners; at < corners + count; at++)
            drag(window.lab, at->x, at->y, at->x, at->y);
        idle(&window, 3);
        kill_window(&window);
        window = start_window(NULL);
        const Document *own = window.lab->documents[TAB_OWN];
        assert_int_equal(own ? bodies_of(own->start)->count : 0, count > 1);
        end_window(&window);
    }
}

TEST(a_damaged_copy_is_left_alone_and_hides_no_other) {
    static const char *const damaged[] = {"", "{\"file\": \"a.json\", \"work\": {\"sce", "[]",
                                          "{\"work\": {\"scene\": \"unheard of\"}}"};
    for (size_t i = 0; i < COUNT_OF(damaged); i++) {
        Window window = with_unsaved_work(MINE);
        kill_window(&window);
        put_file("carom/unsaved-0.json", damaged[i]);
        window = start_window(NULL);
        assert_null(window.lab->documents[TAB_OWN]);
        PRESS(window.lab, CTRL('n'), CTRL('e'), 'g', 'g');
        end_window(&window);
        window = start_window(NULL);
        assert_near(gravity_in(&window), 200, 0);
        assert_string_equal(contents_of("carom/unsaved-0.json"), damaged[i]);
        end_window(&window);
    }
}

TEST(recovered_work_is_saved_with_no_question_unless_its_file_has_changed_or_has_comments) {
    static const char *const questions[] = {NULL, "changed by another", "has comments"};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        Window window = with_unsaved_work(i == 2 ? "// Week 3\n" MINE : MINE);
        kill_window(&window);
        if (i == 1)
            put_file("mine.json", MINE "\n");
        window = start_window("mine.json");
        lab_key(window.lab, CTRL('s'));
        assert_int_equal(lab_unsaved(window.lab), i > 0);
        if (questions[i])
            assert_contains(window.lab->dialog.words.text, questions[i]);
        end_window(&window);
    }
}

TEST(a_copy_that_cannot_be_written_is_told_of_once) {
    Window window = with_unsaved_work(MINE);
    SDL_setenv("XDG_DATA_HOME", in_folder("mine.json").text, 1); /* which is no folder */
    for (int edits = 0; edits < 2; edits++) {
        lab_clear_notice(window.lab);
        lab_key(window.lab, 'g');
        idle(&window, 3);
        assert_int_equal(strstr(window.lab->notice.words.text, "No copy") != NULL, edits == 0);
    }
    end_window(&window);
}

TEST(a_data_folder_that_cannot_be_written_is_reported_once) {
    empty_folders();
    put_file("plain", "");
    SDL_setenv("XDG_DATA_HOME", in_folder("plain").text, 1);
    Window window = start_window(NULL);
    PRESS(window.lab, '5', CTRL('e'), CTRL('a'), KEY_DELETE);
    for (int second = 0; second < 4; second++)
        assert_int_equal(recovery_tick(&window.recovery, window.lab, 1 + second), second == 1);
    assert_contains(window.lab->notice.words.text, "your data folder");
    end_window(&window);
}

TEST(a_copy_whose_scene_is_refused_is_reported_at_one_start_only) {
    Window window = with_unsaved_work(MINE);
    kill_window(&window);
    put_file("carom/unsaved-0.json", "{\"work\": {\"version\": 99, \"scene\": \"bounce\"}}");
    window = start_window(NULL);
    assert_contains(window.lab->notice.words.text, "unsaved-0.json could not be brought back");
    end_window(&window);
    window = start_window(NULL);
    assert_string_equal(window.lab->notice.words.text, "");
    end_window(&window);
}

TEST(a_half_typed_value_that_the_scene_would_refuse_does_not_spoil_the_copy) {
    Window window = with_unsaved_work("{\"scene\": \"bounce\"}");
    lab_key(window.lab, CTRL('e'));
    type_into(window.lab, "width", "2");
    idle(&window, 3);
    kill_window(&window);
    window = start_window(NULL);
    assert_near(gravity_in(&window), 100, 0);
    end_window(&window);
}

static SDL_free_func usual_free;
static int frees;

static void counting_free(void *memory) {
    frees++;
    usual_free(memory);
}

/* Each answer is memory of SDL's, which has to be freed. */
TEST(a_start_does_not_ask_for_the_data_folder_with_every_number) {
    SDL_malloc_func allocate = NULL;
    SDL_calloc_func allocate_zeroed = NULL;
    SDL_realloc_func reallocate = NULL;
    empty_folders();
    SDL_GetMemoryFunctions(&allocate, &allocate_zeroed, &reallocate, &usual_free);
    SDL_SetMemoryFunctions(allocate, allocate_zeroed, reallocate, counting_free);
    Window window = start_window(NULL);
    SDL_SetMemoryFunctions(allocate, allocate_zeroed, reallocate, usual_free);
    assert_true(frees < 50);
    end_window(&window);
}
