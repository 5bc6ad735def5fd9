/* What SDL reports on other people's keyboards. */
#include "labs.h"

#include "app/platform/keyboard.h"

TEST(marks_digits_and_the_keypad_on_each_layout) {
    static const struct {
        SDL_Keysym pressed;
        Key key;
    } cases[] = {{{SDL_SCANCODE_6, '-'}, '-'}, /* French */
                 {{SDL_SCANCODE_6, '-', KMOD_LSHIFT}, '6'},
                 {{SDL_SCANCODE_1, '&'}, '1'},
                 {{SDL_SCANCODE_COMMA, ';', KMOD_LSHIFT}, '.'},
                 {{SDL_SCANCODE_M, ','}, ','},
                 {{SDL_SCANCODE_1, '+'}, '='}, /* Czech */
                 {{SDL_SCANCODE_1, '+', KMOD_LSHIFT}, '1'},
                 {{SDL_SCANCODE_1, '1', KMOD_LSHIFT}, '='}, /* Swiss */
                 {{SDL_SCANCODE_RIGHTBRACKET, '+'}, '='},   /* German */
                 {{SDL_SCANCODE_Y, 'z', KMOD_LCTRL}, KEY_CONTROL | 'z'},
                 {{SDL_SCANCODE_KP_4, SDLK_KP_4, KMOD_NUM}, '4'},
#ifndef __APPLE__
                 {{SDL_SCANCODE_KP_4, SDLK_KP_4}, KEY_LEFT},
                 {{SDL_SCANCODE_S, 's', KMOD_LGUI}, KEY_NONE}
#endif
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(key_from_sdl(cases[i].pressed), cases[i].key);
}

RUN(CASE(marks_digits_and_the_keypad_on_each_layout))
