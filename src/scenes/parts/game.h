/* The boxes of lesson 3, and its game. */
#ifndef SCENES_PARTS_GAME_H
#define SCENES_PARTS_GAME_H

#include "model/list.h"

/* ---- stack.c: the boxes, and where the falling one can go among those that have landed */

enum { MAX_PIECES = 5000 };

typedef struct Piece {
    double x, y, width, height;
    Color color;
} Piece;

/* The last in the list is the falling one. */
extern const ContentKind pieces_kind;

static inline size_t piece_count(const Scene *scene) {
    return ((const List *)scene_content(scene, &pieces_kind))->count;
}

static inline Piece *piece_at(const Scene *scene, size_t index) {
    return list_item(scene_content(scene, &pieces_kind), index);
}

static inline carom_box piece_box(Piece piece) {
    return carom_box_at(piece.x, piece.y, piece.width, piece.height);
}

static inline void draw_piece(DrawList *drawing, Piece piece) {
    draw_box(drawing, piece_box(piece), (Style){piece.color, COLOR_FIELD, 1.5});
}

/* `piece` after a move along one axis, stopped flush by the first landed box or border in its way. */
Piece stack_move(const Scene *scene, Piece piece, carom_vector move);

/* Where it would land. */
Piece stack_drop(const Scene *scene, Piece piece);

/* The box that it would land on, or the floor. */
carom_box stack_landing(const Scene *scene, Piece piece);

/* By a quarter turn, if there is room. */
Piece stack_turn(const Scene *scene, Piece piece);

Piece stack_keep_inside(const Scene *scene, Piece piece);

/* The first of the first `count` pieces that it overlaps, or NULL. */
const Piece *stack_overlapped(const Scene *scene, Piece piece, size_t count);

/* The nearest place along the top that has room for a new piece, or its own if none has. */
Piece stack_find_room(const Scene *scene, Piece piece);

/* The way a hands-off player steers now: -1, 0 or 1. */
int stack_best_way(const Scene *scene, Piece piece, double stride);

/* ---- game.c: where a new box comes from, when the game is over, and the score */

typedef struct Game {
    Scene scene;
    List pieces;
    bool hands_off, obvious, over;
    int64_t steps_over;
    double fell_from; /* where the falling box was a step ago, for smooth drawing */
} Game;

extern const Fields game_settings;

/* The members of a SceneType for a scene whose struct is a Game. */
#define GAME                                                                                                 \
    .width = 270, .height = 200, .size = sizeof(Game), .contents = {CONTENT(Game, pieces, pieces_kind)},     \
    .settings = &game_settings, .played = true, .seeded = true, .start = game_start,                         \
    .outcome_name = "game_over", .outcome = game_is_over

static inline Piece *falling_piece(const Scene *scene) {
    return piece_at(scene, piece_count(scene) - 1);
}

bool game_start(Scene *scene);
bool game_is_over(const Scene *scene);

/* Lowers the falling box. If it lands, the next one starts. */
bool game_fall(Scene *scene, double distance);

/* A step after the game is over. In hands-off mode another soon begins. */
bool game_wait(Scene *scene);

/* The score, and the next box or the words for a game that is over. */
void draw_game(const Scene *scene, DrawList *drawing);

#endif
