/* The rules of lesson 3's game: where a new box comes from, when it is over, and the score. */
#ifndef SCENES_PARTS_GAME_H
#define SCENES_PARTS_GAME_H

#include "scenes/parts/stack.h"

typedef struct Game {
    Scene scene;
    List pieces;
    bool hands_off, obvious, over;
    int64_t steps_over;
    double fell_from; /* where the falling box was a step ago, for smooth drawing */
} Game;

extern const Fields game_settings;

/* Its part of a SceneType. */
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
