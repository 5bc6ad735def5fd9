/* A line of C, in colour. */
#include "ui/panels/panels.h"

#include <ctype.h>
#include <string.h>

static bool is_among(const char *words, const char *word, size_t length) {
    for (const char *at = words; *at; at += strcspn(at, " ") + 1)
        if (strcspn(at, " ") == length && strncmp(at, word, length) == 0)
            return true;
    return false;
}

/* The length of the token at the start of `code`, and its colour. A comment may span lines. */
static size_t next_token(const char *code, bool *in_comment, Color *color) {
    size_t length = 0;
    *color = COLOR_MUTED;
    if (!*in_comment && strncmp(code, "//", 2) == 0)
        return strlen(code);
    if (*in_comment || strncmp(code, "/*", 2) == 0 || *code == '#') {
        const char *end = strstr(code, "*/");
        *in_comment = !end && *code != '#';
        return end ? (size_t)(end - code) + 2 : strlen(code);
    }
    while (isalnum((unsigned char)code[length]) || code[length] == '_')
        length++;
    *color = isdigit((unsigned char)*code) ? COLOR_GREEN
             : is_among("if else for while do break continue return static const typedef struct enum sizeof ",
                        code, length)
                 ? COLOR_PINK
             : isupper((unsigned char)*code) ||
                     is_among("double float int bool void true false size_t ", code, length)
                 ? COLOR_BLUE
                 : COLOR_TEXT;
    const char *end = code;
    next_character(&end);
    return length ? length : (size_t)(end - code);
}

Face code_face(const View *view, const Listing *listing, double width) {
    const char *longest = "";
    for (int i = 0; i < listing->line_count; i++)
        longest = strlen(listing->lines[i]) > strlen(longest) ? listing->lines[i] : longest;
    Face face = {13, FONT_CODE, view->canvas.unit};
    while (face.size > 9 && text_width(view->fonts, face, longest) > width)
        face.size--;
    return face;
}

void put_code(View *view, Rect row, Face face, const char *code, bool *in_comment) {
    double x = row.x;
    double pitch = text_width(view->fonts, face, "                ") / 16;
    for (; *code == ' ' || *code == '\t'; code++)
        x += (*code == ' ' ? 1 : 4) * pitch;
    while (*code) {
        Color color = COLOR_TEXT;
        Phrase token;
        size_t length = next_token(code, in_comment, &color);
        copy_text(token.text, length + 1, code);
        paint_text(&view->canvas, view->fonts, face, x, rect_center(row).y, color, token.text);
        x += text_width(view->fonts, face, token.text);
        code += length;
    }
}
