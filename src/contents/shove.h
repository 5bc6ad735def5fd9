/* Moving and turning one figure among the others, in each of the drag scene's modes. */
#ifndef CONTENTS_SHOVE_H
#define CONTENTS_SHOVE_H

#include "contents/figure.h"

typedef enum TableMode { MODE_DETECT, MODE_BLOCK, MODE_PUSH } TableMode;

/* Returns how far the figure went. */
double table_move(Scene *scene, size_t index, carom_vector move, TableMode mode);
void table_turn(Scene *scene, size_t index, double degrees, TableMode mode);

/* Moves a figure to the nearest free place that it can find. False if there is none in the field. */
bool table_find_room(Scene *scene, size_t index);

#endif
