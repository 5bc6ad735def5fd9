/* Files written whole or not at all: the bytes go to a file beside the target, which is renamed over it only
 * when they are all on the disk. "-" is standard output. */
#ifndef APP_FILES_OUTPUT_H
#define APP_FILES_OUTPUT_H

#include "app/platform/system.h"
#include "text/text.h"

typedef struct Output {
    FILE *file;
    char path[PATH_ROOM];
    char temporary[PATH_ROOM + 32]; /* empty for standard output or a device, which are written directly */
    int slot;
} Output;

/* DOOMED_FILES may be open at once. */
bool output_open(Output *output, const char *path, Phrase *problem);

/* Without `replace`, a file that has appeared at the path meanwhile is left alone. Either way it is closed.
 */
bool output_finish(Output *output, bool replace, Phrase *problem);
void output_abandon(Output *output);

#endif
