#include <carom/status.h>

const char *carom_status_message(carom_status status) {
    switch (status) {
    case CAROM_OK: return "no error";
    case CAROM_ERROR_MEMORY: return "there is not enough memory; use fewer balls or free some";
    case CAROM_ERROR_NUMBER: return "a number is NaN, infinite or beyond 1e12; use a smaller one";
    case CAROM_ERROR_NEGATIVE_SIZE: return "a size is negative; use 0 or more";
    case CAROM_ERROR_NO_POINTS: return "there are no points; give at least one";
    case CAROM_ERROR_NOT_CONVEX:
        return "the outline is concave or crosses itself; a space takes concave ones";
    case CAROM_ERROR_TOO_MANY: return "there are more corners, balls or pairs than the limit; use fewer";
    case CAROM_ERROR_MASS:
        return "a mass is outside the range 1e-12 to 1e12; choose a unit in which masses are nearer 1";
    case CAROM_ERROR_DOES_NOT_FIT: return "a ball is larger than its field; shrink it or enlarge the field";
    case CAROM_ERROR_OPTION:
        return "an option is outside its range, such as a restitution above 1; start from the defaults";
    case CAROM_ERROR_STEP:
        return "a step is neither 0 nor from 1e-12 to 1000 long; pass the time since the last one, in a unit "
               "that suits the motion";
    case CAROM_ERROR_INDEX: return "an index names no ball; use one below the ball count";
    case CAROM_ERROR_CLASSIC_TOO_BIG:
        return "the classic rules test every pair, so they take at most 5,000 balls; use impulse or exact";
    case CAROM_ERROR_ID:
        return "an id names no item; use one that this space gave, and that has not been removed";
    case CAROM_ERROR_CROSSING:
        return "the outline crosses itself, or a hole is not inside it; move the points there";
    case CAROM_ERROR_TOO_SMALL:
        return "a radius is below 1e-7, and is not 0; choose a unit in which radii are nearer 1";
    }
    return "unknown status";
}
