#include "render/fonts.h"

#include <SDL_ttf.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPEN_FONTS = 24, CACHE_SETS = 1024, CACHE_WAYS = 4 };

typedef struct Line {
    char *words;
    Face face;
    int width;
    SDL_Surface *image; /* made when first drawn */
    int ascent;
    uint64_t used;
} Line;

struct Fonts {
    FontFile files[FONT_ROLES];
    struct {
        TTF_Font *font;
        FontRole role;
        int size;
    } open[OPEN_FONTS];
    int next_open;
    Line lines[CACHE_SETS][CACHE_WAYS];
    uint64_t uses;
    size_t next_to_clear; /* set */
};

/* The font lasts until OPEN_FONTS others have been asked for. */
static TTF_Font *font_for(Fonts *fonts, FontRole role, int size) {
    if (!fonts->files[role].path[0])
        return NULL;
    for (int i = 0; i < OPEN_FONTS; i++)
        if (fonts->open[i].font && fonts->open[i].role == role && fonts->open[i].size == size)
            return fonts->open[i].font;
    TTF_Font *font = TTF_OpenFontIndex(fonts->files[role].path, size, fonts->files[role].index);
    if (!font)
        return NULL;
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    int slot = fonts->next_open = (fonts->next_open + 1) % OPEN_FONTS;
    if (fonts->open[slot].font)
        TTF_CloseFont(fonts->open[slot].font);
    fonts->open[slot].font = font;
    fonts->open[slot].role = role;
    fonts->open[slot].size = size;
    return font;
}

static int missing_glyphs(TTF_Font *font, const char *words) {
    int missing = font ? 0 : 1;
    while (*words) {
        unsigned character = next_character(&words);
        missing += !font || !TTF_GlyphIsProvided32(font, character);
    }
    return missing;
}

/* SDL_ttf has no fallback, so a line goes whole to the font that lacks fewest of its characters. */
static TTF_Font *font_to_write(Fonts *fonts, Face face, const char *words) {
    FontRole role = fonts->files[face.role].path[0] ? face.role : FONT_REGULAR;
    int missing = missing_glyphs(font_for(fonts, role, face.size), words);
    if (missing > 0 && missing_glyphs(font_for(fonts, FONT_CHINESE, face.size), words) < missing)
        role = FONT_CHINESE;
    return font_for(fonts, role, face.size);
}

Fonts *fonts_open(const char *file) {
    Fonts *fonts = calloc(1, sizeof *fonts);
    if (!fonts || TTF_Init() != 0)
        return fonts;
    if (file)
        snprintf(fonts->files[FONT_REGULAR].path, sizeof fonts->files[FONT_REGULAR].path, "%s", file);
    else
        find_font_files(fonts->files);
    return fonts;
}

static void forget(Line *line) {
    free(line->words);
    SDL_FreeSurface(line->image);
    *line = (Line){0};
}

void fonts_close(Fonts *fonts) {
    if (!fonts)
        return;
    for (int set = 0; set < CACHE_SETS; set++)
        for (int way = 0; way < CACHE_WAYS; way++)
            forget(&fonts->lines[set][way]);
    for (int i = 0; i < OPEN_FONTS; i++)
        if (fonts->open[i].font)
            TTF_CloseFont(fonts->open[i].font);
    free(fonts);
    TTF_Quit();
}

bool fonts_support(Fonts *fonts, Language language) {
    const char *sample = language == CHINESE ? "没撞上了" : "Hit";
    return missing_glyphs(font_to_write(fonts, (Face){13}, sample), sample) == 0;
}

/* Numbers that change at every frame keep adding lines to the cache. Each new line therefore frees a few that
 * have not been drawn lately. */
static void clear_stale_lines(Fonts *fonts) {
    enum { SETS_AT_A_TIME = 32, RECENT_USES = 4000 };
    for (int i = 0; i < SETS_AT_A_TIME; i++) {
        Line *set = fonts->lines[fonts->next_to_clear++ % CACHE_SETS];
        for (Line *line = set; line < set + CACHE_WAYS; line++)
            if (line->words && line->used + RECENT_USES < fonts->uses)
                forget(line);
    }
}

static Face in_pixels(Face face) {
    return (Face){(int)round(face.size * face.unit), face.role, 1};
}

/* NULL for an empty line, or with no font. */
static Line *line_for(Fonts *fonts, Face face, const char *words) {
    uint32_t hash = (uint32_t)face.size * FONT_ROLES + face.role;
    for (const char *at = words; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 16777619U;
    Line *set = fonts->lines[(hash >> 8) % CACHE_SETS];
    Line *oldest = set;
    for (Line *line = set; line < set + CACHE_WAYS; line++) {
        if (line->words && line->face.size == face.size && line->face.role == face.role &&
            strcmp(line->words, words) == 0) {
            line->used = ++fonts->uses;
            return line;
        }
        oldest = line->used < oldest->used ? line : oldest;
    }
    TTF_Font *font = words[0] ? font_to_write(fonts, face, words) : NULL;
    size_t size = strlen(words) + 1;
    char *copy = font ? malloc(size) : NULL;
    if (!copy)
        return NULL;
    clear_stale_lines(fonts);
    forget(oldest);
    *oldest = (Line){memcpy(copy, words, size), face, .ascent = TTF_FontAscent(font), .used = ++fonts->uses};
    TTF_SizeUTF8(font, words, &oldest->width, NULL);
    return oldest;
}

double text_width(Fonts *fonts, Face face, const char *words) {
    const Line *line = line_for(fonts, in_pixels(face), words);
    return line ? line->width / face.unit : 0;
}

void paint_text(Canvas *canvas, Fonts *fonts, Face face, double x, double middle, Color color,
                const char *words) {
    face = in_pixels(face);
    x *= canvas->scale;
    middle *= canvas->scale;
    if (middle + face.size < canvas->top || middle - face.size > canvas->bottom)
        return;
    Line *line = line_for(fonts, face, words);
    if (line && !line->image)
        line->image =
            TTF_RenderUTF8_Blended(font_to_write(fonts, face, words), words, (SDL_Color){255, 255, 255, 255});
    if (!line || !line->image)
        return;
    const SDL_Surface *image = line->image;
    int left = pixel_floor(x + 0.5);
    int top = pixel_floor(middle + 0.36 * face.size + 0.5) - line->ascent; /* capitals are about 0.72 high */
    for (int y = max_int(top, canvas->top); y < min_int(top + image->h, canvas->bottom); y++) {
        const uint32_t *from =
            (const void *)((const char *)image->pixels + (ptrdiff_t)(y - top) * image->pitch);
        uint32_t *to = canvas->pixels + (ptrdiff_t)y * canvas->width;
        for (int i = max_int(left, canvas->left), end = min_int(left + image->w, canvas->right); i < end; i++)
            to[i] = mixed(to[i], color, ((from[i - left] >> 24) * ((color >> 24) + 2)) >> 8);
    }
}
