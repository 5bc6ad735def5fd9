#include "exercises/judge.h"

#include "exercises/generate.h"
#include "exercises/hint.h"
#include "exercises/runner.h"
#include "exercises/shrink.h"

#include <SDL_timer.h>
#include <string.h>

/* Each crash costs a new process, and this many are enough to see what they share. */
enum { MOST_CRASHES = 40 };

/* A slow function is given fewer cases and less shrinking, so that its verdict comes within 3 seconds. */
#define SURVEY_SECONDS 1.2
#define JUDGING_SECONDS 2.0

/* Returns the seconds spent in the function. If that could not be run, `smallest` has no outcome. */
static double survey(const Exercise *exercise, Tally *tally, Case *smallest) {
    static Case batch[MOST_AT_ONCE];
    double seconds = 0;
    while (tally->cases < CASE_COUNT && seconds < SURVEY_SECONDS && tally->failure != OUTCOME_HUNG &&
           (tally->failure != OUTCOME_CRASHED || tally->failures < MOST_CRASHES)) {
        int count = SDL_min(MOST_AT_ONCE, CASE_COUNT - tally->cases);
        for (int i = 0; i < count; i++)
            generate_case(exercise, tally->cases + i, &batch[i]);
        Uint32 start = SDL_GetTicks();
        count = run_cases(exercise, batch, count, PATIENCE);
        seconds += (SDL_GetTicks() - start) / 1000.0;
        for (const Case *c = batch; c < batch + count; c++) {
            if (c->outcome == OUTCOME_NONE || c->outcome > tally->failure ||
                (c->outcome == tally->failure && size_of_input(&c->input) < size_of_input(&smallest->input)))
                *smallest = *c;
            if (c->outcome == OUTCOME_NONE)
                return seconds;
            tally_case(tally, exercise, c);
        }
    }
    return seconds;
}

/* The case that is reported should fail by itself too. If neither it nor the one that it was shrunk from
 * does, the function remembers something between calls. */
static void settle_on_a_case(const Exercise *exercise, const Tally *tally, double seconds, Verdict *verdict) {
    Case tries[] = {verdict->smallest, verdict->smallest};
    shrink(exercise, &tries[0], seconds);
    for (int i = 0; i < COUNT_OF(tries); i++) {
        Case again = tries[i];
        run_alone(exercise, &again, verdict->outcome == OUTCOME_HUNG ? SHORT_PATIENCE : PATIENCE,
                  &verdict->printed);
        if (again.outcome == verdict->outcome) {
            verdict->smallest = again;
            verdict->hint = hint_from(exercise, tally, &again);
            return;
        }
    }
    const char *unsteady = _("The same case passes when it is tried alone. Look for a static or global "
                             "variable, one that is never set, or memory that is never freed.");
    verdict->hint =
        verdict->outcome == OUTCOME_WRONG
            ? phrase_of(unsteady)
            : format_text(_("{1} {2}"), hint_from(exercise, tally, &verdict->smallest).text, unsteady);
}

void judge(const Submission *source, Verdict *verdict) {
    memset(verdict, 0, sizeof *verdict);
    compile(source, &verdict->build);
    const Exercise *exercise = verdict->build.exercise;
    verdict->outcome = verdict->build.outcome;
    verdict->hint = verdict->build.problem;
    if (verdict->outcome != OUTCOME_RIGHT)
        return;
    Tally tally = {.failure = OUTCOME_RIGHT};
    verdict->smallest.outcome = OUTCOME_RIGHT;
    double seconds = survey(exercise, &tally, &verdict->smallest);
    verdict->outcome = verdict->smallest.outcome;
    verdict->tried = tally.cases;
    verdict->failures = tally.failures;
    if (verdict->outcome == OUTCOME_NONE) {
        verdict->hint = cannot_work_in(temporary_file("").text, verdict->smallest.ending);
    } else if (verdict->outcome == OUTCOME_RIGHT) {
        if (strstr(verdict->build.messages.text, "warning:"))
            verdict->hint = phrase_of(_("Read the compiler's warnings all the same. Code with a missing "
                                        "return, say, can pass by luck."));
        verdict->smallest.input = exercise->example;
        run_alone(exercise, &verdict->smallest, SHORT_PATIENCE, &verdict->printed);
    } else {
        settle_on_a_case(exercise, &tally, JUDGING_SECONDS - seconds, verdict);
    }
    child_end();
}
