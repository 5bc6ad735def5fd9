#include "platform/files.h"

#ifdef _WIN32

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

typedef struct Wide {
    wchar_t text[PATH_ROOM];
} Wide;

static Wide wide(const char *path) {
    Wide result = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, path, -1, result.text, PATH_ROOM - 1);
    return result;
}

static bool narrow(const wchar_t *path, char *bytes, int room) {
    return path && WideCharToMultiByte(CP_UTF8, 0, path, -1, bytes, room, NULL, NULL);
}

const char *file_name(const char *path) {
    while (strpbrk(path, "/\\:"))
        path = strpbrk(path, "/\\:") + 1;
    return path;
}

bool is_absolute(const char *path) {
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

Path home_folder(void) {
    Path path;
    return narrow(_wgetenv(L"USERPROFILE"), path.text, PATH_ROOM) ? path : (Path){""};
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
    if (!narrow(_wfullpath(full.text, wide(path).text, PATH_ROOM), resolved, PATH_ROOM))
        snprintf(resolved, PATH_ROOM, "%s", path);
}

void system_list(const char *folder, void (*take)(void *context, const char *path), void *context) {
    char path[PATH_ROOM];
    WIN32_FIND_DATAW found;
    int length = snprintf(path, sizeof path, "%s/*", folder) - 1;
    HANDLE search = length < PATH_ROOM ? FindFirstFileW(wide(path).text, &found) : INVALID_HANDLE_VALUE;
    for (bool more = search != INVALID_HANDLE_VALUE; more; more = FindNextFileW(search, &found))
        if (narrow(found.cFileName, path + length, PATH_ROOM - length))
            take(context, path);
    FindClose(search);
}

bool system_stamp(const char *path, char *stamp, size_t room) {
    struct _stat64 about;
    return _wstat64(wide(path).text, &about) == 0 &&
           snprintf(stamp, room, "%lld %lld", about.st_size, about.st_mtime);
}

FILE *system_lock(const char *path) {
    return _wfsopen(wide(path).text, L"abN", _SH_DENYRW);
}

/* _waccess passes every folder, so this asks for the right itself. To add a file to a folder is the same
 * right. */
bool system_can_write(const char *path) {
    HANDLE opened =
        CreateFileW(wide(path).text, FILE_WRITE_DATA, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return opened != INVALID_HANDLE_VALUE && CloseHandle(opened);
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

#endif
