#include "app/files/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool slot_taken[DOOMED_FILES];

static bool fail(const char *path, int error, Phrase *problem) {
    *problem = say(T_CANNOT_WRITE, path, strerror(error ? error : EIO));
    return false;
}

bool output_open(Output *output, const char *path, Phrase *problem) {
    *output = (Output){.file = stdout, .path = "-"};
    if (strcmp(path, "-") == 0)
        return true;
    PathKind kind = system_path_kind(path);
    if (kind == PATH_FOLDER || strlen(path) >= PATH_ROOM || !path[0])
        return fail(path, kind == PATH_FOLDER ? EISDIR : path[0] ? ENAMETOOLONG : ENOENT, problem);
    if (kind == PATH_FILE && !system_can_write(path))
        return fail(path, EACCES, problem);
    system_resolve(path, output->path);
    if (strcmp(output->path, "/dev/stdout") == 0)
        return true;
    output->file = kind == PATH_DEVICE ? system_open(path, "ab") : NULL;
    const char *slash = strrchr(output->path, '/');
    size_t length = strlen(output->path);
    size_t longest = (slash ? (size_t)(slash - output->path) + 1 : 0) +
                     240; /* which leaves a legal name room for its ending */
    while (length > longest || (length > 0 && (output->path[length] & 0xC0) == 0x80))
        length--;
    for (int i = 0; kind != PATH_DEVICE && !output->file && (i == 0 || errno == EEXIST) && i < 1000; i++) {
        snprintf(output->temporary, sizeof output->temporary, "%.*s.part%d", (int)length, output->path, i);
        output->file = system_create(output->temporary, output->path);
    }
    if (!output->file)
        return fail(path, errno, problem);
    if (output->temporary[0]) {
        while (slot_taken[output->slot] && output->slot + 1 < DOOMED_FILES)
            output->slot++;
        slot_taken[output->slot] = true;
        system_doom(output->slot, output->temporary);
    }
    return true;
}

static void release(Output *output, bool remove) {
    output->file = NULL;
    if (!output->temporary[0])
        return;
    if (remove)
        system_remove(output->temporary);
    system_doom(output->slot, NULL);
    slot_taken[output->slot] = false;
}

void output_abandon(Output *output) {
    if (!output->file)
        return;
    if (output->file != stdout)
        fclose(output->file);
    release(output, true);
}

bool output_finish(Output *output, bool replace, Phrase *problem) {
    bool staged = output->temporary[0];
    bool ok = fflush(output->file) == 0 && !ferror(output->file) && (!staged || system_sync(output->file));
    int error = errno;
    bool closed = output->file == stdout || fclose(output->file) == 0;
    if (ok) {
        ok = closed && (!staged || system_rename(output->temporary, output->path, replace));
        error = errno;
    }
    release(output, !ok);
    return ok || fail(output->path, error, problem);
}
