/* The languages that a learner may write in, and the tools that run them. */
#ifndef EXERCISES_TOOLCHAINS_H
#define EXERCISES_TOOLCHAINS_H

#include "platform/process.h"

typedef struct Toolchain {
    const char *endings[4];     /* of its files. The first is also its name, for --language */
    const char *tool, *options; /* the compiler or interpreter */
    const char *variable;       /* of the environment, that names another; or NULL */
    const char *package;        /* Debian's */
    const char *harness;        /* its file in `harness` */

    /* For a compiler: the options of each dialect that a file may be in, and the ending of preprocessed code.
     */
    const char *dialects[2], *preprocessed;

    /* For a starter: the mark of a comment, a script's empty function, and its word for false after a space.
     */
    const char *comment, *function, *no;
} Toolchain;

/* Ends with an empty row. */
extern const Toolchain toolchains[];

/* For an ending without its dot, or NULL. */
const Toolchain *toolchain_named(const char *ending);

/* ".c, .cpp" and so on. */
Phrase known_endings(void);

static inline bool is_compiled(const Toolchain *toolchain) {
    return toolchain->preprocessed;
}

const char *tool_of(const Toolchain *toolchain);

/* Starts the tool as the child. `options` are Carom's own, and are split at spaces. `arguments` end with
 * NULL, and reach it as they are. Returns as child_start does. */
int start_tool(const Toolchain *toolchain, const char *options, const char *const *arguments,
               Transcript *printed);

#endif
