#include "try/functions.h"

#include "try/starter.h"

#include <ctype.h>
#include <string.h>

/* Past a word, a quotation, a line mark or else one character; and any space after it. */
static const char *skip_token(const char *at) {
    const char *end = at + 1;
    if (*at == '#')
        end = at + strcspn(at, "\n");
    if (*at == '"' || *at == '\'') {
        while (*end && *end != '\n' && *end != *at)
            end += *end == '\\' && end[1] ? 2 : 1;
        end += *end == *at;
    }
    while ((isalnum((unsigned char)*at) || *at == '_') && (isalnum((unsigned char)*end) || *end == '_'))
        end++;
    end += strspn(end, " \t\r\n");
    while (*end == '#') {
        end += strcspn(end, "\n");
        end += strspn(end, " \t\r\n");
    }
    return end;
}

static bool is_word(const char *at, const char *word) {
    size_t length = strlen(word);
    return strncmp(at, word, length) == 0 && !isalnum((unsigned char)at[length]) && at[length] != '_';
}

/* A definition is a name, brackets and then a brace. It is found by that alone, so that a brace too many or
 * too few elsewhere cannot hide it. */
Functions find_functions(const char *code) {
    Functions found = {0, 0};
    const char *name = "";   /* before the last bracket that opened */
    const char *within = ""; /* the function that was last defined */
    int braces = 0;
    int brackets = 0;
    for (const char *at = code, *last = ""; *at; last = at, at = skip_token(at)) {
        name = *at == '(' && brackets == 0 ? last : name;
        brackets = *at == '(' ? brackets + 1 : *at == ')' && brackets > 0 ? brackets - 1 : brackets;
        bool defines = *at == '{' && *last == ')';
        within = defines && braces == 0 ? name : within;
        braces += (*at == '{') - (*at == '}');
        for (int i = 0; i < EXERCISE_COUNT; i++) {
            const char *function = exercises[i]->function;
            found.defined |= (unsigned)(defines && is_word(name, function)) << i;
            if (braces > 0 && is_word(at, function) && !is_word(within, "main") && !is_word(within, function))
                found.helpers |= 1U << i;
        }
    }
    return found;
}
