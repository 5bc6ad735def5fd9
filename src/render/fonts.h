/* The system's fonts, and a cache of the lines drawn with them. With no font, nothing is drawn. */
#ifndef RENDER_FONTS_H
#define RENDER_FONTS_H

#include "render/raster.h"

#include <stdbool.h>

/* ---- font_files.c: where the system keeps its fonts */

typedef enum FontRole { FONT_REGULAR, FONT_BOLD, FONT_CODE, FONT_CHINESE, FONT_ROLES } FontRole;

typedef struct FontFile {
    char path[1024]; /* empty if there is none */
    long index;      /* of the face within the file */
} FontFile;

/* The Chinese one may turn out to lack Chinese: fontconfig always offers something. */
void find_font_files(FontFile files[FONT_ROLES]);

/* ---- fonts.c and wrap.c */

typedef struct Fonts Fonts;

typedef struct Face {
    int size;
    FontRole role;
    double unit; /* pixels per unit of `size`, and of the widths below */
} Face;

/* `file` is the only font to use, or NULL to search the system. Returns NULL without memory. */
Fonts *fonts_open(const char *file);
void fonts_close(Fonts *fonts);

/* Whether some font can write the language. */
bool fonts_support(Fonts *fonts, Language language);

double text_width(Fonts *fonts, Face face, const char *words);

/* One line from `x`, centred on `middle`. */
void paint_text(Canvas *canvas, Fonts *fonts, Face face, double x, double middle, Color color,
                const char *words);

/* The length in bytes of the first line of `words` when wrapped to `width`. Lines break at spaces and between
 * Chinese characters, but never before closing punctuation or after opening punctuation. */
size_t line_length(Fonts *fonts, Face face, const char *words, double width);

#endif
