/* The pairs of a world's balls that are near each other, the same whichever broad phase finds them. */
#ifndef CAROM_PAIRS_NEAR_H
#define CAROM_PAIRS_NEAR_H

#include "question.h"

carom_status carom_search_near(carom_near *near);

#endif
