/* Code as a list of words, quotations and signs, with its brackets paired. It has no comments, and need not
 * be valid. */
#ifndef EXERCISES_READING_TOKENS_H
#define EXERCISES_READING_TOKENS_H

#include <stdbool.h>

typedef struct Token {
    const char *text;
    int length;
    bool own;           /* it is from no system header */
    struct Token *last; /* the bracket that closes it, or else itself */
} Token;

/* There are this many empty tokens before the first and after the last, so that a neighbour is always there.
 */
enum { TOKEN_MARGIN = 4 };

/* For the caller to free; or NULL without memory. The tokens point into the code. */
Token *tokenize(const char *code);

/* Whether it is one of these, which have spaces between them. */
bool is(const Token *token, const char *choices);
bool is_word(const Token *token);
bool same_token(const Token *a, const Token *b);

#endif
