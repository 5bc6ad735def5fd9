/* Line breaking. SDL_ttf's own lets a Chinese line start with a comma, and prefers any space however early.
 */
#include "render/fonts.h"

#include <string.h>

static bool is_among(unsigned character, const char *set) {
    while (*set)
        if (next_character(&set) == character)
            return true;
    return false;
}

static bool may_break_between(unsigned before, unsigned after) {
    enum { FIRST_WIDE = 0x2E80 };
    if (after == ' ' || is_among(after, "，。、；：？！）》」』”’…%,.;:?!)") ||
        is_among(before, "（《「『“‘("))
        return false;
    return before == ' ' || before >= FIRST_WIDE || after >= FIRST_WIDE;
}

static double width_of(Fonts *fonts, Face face, const char *words, size_t length) {
    char part[sizeof(Phrase)];
    while (length > 0 && words[length - 1] == ' ')
        length--;
    if (length >= sizeof part)
        return INFINITY;
    memcpy(part, words, length);
    part[length] = '\0';
    return text_width(fonts, face, part);
}

/* The longest of the first `count` places that fits, by bisection; 0 if none does. */
static size_t longest_fitting(Fonts *fonts, Face face, const char *words, const size_t *places, size_t count,
                              double width) {
    size_t low = 0;
    while (low < count) {
        size_t middle = (low + count) / 2;
        if (width_of(fonts, face, words, places[middle]) <= width)
            low = middle + 1;
        else
            count = middle;
    }
    return low > 0 ? places[low - 1] : 0;
}

size_t line_length(Fonts *fonts, Face face, const char *words, double width) {
    enum { MOST = 160 }; /* characters in a line */
    size_t breaks[MOST];
    size_t characters[MOST];
    size_t break_count = 0;
    size_t count = 0;
    for (const char *at = words; *at && count < MOST;) {
        unsigned before = next_character(&at);
        const char *ahead = at;
        characters[count++] = (size_t)(at - words);
        if (!*at || may_break_between(before, next_character(&ahead)))
            breaks[break_count++] = (size_t)(at - words);
    }
    size_t length = longest_fitting(fonts, face, words, breaks, break_count, width);
    if (length == 0) /* one word, such as a path, is wider than the line */
        length = longest_fitting(fonts, face, words, characters, count, width);
    return length > 0 || count == 0 ? length : characters[0];
}
