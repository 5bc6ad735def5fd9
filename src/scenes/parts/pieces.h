/* The boxes of the falling game, as a kind of content. The last is the falling one. */
#ifndef SCENES_PARTS_PIECES_H
#define SCENES_PARTS_PIECES_H

#include "model/scene.h"

enum { MAX_PIECES = 5000 };

typedef struct Piece {
    double x, y, width, height;
    Color color;
} Piece;

typedef struct Pieces {
    Piece *items;
    size_t count;
} Pieces;

extern const ContentKind pieces_kind;

static inline Pieces *pieces_of(const Scene *scene) {
    return scene_content(scene, &pieces_kind);
}

static inline carom_box piece_box(Piece piece) {
    return carom_box_at(piece.x, piece.y, piece.width, piece.height);
}

/* ---- stack.c: where a falling box can go among those that have landed. */

/* `piece` after a move along one axis, stopped flush by the first landed box or border in its way. */
Piece stack_move(const Scene *scene, Piece piece, carom_vector move);

/* Where it would land. */
Piece stack_drop(const Scene *scene, Piece piece);

/* The box that it would land on, or the floor. */
carom_box stack_landing(const Scene *scene, Piece piece);

/* The obvious code: move, find an overlap, and put the box on top. From the side, that is a leap. */
Piece stack_move_obviously(const Scene *scene, Piece piece, carom_vector move);

Piece stack_keep_inside(const Scene *scene, Piece piece);

/* The first of the first `count` pieces that it overlaps, or NULL. */
const Piece *stack_overlapped(const Scene *scene, Piece piece, size_t count);

/* The nearest place along the top that has room for a new piece, or its own if none has. */
Piece stack_find_room(const Scene *scene, Piece piece);

/* The way a hands-off player steers now: -1, 0 or 1. */
int stack_best_way(const Scene *scene, Piece piece, double stride);

#endif
