/* The points by which the numbers of an input are dragged. */
#ifndef EXERCISES_HANDLES_H
#define EXERCISES_HANDLES_H

#include "exercises/input.h"

enum { MOST_HANDLES = 2 * CAROM_MAX_CORNERS };

/* A corner, the tip of an arrow or the end of a radius. It moves two of the numbers from `index`, or one. */
typedef struct Handle {
    int argument, index;
    carom_vector at;
} Handle;

/* Returns how many there are. */
int find_handles(const Input *input, Handle handles[MOST_HANDLES]);

/* The handle within `reach` of a place, or MOST_HANDLES plus the smallest shape under it, or -1. */
int part_at(const Input *input, carom_vector at, double reach);
carom_vector place_of_part(const Input *input, int part);

/* In whole steps of `grain`. Returns whether it changed the input, which stays well formed. */
bool drag_part(Input *input, int part, carom_vector to, double grain);

#endif
