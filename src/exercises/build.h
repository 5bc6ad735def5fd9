/* From a learner's file to something in the temporary folder that answers calls to their function. */
#ifndef EXERCISES_BUILD_H
#define EXERCISES_BUILD_H

#include "exercises/reading/reading.h"
#include "exercises/toolchains.h"

/* Seconds for a tool to finish, or a harness to get ready. */
#define TOOL_TIMEOUT 20.0

/* What the person has said of a file. Each is NULL to let the file choose. */
typedef struct TryOptions {
    const Exercise *exercise;
    const char *function;
    const Toolchain *toolchain;
} TryOptions;

typedef struct Submission {
    const char *name; /* as the person gave it */
    const char *text;
    TryOptions wanted; /* with its toolchain */
} Submission;

typedef struct Build {
    Outcome outcome; /* OUTCOME_RIGHT if there is something to call */
    const Toolchain *toolchain;
    Path name;
    Reading reading;
    Transcript messages;
    Phrase problem; /* why there is nothing */
} Build;

/* Starts the harness as the child. Returns as child_start does. */
int start_harness(const Build *build, Transcript *printed);

/* ---- The steps of a build */

struct Outline;

/* Sets the outcome, and returns false. */
bool fail_build(Build *build, Outcome outcome, Phrase problem);

/* Runs the tool to its end, and returns as child_end does. */
int run_tool(const Build *build, const char *options, const char *const *arguments, Transcript *printed);

/* Of a file in the temporary folder. Each fails the build if it must. */
FILE *create_file(Build *build, const char *name);
bool finish_file(Build *build, FILE *file);
bool write_bytes(Build *build, const char *name, const void *bytes, size_t size);

/* choose.c: sets the reading. NULL if no one function is the answer, and then the build has failed. */
const struct Function *choose_function(const struct Outline *outline, const Submission *source, Build *build);

/* The function that was chosen cannot be called after all. */
void refuse_function(Build *build);

/* compile.c and script.c: each makes the build for its kind of language. False if the tool does not work. */
bool compile(const Submission *source, Build *build);
bool read_script(const Submission *source, Build *build);

/* adapter.c: writes the preprocessed code, and then a call to the function. */
void write_adapted(const struct Outline *outline, const struct Function *function, const Reading *reading,
                   FILE *file);

#endif
