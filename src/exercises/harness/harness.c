/* The harness for C and C++: the main of the learner's program. runner.h has the protocol. It is compiled
 * apart and keeps to stdio, since the learner's file may have a `read` or `write` of its own. */
#define _XOPEN_SOURCE 700 /* NOLINT: the name is the C library's */

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* AddressSanitizer cannot work under a cap on memory. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZED 1
#elif defined(__has_feature)
#define SANITIZED __has_feature(address_sanitizer)
#else
#define SANITIZED 0
#endif

static FILE *answers;
static double numbers[256];
static int count, taken;

double carom_next(void) {
    return numbers[taken++];
}

int carom_left(void) {
    return count - taken;
}

void carom_make(const void *at) {
    (void)at;
}

void carom_answer(double value) {
    fprintf(answers, "%.17g ", value);
}

void carom_no_return(const char *function, int line) {
    fprintf(answers, "end %d %s\n", line, function);
    fflush(answers);
    _Exit(0);
}

/* Before the learner's own constructors, which might open a window. */
__attribute__((constructor(101))) static void prepare(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct rlimit file_size = {64 << 20, 64 << 20}, memory = {256 << 20, 256 << 20};
    setrlimit(RLIMIT_FSIZE, &file_size);
    if (!SANITIZED)
        setrlimit(RLIMIT_DATA, &memory);
}

/* A variable that is never set holds what was on the stack. That is false for some inputs, true for others,
 * and huge or NAN for the rest, so it cannot be right by luck. */
static void spoil_stack(unsigned hash) {
    static const unsigned char fillings[] = {0x00, 0x01, 0x7F, 0xFF};
    unsigned char below[4096];
    memset(below, fillings[hash >> 30], sizeof below);
}

/* The gap takes the call clear of the few bytes that spoil_stack used for itself. */
static void call_deeper(void) {
    volatile char gap[128] = {0};
    carom_call();
    (void)gap;
}

/* The adapter knows the order of the numbers, so the rest of the JSON is skipped. */
int main(void) {
    static char line[8192];
    FILE *calls = fdopen(3, "r");
    answers = fdopen(3, "w");
    fprintf(answers, "ready %d\n", carom_fill());
    while (fflush(answers) == 0 && fgets(line, sizeof line, calls)) {
        unsigned hash = 0;
        count = taken = 0;
        for (char *at = line; (at = strpbrk(at, "-0123456789"));)
            numbers[count++] = strtod(at, &at);
        for (const char *at = line; *at; at++)
            hash = (hash + (unsigned char)*at) * 2654435761U;
        carom_fill();
        spoil_stack(hash);
        call_deeper();
        fputc('\n', answers);
    }
    _Exit(0);
}
