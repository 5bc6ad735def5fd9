/* The language that the system's locale asks for. */
#ifndef DOCUMENT_LANGUAGE_H
#define DOCUMENT_LANGUAGE_H

#include "base/text.h"

Language system_language(void);

#endif
