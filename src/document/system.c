#define _XOPEN_SOURCE 700 /* NOLINT: the name is the C library's */
#define _DARWIN_C_SOURCE  /* NOLINT: likewise */

#include "document/system.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MOST_TEMPORARY_FILES = 4 };

static const char *volatile temporaries[MOST_TEMPORARY_FILES];
static void (*volatile last_call)(void);
static volatile sig_atomic_t interrupted;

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
    if (_stricmp(path, "NUL") == 0 || _stricmp(path, "CON") == 0 || strncmp(path, "\\\\.\\", 4) == 0)
        return PATH_DEVICE;
    DWORD attributes = GetFileAttributesW(wide(path).text);
    return attributes == INVALID_FILE_ATTRIBUTES   ? PATH_ABSENT
           : attributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER
                                                   : PATH_FILE;
}

FILE *system_open(const char *path, const char *mode) {
    return _wfopen(wide(path).text, wide(mode).text);
}

FILE *system_create(const char *path, const char *replaced) {
    (void)replaced;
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

bool system_stamp(const char *path, char *stamp, size_t room) {
    struct _stat64 about;
    return _wstat64(wide(path).text, &about) == 0 &&
           snprintf(stamp, room, "%lld %lld", about.st_size, about.st_mtime);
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

/* Such a name stands for a file that is open already, and whoever opened it has decided what becomes of its
 * contents. */
static bool is_stream(const char *path) {
    return strncmp(path, "/dev/std", 8) == 0 || strncmp(path, "/dev/fd/", 8) == 0 ||
           strncmp(path, "/proc/self/fd/", 14) == 0;
}

/* One link at a time, since the last may lead to nothing yet. False if they go round for ever. */
static bool follow_links(const char *path, char target[PATH_ROOM]) {
    snprintf(target, PATH_ROOM, "%s", path);
    for (int links = 0; links < 40; links++) {
        char next[PATH_ROOM] = "";
        if (is_stream(target) || readlink(target, next, sizeof next - 1) <= 0)
            return true;
        const char *slash = next[0] == '/' ? NULL : strrchr(target, '/');
        size_t kept = slash ? (size_t)(slash - target) + 1 : 0;
        snprintf(target + kept, PATH_ROOM - kept, "%s", next);
    }
    return false;
}

PathKind system_path_kind(const char *path) {
    struct stat about;
    char target[PATH_ROOM];
    if (!follow_links(path, target) || is_stream(target)) /* opening a ring of links gives the right error */
        return PATH_DEVICE;
    if (stat(path, &about) != 0)
        return PATH_ABSENT;
    return S_ISREG(about.st_mode) ? PATH_FILE : S_ISDIR(about.st_mode) ? PATH_FOLDER : PATH_DEVICE;
}

FILE *system_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

FILE *system_create(const char *path, const char *replaced) {
    struct stat old;
    bool replaces = stat(replaced, &old) == 0;
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    if (file >= 0 && replaces) { /* where even the group cannot be kept, it gets no rights */
        bool grouped = fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
        fchmod(file, old.st_mode & (grouped ? 0777 : 0707));
    }
    return file < 0 ? NULL : fdopen(file, "wb");
}

void system_remove(const char *path) {
    unlink(path);
}

void system_resolve(const char *path, char resolved[PATH_ROOM]) {
    follow_links(path, resolved);
    char *real = is_stream(resolved) ? NULL : realpath(resolved, NULL);
    if (real)
        snprintf(resolved, PATH_ROOM, "%s", real);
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

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

bool system_stamp(const char *path, char *stamp, size_t room) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) &&
           snprintf(stamp, room, "%jd %jd %jd.%ld", (intmax_t)about.st_ino, (intmax_t)about.st_size,
                    (intmax_t)about.st_mtim.tv_sec, about.st_mtim.tv_nsec);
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
    if (!replace && lstat(to, &old) == 0) { /* some file systems have no links, so ask plainly too */
        errno = EEXIST;
        return false;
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

const char *file_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

const char *home_folder(void) {
    return SDL_getenv("HOME") ? SDL_getenv("HOME") : SDL_getenv("USERPROFILE");
}

static void stop(int number) {
    for (int i = 0; i < MOST_TEMPORARY_FILES; i++)
        if (temporaries[i])
            system_remove(temporaries[i]);
    if (last_call)
        last_call();
    signal(number, SIG_DFL);
    raise(number);
}

static void interrupt(int number) {
    interrupted = number;
}

/* A second signal, such as `timeout` sends, must wait until the first has tidied up. One that is ignored
 * stays so. */
static void handle(int number, void (*handler)(int)) {
#ifdef _WIN32
    signal(number, handler);
#else
    struct sigaction action = {.sa_handler = handler};
    struct sigaction old;
    sigfillset(&action.sa_mask);
    if (sigaction(number, NULL, &old) == 0 && (old.sa_handler != SIG_IGN || number == SIGINT))
        sigaction(number, &action, NULL);
#endif
}

void system_stop_on_signals(bool has_window) {
#ifndef _WIN32
    handle(SIGHUP, stop);
    handle(SIGQUIT, stop);
    handle(SIGPIPE, stop);
#endif
    handle(SIGINT, has_window ? interrupt : stop);
    handle(SIGTERM, has_window ? interrupt : stop);
}

bool system_interrupted(void) {
    return interrupted;
}

void system_call_on_signal(void (*tidy)(void)) {
    last_call = tidy;
}

void system_remove_on_signal(const char *path, bool remove) {
    int slot = 0;
    while (slot < MOST_TEMPORARY_FILES && temporaries[slot] != (remove ? NULL : path))
        slot++;
    if (slot < MOST_TEMPORARY_FILES)
        temporaries[slot] = remove ? path : NULL;
}
