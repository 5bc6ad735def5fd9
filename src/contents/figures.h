/* A list of figures, as a kind of content: a file's "shapes". */
#ifndef CONTENTS_FIGURES_H
#define CONTENTS_FIGURES_H

#include "contents/figure.h"

enum { MAX_FIGURES = 300 };

typedef struct Figures {
    Figure *items; /* NULL if a file has listed none, not even an empty list */
    size_t count;
} Figures;

extern const ContentKind figures_kind;

/* NULL in a scene that holds none. */
static inline Figures *figures_of(const Scene *scene) {
    return scene_content(scene, &figures_kind);
}

/* One of a scene's shapes, or of a query's. */
Figure read_figure(Node node);

#endif
