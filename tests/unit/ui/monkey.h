/* How many seeds a monkey plays. MONKEY_SEEDS=500 makes a longer run. */
#ifndef TESTS_MONKEY_H
#define TESTS_MONKEY_H

#include <stdint.h>
#include <stdlib.h>

static inline uint64_t seed_count(uint64_t usual) {
    const char *asked = getenv("MONKEY_SEEDS");
    return asked ? strtoull(asked, NULL, 10) : usual;
}

#endif
