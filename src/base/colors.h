/* The theme. A colour is 0xAARRGGBB. */
#ifndef BASE_COLORS_H
#define BASE_COLORS_H

#include <stdint.h>

typedef uint32_t Color;

#define COLOR_NONE 0x00000000U
#define COLOR_WINDOW 0xFF151A23U
#define COLOR_FIELD 0xFF0D1118U
#define COLOR_PANEL 0xFF1B222DU
#define COLOR_CONTROL 0xFF283241U
#define COLOR_HOVER 0xFF364357U
#define COLOR_BORDER 0xFF313C4DU
#define COLOR_TEXT 0xFFE9EDF3U
#define COLOR_MUTED 0xFF9AA7BAU
#define COLOR_FAINT 0xFF66748AU
#define COLOR_PINK 0xFFFF6699U
#define COLOR_BLUE 0xFF66CCFFU
#define COLOR_AMBER 0xFFFFC857U
#define COLOR_RED 0xFFFF6B6BU
#define COLOR_GREEN 0xFF74DBA4U

static inline Color faded(Color color, unsigned alpha) {
    return (color & 0xFFFFFFU) | alpha << 24;
}

/* Colours for balls and boxes, chosen to sit well together. */
static inline Color palette_color(uint64_t index) {
    static const Color colors[] = {COLOR_PINK,  COLOR_BLUE,  0xFFF2B66DU, COLOR_GREEN, 0xFFB39DFFU,
                                   0xFFFF8F7AU, 0xFF5FD4D0U, 0xFF8FA8FFU, 0xFFC9DB74U, 0xFFE592DDU};
    return colors[index % (sizeof colors / sizeof *colors)];
}

#endif
