/* The calls to the operating system for files that neither C nor SDL offers. Paths are UTF-8. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stdbool.h>
#include <stdio.h>

enum { PATH_ROOM = 4200 };

typedef struct Path {
    char text[PATH_ROOM];
} Path;

typedef enum PathKind { PATH_ABSENT, PATH_FILE, PATH_FOLDER, PATH_DEVICE } PathKind;

/* What follows the last folder. */
const char *file_name(const char *path);

/* Whether it means the same in any folder. */
bool is_absolute(const char *path);

/* Empty if the system names none. */
Path home_folder(void);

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

/* Opens a file, making it if need be, unless another has it locked. Closing it lets go, and so does the end
 * of the program. */
FILE *system_lock(const char *path);

/* For a folder: whether a file can be made in it. */
bool system_can_write(const char *path);

/* Waits until the file's bytes are on the disk. */
bool system_sync(FILE *file);

/* Renames in one step. Without `replace` it fails, with errno EEXIST, if `to` exists. */
bool system_rename(const char *from, const char *to, bool replace);

bool system_is_terminal(FILE *stream);

/* Makes the standard streams binary, and a file size limit an error to report. */
void system_prepare(void);

#endif
