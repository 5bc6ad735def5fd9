/* Which of a file's functions is to be judged, and what to say if no one is. */
#include "exercises/build.h"
#include "exercises/reading/outline.h"
#include "exercises/starter.h"

#include <string.h>

/* A function with an exercise's own name comes before any other. Of several, the last in the learner's order
 * does: the others are its helpers, or earlier work. */
enum { OWN_NAME = -100 };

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

/* The least is best. A function that is asked for by name needs no other sign of being the answer. */
static int rank(const Outline *outline, const Function *f, int index, const Wishes *wanted,
                Reading *reading) {
    const Exercise *exercise = exercises[index];
    const Phrase name = full_name(f, outline->typed);
    if ((wanted->exercise && wanted->exercise != exercise) ||
        (wanted->function && strcmp(wanted->function, name.text) != 0 && !is(f->name, wanted->function)))
        return NO_FIT;
    *reading = (Reading){exercise};
    int doubts = read_function(f, outline->typed, exercise, reading);
    reading->function = name;
    if (is(f->name, exercise->function) && (doubts < NO_FIT || (f->count > 1 && !f->scope[0])))
        return OWN_NAME - 2 * index -
               (doubts < NO_FIT); /* even if it does not fit, no helper is judged for it */
    return doubts <= MOST_DOUBTS || (wanted->function && (wanted->exercise || !exercise->own_types)) ? doubts
                                                                                                     : NO_FIT;
}

static const Function *fail_to_choose(Build *build, Phrase problem) {
    fail_build(build, OUTCOME_NO_FUNCTION, problem);
    return NULL;
}

/* Says what would do. */
static void advise(Build *build) {
    const Exercise *exercise = build->reading.exercise;
    if (!exercise || !exercise->own_types)
        transcribe(
            &build->messages,
            _("A box needs x, y, w, h, or x, y, width, height, or left, top, right, bottom. A circle needs "
              "x, "
              "y, and r or radius. A ball has vx and vy too, and a bounce must be able to change them."));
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

const Function *choose_function(const Outline *outline, const Submission *source, Build *build) {
    const Function *chosen = NULL;
    int best = NO_FIT;
    Reading reading;
    for (const Function *f = outline->functions; f < outline->functions + outline->count; f++)
        for (int i = 0; i < EXERCISE_COUNT; i++) {
            int own = rank(outline, f, i, &source->wanted, &reading);
            if (own < best) {
                best = own;
                chosen = f;
                build->reading = reading;
            }
        }
    if (!chosen || build->reading.count == 0)
        return fail_to_fit(outline, source, build);

    /* Its rivals are those as good, or all that have own names. Overloads for one exercise count as one. */
    Transcript options = {""};
    int count = 0;
    for (const Function *f = outline->functions; f < outline->functions + outline->count; f++)
        for (int i = 0; i < EXERCISE_COUNT; i++)
            if (rank(outline, f, i, &source->wanted, &reading) <= (best < 0 ? OWN_NAME : best)) {
                Phrase line = format_text("--exercise {1} --function {2}\n", exercises[i]->listing->name,
                                          reading.function.text);
                if (!strstr(options.text, line.text)) {
                    transcribe(&options, line.text);
                    count++;
                }
            }
    if (count > 1) {
        transcribe(&build->messages, _("Several functions fit. To choose one, add to the command:"));
        transcribe(&build->messages, options.text);
    }
    if (count == 1 || best < 0)
        return chosen;
    build->reading = (Reading){source->wanted.exercise};
    return fail_to_choose(
        build, format_text(_("{1} has more than one function that could be meant."), source->name));
}
