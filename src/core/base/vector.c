#include "numbers.h"

/* The C library's sin and cos differ in the last bit between platforms, so this sums their Taylor series
 * within 45 degrees of an axis. fmod and floor are exact everywhere. */
carom_vector carom_direction(double degrees) {
    if (!(fabs(degrees) < INFINITY))
        return carom_xy(1, 0);
    if (degrees == 0)
        return carom_xy(1, degrees);
    degrees = fmod(degrees, 360);
    double quarters = floor(degrees / 90 + 0.5);
    double angle = (degrees - 90 * quarters) * RADIANS_PER_DEGREE;
    double sine = 1;
    double cosine = 1;
    for (int n = 18; n >= 2; n -= 2) {
        sine = 1 - sine * angle * angle / (n * (n + 1));
        cosine = 1 - cosine * angle * angle / (n * (n - 1));
    }
    sine *= angle;
    switch (((int)quarters + 4) % 4) {
    case 0: return carom_xy(cosine, sine);
    case 1: return carom_xy(-sine, cosine);
    case 2: return carom_xy(-cosine, -sine);
    default: return carom_xy(sine, -cosine);
    }
}
