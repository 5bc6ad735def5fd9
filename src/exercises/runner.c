#include "exercises/runner.h"

#include "exercises/reading/outline.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* For one compiled child, so that a function which leaks a little is not stopped by the cap on its memory. */
enum { MOST_CALLS = 1024 };

static int calls; /* of the present child */

/* ---- A call. Each of these returns the end of what it wrote, and leaves a comma there. */

/* Most numbers are whole, and those print much faster as an int. */
static char *put_number(char *at, double value) {
    return at + (value == floor(value) && fabs(value) < 1e9 ? sprintf(at, "%d,", (int)value)
                                                            : sprintf(at, "%.17g,", value));
}

static char *put_text(char *at, const char *text) {
    return (char *)memcpy(at, text, strlen(text) + 1) + strlen(text);
}

static char *put_close(char *at, const char *bracket) {
    return put_text(at - (at[-1] == ','), bracket);
}

static char *put_list(char *at, const char *before, const double *values, int count, int stride) {
    at = put_text(put_text(at, before), "[");
    for (int i = 0; i < count; i++)
        at = put_number(at, values[i * stride]);
    return put_close(at, "],");
}

static char *put_argument(char *at, const Slot *slot, const Argument *a, double restitution) {
    if (slot->plain || a->kind == KIND_RESTITUTION)
        return put_number(at, slot->plain ? value_of_member(a, slot->given) : a->n[0]);
    if (a->kind == KIND_MOVE)
        return put_list(at, "", a->n, 2, 1);
    at = put_text(at, "{");
    for (int members = slot->given; members; members &= members - 1) {
        int member = members & -members;
        at = put_text(put_text(put_text(at, "\""), name_of_member(member)), "\":");
        at = member & FLAGS
                 ? put_text(at, "true,")
                 : put_number(at, member & RESTITUTIONS ? restitution : value_of_member(a, member));
    }
    if (a->kind == KIND_MIN_MAX)
        at = put_list(put_list(at, "\"min\":", a->n, 2, 1), "\"max\":", a->n + 2, 2, 1);
    if (a->kind == KIND_POLYGON) {
        int corners = a->count / 2;
        at = put_number(put_text(at, "\"count\":"), corners);
        at = put_list(put_list(at, "\"x\":", a->n, corners, 2), "\"y\":", a->n + 1, corners, 2);
    }
    return put_close(at, "},");
}

char *put_call(char *at, const Reading *reading, const Input *input) {
    double restitution = reading->own_restitutions ? input->at[2].n[0] : 1;
    restitution = reading->multiplies ? sqrt(restitution) : restitution;
    at = put_text(at, "[");
    for (const Slot *slot = reading->slots; slot < reading->slots + reading->count; slot++) {
        if (slot->argument < 0) {
            at = slot->argument == NO_ARGUMENT ? put_text(at, "{},") : put_number(at, input->count);
        } else if (reading->exercise->takes_array) {
            at = put_text(at, "[");
            for (int i = 0; i < input->count; i++)
                at = put_argument(at, slot, &input->at[i], restitution);
            at = put_close(at, "],");
        } else {
            at = put_argument(at, slot, &input->at[slot->argument], restitution);
        }
    }
    return put_close(at, "]\n");
}

/* ---- Its answer */

static Phrase format_ending(int ending) {
    if (ending <= 0)
        return format_text(_("It ends the program, with status {1}, instead of returning."),
                           number(-ending, 0).text);
    return phrase_of(
        ending == STILL_RUNNING ? _("It gives no answer in time. Look for a loop that never ends.")
        : ending == SIGSEGV     ? _("It uses memory that is not its own: a null pointer, an index out "
                                        "of range, endless recursion, or more than 256 MiB.")
        : ending == SIGFPE      ? _("It divides a whole number by zero.")
        : ending == SIGABRT     ? _("It aborts, as after a failed assert, an exception or a lack of memory.")
                                : _("The system stops it with a signal."));
}

/* Returns whether the line tells of an error. */
static bool take_error(const char *line, Case *c) {
    static const struct {
        const char *word, *form;
        Outcome outcome;
    } errors[] = {{"error ", N_("Line {1}: {2}"), OUTCOME_CRASHED},
                  {"end ", N_("Line {1}: {2} reaches its end without a return."), OUTCOME_CRASHED},
                  {"needs ", N_("The function needs line {1}, which cannot be run outside its game: {2}"),
                   OUTCOME_NONE}};
    for (int i = 0; i < COUNT_OF(errors); i++)
        if (strncmp(line, errors[i].word, strlen(errors[i].word)) == 0) {
            char *rest = NULL;
            double place = strtod(line + strlen(errors[i].word), &rest);
            c->outcome = errors[i].outcome;
            c->error = format_text(_(errors[i].form), format_digits(place, 9).text, rest + (*rest == ' '));
            return true;
        }
    return false;
}

/* Under a name of its own, a time of impact may say "never" with -1, or with no value at all. */
static void take_answer(const Reading *reading, const char *line, Case *c) {
    bool bounces = reading->exercise->result == RESULT_VELOCITIES;
    double slack = c->slack + (bounces && reading->limits & LIMIT_WHOLE_VELOCITY); /* which are rounded */
    bool right = true;
    c->empty = strncmp(line, "none", 4) == 0;
    for (int i = 0; i < (bounces ? 4 : 1); i++) {
        char *end = NULL;
        double got = strtod(line, &end);
        c->got.n[i] = got = end > line ? got : NAN;
        line = end;
        right = right && (got == c->right.n[i] || fabs(got - c->right.n[i]) <= slack);
    }

    bool never = !reading->own_name && isinf(c->right.n[0]) && (c->empty || c->got.n[0] == -1);
    c->outcome = !c->judged || right || never ? OUTCOME_RIGHT : OUTCOME_WRONG;
}

int get_ready(const Build *build, Transcript *printed, Phrase *problem) {
    Deadline deadline = fair_deadline(TOOL_TIMEOUT, NULL);
    int error = start_harness(build, printed);
    const char *line = error ? NULL : child_read_line(&deadline);
    calls = 0;
    if (line)
        return (int)strtol(line + strcspn(line, " "), NULL, 10);
    *problem =
        error ? cannot_work_in(temporary_file("").text, error)
              : format_text(_("The file's global variables or imports stop it before its function can be "
                              "called. {1}"),
                            format_ending(child_end()).text);
    return -1;
}

int run_cases(const Build *build, Case *cases, int count, double timeout, Deadline *deadline) {
    static char text[MOST_AT_ONCE * CALL_ROOM];
    char *end = text;
    if (calls >= MOST_CALLS && is_compiled(build->toolchain))
        child_end();
    cases->outcome = OUTCOME_NONE;
    if (!child_started() && get_ready(build, NULL, &cases->error) < 0)
        return 1;
    for (int i = 0; i < count; i++)
        end = put_call(end, &build->reading, &cases[i].input);
    child_send(text, (size_t)(end - text));
    calls += count;
    for (Case *c = cases; c < cases + count; c++) {
        Deadline own = fair_deadline(timeout, deadline);
        const char *line = child_read_line(&own);
        c->got = (Answer){{0}};
        if (line && !take_error(line, c))
            take_answer(&build->reading, line, c);
        if (line && (returned(c) || !is_compiled(build->toolchain)))
            continue;
        int ending = child_end();
        if (!line && has_passed(deadline))
            return (int)(c - cases);
        if (!line) {
            c->outcome = children_cancelled()      ? OUTCOME_NONE
                         : ending == STILL_RUNNING ? OUTCOME_HUNG
                                                   : OUTCOME_CRASHED;
            c->error = format_ending(ending);
        }
        return (int)(c - cases) + 1;
    }
    return count;
}

void run_alone(const Build *build, Case *c, double timeout, Transcript *printed) {
    child_end();
    printed->text[0] = '\0';
    build->reading.exercise->solve(c);
    c->outcome = OUTCOME_NONE;
    if (get_ready(build, printed, &c->error) >= 0)
        run_cases(build, c, 1, timeout, NULL);
    child_end();
}
