#include "try/runner.h"

#include "try/compile.h"

#include <string.h>

static size_t pack(char *bytes, const Input *input) {
    char *end = (char *)memcpy(bytes, &input->count, sizeof input->count) + sizeof input->count;
    for (const Argument *a = input->at; a < input->at + input->count; a++) {
        size_t size = (size_t)a->count * sizeof *a->n;
        end = (char *)memcpy(end, &a->count, sizeof a->count) + sizeof a->count;
        end = (char *)memcpy(end, a->n, size) + size;
    }
    return (size_t)(end - bytes);
}

static bool agrees(const Exercise *exercise, const Case *c) {
    bool same = true;
    for (int i = 0; i < (exercise->result == RESULT_VELOCITIES ? 4 : 1); i++)
        same = same && (c->got.n[i] == c->right.n[i] || fabs(c->got.n[i] - c->right.n[i]) <= c->slack);
    return same || !c->judged;
}

/* A new child is first told whether anyone listens. If so it prints at once, so that a crash loses nothing.
 */
static int run(const Exercise *exercise, Case *cases, int count, double patience, Transcript *printed) {
    static char bytes[1 + MOST_AT_ONCE * sizeof(Input)];
    Answer answers[MOST_AT_ONCE];
    size_t size = 0;
    int error = 0;
    if (!child_started()) {
        error = child_start((const char *[]){workshop_file(PROGRAM_FILE).text, NULL}, printed);
        bytes[size++] = (char)(printed != NULL);
    }
    for (int i = 0; i < count; i++)
        size += pack(bytes + size, &cases[i].input);
    size = error ? 0 : child_exchange(bytes, size, answers, (size_t)count * sizeof *answers, patience);
    int answered = (int)(size / sizeof *answers);
    for (int i = 0; i < answered; i++) {
        cases[i].got = answers[i];
        cases[i].outcome = agrees(exercise, &cases[i]) ? OUTCOME_RIGHT : OUTCOME_WRONG;
    }
    if (answered == count)
        return count;
    Case *last = &cases[answered];
    last->got = (Answer){{0}};
    last->ending = error ? error : child_end();
    last->outcome = error || workshop_cancelled()   ? OUTCOME_NONE
                    : last->ending == STILL_RUNNING ? OUTCOME_HUNG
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
