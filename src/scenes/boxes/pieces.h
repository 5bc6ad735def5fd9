/* The boxes of the falling game, as a kind of content. The last is the falling one. */
#ifndef SCENES_BOXES_PIECES_H
#define SCENES_BOXES_PIECES_H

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

#endif
