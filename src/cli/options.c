#include "cli/options.h"

#include "document/assets.h"
#include "exercises/starter.h"
#include "listings/listings.h"
#include "model/balls.h"
#include "model/controls.h"
#include "platform/display.h"
#include "platform/files.h"
#include "platform/pool.h"
#include "scenes/catalog.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 8192 };

typedef enum FlagKind {
    FLAG_SWITCH,
    FLAG_PATH,
    FLAG_WHOLE,
    FLAG_CHOICE,
    FLAG_SIZE,
    FLAG_EXERCISE,
    FLAG_TASK
} FlagKind;

#define AT(member) offsetof(Options, member)

static const struct Flag {
    const char *name, *value, *help;
    FlagKind kind;
    size_t offset;
    double low, high;
    const Choice *choices;
} flags[] = {
    {"--rule", "NAME", "reverse, offset, impulse or exact", FLAG_CHOICE, AT(rule), CAROM_RULE_REVERSE,
     CAROM_RULE_EXACT, rule_choices},
    {"--balls", "N", "how many balls, in bounce and swarm", FLAG_WHOLE, AT(balls), 0, MAX_BALLS},
    {"--broad-phase", "NAME", "pairs, sweep or grid", FLAG_CHOICE, AT(broad_phase), CAROM_BROAD_PHASE_PAIRS,
     CAROM_BROAD_PHASE_GRID, broad_phase_choices},
    {"--threads", "N", "default: one for each processor, up to 8", FLAG_WHOLE, AT(threads), 1, MAX_THREADS},
    {"--seed", "N", "default: 1 when headless, otherwise from the clock", FLAG_WHOLE, AT(seed), 0,
     LARGEST_WHOLE},
    {"--size", "WxH", "of the window or screenshot; default: 1280x720", FLAG_SIZE},
    {"--lang", "en|zh", "default: the system's", FLAG_CHOICE, AT(language), 0, 1, languages},
    {"--font", "FILE", "use this font and no other", FLAG_PATH, AT(font)},
    {"--headless", "", "run with no display, write what was asked for, and exit", FLAG_SWITCH, AT(headless)},
    {"--steps", "N", "how many steps of 1/60 s to run headless", FLAG_WHOLE, AT(steps), 0, LARGEST},
    {"--input", "FILE", "scripted keys and pointer events", FLAG_PATH, AT(input)},
    {"--save", "FILE", "write the final state as a scene file", FLAG_PATH, AT(save)},
    {"--screenshot", "FILE", "write the final state as a PNG", FLAG_PATH, AT(screenshot)},
    {"--stats", "", "print the final state's figures as one JSON object", FLAG_SWITCH, AT(stats)},
    {"--trace", "FILE", "write CSV, a row for each ball at each step", FLAG_PATH, AT(trace)},
    {"--record", "FILE", "write an animated GIF of the run", FLAG_PATH, AT(record)},
    {"--code", "NAME", "print a listing, such as aabb or bounce", FLAG_PATH, AT(code)},
    {"--starter", "NAME", "print a C file to start an exercise from", FLAG_EXERCISE, AT(starter)},
    {"--exercise", "NAME", "with try: which, if the file has several", FLAG_EXERCISE, AT(exercise)},
    {"--help", "", "print this", FLAG_TASK, .low = TASK_HELP},
    {"--version", "", "print the version", FLAG_TASK, .low = TASK_VERSION}};

#ifdef __GNUC__
__attribute__((format(printf, 1, 2)))
#endif
static bool
complain(const char *form, ...) {
    Phrase raw;
    va_list values;
    va_start(values, form);
    vsnprintf(raw.text, sizeof raw.text, form, values); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    va_end(values);
    fprintf(stderr, "carom: %s\nSee carom --help.\n", phrase_of(raw.text).text);
    return false;
}

static Phrase example_names(void) {
    Phrase names = {""};
    for (const Asset *asset = example_assets; asset->name; asset++)
        add_to_list(&names, asset->name);
    return names;
}

static Phrase exercise_names(void) {
    Phrase names = {""};
    for (int i = 0; i < EXERCISE_COUNT; i++)
        add_to_list(&names, exercises[i]->listing->name);
    return names;
}

void complain_of_subject(const char *subject) {
    complain("\"%.200s\" is no scene, example or file. The scenes are 1 to 9 or %s; the examples are %s.",
             subject, scene_names(NULL).text, example_names().text);
}

bool print_listing(const char *name) {
    Phrase names = {""};
    for (const Listing *const *listing = listings; *listing; listing++) {
        if (same_name(name, (*listing)->name)) {
            for (int i = 0; i < (*listing)->line_count; i++)
                puts((*listing)->lines[i]);
            return true;
        }
        add_to_list(&names, (*listing)->name);
    }
    return complain("--code is \"%.200s\", but must be one of %s.", name, names.text);
}

void print_help(void) {
    printf("Carom, a laboratory for 2D collisions.\n\n"
           "Usage: carom [SCENE | EXAMPLE | FILE] [options]\n"
           "       carom try FILE.c [options]\n"
           "       carom query FILE\n\n"
           "Scenes, also by their digits: %s\nExamples: %s\nExercises: %s\n\nOptions:\n",
           scene_names(NULL).text, example_names().text, exercise_names().text);
    for (const struct Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++)
        printf("  %s %-*s %s\n", flag->name, 20 - (int)strlen(flag->name), flag->value, flag->help);
    printf("\nA FILE of - is standard input or output. In the window, H shows every key.\n"
           "Exit status: 0 done, 1 a bad file or a failure while running, 2 bad usage.\n");
}

static bool whole_between(const char *from, char **end, double low, double high, double *value) {
    *value = strtod(from, end);
    return *end > from && strspn(from, "0123456789.eE+") >= (size_t)(*end - from) && *value >= low &&
           *value <= high && *value == floor(*value);
}

static bool take_size(const char *value, Options *options) {
    char width_text[16] = "";
    size_t split = strcspn(value, "xX");
    char *end = NULL;
    double width = 0;
    double height = 0;
    snprintf(width_text, sizeof width_text, "%.*s", (int)split, value);
    if (!value[split] || !whole_between(width_text, &end, MIN_WIDTH, MAX_SIDE, &width) || *end ||
        !whole_between(value + split + 1, &end, MIN_HEIGHT, MAX_SIDE, &height) || *end)
        return complain("--size is \"%.200s\", but must be WIDTHxHEIGHT from %dx%d to %dx%d.", value,
                        MIN_WIDTH, MIN_HEIGHT, MAX_SIDE, MAX_SIDE);
    options->width = (int)width;
    options->height = (int)height;
    options->sized = true;
    return true;
}

static bool take_value(const struct Flag *flag, const char *value, Options *options) {
    void *place = (char *)options + flag->offset;
    char *end = NULL;
    switch (flag->kind) {
    case FLAG_SWITCH: *(bool *)place = true; return true;
    case FLAG_TASK: options->task = (Task)flag->low; return true;
    case FLAG_PATH: *(const char **)place = value; return true;
    case FLAG_SIZE: return take_size(value, options);
    case FLAG_EXERCISE:
        *(const Exercise **)place = exercise_named(value);
        return exercise_named(value) ||
               complain("%s is \"%.200s\", but must be one of %s.", flag->name, value, exercise_names().text);
    case FLAG_WHOLE:
        return (whole_between(value, &end, flag->low, flag->high, place) && !*end) ||
               complain("%s is \"%.200s\", but must be a whole number from %.0f to %.0f.", flag->name, value,
                        flag->low, flag->high);
    default:
        for (int i = (int)flag->low; i <= (int)flag->high; i++) {
            *(double *)place = i;
            if (same_name(value, flag->choices[i].name))
                return true;
        }
        return complain("%s is \"%.200s\", but must be one of %s.", flag->name, value,
                        list_choices(flag->choices + (int)flag->low, (int)(flag->high - flag->low) + 1).text);
    }
}

/* Takes one option, as "--name value" or "--name=value", and moves *next past it. */
static bool take_flag(char ***next, Options *options) {
    const char *argument = *(*next)++;
    char name[64];
    size_t length = strcspn(argument, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, strcmp(argument, "-h") == 0 ? "" : argument);
    const struct Flag *flag = flags;
    for (const struct Flag *other = flags; other < flags + COUNT_OF(flags); other++)
        if (edit_distance(name[0] ? name : "--help", other->name) <
            edit_distance(name[0] ? name : "--help", flag->name))
            flag = other;
    if (name[0] && strcmp(name, flag->name) != 0)
        return complain("there is no option %s. The nearest is %s.", name, flag->name);
    const char *value = argument[length] ? argument + length + 1 : NULL;
    if (!flag->value[0])
        return value ? complain("%s takes no value.", flag->name) : take_value(flag, "", options);
    if (!value && **next && strncmp(**next, "--", 2) != 0)
        value = *(*next)++;
    return value ? take_value(flag, value, options)
                 : complain("%s needs a value: %s %s.", flag->name, flag->name, flag->value);
}

static bool same_path(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

/* With no FILE after it, "try" may still be the name of a scene file. */
static bool check_trying(const Options *o) {
    if (!o->trying && same_path(o->subject, "try") && system_path_kind("try") == PATH_ABSENT)
        return complain("try needs a C FILE. To make one: carom --starter aabb > mine.c");
    if (!o->trying)
        return !o->exercise || complain("--exercise is for carom try FILE.");
    const char *unfit = o->save               ? "--save"
                        : o->trace            ? "--trace"
                        : o->rule >= 0        ? "--rule"
                        : o->balls >= 0       ? "--balls"
                        : o->broad_phase >= 0 ? "--broad-phase"
                                              : NULL;
    return !unfit || complain("%s is for a scene, and does not apply to try.", unfit);
}

static bool check_together(Options *o) {
    if (o->steps >= 0 && !o->headless)
        return complain("--steps is for a run with no window. Add --headless.");
    if (o->headless && !o->trying && o->steps < 0 && !o->save && !o->screenshot && !o->stats)
        return complain("--headless needs --steps N, the number of steps to run.");
    const char *outputs[] = {o->save, o->screenshot, o->trace, o->record, o->stats ? "-" : NULL};
    for (int i = 0; i < COUNT_OF(outputs); i++)
        for (int k = 0; k < i; k++)
            if (same_path(outputs[i], outputs[k]))
                return complain(same_path(outputs[i], "-")
                                    ? "only one of --stats, --save -, --screenshot -, --record - and --trace "
                                      "- can use standard output. Name a file for the others."
                                    : "two outputs name the same file. Give each its own.");
    if (same_path(o->subject, "-") && same_path(o->input, "-"))
        return complain("the scene and --input cannot both come from standard input. Name a file for one.");
    o->steps = fmax(o->steps, 0);
    return true;
}

bool parse_options(int count, char **arguments, Options *options) {
    *options = (Options){TASK_RUN, NULL, -1, -1, -1, -1, -1, -1, -1, .width = 1280, .height = 720};
    char **next = arguments + (count > 0);
    bool query = *next && strcmp(*next, "query") == 0;
    bool only_files = false;
    for (next += query; *next && options->task == TASK_RUN;) {
        if (!only_files && strcmp(*next, "--") == 0) {
            only_files = true;
            next++;
        } else if (!only_files && (*next)[0] == '-' && (*next)[1]) {
            if (query && strncmp(*next, "--lang", 6) != 0 && strcmp(*next, "--help") != 0)
                return complain("query takes one FILE, and no option %.200s.", *next);
            if (!take_flag(&next, options))
                return false;
        } else if (options->subject && !query && !options->trying && strcmp(options->subject, "try") == 0) {
            options->trying = true;
            options->subject = *next++;
        } else if (options->subject) {
            return complain("\"%.200s\" is one name too many: \"%.200s\" is already the one to open.", *next,
                            options->subject);
        } else {
            options->subject = *next++;
        }
    }
    if (options->task != TASK_RUN)
        return true;
    options->task = options->code      ? TASK_CODE
                    : options->starter ? TASK_STARTER
                    : query            ? TASK_QUERY
                                       : TASK_RUN;
    if (options->task == TASK_QUERY)
        return options->subject || complain("query needs a FILE of questions, or - for standard input.");
    return options->task != TASK_RUN || (check_trying(options) && check_together(options));
}

static bool override(Scene *scene, const char *flag, const char *name, double value) {
    const Field *setting = setting_named(scene->type, name);
    if (value < 0)
        return true;
    if (!setting)
        return complain("%s does not apply to the %s scene. Try it with one of %s.", flag, scene->type->name,
                        scene_names(name).text);
    if (value < setting->low)
        return complain("%s is %.0f, but must be from %.0f to %.0f in the %s scene.", flag, value,
                        setting->low, setting->high, scene->type->name);
    field_store(setting, scene, value);
    return true;
}

bool apply_options(const Options *options, Scene *scene) {
    if (!override(scene, "--rule", "rule", options->rule) ||
        !override(scene, "--balls", "count", options->balls) ||
        !override(scene, "--broad-phase", "broad_phase", options->broad_phase))
        return false;
    if (options->seed >= 0 && (uint64_t)options->seed != scene->seed)
        scene->seed = scene->random = (uint64_t)options->seed;
    if (options->balls >= 0 && balls_of(scene)) {
        balls_kind.release(balls_of(scene));
        scene->drag.item = -1;
        if (scene->type->side_for)
            scene->width = scene->height = 0;
    }
    if (options->trace && !balls_of(scene) && !options->input)
        return complain("--trace needs moving balls, and the %s scene has none. Try one of %s.",
                        scene->type->name, scene_names("rule").text);
    bool classic = balls_of(scene) && rule_is_classic(scene);
    if (classic && options->balls > CAROM_MAX_CLASSIC_BALLS)
        return complain("--balls is %.0f. %s", options->balls,
                        status_phrase(CAROM_ERROR_CLASSIC_TOO_BIG).text);
    return true;
}
