/* How a call reports bad input or lack of memory. */
#ifndef CAROM_STATUS_H
#define CAROM_STATUS_H

#include "export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The largest magnitude accepted for a coordinate, size, speed or mass. */
#define CAROM_MAX_MAGNITUDE 1e12

/* Later versions may add values: treat anything but CAROM_OK as a failure. */
typedef enum carom_status {
    CAROM_OK = 0,
    CAROM_ERROR_MEMORY,          /* the allocator returned NULL */
    CAROM_ERROR_NUMBER,          /* NaN, infinite, or beyond CAROM_MAX_MAGNITUDE */
    CAROM_ERROR_NEGATIVE_SIZE,   /* a radius, width or height below 0 */
    CAROM_ERROR_NO_POINTS,       /* a polygon, hull or item of nothing */
    CAROM_ERROR_NOT_CONVEX,      /* an outline that is concave or crosses itself */
    CAROM_ERROR_TOO_MANY,        /* more corners, balls or pairs than the stated limit */
    CAROM_ERROR_MASS,            /* a mass below 1 / CAROM_MAX_MAGNITUDE */
    CAROM_ERROR_DOES_NOT_FIT,    /* a ball wider or taller than a field with borders */
    CAROM_ERROR_OPTION,          /* an option outside its range */
    CAROM_ERROR_STEP,            /* a step's length outside its range */
    CAROM_ERROR_INDEX,           /* an index that names no ball */
    CAROM_ERROR_CLASSIC_TOO_BIG, /* more than CAROM_MAX_CLASSIC_BALLS under a classic rule */
    CAROM_ERROR_ID,              /* an id that names no item of the space, or no longer does */
    CAROM_ERROR_CROSSING,        /* an outline that crosses itself or a hole, or a hole outside it */
    CAROM_ERROR_TOO_SMALL        /* a ball's radius above 0 and below CAROM_MIN_RADIUS */
} carom_status;

/* The cause and the remedy, in English. The string is static. */
CAROM_API const char *carom_status_message(carom_status status);

#ifdef __cplusplus
}
#endif

#endif
