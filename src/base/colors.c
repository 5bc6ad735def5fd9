#include "base/colors.h"

const Theme dark_theme = {.window = 0xFF151A23U,
                          .field = 0xFF0D1118U,
                          .panel = 0xFF1B222DU,
                          .control = 0xFF283241U,
                          .hover = 0xFF364357U,
                          .border = 0xFF313C4DU,
                          .text = 0xFFE9EDF3U,
                          .prose = 0xFFC3CCD9U,
                          .muted = 0xFF9AA7BAU,
                          .faint = 0xFF66748AU,
                          .pink = PAINT_PINK,
                          .blue = PAINT_BLUE,
                          .amber = PAINT_GOLD,
                          .red = PAINT_RED,
                          .green = PAINT_GREEN,
                          .wrong = 0xFF58222AU,
                          .rim = 0x700D1118U,
                          .speeds = {0xFF2D4BA8U, 0xFF4FB4E8U, PAINT_GOLD, 0xFFFFF6E0U}};

/* Pale balls need a rim to stand out from this field. */
const Theme light_theme = {.window = 0xFFE4E8EFU,
                           .field = 0xFFFFFFFFU,
                           .panel = 0xFFF4F6F9U,
                           .control = 0xFFDFE5EDU,
                           .hover = 0xFFC5CEDBU,
                           .border = 0xFFC2CAD7U,
                           .text = 0xFF161C27U,
                           .prose = 0xFF343E4EU,
                           .muted = 0xFF536073U,
                           .faint = 0xFF8490A3U,
                           .pink = 0xFFCF2565U,
                           .blue = 0xFF0A6CB8U,
                           .amber = 0xFFA85F00U,
                           .red = 0xFFC92A2AU,
                           .green = 0xFF157A47U,
                           .wrong = 0xFFFFD2D4U,
                           .rim = 0xA0161C27U,
                           .small_rim = 0xFF536073U,
                           .speeds = {0xFF141F5CU, 0xFF2D6FC8U, 0xFFF0703CU, 0xFFFFC01EU}};

const Theme *theme = &dark_theme;
