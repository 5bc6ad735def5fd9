/* Runs the tests of one folder: all of them, or with an argument such as "timeline.c" those of that file. */
#include "check.h"

enum { MOST_TESTS = 1000 };

static struct CMUnitTest tests[MOST_TESTS];
static const char *files[MOST_TESTS];
static size_t test_count;

void register_test(const char *file, struct CMUnitTest test) {
    if (test_count == MOST_TESTS)
        abort();
    files[test_count] = strrchr(file, '/') + 1;
    tests[test_count++] = test;
}

int main(int argc, char **argv) {
    size_t chosen = 0;
    for (size_t i = 0; i < test_count; i++)
        if (argc < 2 || strcmp(files[i], argv[1]) == 0)
            tests[chosen++] = tests[i];
    return chosen == 0 || _cmocka_run_group_tests(argv[argc - 1], tests, chosen, NULL, NULL) != 0;
}
