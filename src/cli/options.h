/* The command line. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "exercises/build.h"

enum { EXIT_USAGE = 2 };

typedef enum Task { TASK_RUN, TASK_QUERY, TASK_HELP, TASK_VERSION, TASK_CODE, TASK_STARTER } Task;

/* A number that was not given is -1, and a string NULL. */
typedef struct Options {
    Task task;
    const char *subject; /* a scene, an example or a file */
    double rule, balls, broad_phase, threads, seed, steps, language;
    int width, height;
    const char *font, *input, *save, *screenshot, *trace, *record, *code;
    const Exercise *starter;
    TryOptions wanted; /* with try; and the language of a starter */
    bool headless, stats, sized;
    bool trying, querying;  /* the subject is a learner's file, or a file of questions */
    const char *scene_flag; /* the last option given that a query has no use for */
} Options;

/* On bad usage, says why on standard error and returns false. */
bool parse_options(int count, char **arguments, Options *options);

/* Lets the options override the scene's settings. Fails in the same way if one does not apply to it. */
bool apply_options(const Options *options, Scene *scene);

/* The same for a subject that is no scene, example or file. */
void complain_of_subject(const char *subject);

bool print_listing(const char *name);
void print_help(void);

#endif
