/* Files dropped on the window, through the real main loop. xdotool cannot drag a file, so SDL is told
 * directly. */
#include "labs.h"

#include "app/job.h"

#include <SDL.h>

static void drop_and_quit(Lab *lab, const char *path, const char *keys) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    for (; *keys; keys++)
        SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = *keys}}});
    lab->quit = false;
    assert_true(run_window(&(Job){.options = &(Options){.width = 800, .height = 500}, .lab = lab}));
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
}

TEST(a_good_file_opens_and_a_bad_one_leaves_the_scene) {
    Lab *lab = open_numbered(1, 1);
    drop_and_quit(lab, "version-1/tunnel.json", "");
    const Scene *opened = lab_scene(lab);
    assert_string_equal(opened->type->name, "tunnel");
    drop_and_quit(lab, "README.md", "");
    assert_ptr_equal(lab_scene(lab), opened);
    assert_contains(lab->notice.text, "README.md is not JSON");
    lab_free(lab);
    SDL_Quit();
}

/* Cmd+Q on macOS is a lone SDL_QUIT. */
TEST(a_request_to_quit_asks_about_unsaved_work) {
    Lab *lab = open_numbered(6, 1);
    lab->asks = true;
    lab_key(lab, 'a');
    drop_and_quit(lab, "version-1/tunnel.json", "d");
    assert_contains(lab->dialog.words.text, "Save the changes to Drag before quitting?");
    lab_free(lab);
    SDL_Quit();
}

RUN(CASE(a_good_file_opens_and_a_bad_one_leaves_the_scene), CASE(a_request_to_quit_asks_about_unsaved_work))
