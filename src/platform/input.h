/* Files read whole. "-" is standard input. */
#ifndef PLATFORM_INPUT_H
#define PLATFORM_INPUT_H

#include "base/text.h"

/* The name to use for a path in messages. */
const char *input_name(const char *path);

/* The bytes and then a zero, for the caller to free; or NULL with the reason. It stops one byte past `most`,
 * so a larger *size means that the file is too large. */
char *load_bytes(const char *path, size_t most, size_t *size, Phrase *problem);

#endif
