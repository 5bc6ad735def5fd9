/* Keys, text and the mouse on their way from SDL to the lab, and what the window shows in return. */
#include "loop.h"

#define ONE_BALL                                                                                             \
    "{'scene': 'bounce', 'width': 400, 'height': 300, 'balls': [{'x': 100, 'y': 100, 'radius': 20}]}"

static Lab *open_paused(void) {
    Lab *lab = at_window(open_lab(ONE_BALL));
    lab_pause(lab, true);
    return start_loop(lab);
}

static void send_text(Uint32 type, const char *words) {
    SDL_Event event = {type};
    SDL_strlcpy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, words, sizeof event.text.text);
    send(event);
}

static void send_window_event(Uint8 what) {
    send((SDL_Event){.window = {SDL_WINDOWEVENT, .event = what}});
}

static void send_button(Uint32 type, Uint8 button, carom_vector at) {
    send((SDL_Event){.button = {type, .button = button, .x = (int)at.x, .y = (int)at.y}});
}

static SDL_Event motion(carom_vector at) {
    return (SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}};
}

static carom_vector on_screen(const Lab *lab, double x, double y) {
    return carom_scale(carom_add_scaled(pane_origin(view_of(lab), 0), carom_xy(x, y), view_of(lab)->scale),
                       view_of(lab)->canvas.unit);
}

TEST(a_held_key_repeats_at_our_own_rate_until_it_is_let_go_or_the_focus_is_lost) {
    Lab *lab = open_paused();
    send_key(SDL_KEYDOWN, '.', 0);
    send((SDL_Event){.key = {SDL_KEYDOWN, .repeat = 1, .keysym = {SDL_SCANCODE_PERIOD, '.'}}});
    assert_int_equal(lab->pace.steps, 1);
    pass(0.3); /* at 0.22, 0.27 and 0.32 */
    send_key(SDL_KEYUP, '.', 0);
    pass(1);
    assert_int_equal(lab->pace.steps, 4);
    send_key(SDL_KEYDOWN, '.', 0);
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    send_key(SDL_KEYDOWN, '-', 0);
    pass(1);
    assert_true(lab->pace.steps == 5);
    assert_true(lab->pace.speed == 0.5);
    close_window();
}

TEST(text_is_listened_for_only_in_a_dialog_where_an_input_method_has_the_keys_while_it_composes) {
    Lab *lab = open_paused();
    assert_false(SDL_IsTextInputActive());
    tap('s', KMOD_LCTRL);
    send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_true(SDL_IsTextInputActive());
    tap('a', 0);
    send_text(SDL_TEXTINPUT, "a");
    send_text(SDL_TEXTEDITING, "qiu");
    tap(SDLK_BACKSPACE, 0);
    tap(SDLK_RETURN, 0);
    assert_string_equal(lab->dialog.unfinished.text, "qiu");
#if SDL_VERSION_ATLEAST(2, 0, 22)
    send((SDL_Event){.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup("qiu ti")}});
    assert_string_equal(lab->dialog.unfinished.text, "qiu ti");
#endif
    send_text(SDL_TEXTINPUT, "球体");
    tap(SDLK_BACKSPACE, 0);
    SDL_SetClipboardText("-2");
    tap('v', KMOD_LCTRL);
    assert_string_equal(lab->dialog.typed.text, "a球-2");
    tap(SDLK_RETURN, 0);
    assert_false(SDL_IsTextInputActive());
    assert_string_equal(SDL_GetWindowTitle(window()), "a球-2.json - Carom - bounce");
    close_window();
}

TEST(with_alt_gr_a_key_means_what_it_types) {
    Lab *lab = open_paused();
    SDL_PushEvent(&(SDL_Event){.key = {SDL_KEYDOWN, .keysym = {SDL_SCANCODE_P, 'p', KMOD_RALT}}});
    assert_true(SDL_IsTextInputActive()); /* before the loop has had a turn */
    send_text(SDL_TEXTINPUT, "=");
    send_text(SDL_TEXTINPUT, "p");
    assert_true(lab->pace.speed == 2);
    assert_false(lab_shows(lab, SHOW_PLOTS));
    assert_true(SDL_IsTextInputActive());
    send_key(SDL_KEYUP, SDLK_RALT, 0);
    assert_false(SDL_IsTextInputActive());
    close_window();
}

TEST(the_left_button_picks_the_right_one_dismisses_and_any_other_does_nothing) {
    Lab *lab = open_paused();
    carom_vector ball = on_screen(lab, 100, 100);
    send_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, ball);
    send_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, ball);
    send_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_MIDDLE, ball);
    assert_int_equal(lab->inspector.ball, 0);
    send_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, ball);
    assert_int_equal(lab->inspector.ball, -1);
    tap('e', KMOD_LCTRL);
    SDL_SetModState(KMOD_LSHIFT);
    send((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = 50}});
    SDL_SetModState(KMOD_NONE);
    assert_near(lab->camera.zoom, pow(1.25, 10), 1e-9);
    assert_true(view_of(lab)->shift);
    close_window();
}

TEST(a_drag_goes_on_outside_the_window_but_ends_with_the_focus) {
    Lab *lab = open_paused();
    send_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, on_screen(lab, 100, 100));
    SDL_Event first = motion(carom_xy(1, 1));
    SDL_Event last = motion(carom_xy(300, 200));
    SDL_PushEvent(&first);
    SDL_PushEvent(&last);
    send_window_event(SDL_WINDOWEVENT_LEAVE);
    assert_at(carom_scale(view_of(lab)->pointer, view_of(lab)->canvas.unit), 300, 200, 1e-9);
    assert_true(lab->press.down);
    view_of(lab)->panning = true;
    send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_false(lab->press.down);
    assert_false(view_of(lab)->panning);
    assert_true(view_of(lab)->pointer.x > 0);
    send_window_event(SDL_WINDOWEVENT_LEAVE);
    assert_at(view_of(lab)->pointer, -1, -1, 0);
    close_window();
}

TEST(a_button_that_is_held_repeats_as_its_key_does) {
    Lab *lab = open_paused();
    const Region *step = view_of(lab)->regions;
    while (step->click.kind != CLICK_KEY || step->click.index != '.')
        step++;
    carom_vector at = carom_scale(rect_center(step->rect), view_of(lab)->canvas.unit);
    send_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, at);
    send(motion(at));
    pass(0.43); /* at 0.4 and 0.45 */
    send_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, at);
    pass(1);
    assert_int_equal(lab->pace.steps, 3);
    close_window();
}

TEST(a_window_forced_below_its_least_size_shows_the_picture_shrunk) {
    const int sizes[][4] = {{900, 600, 900, 600}, {400, 400, 800, 800}, {600, 250, 1200, 500}};
    Lab *lab = open_paused();
    SDL_SetWindowMinimumSize(window(), 1, 1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(window(), sizes[i][0], sizes[i][1]);
        pass(0.02);
        send(motion(carom_xy(100, 50)));
        double grown = (double)sizes[i][2] / sizes[i][0];
        assert_true(view_of(lab)->canvas.width == sizes[i][2]);
        assert_true(view_of(lab)->canvas.height == sizes[i][3]);
        assert_at(carom_scale(view_of(lab)->pointer, view_of(lab)->canvas.unit), 100 * grown, 50 * grown,
                  1e-9);
    }
    close_window();
}

TEST(the_window_shows_what_was_painted_and_fills_the_screen_on_request) {
    Lab *lab = open_paused();
    tap('l', KMOD_LSHIFT);
    Uint32 pixel = 0;
    SDL_RenderReadPixels(SDL_GetRenderer(window()), &(SDL_Rect){798, 250, 1, 1}, SDL_PIXELFORMAT_ARGB8888,
                         &pixel, 4);
    assert_int_equal(pixel, light_theme.panel);
    for (int on = 1; on >= 0; on--) {
        tap('f', 0);
        assert_int_equal((SDL_GetWindowFlags(window()) & SDL_WINDOW_FULLSCREEN) != 0, on);
    }
    SDL_SetWindowFullscreen(window(), SDL_WINDOW_FULLSCREEN_DESKTOP); /* as a window manager may */
    pass(0.02);
    assert_true(lab->requests.fullscreen);
    close_window();
}

TEST(the_title_has_the_scene_its_verdict_a_recording_and_unsaved_work) {
    Lab *lab = open_window("{'scene': 'rects'}");
    const SceneType *type = lab_scene(lab)->type;
    assert_string_equal(SDL_GetWindowTitle(window()),
                        format_text("Carom - {1} - {2}", "rects", _(type->verdicts[outcome(lab)])).text);
    tap('6', 0);
    tap('a', 0);
    assert_string_equal(SDL_GetWindowTitle(window()), "Carom - drag");
    tap('e', KMOD_LCTRL);
    tap(' ', 0);
    tap('a', 0);
    tap('r', KMOD_LCTRL);
    assert_contains(SDL_GetWindowTitle(window()), "* (recording) Carom - drag");
    close_window();
}

TEST(a_listing_is_copied_to_the_clipboard_once) {
    open_window("{'scene': 'rects'}");
    tap('j', 0);
    tap('c', KMOD_LCTRL);
    char *copied = SDL_GetClipboardText();
    const char *at = copied;
    for (int i = 0; i < aabb_listing.line_count; i++) {
        size_t length = strlen(aabb_listing.lines[i]);
        assert_true(strncmp(at, aabb_listing.lines[i], length) == 0);
        assert_true(at[length] == '\n');
        at += length + 1;
    }
    assert_string_equal(at, "");
    assert_null(loop.job.lab->requests.clipboard);
    assert_string_equal(loop.job.lab->notice.words.text, "The listing is on the clipboard.");
    SDL_free(copied);
    close_window();
}

TEST(a_control_that_appears_under_a_still_pointer_is_lit) {
    Lab *lab = open_paused();
    carom_vector at = rect_center(view_of(lab)->field);
    send(motion(at));
    tap('o', 0);
    send_key(SDL_KEYDOWN, 'o', 0);
    pass(0.1);
    assert_int_equal(view_of(lab)->hovered.click.kind, CLICK_FIELD);
    close_window();
}

/* xdotool cannot drag a file, so SDL is told directly. */
static void drop(Uint32 type, const char *path) {
    static SDL_Event event;
    event.drop = (SDL_DropEvent){.type = type, .file = SDL_strdup(path)}; /* which the loop frees */
    send(event);
}

TEST(a_good_file_opens_and_a_bad_one_or_mere_text_leaves_the_scene) {
    Lab *lab = open_window("{'scene': 1}");
    drop(SDL_DROPTEXT, "version-1/tunnel.json");
    assert_string_equal(lab_scene(lab)->type->name, "rects");
    drop(SDL_DROPFILE, "version-1/tunnel.json");
    const Scene *opened = lab_scene(lab);
    assert_string_equal(opened->type->name, "tunnel");
    drop(SDL_DROPFILE, "README.md");
    assert_ptr_equal(lab_scene(lab), opened);
    assert_contains(lab->notice.words.text, "README.md is not JSON");
    close_window();
}

/* Cmd+Q on macOS is a lone SDL_QUIT. */
TEST(a_drop_or_a_request_to_quit_asks_about_unsaved_work) {
    Lab *lab = open_window("{'scene': 6}");
    tap('a', 0);
    drop(SDL_DROPFILE, "version-1/tunnel.json");
    assert_contains(lab->dialog.words.text, "before another scene takes its place?");
    send((SDL_Event){SDL_QUIT});
    assert_contains(lab->dialog.words.text, "Save the changes to Any shape, in tab 0, before quitting?");
    tap('d', 0);
    assert_true(loop.ended);
    close_window();
}

TEST(f12_saves_a_screenshot_at_once) {
    open_paused();
    tap(SDLK_F12, 0);
    assert_int_equal(system_path_kind(in_folder("carom-bounce-1.png").text), PATH_FILE);
    close_window();
}
