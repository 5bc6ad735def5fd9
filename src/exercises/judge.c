#include "exercises/judge.h"

#include "document/assets.h"
#include "exercises/generate.h"
#include "exercises/runner.h"
#include "exercises/shrink.h"

#include <SDL_stdinc.h>
#include <string.h>

/* A crash may cost a new process, and this many are enough to find a small one. */
enum { MOST_CRASHES = 40 };

/* In seconds. A function is too slow if one batch takes longer than the first. One that has failed already is
 * not kept at it for longer than the second. */
#define BATCH_SECONDS 2.0
#define FAILING_SECONDS 4.0
#define SHRINKING_SECONDS 0.6

static void make_build(const Submission *source, Build *build) {
    const Toolchain *toolchain = source->wanted.toolchain;
    *build = (Build){OUTCOME_RIGHT, toolchain, .reading.exercise = source->wanted.exercise};
    snprintf(build->name.text, PATH_ROOM, "%s", source->name);
    for (const Asset *harness = harness_assets; harness->name; harness++)
        if (!write_bytes(build, harness->name, harness->bytes, harness->size))
            return;
    if (!(is_compiled(toolchain) ? compile : read_script)(source, build))
        fail_build(
            build, OUTCOME_NONE,
            format_text(_("{1} is needed for this file, but is missing or does not work. Install it: on "
                          "Debian it is in the package {2}."),
                        tool_of(toolchain), toolchain->package));
}

static void count_case(Verdict *verdict, const Case *c) {
    Case *smallest = &verdict->smallest;
    bool worse = c->outcome == OUTCOME_NONE || c->outcome > smallest->outcome;
    if (worse ||
        (c->outcome == smallest->outcome && size_of_input(&c->input) < size_of_input(&smallest->input)))
        *smallest = *c;
    verdict->failures =
        (worse ? 0 : verdict->failures) + (c->outcome == smallest->outcome && c->outcome != OUTCOME_RIGHT);
    verdict->tried++;
}

static bool has_seen_enough(const Verdict *verdict) {
    Outcome worst = verdict->smallest.outcome;
    return worst == OUTCOME_NONE || worst == OUTCOME_HUNG ||
           (worst == OUTCOME_CRASHED && verdict->failures >= MOST_CRASHES);
}

/* Goes on until it has tried every case, or has found a fault, or the function is too slow. */
static void survey(Verdict *verdict) {
    static Case batch[MOST_AT_ONCE];
    Deadline failing = fair_deadline(FAILING_SECONDS, NULL);
    verdict->smallest.outcome = OUTCOME_RIGHT;
    for (bool late = false; verdict->tried < CASE_COUNT && !has_seen_enough(verdict) && !late;) {
        int count = SDL_min(MOST_AT_ONCE, CASE_COUNT - verdict->tried);
        for (int i = 0; i < count; i++)
            generate_case(&verdict->build.reading, verdict->tried + i, &batch[i]);
        Deadline deadline = fair_deadline(BATCH_SECONDS, verdict->failures ? &failing : NULL);
        int run = run_cases(&verdict->build, batch, count, CALL_TIMEOUT, &deadline);
        for (int i = 0; i < run && !has_seen_enough(verdict); i++)
            count_case(verdict, &batch[i]);
        late = run < count && has_passed(&deadline);
    }
}

/* The case that is reported should fail by itself too. If neither it nor the one that it was shrunk from
 * does, the function remembers something between calls. */
static void settle_on_a_case(Verdict *verdict) {
    Case tries[] = {verdict->smallest, verdict->smallest};
    shrink(&verdict->build, &tries[0], SHRINKING_SECONDS);
    for (Case *again = tries; again < tries + COUNT_OF(tries); again++) {
        run_alone(&verdict->build, again, verdict->outcome == OUTCOME_HUNG ? SHORT_TIMEOUT : CALL_TIMEOUT,
                  &verdict->printed);
        if (again->outcome == verdict->outcome) {
            verdict->smallest = *again;
            return;
        }
    }
    verdict->remark = phrase_of(_("The same case passes when it is tried alone. Look for a static or global "
                                  "variable, one that is never set, or memory that is never freed."));
}

static void try_cases(Verdict *verdict) {
    Build *build = &verdict->build;
    build->reading.limits = get_ready(build, NULL, &verdict->remark);
    if (build->reading.limits < 0) {
        verdict->outcome = build->outcome = OUTCOME_NONE;
        return;
    }
    find_conventions(build);
    survey(verdict);
    verdict->outcome = verdict->smallest.outcome;
    if (verdict->outcome == OUTCOME_NONE) {
        build->outcome = OUTCOME_NONE;
        verdict->remark = verdict->smallest.error;
    } else if (verdict->outcome != OUTCOME_RIGHT) {
        settle_on_a_case(verdict);
    } else if (verdict->tried < CASE_COUNT) {
        verdict->outcome = OUTCOME_HUNG;
        verdict->remark =
            phrase_of(_("It is too slow to be tried on every case. Make it answer in a millisecond."));
    } else {
        verdict->smallest.input = fair_example(&build->reading);
        run_alone(build, &verdict->smallest, SHORT_TIMEOUT, &verdict->printed);
    }
}

void judge(const Submission *source, Verdict *verdict) {
    memset(verdict, 0, sizeof *verdict);
    make_build(source, &verdict->build);
    verdict->outcome = verdict->build.outcome;
    verdict->remark = verdict->build.problem;
    if (verdict->outcome == OUTCOME_RIGHT)
        try_cases(verdict);
    child_end();
}
