#include "exercises/runner.h"

#include "exercises/compile.h"

#include <string.h>

/* For one child, so that a function which leaks a little is not stopped by the cap on its memory. */
enum { MOST_CALLS = 1024 };

static size_t pack(char *bytes, const Input *input) {
    char *end = (char *)memcpy(bytes, &input->count, sizeof input->count) + sizeof input->count;
    for (const Argument *a = input->at; a < input->at + input->count; a++) {
        size_t size = (size_t)a->count * sizeof *a->n;
        end = (char *)memcpy(end, &a->count, sizeof a->count) + sizeof a->count;
        end = (char *)memcpy(end, a->n, size) + size;
    }
    return (size_t)(end - bytes);
}

/* A new child is first told whether anyone listens. If so it prints at once, so that a crash loses nothing.
 */
static int run(const Exercise *exercise, Case *cases, int count, double patience, Transcript *printed) {
    static char bytes[1 + MOST_AT_ONCE * sizeof(Input)];
    static int calls;
    Answer answers[MOST_AT_ONCE];
    size_t size = 0;
    int error = 0;
    if (calls >= MOST_CALLS)
        child_end();
    calls = child_started() ? calls + count : count;
    if (!child_started()) {
        error = child_start((const char *[]){temporary_file(PROGRAM_FILE).text, NULL}, printed);
        bytes[size++] = (char)(printed != NULL);
    }
    for (int i = 0; i < count; i++)
        size += pack(bytes + size, &cases[i].input);
    Exchange exchange = {bytes, size, .in = (char *)answers};
    int awaited = count;
    if (!error)
        child_exchange(&exchange, (size_t)count * sizeof *answers, patience / 8);
    if (!error && exchange.received < (size_t)count * sizeof *answers) { /* the call under way is the last */
        awaited = (int)(exchange.received / sizeof *answers) + 1;
        child_exchange(&exchange, (size_t)awaited * sizeof *answers, patience);
    }
    int answered = (int)(exchange.received / sizeof *answers);
    for (int i = 0; i < answered; i++) {
        cases[i].got = answers[i];
        if (exercise->result == RESULT_TRUTH) /* a bool that was never set may hold any number */
            cases[i].got.n[0] = answers[i].n[0] != 0;
        cases[i].outcome = !cases[i].judged || is_within(exercise, &cases[i], cases[i].slack) ? OUTCOME_RIGHT
                                                                                              : OUTCOME_WRONG;
    }
    int ending = error || answered == count ? error : child_end();
    if (answered == awaited)
        return answered;
    Case *last = &cases[answered];
    last->got = (Answer){{0}};
    last->ending = ending;
    last->outcome = error || children_cancelled() ? OUTCOME_NONE
                    : ending == STILL_RUNNING     ? OUTCOME_HUNG
                                                  : OUTCOME_CRASHED;
    return answered + 1;
}

int run_cases(const Exercise *exercise, Case *cases, int count, double patience) {
    return run(exercise, cases, count, patience, NULL);
}

void run_alone(const Exercise *exercise, Case *c, double patience, Transcript *printed) {
    child_end();
    printed->text[0] = '\0';
    exercise->solve(c);
    run(exercise, c, 1, patience, printed);
    child_end();
}
