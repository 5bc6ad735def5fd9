#include "app/files/document.h"

#include "app/platform/system.h"

#include <SDL_stdinc.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

const char *document_name(const char *path) {
    return strcmp(path, "-") == 0 ? text(T_STANDARD_INPUT) : path;
}

/* JSON begins with an ASCII character, so without a mark the zeros around it give the encoding away. */
static const char *wide_encoding(const unsigned char *b, size_t size) {
    if (size >= 4 && b[0] == 0 && b[1] == 0)
        return "UTF-32BE";
    if (size >= 4 && b[2] == 0 && b[3] == 0)
        return "UTF-32LE";
    if (size >= 2 && (b[0] == 0 || (b[0] == 0xFE && b[1] == 0xFF)))
        return "UTF-16BE";
    if (size >= 2 && (b[1] == 0 || (b[0] == 0xFF && b[1] == 0xFE)))
        return "UTF-16LE";
    return NULL;
}

/* Jansson takes up to 80 times a file's size in memory, so the cost is counted before it is spent. The
 * weights are a little over what each kind of value takes. */
static bool affordable(const char *name, const char *bytes, size_t size, Phrase *problem) {
    enum { BUDGET = 700 << 20, MOST_OBJECTS = 2 * MAX_LISTED };
    uint64_t cost = size;
    size_t objects = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        char c = bytes[i];
        if (quoted) {
            i += c == '\\';
            quoted = c != '"';
        } else {
            quoted = c == '"';
            objects += c == '{';
            cost += c == '{' ? 300 : c == '[' ? 180 : c == ':' ? 90 : c == ',' ? 56 : c == '"' ? 56 : 0;
        }
    }
    if (cost <= BUDGET && objects <= MOST_OBJECTS)
        return true;
    *problem = say(T_TOO_MANY_VALUES, name, number(MAX_LISTED, 0).text);
    return false;
}

static json_t *parse_utf8(const char *name, const char *bytes, size_t size, Phrase *problem) {
    while (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    if (size == 0)
        *problem = say(T_EMPTY_FILE, name);
    if (size == 0 || !affordable(name, bytes, size, problem))
        return NULL;
    json_error_t error;
    json_t *root =
        json_loadb(bytes, size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, &error);
    if (!root && (error.line < 0 || json_error_code(&error) == json_error_out_of_memory))
        *problem = plainly(T_NO_MEMORY);
    else if (!root)
        *problem = say(json_error_code(&error) == json_error_invalid_utf8 ? T_BAD_ENCODING : T_SYNTAX_ERROR,
                       name, brief(error.line, 10).text, brief(error.column, 10).text, error.text);
    return root;
}

json_t *document_parse(const char *name, const char *bytes, size_t size, Phrase *problem) {
    const char *encoding = wide_encoding((const unsigned char *)bytes, size);
    if (!encoding)
        return parse_utf8(name, bytes, size, problem);
    size_t room = size / 2 * 3 + 4;
    char *utf8 = malloc(room);
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    bool opened = (intptr_t)converter != -1;
    json_t *root = NULL;
    char *end = utf8;
    *problem = utf8 ? say(T_NOT_TEXT, name) : plainly(T_NO_MEMORY);
    if (utf8 && opened) {
        SDL_iconv(converter, &bytes, &size, &end, &room);
        root = size == 0 ? parse_utf8(name, utf8, (size_t)(end - utf8), problem) : NULL;
    }
    if (opened)
        SDL_iconv_close(converter);
    free(utf8);
    return root;
}

json_t *document_load(const char *path, Phrase *problem) {
    const char *name = document_name(path);
    FILE *file = strcmp(path, "-") == 0 ? stdin : system_open(path, "rb");
    if (!file) {
        *problem = say(T_CANNOT_READ, name, strerror(errno));
        return NULL;
    }
    char *bytes = NULL;
    size_t size = 0;
    size_t room = 0;
    while (size == room && size <= MAX_FILE_BYTES) { /* a pipe has no size to ask for */
        room = room < MAX_FILE_BYTES / 4 ? 4 * room + 4096 : MAX_FILE_BYTES + 1;
        char *larger = realloc(bytes, room);
        if (!larger)
            free(bytes);
        bytes = larger;
        size += bytes ? fread(bytes + size, 1, room - size, file) : 0;
    }
    json_t *root = NULL;
    if (!bytes)
        *problem = plainly(T_NO_MEMORY);
    else if (ferror(file))
        *problem = say(T_CANNOT_READ, name, strerror(errno));
    else if (size > MAX_FILE_BYTES)
        *problem = say(T_FILE_TOO_BIG, name, number(MAX_FILE_BYTES >> 20, 0).text);
    else
        root = document_parse(name, bytes, size, problem);
    free(bytes);
    if (file != stdin)
        fclose(file);
    return root;
}
