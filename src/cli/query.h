/* carom query: geometry questions in, answers out. */
#ifndef CLI_QUERY_H
#define CLI_QUERY_H

#include "base/json.h"

#include <stdio.h>

/* Writes nothing unless every question is sound. On failure the reason is in the reader. */
bool answer_queries(Reader *reader, json_t *root, FILE *file);

#endif
