#include "platform/output.h"

#include "platform/signals.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool fail(Output *output, const char *path, int error) {
    output->outcome =
        format_text(_("Cannot write {1}: {2}. Check the folder, its permissions and the free space."), path,
                    strerror(error ? error : EIO));
    return false;
}

static void next_number(char path[PATH_ROOM]) {
    char *digits = strrchr(path, '-') + 1;
    char ending[8];
    snprintf(ending, sizeof ending, "%s", strrchr(path, '.'));
    snprintf(digits, PATH_ROOM - (size_t)(digits - path), "%ld%s", strtol(digits, NULL, 10) + 1, ending);
}

void take_free_number(char path[PATH_ROOM]) {
    while (system_path_kind(path) != PATH_ABSENT)
        next_number(path);
}

bool output_open(Output *output, const char *path, Clash clash) {
    *output = (Output){.path = "-", .clash = clash};
    bool standard = strcmp(path, "-") == 0;
    PathKind kind = standard ? PATH_DEVICE : system_path_kind(path);
    if (kind == PATH_FOLDER || strlen(path) >= PATH_ROOM || !path[0])
        return fail(output, path, kind == PATH_FOLDER ? EISDIR : path[0] ? ENAMETOOLONG : ENOENT);
    if (kind == PATH_FILE && !system_can_write(path))
        return fail(output, path, EACCES);
    if (!standard)
        system_resolve(path, output->path);
    if (kind == PATH_DEVICE)
        output->file =
            standard || strcmp(output->path, "/dev/stdout") == 0 ? stdout : system_open(path, "ab");
    size_t length = strlen(output->path);
    size_t longest =
        length - strlen(file_name(output->path)) + 240; /* leaves a legal name room for its ending */
    while (length > longest || (length > 0 && (output->path[length] & 0xC0) == 0x80))
        length--;
    for (int i = 0; kind != PATH_DEVICE && !output->file && (i == 0 || errno == EEXIST) && i < 1000; i++) {
        snprintf(output->temporary, sizeof output->temporary, "%.*s.part%d", (int)length, output->path, i);
        output->file = system_create(output->temporary, output->path);
    }
    if (!output->file)
        return fail(output, path, errno);
    if (output->temporary[0])
        system_remove_on_signal(output->temporary, true);
    return true;
}

static void release(Output *output, bool remove) {
    output->file = NULL;
    if (!output->temporary[0])
        return;
    if (remove)
        system_remove(output->temporary);
    system_remove_on_signal(output->temporary, false);
}

void output_abandon(Output *output) {
    if (!output->file)
        return;
    if (output->file != stdout)
        fclose(output->file);
    release(output, true);
}

static bool put_in_place(Output *output) {
    while (!system_rename(output->temporary, output->path, output->clash == CLASH_REPLACE)) {
        if (errno != EEXIST || output->clash != CLASH_RENUMBER)
            return false;
        next_number(output->path);
    }
    return true;
}

bool output_finish(Output *output, bool whole) {
    if (!whole && !ferror(output->file)) {
        output_abandon(output);
        output->outcome = no_memory();
        return false;
    }
    bool staged = output->temporary[0];
    bool ok = fflush(output->file) == 0 && !ferror(output->file) && (!staged || system_sync(output->file));
    int error = errno;
    bool closed = output->file == stdout || fclose(output->file) == 0;
    if (ok) {
        ok = closed && (!staged || put_in_place(output));
        error = errno;
    }
    release(output, !ok);
    output->outcome = format_text(_("Saved as {1}"), output->path);
    return ok || fail(output, output->path, error);
}

bool write_file(const char *path, Clash clash, bool (*write)(const void *what, FILE *file), const void *what,
                Phrase *outcome) {
    Output output;
    bool written = output_open(&output, path, clash) && output_finish(&output, write(what, output.file));
    *outcome = output.outcome;
    return written;
}
