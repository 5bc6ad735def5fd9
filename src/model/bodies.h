/* A list of figures as a kind of content, and the space that holds them. */
#ifndef MODEL_BODIES_H
#define MODEL_BODIES_H

#include "model/body.h"

enum { MAX_FIGURES = 20000 };

/* A figure is on one of the first three. The rest are for whoever borrows the space. */
enum { LAYER_FIXED = 1, LAYER_ONE_WAY = 2, LAYER_LOOSE = 4, LAYER_BORDER = 8, LAYER_SHOVED = 16 };

typedef struct Figures {
    Figure *items; /* NULL if a file has listed none, not even an empty list */
    size_t count;
    const char *key; /* in a file */
    bool scenery;    /* none of them is loose, and one with no colour has COLOR_NONE */
    bool single;     /* a file gives one figure, and not a list */

    carom_space *space; /* made when it is needed, and never copied. Each item's tag is its figure's index */
    uint64_t posed_at;  /* the step for which that is placed */
} Figures;

/* A file's "shapes", as things to drag or as scenery; its "player"; and its "pickups". */
extern const ContentKind figures_kind, scenery_kind, player_kind, pickups_kind;

/* Its "shapes". NULL in a scene that holds none. */
static inline Figures *figures_of(const Scene *scene) {
    Figures *figures = scene_content(scene, &figures_kind);
    return figures ? figures : scene_content(scene, &scenery_kind);
}

/* Replaces them with the list, or the one figure, that is at `node`. */
void figures_read(Figures *figures, Node node);
void figures_clear(Figures *figures);

/* Adds a copy of a figure. */
carom_status figures_append(Figures *figures, Figure figure);
void figures_remove(Figures *figures, size_t index);

/* Appends a figure that a person has asked for. On failure, scene->problem says why. */
bool add_figure_to(Scene *scene, Figures *figures, Figure figure);

/* Whether any of them moves by itself. */
bool figures_move(const Figures *figures);

static inline bool is_loose(const Figures *figures, const Figure *figure) {
    return !figures->scenery && !figure->fixed && !figure_moves(figure);
}

/* The space, with every figure where it is at that step. Though `figures` is const, it may be made now. */
carom_status figures_space(const Figures *figures, uint64_t step, carom_space **space);

/* After a figure has been changed. */
void figures_refresh(Figures *figures, size_t index);

/* The index of the figure that an item of the space stands for. */
size_t figure_index(const Figures *figures, carom_id id);

/* The last figure on those layers that holds the point, or else the nearest within `margin`; or -1. */
int figure_at_point(const Figures *figures, uint64_t step, carom_vector at, uint32_t layers, double margin);

/* The parts of an item as it is placed now, which the caller frees. None without memory. */
Parts parts_in(const carom_space *space, carom_id id);

/* Each in its own colour, or else in one that says how it behaves. */
void draw_scenery(Picture *picture, const Figures *figures, uint64_t step);

#endif
