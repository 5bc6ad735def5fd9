/* The library's version. */
#ifndef CAROM_VERSION_H
#define CAROM_VERSION_H

#include "export.h"

#ifdef __cplusplus
extern "C" {
#endif

#define CAROM_VERSION_MAJOR 2
#define CAROM_VERSION_MINOR 0
#define CAROM_VERSION_PATCH 0

/* The version of the library that is linked, such as "2.0.0". The string is static. */
CAROM_API const char *carom_version(void);

#ifdef __cplusplus
}
#endif

#endif
