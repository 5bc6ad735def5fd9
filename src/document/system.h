/* The calls to the operating system, for files and signals, that neither C nor SDL offers. Paths are UTF-8.
 */
#ifndef DOCUMENT_SYSTEM_H
#define DOCUMENT_SYSTEM_H

#include <stdbool.h>
#include <stdio.h>

enum { PATH_ROOM = 4200 };

typedef struct Path {
    char text[PATH_ROOM];
} Path;

typedef enum PathKind { PATH_ABSENT, PATH_FILE, PATH_FOLDER, PATH_DEVICE } PathKind;

/* What follows the last folder. */
const char *file_name(const char *path);

/* NULL if the system names none. */
const char *home_folder(void);

PathKind system_path_kind(const char *path);
FILE *system_open(const char *path, const char *mode);

/* A new file, with the owner and rights of the one that it is to replace, if that exists. */
FILE *system_create(const char *path, const char *replaced);
void system_remove(const char *path);

/* The absolute path with links followed, or where they lead if there is nothing there. */
void system_resolve(const char *path, char resolved[PATH_ROOM]);

/* Gives the path of each thing in a folder, in order of name. */
void system_list(const char *folder, void (*take)(void *context, const char *path), void *context);

/* Writes a few words that change whenever the file is saved. False if it is no plain file. */
bool system_stamp(const char *path, char *stamp, size_t room);

bool system_can_write(const char *path);

/* Waits until the file's bytes are on the disk. */
bool system_sync(FILE *file);

/* Renames in one step. Without `replace` it fails, with errno EEXIST, if `to` exists. */
bool system_rename(const char *from, const char *to, bool replace);

bool system_is_terminal(FILE *stream);

/* Makes the standard streams binary, and a file size limit an error to report. */
void system_prepare(void);

/* A signal that ends the program then removes the temporary files first. With a window, SIGINT and SIGTERM
 * only make system_interrupted true, so that it can close in good order. */
void system_stop_on_signals(bool has_window);
bool system_interrupted(void);

/* Adds a path to those files, or takes it off again. It must last until then. Four may be listed at once. */
void system_remove_on_signal(const char *path, bool remove);

/* One function may tidy up too. It must be safe in a signal handler. */
void system_call_on_signal(void (*tidy)(void));

#endif
