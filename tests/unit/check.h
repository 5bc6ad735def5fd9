/* cmocka, with checks for doubles and tests that list themselves. */
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/random.h"

#include <carom/carom.h>

/* Called before main, which is in main.c. */
void register_test(const char *file, struct CMUnitTest test);

#define TEST(name)                                                                                           \
    static void name(void **state);                                                                          \
    __attribute__((constructor)) static void register_##name(void) {                                         \
        register_test(__FILE__, (struct CMUnitTest)cmocka_unit_test(name));                                  \
    }                                                                                                        \
    static void name(void **state __attribute__((unused)))

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Written so that NaN fails. */
static inline void check_between(double value, double low, double high, const char *what, const char *file,
                                 int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.17g, not between %.17g and %.17g\n", what, value, low, high);
        _fail(file, line);
    }
}

static inline void check_at(carom_vector found, carom_vector wanted, double within, const char *what,
                            const char *file, int line) {
    if (!(carom_length(carom_subtract(found, wanted)) <= within)) {
        print_error("%s is (%.17g, %.17g), not (%.17g, %.17g)\n", what, found.x, found.y, wanted.x, wanted.y);
        _fail(file, line);
    }
}

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, within)                                                                 \
    assert_between(value, (expected) - (within), (expected) + (within))
#define assert_at(vector, x, y, within) check_at(vector, carom_xy(x, y), within, #vector, __FILE__, __LINE__)
#define assert_ok(call) assert_int_equal(call, CAROM_OK)

/* cmocka 2 deprecates its own, for names that cmocka 1 lacks. */
#undef assert_in_range
#define assert_in_range(value, low, high)                                                                    \
    check_in_range((intmax_t)(value), (intmax_t)(low), (intmax_t)(high), #value, __FILE__, __LINE__)

static inline void check_in_range(intmax_t value, intmax_t low, intmax_t high, const char *what,
                                  const char *file, int line) {
    check_between((double)value, (double)low, (double)high, what, file, line);
}

static inline carom_vector random_vector(uint64_t *random, double most) {
    double x = random_between(random, -most, most);
    return carom_xy(x, random_between(random, -most, most));
}

#endif
