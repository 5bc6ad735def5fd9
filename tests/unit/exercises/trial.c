/* Noticing that a learner's file was saved. The times are made up, and the file is never text, so that no
 * compiler runs. */
#include "folder.h"

#include "arguments.h"
#include "ui/trying.h"

#include <SDL_timer.h>

static Trial *trial;

static void save_bytes(size_t count) {
    FILE *file = fopen(in_folder("mine.c").text, "wb");
    assert_non_null(file);
    while (count-- > 0)
        fputc(0, file);
    fclose(file);
}

static void await_verdict(double now, const char *reason) {
    assert_true(trial->judging);
    for (int ticks = 0; !trial_tick(trial, NULL, now); ticks++) {
        assert_true(ticks < 30000);
        assert_true(trial_due(trial, now) > now);
        assert_true(trial_due(trial, now) < now + 0.01);
        SDL_Delay(1);
    }
    assert_false(trial->judging);
    assert_false(trial->has_answer);
    assert_false(trial_tick(trial, NULL, now));
    assert_contains(trial->verdict.remark.text, reason);
    assert_near(trial_due(trial, now), now + 0.05, 1e-9);
}

static Lab *open_watching(void) {
    Lab *lab = at_window(open_numbered(1, 1));
    save_bytes(1);
    assert_true(isinf(try_due(lab)));
    assert_false(try_tick(lab, 0));
    assert_true(lab_try(lab, in_folder("mine.c").text, in_c(NULL)));
    trial = lab->trying.trial;
    await_verdict(10, "not text");
    return lab;
}

TEST(a_file_is_judged_again_once_it_has_stood_still_and_only_once) {
    Lab *lab = open_watching();
    assert_false(trial_tick(trial, NULL, 11));
    save_bytes(2);
    assert_false(trial_tick(trial, NULL, 11.02));
    assert_false(trial_tick(trial, NULL, 11.08));
    save_bytes((1 << 20) + 1);
    assert_false(trial_tick(trial, NULL, 11.14));
    assert_true(trial_tick(trial, NULL, 11.2));
    await_verdict(11.2, "1 MiB");
    assert_false(trial_tick(trial, NULL, 12));
    assert_false(trial_tick(trial, NULL, 13));
    close_lab(lab);
}

TEST(a_file_that_has_gone_is_given_half_a_second_to_come_back) {
    Lab *lab = open_watching();
    system_remove(in_folder("mine.c").text);
    assert_false(trial_tick(trial, NULL, 11));
    assert_false(trial_tick(trial, NULL, 11.45));
    assert_true(trial_tick(trial, NULL, 11.55));
    await_verdict(11.55, "No such file");
    close_lab(lab);
}

TEST(another_file_or_another_language_has_a_verdict_of_its_own) {
    Lab *lab = open_watching();
    lab_set_language(lab, ENGLISH);
    await_verdict(10, "not text");
    trial->has_answer = true;
    assert_true(lab_try(lab, folder, in_c("pairs")));
    assert_false(trial->has_answer);
    assert_false(trial->verdict.remark.text[0]);
    assert_true(tried_scene(lab)->exercise == exercise_named("pairs"));
    await_verdict(20, "Is a directory");
    assert_false(trial_tick(trial, NULL, 21));
    assert_false(trial_tick(trial, NULL, 22));
    close_lab(lab);
}

TEST(the_film_starts_again_at_each_change_and_the_restitution_goes_round) {
    Lab *lab = open_watching();
    assert_true(lab_try(lab, "absent.c", in_c("bounce")));
    for (int i = 0; i < 5; i++) {
        advance(lab, 2);
        lab_key(lab, 'e');
        assert_true(lab_scene(lab)->step == 0);
        assert_true(tried_scene(lab)->question.film);
        assert_near(tried_scene(lab)->question.input.at[2].n[0], (i + 4) % 5 * 0.25, 0);
    }
    lab_key(lab, KEY_TAB);
    assert_false(tried_scene(lab)->question.film);
    assert_true(lab_try(lab, "absent.c", in_c("aabb")));
    PRESS(lab, KEY_TAB, 's');
    assert_false(tried_scene(lab)->question.film);
    assert_true(tried_scene(lab)->question.input.count == 2);
    close_lab(lab);
}
