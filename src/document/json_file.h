/* Parsing JSON, for scene files, scripts and queries alike. */
#ifndef DOCUMENT_JSON_FILE_H
#define DOCUMENT_JSON_FILE_H

#include "base/json.h"
#include "platform/input.h"

enum { MAX_FILE_BYTES = 64 << 20 };

/* UTF-8; or after a byte-order mark, UTF-16 or UTF-32. Every number is read as a real.
 * The caller owns the result; NULL comes with a reason in *problem. */
json_t *parse_json(const char *name, const char *bytes, size_t size, Phrase *problem);

/* "-" is standard input. */
json_t *load_commented_json(const char *path, bool *commented, Phrase *problem);

static inline json_t *load_json(const char *path, Phrase *problem) {
    return load_commented_json(path, &(bool){false}, problem);
}

/* Whether what a Writer has measured is within the limits. */
bool is_loadable(TextSize size);

#endif
