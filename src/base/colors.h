/* The themes, and the colours of things. A colour is 0xAARRGGBB. */
#ifndef BASE_COLORS_H
#define BASE_COLORS_H

#include <stdint.h>

typedef uint32_t Color;

#define COLOR_NONE 0x00000000U

/* The colours of the interface, by what each is for. */
typedef struct Theme {
    Color window, field, panel, control, hover, border;
    Color text, prose, muted, faint;
    Color pink, blue, amber, red, green; /* each can be read as text on the field or a panel */
    Color wrong;                         /* the places where a learner's function gives a wrong answer */
    Color scrim;                         /* over the window, under a popup */
    Color rim, small_rim;                /* of a large ball; and of a small one, or COLOR_NONE */
    Color speeds[4];                     /* from dark and slow to bright and fast */
} Theme;

extern const Theme dark_theme, light_theme;

/* The current theme. */
extern const Theme *theme;

#define COLOR_WINDOW (theme->window)
#define COLOR_FIELD (theme->field)
#define COLOR_PANEL (theme->panel)
#define COLOR_CONTROL (theme->control)
#define COLOR_HOVER (theme->hover)
#define COLOR_BORDER (theme->border)
#define COLOR_TEXT (theme->text)
#define COLOR_PROSE (theme->prose)
#define COLOR_MUTED (theme->muted)
#define COLOR_FAINT (theme->faint)
#define COLOR_PINK (theme->pink)
#define COLOR_BLUE (theme->blue)
#define COLOR_AMBER (theme->amber)
#define COLOR_RED (theme->red)
#define COLOR_GREEN (theme->green)

/* A thing's own colour is part of its scene, and is the same in every theme. */
#define PAINT_PINK 0xFFFF6699U
#define PAINT_BLUE 0xFF66CCFFU
#define PAINT_GOLD 0xFFFFC857U
#define PAINT_RED 0xFFFF6B6BU
#define PAINT_GREEN 0xFF74DBA4U

static inline Color faded(Color color, unsigned alpha) {
    return (color & 0xFFFFFFU) | alpha << 24;
}

/* Colours for balls and boxes, chosen to sit well together. */
static inline Color palette_color(uint64_t index) {
    static const Color colors[] = {PAINT_PINK,  PAINT_BLUE,  0xFFF2B66DU, PAINT_GREEN, 0xFFB39DFFU,
                                   0xFFFF8F7AU, 0xFF5FD4D0U, 0xFF8FA8FFU, 0xFFC9DB74U, 0xFFE592DDU};
    return colors[index % (sizeof colors / sizeof *colors)];
}

#endif
