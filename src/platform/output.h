/* Files written whole or not at all: the bytes go to a file beside the target, which is renamed over it only
 * when they are all on the disk. "-" is standard output. */
#ifndef PLATFORM_OUTPUT_H
#define PLATFORM_OUTPUT_H

#include "base/text.h"
#include "platform/files.h"

/* What to do if a file is at the path when the bytes are ready. Another window may have put it there. */
typedef enum Clash { CLASH_REPLACE, CLASH_FAIL, CLASH_RENUMBER } Clash;

typedef struct Output {
    FILE *file; /* NULL unless it is open */
    char path[PATH_ROOM];
    char temporary[PATH_ROOM + 32]; /* empty for standard output or a device, which are written directly */
    Clash clash;
    Phrase outcome; /* where it was saved, or why not */
} Output;

/* Raises the number in a path that ends like "-1.json" until nothing is there. CLASH_RENUMBER needs such a
 * path. */
void take_free_number(char path[PATH_ROOM]);

/* It must not be moved while it is open. */
bool output_open(Output *output, const char *path, Clash clash);

/* Each closes it. `whole` is false if the writer ran out of memory; errors of writing are on the stream. */
bool output_finish(Output *output, bool whole);
void output_abandon(Output *output);

/* All of that at once. `outcome` says where it was saved, or why not. */
bool write_file(const char *path, Clash clash, bool (*write)(const void *what, FILE *file), const void *what,
                Phrase *outcome);

#endif
