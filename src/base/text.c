#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const Choice languages[LANGUAGE_COUNT] = {{"en"}, {"zh"}};

static struct {
    Translation *list;
    size_t count;
} translations[LANGUAGE_COUNT];

static Language chosen = ENGLISH;

int language_named(const char *code, int fallback) {
    for (int i = 0; code && i < LANGUAGE_COUNT; i++)
        if (strncmp(code, languages[i].name, 2) == 0)
            return i;
    return fallback;
}

Language current_language(void) {
    return chosen;
}

void set_language(Language language) {
    chosen = language;
}

static int compare_english(const void *a, const void *b) {
    return strcmp(((const Translation *)a)->english, ((const Translation *)b)->english);
}

void set_translations(Language language, Translation *list, size_t count) {
    qsort(list, count, sizeof *list, compare_english);
    translations[language].list = list;
    translations[language].count = count;
}

const char *translate(const char *english) {
    if (!english)
        return "";
    if (!translations[chosen].list)
        return english;
    const Translation *found = bsearch(&(Translation){english}, translations[chosen].list,
                                       translations[chosen].count, sizeof *found, compare_english);
    return found ? found->words : english;
}

unsigned next_character(const char **cursor) {
    const unsigned char *at = (const unsigned char *)*cursor;
    int more = *at >= 0xF0 ? 3 : *at >= 0xE0 ? 2 : *at >= 0xC2 ? 1 : 0;
    unsigned character = more ? *at & (0x3FU >> more) : *at;
    bool valid = *at < 0x80 || (more > 0 && *at <= 0xF4);
    for (at++; valid && more > 0; more--) {
        valid = (*at & 0xC0) == 0x80;
        if (valid)
            character = character << 6 | (*at++ & 0x3F);
    }
    *cursor = (const char *)at;
    return valid ? character : '?';
}

void copy_text(char *to, size_t size, const char *from) {
    size_t used = 0;
    while (*from) {
        const char *start = from;
        unsigned character = next_character(&from);
        bool control = character < ' ' || (character >= 0x7F && character < 0xA0);
        const char *bytes = control ? " " : character == '?' ? "?" : start;
        size_t length = bytes == start ? (size_t)(from - start) : 1;
        if (used + length >= size)
            break;
        memcpy(to + used, bytes, length);
        used += length;
    }
    to[used] = '\0';
}

Word word_of(const char *words) {
    Word word;
    copy_text(word.text, sizeof word.text, words);
    return word;
}

Phrase phrase_of(const char *words) {
    return format_text("{1}", words);
}

Phrase format_list(const char *form, const char *const *arguments) {
    int count = 0;
    while (arguments[count])
        count++;
    Phrase result = {""};
    size_t used = 0;
    for (const char *at = form; *at && used + 1 < sizeof result.text; at++) {
        if (at[0] == '{' && at[1] >= '1' && at[1] < '1' + count && at[2] == '}') {
            copy_text(result.text + used, sizeof result.text - used, arguments[at[1] - '1']);
            used += strlen(result.text + used);
            at += 2;
        } else {
            result.text[used++] = *at;
        }
    }
    return result;
}

Phrase no_memory(void) {
    return phrase_of(_("There is not enough memory for that. Use fewer balls, or close other programs."));
}

bool print_problem(Phrase problem) {
    fprintf(stderr, "carom: %s\n", problem.text);
    return false;
}

void add_to_list(Phrase *list, const char *name) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used > 0 ? ", " : "", name);
}

void add_note(Phrase *line, const char *note) {
    *line = format_text(line->text[0] && note[0] ? "{1}  ·  {2}" : "{1}{2}", line->text, note);
}

Word format_digits(double value, int digits) {
    Word word;
    snprintf(word.text, sizeof word.text, "%.*g", digits, value + 0.0);
    char *exponent = strchr(word.text, 'e'); /* 1e+09 becomes 1e9 */
    if (exponent) {
        char *keep = exponent + 1 + (exponent[1] == '-');
        const char *rest = exponent + 2 + (exponent[2] == '0');
        memmove(keep, rest, strlen(rest) + 1);
    }
    return word;
}

Word number(double value, int decimals) {
    if (!(fabs(value) < 1e15))
        return format_digits(value, 3);
    char digits[32];
    snprintf(digits, sizeof digits, "%.*f", decimals, fabs(value));
    size_t whole = strcspn(digits, ".");
    Word word = {""};
    size_t used = 0;
    if (value < 0 && strpbrk(digits, "123456789"))
        word.text[used++] = '-';
    for (size_t i = 0; digits[i]; i++) {
        if (i > 0 && i < whole && (whole - i) % 3 == 0)
            word.text[used++] = ',';
        word.text[used++] = digits[i];
    }
    return word;
}

/* A half rounds away from zero, as at school. */
Word measured(double value) {
    Word rounded = format_digits(value * (1 + 1e-12), 4);
    double shown = strtod(rounded.text, NULL);
    return fabs(shown) >= 1000 && fabs(shown) < 1e12 ? number(shown, 0) : rounded;
}

/* Without its commas, or (1,200, 3,400) would read as four numbers. */
static Word unmarked(Word word) {
    for (char *comma = NULL; (comma = strchr(word.text, ','));)
        memmove(comma, comma + 1, strlen(comma));
    return word;
}

Word measured_pair(double x, double y) {
    return word_of(format_text("({1}, {2})", unmarked(measured(without_noise(x, fabs(y)))).text,
                               unmarked(measured(without_noise(y, fabs(x)))).text)
                       .text);
}

Word duration(double seconds) {
    const struct {
        double seconds, below;
        const char *form;
    } units[] = {
        {1e-6, 1e-3, _("{1} µs")}, {1e-3, 1, _("{1} ms")}, {1, 120, _("{1} s")}, {60, 0, _("{1} min")}};
    int i = 0;
    while (i + 1 < COUNT_OF(units) && seconds >= units[i].below)
        i++;
    double amount = seconds / units[i].seconds;
    return word_of(format_text(units[i].form, number(amount, amount < 9.95).text).text);
}
