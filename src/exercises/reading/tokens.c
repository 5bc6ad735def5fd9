#include "exercises/reading/tokens.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_in_word(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || (unsigned char)c > 127;
}

static const char *end_of_token(const char *at) {
    const char *end = at + 1;
    if (strncmp(at, "R\"(", 3) == 0 && strstr(at, ")\"")) /* a raw string of C++ */
        return strstr(at, ")\"") + 2;
    if (strchr("\"'`", *at)) {
        while (*end && *end != *at && (*end != '\n' || *at == '`'))
            end += *end == '\\' && end[1] ? 2 : 1;
        return end + (*end == *at);
    }
    while (is_in_word(*at) && (is_in_word(*end) || (*end == '\'' && isdigit((unsigned char)*at))))
        end++;
    return end + (strncmp(at, "::", 2) == 0 || strncmp(at, "->", 2) == 0);
}

/* While a bracket is open, its `last` is the one that it is inside. Returns the innermost that is still open.
 * A brace closes whatever was left open inside it. */
static Token *pair_brackets(Token *token, Token *open) {
    token->last = is(token, "( [ {") ? open : token;
    while (open && (is(token, "}") || !token->length || (is(token, ") ]") && !is(open, "{")))) {
        Token *closed = open;
        open = closed->last;
        closed->last = token;
        if (token->length && (!is(token, "}") || is(closed, "{")))
            break;
    }
    return is(token, "( [ {") ? token : open;
}

/* The preprocessor marks the lines of a system header with a 3: # 40 "/usr/include/math.h" 1 3 4 */
Token *tokenize(const char *code) {
    Token *tokens = calloc(strlen(code) + 2 * TOKEN_MARGIN, sizeof *tokens);
    Token *open = NULL;
    bool own = true;
    const char *at = code;
    for (Token *token = tokens ? tokens + TOKEN_MARGIN : NULL; token;
         token = *token->text ? token + 1 : NULL) {
        for (at += strspn(at, " \t\r\n\f"); *at == '#' && (at == code || at[-1] == '\n');) {
            const char *end = at + strcspn(at, "\n");
            if (at[1] == ' ')
                own = strncmp(end - 2, " 3", 2) != 0 && strncmp(end - 2, " 4", 2) != 0;
            at = end + strspn(end, " \t\r\n\f");
        }
        *token = (Token){at, *at ? (int)(end_of_token(at) - at) : 0, own};
        open = pair_brackets(token, open);
        at += token->length;
    }
    return tokens;
}

bool is(const Token *token, const char *choices) {
    for (size_t length = 0; *choices; choices += length + (choices[length] == ' ')) {
        length = strcspn(choices, " ");
        if (length == (size_t)token->length && memcmp(choices, token->text, length) == 0)
            return true;
    }
    return false;
}

bool is_word(const Token *token) {
    return token->length > 0 && is_in_word(*token->text) && !isdigit((unsigned char)*token->text);
}

bool same_token(const Token *a, const Token *b) {
    return a->length == b->length && memcmp(a->text, b->text, (size_t)a->length) == 0;
}
