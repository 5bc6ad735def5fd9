/* Which exercises a file has an answer to. */
#ifndef TRY_FUNCTIONS_H
#define TRY_FUNCTIONS_H

#include <stdbool.h>

/* `code` has been through the preprocessor. It need not be valid C. */
bool defines_function(const char *code, const char *function);

#endif
