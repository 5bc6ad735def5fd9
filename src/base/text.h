/* Text for people: its translation, and the formatting of numbers. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* One of several things that a file or an option may name. */
typedef struct Choice {
    const char *name;
    const char *label, *about; /* in English. `about` is a sentence on what it does, or NULL */
} Choice;

typedef enum Language { ENGLISH, CHINESE, LANGUAGE_COUNT } Language;

/* Each has its code as its name. */
extern const Choice languages[LANGUAGE_COUNT];

/* The one that a code or a locale such as "zh_CN" names, or else `fallback`. */
int language_named(const char *code, int fallback);

Language current_language(void);
void set_language(Language language);

typedef struct Translation {
    const char *english, *words;
} Translation;

/* Sorts the list, which must last for the rest of the program. */
void set_translations(Language language, Translation *list, size_t count);

/* Into the current language. What has no translation stays as it is, and NULL becomes "". */
const char *translate(const char *english);

/* gettext's marks. _ translates. N_ is for a table, and only marks the words for the test that looks for
 * missing translations; whoever reads the table applies _. */
#define _(english) translate(english) /* NOLINT: the name is gettext's */
#define N_(english) english           /* NOLINT(readability-identifier-naming) */

/* Short strings returned by value, so that they can be written inline: show(..., number(x, 1).text). */
typedef struct Word {
    char text[48];
} Word;

typedef struct Phrase {
    char text[640];
} Phrase;

/* Copies, made safe to show and cut to fit. */
Word word_of(const char *words);
Phrase phrase_of(const char *words);

/* Fills in {1}, {2} and so on. Arguments are only ever copied, so text from a file is safe to pass. */
Phrase format_list(const char *form, const char *const *arguments);
#define format_text(form, ...) format_list(form, (const char *const[]){__VA_ARGS__, NULL})

Phrase no_memory(void);

/* Says it on standard error, and returns false. */
bool print_problem(Phrase problem);

/* Makes "a, b" into "a, b, name". */
void add_to_list(Phrase *list, const char *name);

/* Makes "a" into "a  ·  note". An empty note adds nothing. */
void add_note(Phrase *line, const char *note);

/* With commas between thousands, and never "-0". Huge values get an exponent. */
Word number(double value, int decimals);

/* Anything that is measured: to four significant figures, without zeros at the end of a fraction. */
Word measured(double value);

/* With as many digits as it needs, up to `digits`. */
Word format_digits(double value, int digits);

/* "(1200, 2.5)". A part that is only the rounding error of the other is 0. */
Word measured_pair(double x, double y);

/* 0 if the value is no more than the rounding error in a sum of numbers of that size; otherwise the value. */
static inline double without_noise(double value, double size) {
    return value < 1e-12 * size && -value < 1e-12 * size ? 0 : value;
}

/* Seconds, in the unit that suits them. */
Word duration(double seconds);

/* Copies whole characters while they fit. Control characters and bad UTF-8 become spaces and '?'. */
void copy_text(char *to, size_t size, const char *from);

/* Returns the character at *cursor and moves past it. */
unsigned next_character(const char **cursor);

#endif
