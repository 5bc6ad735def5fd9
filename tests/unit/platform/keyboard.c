/* The keypad and the desktop's own keys. Layouts are tested in the real window, by e2e/window_layouts.sh. */
#include "labs.h"

#include "platform/keyboard.h"

TEST(the_keypad_follows_num_lock_and_the_desktop_keeps_its_keys) {
    assert_int_equal(key_from_sdl((SDL_Keysym){SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM}), '4');
    assert_int_equal(key_from_sdl((SDL_Keysym){SDL_SCANCODE_S, 's', KMOD_LALT}), KEY_NONE);
    assert_int_equal(key_from_sdl((SDL_Keysym){SDL_SCANCODE_S, 's', KMOD_LCTRL}), KEY_CONTROL | 's');
#ifndef __APPLE__
    assert_int_equal(key_from_sdl((SDL_Keysym){SDL_SCANCODE_KP_4, SDLK_KP_4}), KEY_LEFT);
    assert_int_equal(key_from_sdl((SDL_Keysym){SDL_SCANCODE_S, 's', KMOD_LGUI}), KEY_NONE);
#endif
}

TEST(held_keys_repeat_at_one_rate_however_often_they_are_polled) {
    for (int polls = 60; polls <= 1000; polls += 47) {
        HeldKeys held = {0};
        int repeats = 0;
        hold_key(&held, KEY_LEFT, 1, 0);
        for (int i = 0; i <= polls; i++)
            repeats += repeated_key(&held, (double)i / polls) == KEY_LEFT;
        assert_int_equal(repeats, 16);
        release_key(&held, 1);
        assert_int_equal(repeated_key(&held, 9), KEY_NONE);
    }
}
