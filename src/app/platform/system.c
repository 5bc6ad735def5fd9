#define _XOPEN_SOURCE 700 /* NOLINT: the name is the C library's */

#include "app/platform/system.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

static const char *volatile doomed[DOOMED_FILES];

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

typedef struct Wide {
    wchar_t text[PATH_ROOM];
} Wide;

static Wide wide(const char *path) {
    Wide result = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, result.text, PATH_ROOM - 1);
    return result;
}

PathKind system_path_kind(const char *path) {
    DWORD attributes = GetFileAttributesW(wide(path).text);
    return attributes == INVALID_FILE_ATTRIBUTES   ? PATH_ABSENT
           : attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER
                                                   : PATH_FILE;
}

FILE *system_open(const char *path, const char *mode) {
    if (mode[1] != 'b' || mode[2] != 'x')
        return _wfopen(wide(path).text, wide(mode).text);
    int file = _wopen(wide(path).text, _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return file < 0 ? NULL : _fdopen(file, "wb"); /* the older C runtime has no "x" */
}

void system_remove(const char *path) {
    _wremove(wide(path).text);
}

void system_resolve(const char *path, char resolved[PATH_ROOM]) {
    Wide full;
    if (!_wfullpath(full.text, wide(path).text, PATH_ROOM) ||
        !WideCharToMultiByte(CP_UTF8, 0, full.text, -1, resolved, PATH_ROOM, NULL, NULL))
        snprintf(resolved, PATH_ROOM, "%s", path);
}

void system_list(const char *folder, void (*take)(void *context, const char *path), void *context) {
    char path[PATH_ROOM];
    WIN32_FIND_DATAW found;
    int length = snprintf(path, sizeof path, "%s/*", folder) - 1;
    HANDLE search = length < PATH_ROOM ? FindFirstFileW(wide(path).text, &found) : INVALID_HANDLE_VALUE;
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found))
        if (WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, path + length, PATH_ROOM - length, NULL,
                                NULL))
            take(context, path);
    FindClose(search);
}

bool system_can_write(const char *path) {
    return _waccess(wide(path).text, 2) == 0;
}

bool system_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

bool system_rename(const char *from, const char *to, bool replace) {
    if (MoveFileExW(wide(from).text, wide(to).text, replace ? MOVEFILE_REPLACE_EXISTING : 0))
        return true;
    errno = GetLastError() == ERROR_ALREADY_EXISTS ? EEXIST : EACCES;
    return false;
}

bool system_is_terminal(FILE *stream) {
    return _isatty(_fileno(stream));
}

void system_prepare(void) {
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    SetConsoleOutputCP(CP_UTF8);
}

#else

#include <dirent.h>
#include <fcntl.h>
#include <unistd.h>

PathKind system_path_kind(const char *path) {
    struct stat about;
    if (stat(path, &about) != 0)
        return PATH_ABSENT;
    return S_ISREG(about.st_mode) ? PATH_FILE : S_ISDIR(about.st_mode) ? PATH_FOLDER : PATH_DEVICE;
}

FILE *system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

void system_remove(const char *path) {
    unlink(path);
}

void system_resolve(const char *path, char resolved[PATH_ROOM]) {
    char *real = realpath(path, NULL);
    snprintf(resolved, PATH_ROOM, "%s", real ? real : path);
    free(real);
}

void system_list(const char *folder, void (*take)(void *context, const char *path), void *context) {
    struct dirent **entries = NULL;
    for (int i = 0, count = scandir(folder, &entries, NULL, alphasort); i < count; i++) {
        char path[PATH_ROOM];
        snprintf(path, sizeof path, "%s/%s", folder, entries[i]->d_name);
        take(context, path);
        free(entries[i]);
    }
    free((void *)entries);
}

bool system_can_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool system_sync(FILE *file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;
}

bool system_rename(const char *from, const char *to, bool replace) {
    struct stat old;
    if (!replace && link(from, to) == 0)
        return unlink(from) == 0;
    if (lstat(to, &old) == 0) { /* some file systems have no links, so ask plainly too */
        errno = EEXIST;
        if (!replace)
            return false;
        chmod(from, old.st_mode & 0777);
    }
    return rename(from, to) == 0;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

void system_prepare(void) {
    signal(SIGXFSZ, SIG_IGN);
}

#endif

static void stop(int number) {
    for (int i = 0; i < DOOMED_FILES; i++)
        if (doomed[i])
            system_remove(doomed[i]);
    signal(number, SIG_DFL);
    raise(number);
}

void system_stop_on_interrupt(void) {
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
}

void system_doom(int slot, const char *path) {
    doomed[slot] = path;
}
