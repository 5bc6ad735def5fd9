/* The SDL window, which shows one streaming texture. */
#ifndef PLATFORM_DISPLAY_H
#define PLATFORM_DISPLAY_H

#include "base/text.h"

#include <SDL.h>

enum { MIN_WIDTH = 800, MIN_HEIGHT = 500 };

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    double zoom; /* that the desktop asks for, and SDL does not apply */
    SDL_Texture *texture;
    int texture_width, texture_height;
} Display;

/* Close it even after a failure. If it `shrinks`, it is no larger than the screen has room for. */
bool display_open(Display *display, int width, int height, bool shrinks, const char *title, Phrase *problem);
void display_close(Display *display);

/* The size in pixels. Returns the pixels to a unit of the window system, which changes between monitors. */
double display_measure(const Display *display, int *width, int *height);

/* The time between the monitor's refreshes. */
double display_period(const Display *display);

/* Pixels are 0xXXRRGGBB, row by row. */
void display_set_icon(Display *display, uint32_t *pixels, int side);
void display_show(Display *display, const uint32_t *pixels, int width, int height);
void display_drop_texture(Display *display);

#endif
