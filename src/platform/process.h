/* Child processes, and the temporary folder that they work in. There is one such folder at a time, with one
 * child at a time. Neither outlives the program, however that ends. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include "base/text.h"
#include "platform/deadline.h"
#include "platform/files.h"

/* The beginning of what children have printed, as valid UTF-8. */
typedef struct Transcript {
    char text[8192];
} Transcript;

/* Adds lines while there is room. */
void transcribe(Transcript *transcript, const char *lines);

bool temporary_folder_open(Phrase *problem);
void temporary_folder_close(void);

/* The reason to give for an errno in that folder, or the one that it was to be made in. */
Phrase cannot_work_in(const char *parent, int error);

/* The path of a file in the folder, or with "" of the folder. */
Path temporary_file(const char *name);

/* From any thread. While it is set, every wait for a child ends at once. */
void cancel_children(bool cancel);
bool children_cancelled(void);

/* `command` ends with NULL, and no shell sees it. The child has a socket as its descriptor 3, and no input.
 * What it prints goes to `printed`, or with NULL nowhere. Returns 0, or an errno. */
int child_start(const char *const *command, Transcript *printed);
bool child_started(void);

/* The bytes go to the child's socket while its lines are waited for, and must last until then. */
void child_send(const char *bytes, size_t size);

/* The next line from the socket, which lasts until the next call. NULL if the child ends first, or the time
 * is up. */
const char *child_read_line(Deadline *deadline);

enum { STILL_RUNNING = 1000 };

/* Kills the child and all that it started. Returns the signal that had ended it, or minus its exit status, or
 * STILL_RUNNING. */
int child_end(void);

#endif
