/* How the window's loop spends time: when it steps, when it paints and when it sleeps. */
#include "loop.h"

#include "ui/trying.h"

#include <gif_lib.h>

#define ONE_BALL "{'scene': 'bounce', 'balls': [{'x': 100, 'y': 100, 'vx': 60}]}"

static double steps_in(double seconds) {
    uint64_t before = loop.job.lab->pace.steps;
    pass(seconds);
    return (double)(loop.job.lab->pace.steps - before);
}

/* Painting sets the blend. */
static bool paints_in(double seconds) {
    loop.job.view->drawing.blend = -1;
    pass(seconds);
    return loop.job.view->drawing.blend >= 0;
}

TEST(a_second_has_sixty_steps_times_the_speed_and_frames_between_steps_are_blended) {
    Lab *lab = open_window(ONE_BALL);
    loop.wakings = 0;
    assert_near(steps_in(1.1), 66, 1);
    assert_between(loop.wakings, 60, 150);
    assert_near(lab->pace.rate, 0, 0);
    lab->pace.speed = 4;
    assert_near(steps_in(0.25), 60, 4);
    lab->pace.speed = 1.0 / 16;
    double last = 0;
    for (int i = 0; i < 6; i++) {
        pass(0.04);
        double shown = (double)lab->pace.steps + view_of(lab)->drawing.blend;
        assert_true(i == 0 || fabs(shown - last - 0.15) < 0.07);
        last = shown;
    }
    close_window();
}

TEST(a_paused_or_hidden_window_sleeps_and_does_not_catch_up_afterwards) {
    Lab *lab = open_window(ONE_BALL);
    for (int hides = 0; hides < 2; hides++) {
        hides ? SDL_HideWindow(window()) : tap(' ', 0);
        pass(0.1);
        assert_true(hides || view_of(lab)->drawing.blend == 1);
        uint64_t before = lab->pace.steps;
        loop.wakings = 0;
        assert_false(paints_in(5));
        assert_true(loop.wakings <= 11);
        assert_true(lab->pace.steps == before);
        hides ? SDL_ShowWindow(window()) : lab_key(lab, KEY_SPACE);
        send((SDL_Event){SDL_KEYUP});
        assert_in_range(lab->pace.steps - before, 1, 2);
    }
    close_window();
}

TEST(steps_that_there_is_no_time_for_are_forgiven_and_the_true_rate_is_shown) {
    Lab *lab = open_window(ONE_BALL);
    charge_for_steps(lab, 100000);
    pass(2.5);
    assert_near(lab->pace.rate, 10, 0.5);
    charge_for_steps(lab, 0);
    assert_near(steps_in(0.5), 33, 5);
    lab->pace.speed = 0.5;
    charge_for_steps(lab, 20000);
    pass(2.1);
    assert_near(lab->pace.rate, 0, 0);
    close_window();
}

/* The gap of 90.0025 closes at 0.5 a second, which takes just over three minutes. */
TEST(n_goes_straight_to_a_collision_that_is_minutes_away) {
    Lab *lab = open_window("{'scene':5,'balls':[{'x':20,'y':50,'vx':0.5},{'x':130.0025,'y':50}]}");
    charge_for_steps(lab, 10);
    tap('n', 0);
    pass(0.5);
    assert_true(lab->inspector.caught);
    assert_true(lab_paused(lab));
    assert_int_equal(lab_scene(lab)->step, 3 * 3600 + 1);
    close_window();
}

TEST(a_search_for_a_collision_that_never_comes_can_be_called_off_or_ends_and_says_so) {
    Lab *lab = open_window("{'scene':5,'balls':[{'x':20,'y':50,'vx':60},{'x':20,'y':100,'vx':60}]}");
    charge_for_steps(lab, 100);
    tap('n', 0);
    assert_true(paints_in(0.1));
    tap(' ', 0);
    assert_near(steps_in(0.1), 0, 0);
    tap('n', 0);
    lab->pace.sought = SIZE_MAX / 2; /* as after hours of the run */
    pass(0.1);
    assert_true(lab_paused(lab));
    assert_contains(lab->notice.words.text, "None came");
    close_window();
}

TEST(a_notice_stays_for_seven_seconds_and_a_problem_for_fifteen) {
    Lab *lab = open_window("{'scene': 'rects'}");
    for (int problem = 0; problem < 2; problem++) {
        lab_notify(lab, phrase_of("Look"), problem ? TONE_PROBLEM : TONE_DONE);
        send((SDL_Event){SDL_KEYUP});
        assert_false(paints_in(problem ? 14.95 : 6.95));
        assert_string_equal(lab->notice.words.text, "Look");
        assert_true(paints_in(0.05));
        assert_string_equal(lab->notice.words.text, "");
    }
    close_window();
}

TEST(the_code_plays_a_line_at_a_time_until_it_is_stopped) {
    Lab *lab = open_window("{'scene': 'circles'}");
    tap('j', 0);
    tap('j', KMOD_LSHIFT);
    assert_false(paints_in(1.1));
    assert_true(paints_in(0.1));
    assert_true(lab->code.trace.wanted == 1);
    assert_true(paints_in(1.2));
    assert_true(lab->code.trace.wanted == 2);
    const int stoppers[][2] = {{'j', KMOD_LSHIFT}, {'[', 0}, {'j', KMOD_LCTRL}, {'j', 0}};
    for (size_t i = 0; i < COUNT_OF(stoppers); i++) {
        tap(stoppers[i][0], stoppers[i][1]);
        assert_false(paints_in(3));
        tap('j', KMOD_LSHIFT);
    }
    close_window();
}

TEST(a_script_is_played_even_while_the_lab_is_paused) {
    Lab *lab = open_window(ONE_BALL);
    tap(' ', 0);
    ScriptEvent events[] = {{loop.job.ticks + 12, .button = -1, .key = 'v'}};
    loop.job.script = (Script){events, 1};
    send((SDL_Event){SDL_KEYUP});
    assert_true(steps_in(0.15) == 0);
    assert_false(lab_shows(lab, SHOW_VELOCITIES));
    assert_true(steps_in(0.1) == 0);
    assert_true(lab_shows(lab, SHOW_VELOCITIES));
    close_window();
}

TEST(a_key_that_steers_is_pressed_again_before_every_step) {
    Lab *lab = open_window("{'scene': 'level'}");
    Lab *scripted = open_lab("{'scene': 'level'}");
    advance(scripted, (int)lab->pace.steps);
    send_key(SDL_KEYDOWN, SDLK_RIGHT, 0);
    pass(0.15);
    while (scripted->pace.steps < lab->pace.steps) {
        lab_key(scripted, KEY_RIGHT);
        advance(scripted, 1);
    }
    assert_int_equal(scene_hash(lab_scene(lab)), scene_hash(lab_scene(scripted)));
    close_lab(scripted);
    close_window();
}

TEST(a_learners_file_is_judged_while_the_window_waits_and_the_title_says_how_that_went) {
    Lab *lab = open_window("{'scene': 1}");
    assert_true(lab_try(lab, in_folder("absent.c").text, (TryOptions){.toolchain = toolchains}));
    send((SDL_Event){SDL_KEYUP});
    for (int turns = 0; strcmp(SDL_GetWindowTitle(window()), "absent.c - Carom - Not tried") != 0; turns++) {
        assert_string_equal(SDL_GetWindowTitle(window()), "absent.c - Carom - Trying it…");
        assert_true(turns < 30000);
        SDL_Delay(1);
        pass(0.02);
    }
    loop.wakings = 0;
    pass(1);
    assert_in_range(loop.wakings, 19, 30); /* to look at the file */
    close_window();
}

TEST(the_window_records_twenty_frames_a_second_at_the_size_that_it_began_with) {
    Lab *lab = open_window(ONE_BALL);
    tap('r', KMOD_LCTRL);
    assert_true(command_is_on(lab, &commands[CMD_RECORD]));
    assert_false(command_is_on(lab, &commands[CMD_RECORD_WINDOW]));
    SDL_SetWindowSize(window(), 900, 600);
    pass(0.46);
    assert_int_equal(view_of(lab)->canvas.width, 900);
    tap('r', KMOD_LCTRL);
    assert_null(lab->requests.recorder);
    assert_int_equal(lab->notice.tone, TONE_DONE);
    assert_contains(lab->notice.words.text, "carom-bounce-1.gif");
    GifFileType *gif = DGifOpenFileName(in_folder("carom-bounce-1.gif").text, NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    int hundredths = 0;
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, i, &control);
        hundredths += control.DelayTime;
    }
    assert_int_equal(gif->SWidth, 800);
    assert_int_equal(gif->SHeight, 500);
    assert_in_range(gif->ImageCount, 9, 12);
    assert_in_range(hundredths, 48, 53);
    DGifCloseFile(gif, NULL);
    close_window();
}
