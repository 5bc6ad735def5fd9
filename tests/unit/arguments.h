/* Inputs for a learner's function, written shortly. */
#ifndef TESTS_ARGUMENTS_H
#define TESTS_ARGUMENTS_H

#include "labs.h"

#define ARGUMENT(kind, ...) ((Argument){kind, (int)COUNT_OF(((double[]){__VA_ARGS__})), {__VA_ARGS__}})
#define BOX(...) ARGUMENT(KIND_BOX, __VA_ARGS__)
#define MIN_MAX(...) ARGUMENT(KIND_MIN_MAX, __VA_ARGS__)
#define CIRCLE(...) ARGUMENT(KIND_CIRCLE, __VA_ARGS__)
#define BALL(...) ARGUMENT(KIND_BALL, __VA_ARGS__)
#define HEAVY_BALL(...) ARGUMENT(KIND_HEAVY_BALL, __VA_ARGS__)
#define POLYGON(...) ARGUMENT(KIND_POLYGON, __VA_ARGS__)
#define MOVE(...) ARGUMENT(KIND_MOVE, __VA_ARGS__)
#define RESTITUTION(value) ARGUMENT(KIND_RESTITUTION, value)
#define INPUT(...) input_of((const Argument[]){__VA_ARGS__, {0}})

static inline Input input_of(const Argument *arguments) {
    Input input = {0};
    while (arguments->count > 0)
        input.at[input.count++] = *arguments++;
    return input;
}

/* Of a file of C, and with NULL of whichever exercise it answers. */
static inline TryOptions in_c(const char *exercise) {
    return (TryOptions){exercise ? exercise_named(exercise) : NULL, .toolchain = toolchain_named("c")};
}

static inline Case solved(const char *exercise, Input input) {
    Case c = {input};
    exercise_named(exercise)->solve(&c);
    return c;
}

static inline void check_input(const Input *found, Input wanted, const char *file, int line) {
    bool same = found->count == wanted.count;
    for (int i = 0; i < found->count; i++)
        for (int k = 0; k < found->at[i].count; k++)
            same = same && found->at[i].count == wanted.at[i].count && found->at[i].n[k] == wanted.at[i].n[k];
    if (same)
        return;
    for (int i = 0; i < found->count; i++)
        for (int k = 0; k < found->at[i].count; k++)
            print_error("%g%s", found->at[i].n[k], k + 1 < found->at[i].count ? ", " : "\n");
    _fail(file, line);
}

#define assert_input(found, ...) check_input(found, INPUT(__VA_ARGS__), __FILE__, __LINE__)

#endif
