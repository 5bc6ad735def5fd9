/* One body in a file or a query. docs/files.md describes the format. */
#ifndef MODEL_BODY_FILE_H
#define MODEL_BODY_FILE_H

#include "model/body.h"

enum { MAX_POINTS = 10000, MAX_GROUP_POINTS = 100000 };

/* After a failure it can still be released. */
Body read_body(Node node, Color color);

/* NULL without memory. */
json_t *json_of_body(const Body *body, bool with_color);

/* Whether format version 1 has all that it needs. */
bool body_is_simple(const Body *body);

#endif
