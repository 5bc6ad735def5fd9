#include "exercises/functions.h"

#include <ctype.h>
#include <string.h>

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '_';
}

/* Past a word, a quotation or else one character; and any space and line marks after it. */
static const char *skip_token(const char *at) {
    const char *end = at + 1;
    if (*at == '"' || *at == '\'') {
        while (*end && *end != '\n' && *end != *at)
            end += *end == '\\' && end[1] ? 2 : 1;
        end += *end == *at;
    }
    while (is_in_word(*at) && is_in_word(*end))
        end++;
    end += strspn(end, " \t\r\n");
    while (*end == '#') {
        end += strcspn(end, "\n");
        end += strspn(end, " \t\r\n");
    }
    return end;
}

/* A definition is a name, brackets and then a brace. It is found by that alone, so that a brace too many or
 * too few elsewhere cannot hide it. */
bool defines_function(const char *code, const char *function) {
    size_t length = strlen(function);
    const char *name = ""; /* before the last outer bracket that opened */
    int brackets = 0;
    for (const char *at = code, *last = ""; *at; last = at, at = skip_token(at)) {
        name = *at == '(' && brackets == 0 ? last : name;
        brackets += (*at == '(') - (*at == ')' && brackets > 0);
        if (*at == '{' && *last == ')' && strncmp(name, function, length) == 0 && !is_in_word(name[length]))
            return true;
    }
    return false;
}
