/* The functions that a file defines: what each takes, and which members of those things it reads.
 *
 * C and C++ come here from the preprocessor. A script comes as its harness has rewritten it, in the same
 * shape but with no types:   class Ball { hits(other) { return this.x < other.x; } }   */
#ifndef EXERCISES_READING_OUTLINE_H
#define EXERCISES_READING_OUTLINE_H

#include "exercises/input.h"
#include "exercises/reading/tokens.h"

#include <SDL_rwops.h>
#include <jansson.h>

/* The members that Carom knows, by every spelling. A set of them has a bit for each. After the numbers of a
 * shape come a ball's restitution, and the FLAGS, such as `active`, which are always given as true. */
/* clang-format off */
enum {
    X = 1 << 0, LEFT = 1 << 1, Y = 1 << 2, TOP = 1 << 3,
    WIDTH = 1 << 4, W = 1 << 5, RIGHT = 1 << 6, HEIGHT = 1 << 7, H = 1 << 8, BOTTOM = 1 << 9,
    VX = 1 << 10, DX = 1 << 11, VY = 1 << 12, DY = 1 << 13,
    RADIUS = 1 << 14, R = 1 << 15, MASS = 1 << 16, M = 1 << 17,
    RESTITUTIONS = 3 << 18, FLAGS = 63 << 20,
    NUMBER_COUNT = 18, MEMBER_COUNT = 26, VELOCITIES = VX | DX | VY | DY, MASSES = MASS | M
};
/* clang-format on */

extern const char *const member_names[MEMBER_COUNT];

/* What is known of a type: the set of its members, and these. Of a script's, nothing is. */
enum { TYPE_VOID = 1 << MEMBER_COUNT, TYPE_WHOLE = 2 * TYPE_VOID, TYPE_REAL = 4 * TYPE_VOID };
enum { TYPE_STRUCT = 8 * TYPE_VOID, TYPE_POINTER = 16 * TYPE_VOID };

typedef struct Parameter {
    const Token *name;
    const Token *start, *end; /* of its declaration, before the name */
    int type;
    bool pointer, changeable, optional;

    int reads;                   /* by its name, as in a.x */
    const Token *unknown_member; /* a member that is read, and that Carom does not know; or NULL */
    int indirect; /* what may be read of it under another name, as by a function that it is passed to */
} Parameter;

enum { SCOPE_ROOM = 128 };

typedef struct Function {
    const Token *name, *body;
    char scope[SCOPE_ROOM]; /* such as "game::Ball::" */
    int namespaces;         /* the length of the part of that which is no class */
    bool is_method;         /* and its first parameter is `this` */

    int result;        /* its type */
    int reads;         /* of anything, here or in a function that it calls */
    int unnamed_reads; /* those here that are not by a parameter's name */

    int count;
    Parameter parameters[MOST_PARAMETERS];
} Function;

typedef struct Outline {
    char *code;
    bool typed;
    Token *tokens;
    json_t *types; /* by name: each is a type, or the name of another, perhaps after a star */
    Function *functions;
    int count;
} Outline;

/* Takes over the code, which is from SDL_malloc. False if that is NULL, or without memory. Either way the
 * outline is to be freed. */
bool outline_read(Outline *outline, char *code, bool typed);
void outline_free(Outline *outline);

/* ---- usage.c */

/* The bit of the member that a word or a quotation names, or 0. */
int member_named(const Token *token);

/* Fills in what each function reads, and the results that have no type. */
void find_usage(Outline *outline);

#endif
