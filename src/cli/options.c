#include "cli/options.h"

#include "document/assets.h"
#include "exercises/starter.h"
#include "listings/listings.h"
#include "model/balls.h"
#include "platform/display.h"
#include "platform/files.h"
#include "platform/pool.h"
#include "scenes/catalog.h"

#include <getopt.h>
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
    FLAG_TOOLCHAIN,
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
    {"--starter", "NAME", "print a file to start an exercise from", FLAG_EXERCISE, AT(starter)},
    {"--exercise", "NAME", "with try: what the function does", FLAG_EXERCISE, AT(wanted.exercise)},
    {"--function", "NAME", "with try: which function, if several fit", FLAG_PATH, AT(wanted.function)},
    {"--language", "NAME", "c, cpp, js or py: of a starter, or of try -", FLAG_TOOLCHAIN,
     AT(wanted.toolchain)},
    {"--help", "", "print this", FLAG_TASK, .low = TASK_HELP},
    {"--version", "", "print the version", FLAG_TASK, .low = TASK_VERSION}};

static bool complain(Phrase complaint) {
    fprintf(stderr, "carom: %s\nSee carom --help.\n", complaint.text);
    return false;
}

static bool complain_of_value(const char *flag, const char *value, Phrase wanted) {
    return complain(format_text("{1} is \"{2}\", but must be {3}.", flag, word_of(value).text, wanted.text));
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

static Phrase language_names(void) {
    Phrase names = {""};
    for (const Toolchain *toolchain = toolchains; toolchain->tool; toolchain++)
        add_to_list(&names, toolchain->endings[0]);
    return names;
}

void complain_of_subject(const char *subject) {
    complain(format_text(
        "\"{1}\" is no scene, example or file. The scenes are 1 to 9 or {2}; the examples are {3}.",
        word_of(subject).text, scene_names(NULL).text, example_names().text));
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
    return complain_of_value("--code", name, format_text("one of {1}", names.text));
}

void print_help(void) {
    printf("Carom, a laboratory for 2D collisions.\n\n"
           "Usage: carom [SCENE | EXAMPLE | FILE] [options]\n"
           "       carom try FILE [options]\n"
           "       carom query FILE\n\n"
           "Scenes, also by their digits: %s\nExamples: %s\nExercises: %s\n\nOptions:\n",
           scene_names(NULL).text, example_names().text, exercise_names().text);
    for (const struct Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++)
        printf("  %s %-*s %s\n", flag->name, 20 - (int)strlen(flag->name), flag->value, flag->help);
    printf("\nA FILE of - is standard input or output. In the window, H shows the keys.\n"
           "Exit status: 0 done, 1 a bad file or a failure while running, 2 bad usage.\n");
}

/* In plain decimal, with nothing after it. */
static bool whole_between(const char *text, double low, double high, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return end > text && !*end && !text[strspn(text, "0123456789.eE+")] && *value >= low && *value <= high &&
           *value == floor(*value);
}

static bool take_size(const char *value, Options *options) {
    char width_text[16] = "";
    size_t split = strcspn(value, "xX");
    double width = 0;
    double height = 0;
    snprintf(width_text, sizeof width_text, "%.*s", (int)split, value);
    if (!value[split] || !whole_between(width_text, MIN_WIDTH, MAX_SIDE, &width) ||
        !whole_between(value + split + 1, MIN_HEIGHT, MAX_SIDE, &height))
        return complain_of_value("--size", value,
                                 format_text("WIDTHxHEIGHT from {1}x{2} to {3}x{3}",
                                             exact_digits(MIN_WIDTH).text, exact_digits(MIN_HEIGHT).text,
                                             exact_digits(MAX_SIDE).text));
    options->width = (int)width;
    options->height = (int)height;
    options->sized = true;
    return true;
}

static bool take_value(const struct Flag *flag, const char *value, Options *options) {
    void *place = (char *)options + flag->offset;
    switch (flag->kind) {
    case FLAG_SWITCH: *(bool *)place = true; return true;
    case FLAG_TASK: options->task = (Task)flag->low; return true;
    case FLAG_PATH: *(const char **)place = value; return true;
    case FLAG_SIZE: return take_size(value, options);
    case FLAG_EXERCISE:
        *(const Exercise **)place = exercise_named(value);
        return exercise_named(value) ||
               complain_of_value(flag->name, value, format_text("one of {1}", exercise_names().text));
    case FLAG_TOOLCHAIN:
        *(const Toolchain **)place = toolchain_named(value);
        return toolchain_named(value) ||
               complain_of_value(flag->name, value, format_text("one of {1}", language_names().text));
    case FLAG_WHOLE:
        return whole_between(value, flag->low, flag->high, place) ||
               complain_of_value(flag->name, value,
                                 format_text("a whole number from {1} to {2}", exact_digits(flag->low).text,
                                             exact_digits(flag->high).text));
    default:
        for (int i = (int)flag->low; i <= (int)flag->high; i++) {
            *(double *)place = i;
            if (same_name(value, flag->choices[i].name))
                return true;
        }
        return complain_of_value(
            flag->name, value,
            format_text(
                "one of {1}",
                list_choices(flag->choices + (int)flag->low, (int)(flag->high - flag->low) + 1).text));
    }
}

static bool complain_of_unknown(const char *argument) {
    Word name = word_of(argument);
    name.text[strcspn(name.text, "=")] = '\0';
    const struct Flag *nearest = flags;
    for (const struct Flag *flag = flags; flag < flags + COUNT_OF(flags); flag++)
        if (edit_distance(name.text, flag->name) < edit_distance(name.text, nearest->name))
            nearest = flag;
    return complain(format_text(strcmp(name.text, nearest->name) == 0
                                    ? "{1} takes no value."
                                    : "there is no option {1}. The nearest is {2}.",
                                name.text, nearest->name));
}

/* The subject; or before it, "query" or "try". */
static bool take_name(const char *name, Options *options) {
    bool follows_task = options->subject && !options->querying && !options->trying;
    options->querying |= follows_task && strcmp(options->subject, "query") == 0;
    options->trying |= follows_task && strcmp(options->subject, "try") == 0;
    if (options->subject && !(follows_task && (options->querying || options->trying)))
        return complain(format_text("\"{1}\" is one name too many: \"{2}\" is already the one to open.",
                                    word_of(name).text, word_of(options->subject).text));
    options->subject = name;
    return true;
}

/* The "-" has getopt_long give each name in its turn, as NAME; and the ":" leaves the messages to us. */
static bool take_arguments(int count, char **arguments, Options *options) {
    enum { NAME = 1, FIRST_FLAG = 256 };
    struct option table[COUNT_OF(flags) + 1] = {{0}};
    for (int i = 0; i < COUNT_OF(flags); i++)
        table[i] = (struct option){flags[i].name + 2, flags[i].value[0] ? required_argument : no_argument,
                                   NULL, FIRST_FLAG + i};
    bool ok = true;
    optind = 0; /* it starts afresh */
    for (int found = 0, at = 1;
         ok && options->task == TASK_RUN && (found = getopt_long(count, arguments, "-:h", table, NULL)) != -1;
         at = optind) {
        int code = found == ':' ? optopt : found;
        const struct Flag *flag = code >= FIRST_FLAG ? &flags[code - FIRST_FLAG] : NULL;
        if (found == 'h')
            options->task = TASK_HELP;
        else if (!flag)
            ok = found == NAME ? take_name(optarg, options) : complain_of_unknown(arguments[at]);
        else if (found == ':' || (optarg == arguments[at + 1] && optarg && strncmp(optarg, "--", 2) == 0))
            ok = complain(format_text("{1} needs a value: {1} {2}.", flag->name, flag->value));
        else
            ok = take_value(flag, optarg, options);
        if (flag && flag->offset != AT(language))
            options->scene_flag = flag->name;
    }
    while (ok && options->task == TASK_RUN && optind < count) /* those after "--" */
        ok = take_name(arguments[optind++], options);
    return ok;
}

static bool same_path(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

/* With no FILE after it, "try" may still be the name of a scene file. */
static bool check_trying(const Options *o) {
    if (!o->trying && same_path(o->subject, "try") && system_path_kind("try") == PATH_ABSENT)
        return complain(phrase_of("try needs a FILE of code. To make one: carom --starter aabb > mine.c"));
    if (!o->trying)
        return !(o->wanted.exercise || o->wanted.function || o->wanted.toolchain) ||
               complain(phrase_of("--exercise, --function and --language are for carom try FILE."));
    const char *unfit = o->save               ? "--save"
                        : o->trace            ? "--trace"
                        : o->rule >= 0        ? "--rule"
                        : o->balls >= 0       ? "--balls"
                        : o->broad_phase >= 0 ? "--broad-phase"
                                              : NULL;
    return !unfit || complain(format_text("{1} is for a scene, and does not apply to try.", unfit));
}

static bool check_together(Options *o) {
    if (o->steps >= 0 && !o->headless)
        return complain(phrase_of("--steps is for a run with no window. Add --headless."));
    if (o->headless && !o->trying && o->steps < 0 && !o->save && !o->screenshot && !o->stats)
        return complain(phrase_of("--headless needs --steps N, the number of steps to run."));
    const char *outputs[] = {o->save, o->screenshot, o->trace, o->record, o->stats ? "-" : NULL};
    for (int i = 0; i < COUNT_OF(outputs); i++)
        for (int k = 0; k < i; k++)
            if (same_path(outputs[i], outputs[k]))
                return complain(
                    phrase_of(same_path(outputs[i], "-")
                                  ? "only one of --stats, --save -, --screenshot -, --record - and --trace "
                                    "- can use standard output. Name a file for the others."
                                  : "two outputs name the same file. Give each its own."));
    if (same_path(o->subject, "-") && same_path(o->input, "-"))
        return complain(
            phrase_of("the scene and --input cannot both come from standard input. Name a file for one."));
    o->steps = fmax(o->steps, 0);
    return true;
}

bool parse_options(int count, char **arguments, Options *options) {
    *options = (Options){TASK_RUN, NULL, -1, -1, -1, -1, -1, -1, -1, .width = 1280, .height = 720};
    if (!take_arguments(count, arguments, options))
        return false;
    if (options->task != TASK_RUN)
        return true;
    if (options->querying) {
        options->task = TASK_QUERY;
        return !options->scene_flag ||
               complain(format_text("query takes one FILE, and no option {1}.", options->scene_flag));
    }
    if (same_path(options->subject, "query") && !options->trying)
        return complain(phrase_of("query needs a FILE of questions, or - for standard input."));
    if (options->code && options->wanted.toolchain)
        return complain(phrase_of("--code prints only C. --language is for --starter."));
    options->task = options->code ? TASK_CODE : options->starter ? TASK_STARTER : TASK_RUN;
    return options->task != TASK_RUN || (check_trying(options) && check_together(options));
}

static bool override(Scene *scene, const char *flag, const char *name, double value) {
    const Field *setting = setting_named(scene->type, name);
    if (value < 0)
        return true;
    if (!setting)
        return complain(format_text("{1} does not apply to the {2} scene. Try it with one of {3}.", flag,
                                    scene->type->name, scene_names(name).text));
    if (value < setting->low)
        return complain(format_text("{1} is {2}, but must be from {3} to {4} in the {5} scene.", flag,
                                    exact_digits(value).text, exact_digits(setting->low).text,
                                    exact_digits(setting->high).text, scene->type->name));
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
        balls_kind.functions->release(balls_of(scene));
        if (scene->type->side_for)
            scene->width = scene->height = 0;
    }
    if (options->trace && !balls_of(scene) && !options->input)
        return complain(format_text("--trace needs moving balls, and the {1} scene has none. Try one of {2}.",
                                    scene->type->name, scene_names("rule").text));
    bool classic = balls_of(scene) && rule_is_classic(scene);
    if (classic && options->balls > CAROM_MAX_CLASSIC_BALLS)
        return complain(format_text("--balls is {1}. {2}", exact_digits(options->balls).text,
                                    status_phrase(CAROM_ERROR_CLASSIC_TOO_BIG).text));
    return true;
}
