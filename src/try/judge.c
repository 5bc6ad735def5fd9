#include "try/judge.h"

#include "try/generate.h"
#include "try/hint.h"
#include "try/runner.h"
#include "try/shrink.h"

#include <SDL_timer.h>
#include <string.h>

/* Each crash costs a new process, and this many are enough to see what they share. */
enum { MOST_CRASHES = 40 };

/* A slow function is given fewer cases, so that with the compiling and a last hang it takes under 3 seconds.
 */
#define SURVEY_SECONDS 1.2
#define JUDGING_SECONDS 1.7

static double seconds_since(Uint32 start) {
    return (SDL_GetTicks() - start) / 1000.0;
}

/* Batches start small and double, so that the clock is looked at often while little is known of the speed.
 * False if the program could not be run, with the reason in smallest->ending. */
static bool survey(const Exercise *exercise, Tally *tally, Case *smallest) {
    static Case batch[MOST_AT_ONCE];
    Uint32 start = SDL_GetTicks();
    while (tally->cases < CASE_COUNT && seconds_since(start) < SURVEY_SECONDS &&
           tally->failure != OUTCOME_HUNG &&
           (tally->failure != OUTCOME_CRASHED || tally->failures < MOST_CRASHES)) {
        int count = (int)within(tally->cases / 4.0, 1, fmin(MOST_AT_ONCE, CASE_COUNT - tally->cases));
        for (int i = 0; i < count; i++)
            generate_case(exercise, tally->cases + i, &batch[i]);
        count = run_cases(exercise, batch, count, PATIENCE);
        for (const Case *c = batch; c < batch + count; c++) {
            if (c->outcome == OUTCOME_NONE || c->outcome > tally->failure ||
                (c->outcome == tally->failure && size_of_input(&c->input) < size_of_input(&smallest->input)))
                *smallest = *c;
            if (c->outcome == OUTCOME_NONE)
                return false;
            tally_case(tally, exercise, c);
        }
    }
    return true;
}

/* The case that is reported should fail by itself too. If neither it nor the one that it was shrunk from
 * does, the function remembers something between calls. */
static void settle_on_a_case(const Exercise *exercise, const Tally *tally, double seconds, Verdict *verdict) {
    Case tries[] = {verdict->smallest, verdict->smallest};
    shrink(exercise, &tries[0], seconds);
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Case again = tries[i];
        run_alone(exercise, &again, PATIENCE / 4, &verdict->printed);
        if (again.outcome == verdict->outcome) {
            verdict->smallest = again;
            verdict->hint = hint_from(tally, &again);
            return;
        }
    }
    verdict->hint =
        verdict->outcome == OUTCOME_WRONG
            ? plainly(T_HINT_UNSTEADY)
            : say(T_TWO_SENTENCES, hint_from(tally, &verdict->smallest).text, text(T_HINT_UNSTEADY));
}

void judge(const Submission *source, Verdict *verdict) {
    memset(verdict, 0, sizeof *verdict);
    compile(source, &verdict->build);
    const Exercise *exercise = verdict->build.exercise;
    verdict->outcome = verdict->build.outcome;
    verdict->hint = verdict->build.problem;
    if (verdict->outcome != OUTCOME_RIGHT)
        return;
    Uint32 start = SDL_GetTicks();
    Tally tally = {.failure = OUTCOME_RIGHT};
    verdict->outcome = survey(exercise, &tally, &verdict->smallest) ? tally.failure : OUTCOME_NONE;
    verdict->tried = tally.cases;
    verdict->failures = tally.failures;
    if (verdict->outcome == OUTCOME_NONE) {
        verdict->hint = say(T_BAD_WORKSHOP, workshop_file("").text, strerror(verdict->smallest.ending));
    } else if (verdict->outcome == OUTCOME_RIGHT) {
        verdict->smallest.input = exercise->example;
        run_alone(exercise, &verdict->smallest, PATIENCE / 4, &verdict->printed);
    } else {
        settle_on_a_case(exercise, &tally, JUDGING_SECONDS - seconds_since(start), verdict);
    }
    child_end();
}
