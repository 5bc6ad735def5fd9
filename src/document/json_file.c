#include "document/json_file.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

/* By its byte-order mark; or NULL, for UTF-8. The longer marks come first, since one begins with another. */
static const char *wide_encoding(const char *bytes, size_t size) {
    static const struct {
        const char *mark, *encoding;
        size_t length;
    } marks[] = {{"\xFF\xFE\0\0", "UTF-32LE", 4},
                 {"\0\0\xFE\xFF", "UTF-32BE", 4},
                 {"\xFF\xFE", "UTF-16LE", 2},
                 {"\xFE\xFF", "UTF-16BE", 2}};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (size >= marks[i].length && memcmp(bytes, marks[i].mark, marks[i].length) == 0)
            return marks[i].encoding;
    return NULL;
}

/* Jansson can take 80 times a file's size in memory, so that is estimated before parsing. `marks` says how
 * often each character comes outside strings, and the weights are a little over what each kind of value
 * takes. */
static bool affordable(const size_t marks[256], size_t size) {
    enum { BUDGET = 700 << 20, MOST_OBJECTS = 2 * MAX_LISTED };
    uint64_t cost = size + 300ULL * marks['{'] + 180ULL * marks['['] + 90ULL * marks[':'] +
                    56ULL * (marks[','] + marks['"']);
    return cost <= BUDGET && marks['{'] <= MOST_OBJECTS;
}

/* The margin leaves room for what a recovery copy adds round its scene. A Writer counts both quotes of a
 * string, and blank_extras only the first. */
bool is_loadable(TextSize size) {
    enum { HELD_BACK = 1 << 16 };
    size.marks['"'] /= 2;
    return size.bytes + HELD_BACK <= MAX_FILE_BYTES && affordable(size.marks, size.bytes + HELD_BACK);
}

enum { COMMENT_MARK = '/' }; /* which JSON itself has only inside quotes */

/* The length of the comment at the start of some bytes, or 0. One that never ends is left for the parser to
 * refuse. */
static size_t comment_length(const char *bytes, size_t size) {
    bool line = size >= 2 && bytes[0] == '/' && bytes[1] == '/';
    bool block = size >= 2 && bytes[0] == '/' && bytes[1] == '*';
    for (size_t i = 2; (line || block) && i < size; i++) {
        if (line && (bytes[i] == '\n' || bytes[i] == '\r'))
            return i;
        if (block && i > 2 && bytes[i - 1] == '*' && bytes[i] == '/')
            return i + 1;
    }
    return line ? size : 0;
}

/* Turns each character of a comment, and each trailing comma, into a space; so lines and columns stay as they
 * were. Counts each mark that is outside quotes, and each comment; and returns the new size. */
static size_t blank_extras(const char *bytes, size_t size, char *clean, size_t marks[256]) {
    size_t length = 0;
    char *comma = NULL; /* the last thing so far, if it follows a value */
    char last = '[';
    bool quoted = false;
    bool unended = false;
    for (size_t i = 0; i < size; i++) {
        size_t comment = quoted || unended ? 0 : comment_length(bytes + i, size - i);
        for (size_t k = i; k < i + comment; k++)
            if ((bytes[k] & 0xC0) != 0x80)
                clean[length++] = bytes[k] == '\n' ? '\n' : ' ';
        if (comment > 0) {
            marks[COMMENT_MARK]++;
            i += comment - 1;
            continue;
        }
        char c = clean[length++] = bytes[i];
        if (quoted && c == '\\' && i + 1 < size) {
            clean[length++] = bytes[++i];
        } else if (quoted) {
            quoted = c != '"';
        } else if (c != ' ' && c != '\t' && c != '\r' && c != '\n') {
            if (comma && (c == ']' || c == '}'))
                *comma = ' ';
            comma = c == ',' && last != '[' && last != '{' && last != ',' ? &clean[length - 1] : NULL;
            unended = unended || c == '/';
            quoted = c == '"';
            last = c;
            marks[(unsigned char)c]++;
        }
    }
    return length;
}

static Phrase syntax_problem(const char *name, const char *bytes, const json_error_t *error) {
    enum json_error_code code = json_error_code(error);
    char first = bytes[strspn(bytes, " \t\r\n")];
    if (error->line < 0 || code == json_error_out_of_memory)
        return no_memory();
    if (first != '{' && first != '[')
        return format_text(
            first ? _("{1} is not JSON. A scene is text such as {\"scene\": \"bounce\", \"balls\": "
                      "[{\"x\": 50, \"y\": 70}]}, and a script or query is a list in [ ]. To try code of "
                      "your own, use carom try.")
                  : _("{1} is empty, but must hold JSON."),
            name);
    return format_text(code == json_error_invalid_utf8
                           ? _("{1}, line {2}, column {3}: {4}. Save the file as UTF-8.")
                           : _("{1}, line {2}, column {3}: {4}. Correct the JSON there."),
                       name, format_digits(error->line, 10).text, format_digits(error->column, 10).text,
                       code == json_error_null_character || code == json_error_null_byte_in_key
                           ? _("a text may not hold the zero character")
                           : error->text);
}

static json_t *parse_utf8(const char *name, const char *bytes, size_t size, bool *commented,
                          Phrase *problem) {
    while (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) {
        bytes += 3;
        size -= 3;
    }
    if (memchr(bytes, 0, size)) {
        *problem = format_text(_("{1} is not text in UTF-8. Save it as JSON in UTF-8."), name);
        return NULL;
    }
    char *clean = calloc(size + 1, 1);
    json_t *root = NULL;
    json_error_t error;
    size_t marks[256] = {0};
    size = clean ? blank_extras(bytes, size, clean, marks) : 0;
    *problem =
        clean ? format_text(_("{1} holds too many values: the limit is {2} listed balls, or about as much. "
                              "Describe a large scene by its count and seed."),
                            name, number(MAX_LISTED, 0).text)
              : no_memory();
    if (clean && affordable(marks, size) &&
        !(root = json_loadb(clean, size, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY,
                            &error)))
        *problem = syntax_problem(name, clean, &error);
    *commented = marks[COMMENT_MARK] > 0;
    free(clean);
    return root;
}

/* SDL_iconv_string ends its result only if it is given the end too. Two zero characters of UTF-32 leave a
 * whole one even after a text that stops in the middle of a character. */
static char *to_utf8(const char *encoding, const char *bytes, size_t size) {
    enum { ZEROS = 8 };
    char *ended = calloc(size + ZEROS, 1);
    char *utf8 = ended ? SDL_iconv_string("UTF-8", encoding, memcpy(ended, bytes, size), size + ZEROS) : NULL;
    free(ended);
    return utf8;
}

static json_t *parse_text(const char *name, const char *bytes, size_t size, bool *commented,
                          Phrase *problem) {
    const char *encoding = wide_encoding(bytes, size);
    if (!encoding)
        return parse_utf8(name, bytes, size, commented, problem);
    char *utf8 = to_utf8(encoding, bytes, size);
    *problem = no_memory();
    json_t *root = utf8 ? parse_utf8(name, utf8, strlen(utf8), commented, problem) : NULL;
    SDL_free(utf8);
    return root;
}

json_t *parse_json(const char *name, const char *bytes, size_t size, Phrase *problem) {
    return parse_text(name, bytes, size, &(bool){false}, problem);
}

json_t *load_commented_json(const char *path, bool *commented, Phrase *problem) {
    size_t size = 0;
    char *bytes = load_bytes(path, MAX_FILE_BYTES, &size, problem);
    json_t *root = NULL;
    if (bytes && size > MAX_FILE_BYTES)
        *problem = format_text(
            _("{1} is larger than the limit of {2} MiB. Describe a large scene by its count and seed."),
            input_name(path), number(MAX_FILE_BYTES >> 20, 0).text);
    else if (bytes)
        root = parse_text(input_name(path), bytes, size, commented, problem);
    free(bytes);
    return root;
}
