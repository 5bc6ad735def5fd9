/* Which exercises a file has an answer to. */
#ifndef EXERCISES_FUNCTIONS_H
#define EXERCISES_FUNCTIONS_H

#include <stdbool.h>

/* `code` has been through the preprocessor. It need not be valid C. */
bool defines_function(const char *code, const char *function);

#endif
