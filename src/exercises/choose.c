/* Which of a file's functions is to be judged, and what to say if no one is. */
#include "exercises/build.h"
#include "exercises/reading/outline.h"
#include "exercises/starter.h"

#include <string.h>

/* A function with an exercise's own name comes before any other. Of several, the last in the learner's order
 * does: the others are its helpers, or earlier work. */
enum { OWN_NAME = -100, MOST_FITS = 12 };

static Phrase full_name(const Function *f, bool typed) {
    Phrase name;
    snprintf(name.text, sizeof name.text, "%s%.*s", f->scope, f->name->length, f->name->text);
    char *colons = typed ? NULL : strstr(name.text, "::");
    if (colons) {
        *colons = '.';
        memmove(colons + 1, colons + 2, strlen(colons + 1));
    }
    return phrase_of(name.text);
}

/* Overloads are told apart as hit#1, hit#2 and so on. `seen` counts the names so far. */
static Phrase numbered_name(const Function *f, bool typed, json_t *seen) {
    const Phrase name = full_name(f, typed);
    json_int_t count = json_integer_value(json_object_get(seen, name.text)) + 1;
    json_object_set_new(seen, name.text, json_integer(count));
    return format_text("{1}#{2}", name.text, format_digits((double)count, 9).text);
}

/* The least is best. A function that is asked for by name needs no other sign of being the answer. */
static int rank(const Outline *outline, const Function *f, int index, const TryOptions *wanted,
                Reading *reading) {
    const Exercise *exercise = exercises[index];
    if (wanted->exercise && wanted->exercise != exercise)
        return NO_FIT;
    *reading = (Reading){exercise};
    int doubts = read_function(f, outline->typed, exercise, reading);
    reading->function = full_name(f, outline->typed);
    /* Even if one with the exercise's own name does not fit, no helper is judged in its place. */
    if (is(f->name, exercise->function) && (doubts < NO_FIT || (f->count > 1 && !f->scope[0])))
        return OWN_NAME - 2 * index - (doubts < NO_FIT);
    bool is_asked_for = wanted->function && (wanted->exercise || !exercise->own_types);
    return doubts <= MOST_DOUBTS || is_asked_for ? doubts : NO_FIT;
}

/* Whether it gives its answer by calling the helper. One that goes through a list does not count, and is
 * known by reading no member of that parameter. */
static bool answers_by(const Function *f, const Function *helper) {
    for (const Parameter *p = f->parameters + f->is_method; p < f->parameters + f->count; p++)
        if (!p->reads && !p->indirect && !p->optional)
            return false;
    const Token *t = f->body;
    while (t < f->body->last && !same_token(t, helper->name))
        t++;
    return t < f->body->last && f->result != TYPE_VOID;
}

static const Function *fail_to_choose(Build *build, Phrase problem) {
    fail_build(build, OUTCOME_NO_FUNCTION, problem);
    return NULL;
}

/* Says what would do. */
static void advise(Build *build) {
    const Exercise *exercise = build->reading.exercise;
    if (!exercise || !exercise->own_types)
        transcribe(&build->messages,
                   _("A box needs x, y, w, h, or x, y, width, height, or left, top, right, bottom. "
                     "A circle needs x, y, and r or radius. A ball has vx and vy too."));
    transcribe(&build->messages, _("This would do:"));
    if (exercise && is_compiled(build->toolchain))
        transcribe(&build->messages, types_of(exercise).text);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (!exercise || exercise == exercises[i])
            transcribe(&build->messages, signature_of(exercises[i], build->toolchain).text);
}

void refuse_function(Build *build) {
    build->messages.text[0] = '\0';
    advise(build);
    fail_to_choose(build,
                   format_text(_("Carom cannot call {1} as it is written."), build->reading.function.text));
}

static const Function *fail_to_fit(const Outline *outline, const Submission *source, Build *build) {
    Phrase found = {""};
    for (int i = 0; i < outline->count; i++)
        add_to_list(&found, full_name(&outline->functions[i], outline->typed).text);
    transcribe(&build->messages, found.text[0] ? format_text(_("Its functions are: {1}."), found.text).text
                                               : _("It has no functions."));
    advise(build);
    return fail_to_choose(build,
                          source->wanted.function
                              ? format_text(_("{1} has no function called {2} that Carom can call."),
                                            source->name, source->wanted.function)
                              : format_text(_("{1} has no function that Carom can call."), source->name));
}

/* A function that fits an exercise, and the options that would choose it. */
typedef struct Fit {
    const Function *function;
    int rank;
    Reading reading;
    Phrase name, numbered;
} Fit;

/* Keeps the best, in order. Returns how many those are. */
static int find_fits(const Outline *outline, const TryOptions *wanted, Fit fits[MOST_FITS + 1]) {
    json_t *seen = json_object();
    int count = 0;
    for (const Function *f = outline->functions; f < outline->functions + outline->count; f++) {
        Fit fit = {f, .name = full_name(f, outline->typed),
                   .numbered = numbered_name(f, outline->typed, seen)};
        if (wanted->function && !is(f->name, wanted->function) &&
            strcmp(wanted->function, fit.name.text) != 0 && strcmp(wanted->function, fit.numbered.text) != 0)
            continue;
        for (int i = 0; i < EXERCISE_COUNT; i++) {
            int at = count;
            if ((fit.rank = rank(outline, f, i, wanted, &fit.reading)) >= NO_FIT)
                continue;
            for (; at > 0 && fits[at - 1].rank > fit.rank; at--)
                fits[at] = fits[at - 1];
            fits[at] = fit;
            count += count < MOST_FITS;
        }
    }
    json_decref(seen);
    return count;
}

/* The best is in doubt if another is as good, or passes its answer on: the fault may be in the passing. */
const Function *choose_function(const Outline *outline, const Submission *source, Build *build) {
    static Fit fits[MOST_FITS + 1];
    int count = find_fits(outline, &source->wanted, fits);
    if (count > 0)
        build->reading = fits->reading;
    if (build->reading.count == 0)
        return fail_to_fit(outline, source, build);
    while (fits->rank < 0 && fits[count - 1].rank >= 0)
        count--;
    bool in_doubt = false;
    bool overloaded = false;
    for (const Fit *other = fits + 1; other < fits + count; other++) {
        bool same_task = other->reading.exercise == fits->reading.exercise;
        in_doubt |= other->rank == fits->rank || (same_task && answers_by(other->function, fits->function));
        overloaded |= same_task && strcmp(other->name.text, fits->name.text) == 0;
    }
    while (!in_doubt && count > 1 && fits[count - 1].rank >= MOST_DOUBTS) /* too unlikely to mention */
        count--;
    if (count > 1)
        transcribe(&build->messages, _("Several functions fit. To choose one, add to the command:"));
    for (const Fit *fit = fits; count > 1 && fit < fits + count; fit++)
        transcribe(&build->messages,
                   format_text("--exercise {1} --function {2}", fit->reading.exercise->listing->name,
                               (overloaded ? &fit->numbered : &fit->name)->text)
                       .text);
    if (!in_doubt)
        return fits->function;
    build->reading = (Reading){source->wanted.exercise};
    return fail_to_choose(
        build, format_text(_("{1} has more than one function that could be meant."), source->name));
}
