/* The player, the layout and the line of sight of lesson 9. */
#ifndef SCENES_LEVEL_PARTS_H
#define SCENES_LEVEL_PARTS_H

#include "model/bodies.h"

/* ---- player.c: the player's speed and jumps, and the two ways of moving it through a level. */

typedef enum Method { METHOD_WALK, METHOD_PUSH_OUT } Method;
typedef enum FaultKind { FAULT_SNAG, FAULT_FALL, FAULT_KINDS } FaultKind;

/* A jump may be asked for this many steps before landing, or after running off an edge. */
enum { GRACE_STEPS = 6, CRUSHED_STEPS = 45, FAULTS_SHOWN = 8 };

typedef struct Player {
    Method method;
    carom_vector velocity, from_start;
    int64_t running; /* -1 or 1, for the next step only */
    int64_t steps_airborne, steps_to_jump, steps_to_drop, steps_crushed;
    int64_t counts[FAULT_KINDS];

    carom_vector last_move; /* the rest is only for drawing */
    bool faces_left;
    struct {
        FaultKind kind;
        carom_vector at;
        uint64_t until;     /* a step */
    } faults[FAULTS_SHOWN]; /* the latest first */
} Player;

/* One step among the scene's shapes. A player that is crushed or falls out of the field starts again. */
carom_status player_step(Player *player, Body *body, const Scene *scene);

/* From where it is to where it is drawn, between two steps. */
static inline carom_vector player_lag(const Player *player, const DrawList *drawing) {
    return carom_scale(player->last_move, drawing->blend - 1);
}

void draw_player(DrawList *drawing, const Player *player, const Body *body, uint64_t step);

/* ---- default_level.c: the level that lesson 9 starts with, for a field of 640 x 400. */

/* Fills whichever of the lists a file has not given. A file with shapes of its own gets no pickups. */
carom_status lay_out_default_level(Bodies *shapes, Bodies *player, Bodies *pickups);

/* ---- line_of_sight.c: the part of a level that rays from one point can reach. */

/* One-way shapes hide nothing. */
void draw_line_of_sight(DrawList *drawing, const Scene *scene, carom_vector eye);

#endif
