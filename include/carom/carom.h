/* libcarom: 2D collisions. This header includes all the others.
 *
 * Conventions, the same everywhere:
 * - Numbers are doubles, y points down, and velocities are per second.
 * - Angles are degrees; positive turns +x toward +y.
 * - A normal is a unit vector from the first thing named toward the second.
 * - A pointer argument is never NULL, and is not kept after the call, unless its function says so.
 * - The library has no global state, never prints and never exits. Different objects may be used
 *   from different threads at once. */
#ifndef CAROM_CAROM_H
#define CAROM_CAROM_H

#include "box.h"
#include "circle.h"
#include "contact.h"
#include "hooks.h"
#include "pairs.h"
#include "shape.h"
#include "space.h"
#include "status.h"
#include "sweep.h"
#include "vector.h"
#include "version.h"
#include "world.h"

#endif
