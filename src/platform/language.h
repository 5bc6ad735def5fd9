/* The language that the system's locale asks for. */
#ifndef PLATFORM_LANGUAGE_H
#define PLATFORM_LANGUAGE_H

#include "base/text.h"

Language system_language(void);

#endif
