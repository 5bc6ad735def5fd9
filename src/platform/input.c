#include "platform/input.h"

#include "platform/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *input_name(const char *path) {
    return strcmp(path, "-") == 0 ? _("standard input") : path;
}

/* A pipe has no size to ask for, so the room grows until it is not filled. NULL without memory. */
static char *read_all(FILE *file, size_t most, size_t *size) {
    char *bytes = NULL;
    size_t room = *size = 0;
    do {
        room = room < most / 8 ? 4 * room + 4096 : most + 1;
        char *larger = realloc(bytes, room + 1);
        if (!larger) {
            free(bytes);
            return NULL;
        }
        bytes = larger;
        *size += fread(bytes + *size, 1, room - *size, file);
    } while (*size == room && *size <= most);
    bytes[*size] = '\0';
    return bytes;
}

char *load_bytes(const char *path, size_t most, size_t *size, Phrase *problem) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : system_open(path, "rb");
    char *bytes = file ? read_all(file, most, size) : NULL;
    if (!file || ferror(file)) {
        *problem = format_text(_("Cannot read {1}: {2}. Check the name and its permissions."),
                               input_name(path), strerror(errno));
        free(bytes);
        bytes = NULL;
    } else if (!bytes) {
        *problem = no_memory();
    }
    if (file && file != stdin)
        fclose(file);
    return bytes;
}
