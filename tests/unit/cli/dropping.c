/* Files dropped on the window, through the real main loop. xdotool cannot drag a file, so SDL is told
 * directly. */
#include "loop.h"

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
TEST(a_request_to_quit_asks_about_unsaved_work) {
    Lab *lab = open_window("{'scene': 6}");
    tap('a', 0);
    drop(SDL_DROPFILE, "version-1/tunnel.json");
    send((SDL_Event){SDL_QUIT});
    assert_contains(lab->dialog.words.text, "Save the changes to Drag before quitting?");
    tap('d', 0);
    assert_true(loop.ended);
    close_window();
}
