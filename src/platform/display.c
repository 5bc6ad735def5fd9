#include "platform/display.h"

#include "base/math.h"

#include <stdlib.h>

/* Its true height is not known until the window is on show. Some desktops put it above the place that is
 * asked for, and others move the window down by it, so this much is left at both the top and the bottom. */
enum { TITLE_BAR = 36 };

/* With no display SDL starts happily on a driver that shows nothing. */
static bool is_blind(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    return (SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0) && !(asked && asked[0]);
}

/* With no GPU, OpenGL is emulated, and takes several times longer to show a frame than we take to paint it.
 */
static bool is_emulated(SDL_Renderer *renderer) {
    enum { GL_RENDERER_NAME = 0x1F01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || SDL_strcmp(info.name, "opengl") != 0 ||
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0)
        return false;
    void *address = SDL_GL_GetProcAddress("glGetString");
    const char *(*get_string)(unsigned) = NULL;
    SDL_memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && SDL_strstr(name, "llvmpipe");
}

/* SDL takes no notice of Xft.dpi, which is how an X11 desktop says that its screen is dense. */
static double x11_zoom(void) {
    void *library =
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0 ? SDL_LoadObject("libX11.so.6") : NULL;
    if (!library)
        return 1;
    void *addresses[] = {SDL_LoadFunction(library, "XOpenDisplay"),
                         SDL_LoadFunction(library, "XResourceManagerString"),
                         SDL_LoadFunction(library, "XCloseDisplay")};
    struct {
        void *(*open)(const char *);
        char *(*resources)(void *);
        int (*close)(void *);
    } x;
    SDL_memcpy(&x, (const void *)addresses, sizeof x);
    void *server = x.open && x.resources && x.close ? x.open(NULL) : NULL;
    const char *resources = server ? x.resources(server) : NULL;
    const char *dpi = resources ? SDL_strstr(resources, "Xft.dpi:") : NULL;
    double zoom = dpi ? strtod(dpi + sizeof "Xft.dpi:" - 1, NULL) / 96 : 1;
    if (server)
        x.close(server);
    SDL_UnloadObject(library);
    return zoom > 1 ? fmin(zoom, 4) : 1;
}

bool display_open(Display *display, int width, int height, bool shrinks, const char *title, Phrase *problem) {
    *display = (Display){0};
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_IME_SHOW_UI", "1"); /* as strings, since older headers lack these names */
    SDL_SetHint("SDL_IME_SUPPORT_EXTENDED_TEXT", "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0",
                            SDL_HINT_OVERRIDE); /* sdl2-compat sets it */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || is_blind()) {
        *problem = phrase_of(_("There is no display to open a window on. To run without one, add --headless "
                               "--steps N, with --stats, --save FILE or --screenshot FILE."));
        return false;
    }
    SDL_Rect screen = {0, 0, width, height + 2 * TITLE_BAR};
    SDL_GetDisplayUsableBounds(0, &screen);
    display->zoom =
        fmax(fmin(x11_zoom(), fmin((double)screen.w / MIN_WIDTH, (double)screen.h / MIN_HEIGHT)), 1);
    screen.y += (int)(TITLE_BAR * display->zoom);
    screen.h -= 2 * (int)(TITLE_BAR * display->zoom);
    width = (int)clamp(screen.w, shrinks ? MIN_WIDTH : width, width * display->zoom);
    height = (int)clamp(screen.h, shrinks ? MIN_HEIGHT : height, height * display->zoom);
    /* Hidden until it has a renderer, because making an OpenGL one destroys and remakes the window. */
    display->window = SDL_CreateWindow(title, screen.x + max_int(screen.w - width, 0) / 2,
                                       screen.y + max_int(screen.h - height, 0) / 2, width, height,
                                       SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    display->renderer =
        display->window ? SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC) : NULL;
    if (display->renderer && is_emulated(display->renderer)) {
        SDL_DestroyRenderer(display->renderer);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        display->renderer = NULL;
    }
    if (display->window && !display->renderer)
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_SOFTWARE);
    if (!display->renderer) {
        *problem = format_text(
            _("The window could not be opened ({1}). To run without one, add --headless --steps N."),
            SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(display->window, (int)(MIN_WIDTH * display->zoom),
                             (int)(MIN_HEIGHT * display->zoom));
    SDL_ShowWindow(display->window);
    SDL_StopTextInput(); /* or an input method would swallow the keys */
    return true;
}

void display_close(Display *display) {
    display_drop_texture(display);
    if (display->renderer)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

double display_measure(const Display *display, int *width, int *height) {
    int units = 0;
    SDL_GetWindowSize(display->window, &units, NULL);
    if (SDL_GetRendererOutputSize(display->renderer, width, height) != 0)
        SDL_GetWindowSize(display->window, width, height);
    return units > 0 && *width > 0 ? (double)*width / units : 1;
}

double display_period(const Display *display) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(display->window), &mode) == 0 &&
                 mode.refresh_rate > 0;
    return known ? 0.9 / mode.refresh_rate
                 : 1.0 / 60; /* a little early, so that vsync sets the pace if it works */
}

void display_drop_texture(Display *display) {
    if (display->texture)
        SDL_DestroyTexture(display->texture);
    display->texture = NULL;
}

void display_set_icon(Display *display, uint32_t *pixels, int side) {
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(pixels, side, side, 32, 4 * side, SDL_PIXELFORMAT_RGB888);
    if (icon)
        SDL_SetWindowIcon(display->window, icon);
    SDL_FreeSurface(icon);
}

void display_show(Display *display, const uint32_t *pixels, int width, int height) {
    if (width != display->texture_width || height != display->texture_height)
        display_drop_texture(display);
    if (!display->texture)
        display->texture = SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, width, height);
    display->texture_width = width;
    display->texture_height = height;
    if (!display->texture)
        return;
    SDL_UpdateTexture(display->texture, NULL, pixels, 4 * width);
    SDL_RenderCopy(display->renderer, display->texture, NULL, NULL);
    SDL_RenderPresent(display->renderer);
}
