/* One figure in a file or a query. docs/files.md describes the format. */
#ifndef CONTENTS_FIGURE_FILE_H
#define CONTENTS_FIGURE_FILE_H

#include "contents/figure.h"

enum { MAX_POINTS = 10000, MAX_GROUP_POINTS = 100000 };

/* After a failure it can still be released. */
Figure read_figure(Node node, Color color);

/* NULL without memory. */
json_t *json_of_figure(const Figure *figure, bool with_color);

/* Whether format version 1 has all that it needs. */
bool figure_is_simple(const Figure *figure);

#endif
