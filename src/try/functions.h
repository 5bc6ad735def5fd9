/* Which exercise a file is an answer to. */
#ifndef TRY_FUNCTIONS_H
#define TRY_FUNCTIONS_H

/* Each has a bit for each place in the list of exercises. */
typedef struct Functions {
    unsigned defined;
    unsigned helpers; /* that some other function than main calls */
} Functions;

/* `code` has been through the preprocessor. It need not be valid C. */
Functions find_functions(const char *code);

#endif
