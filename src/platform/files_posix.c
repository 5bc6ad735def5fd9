#include "platform/files.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_name(const char *path) {
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

bool is_absolute(const char *path) {
    return path[0] == '/';
}

Path home_folder(void) {
    const char *home = getenv("HOME");
    Path path;
    snprintf(path.text, PATH_ROOM, "%s", home ? home : "");
    return path;
}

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

FILE *system_lock(const char *path) {
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    FILE *file =
        descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0 ? fdopen(descriptor, "r+") : NULL;
    if (!file && descriptor >= 0)
        close(descriptor);
    return file;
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
