/* C and C++. The learner's file is preprocessed, read for its functions, and compiled once with a call to the
 * chosen one at its end. Only if that fails is it compiled alone, so that the errors are all about their
 * code. */
#include "exercises/build.h"
#include "exercises/reading/outline.h"

#include <string.h>

#define WARNINGS "-Wall -Wextra -Wno-unused-function -Wno-unused-parameter -Wno-implicit-fallthrough"

/* What the function does not use is left out, so the rest of a game need not link. */
#ifdef __APPLE__
#define STRIP "-Wl,-dead_strip"
#else
#define STRIP                                                                                                \
    "-Wl,--gc-sections,--no-as-needed" /* or Ubuntu drops a library that is named before its users */
#endif

static Path named(const char *form, const Build *build) {
    return temporary_file(
        format_text(form, build->toolchain->endings[0], build->toolchain->preprocessed).text);
}

/* The line mark gives the compiler's messages the person's own name for the file, whatever is in that. */
static bool write_source(const Submission *source, Build *build) {
    FILE *file = create_file(build, file_name(named("source.{1}", build).text));
    if (!file)
        return false;
    fputs("#line 1 \"", file);
    for (const unsigned char *c = (const unsigned char *)source->name; *c; c++)
        fprintf(file, *c < ' ' || strchr("\"\\?", *c) ? "\\%03o" : "%c", *c);
    fprintf(file, "\"\n%s\n", source->text);
    return finish_file(build, file);
}

/* Compiles the copy of the learner's file, which finds headers in the folder of the original. */
static int compile_source(const Build *build, const char *dialect, const char *options, Path output,
                          Transcript *messages) {
    const char *name = build->name.text;
    const Path paths[] = {named("source.{1}", build), temporary_file("harness.h")};
    char folder[PATH_ROOM + 4];
    snprintf(folder, sizeof folder, "%s%.*s.", name[0] == '/' ? "" : "./", (int)(file_name(name) - name),
             name);
    return run_tool(build, format_text("{1} {2} SDL_CFLAGS -DSDL_DISABLE_IMMINTRIN_H", dialect, options).text,
                    (const char *[]){"-iquote", folder, "-include", paths[1].text, "-o", output.text,
                                     paths[0].text, NULL},
                    messages);
}

static int compile_file(const Build *build, const char *options, Path input, Path output,
                        Transcript *messages) {
    return run_tool(build, options, (const char *[]){"-c", "-o", output.text, input.text, NULL}, messages);
}

static void link_program(Build *build, bool with_sdl) {
    const Path paths[] = {temporary_file("program"), temporary_file("own.o"), named("harness-{1}.o", build)};
    if (run_tool(build, with_sdl ? STRIP " SDL_LIBS" : STRIP,
                 (const char *[]){"-o", paths[0].text, paths[1].text, paths[2].text, "-lm", NULL},
                 &build->messages) != 0)
        fail_build(
            build, OUTCOME_DOES_NOT_COMPILE,
            phrase_of(_("It uses a function or variable that the file does not define. Only the standard "
                        "library and SDL2 are linked.")));
}

/* Returns whether the code has compiled, or cannot be written. */
static bool compile_with_call(const Submission *source, Build *build, const char *dialect) {
    const Path code = named("own.{2}", build);
    Outline outline = {0};
    const Function *function = NULL;
    FILE *file = NULL;
    bool done = false;
    if (compile_source(build, dialect, "-E", code, &build->messages) == 0 &&
        outline_read(&outline, SDL_LoadFile(code.text, NULL), true) &&
        (function = choose_function(&outline, source, build)) &&
        (file = create_file(build, file_name(code.text)))) {
        write_adapted(&outline, function, &build->reading, file);
        const Phrase options = format_text("{1} -ffunction-sections -fdata-sections " WARNINGS, dialect);
        done = finish_file(build, file) &&
               compile_file(build, options.text, code, temporary_file("own.o"), &build->messages) == 0;
    }
    if (done)
        link_program(build, strstr(outline.code, "SDL_GetError"));
    outline_free(&outline);
    return done || build->outcome == OUTCOME_NONE;
}

static int count_errors(const char *messages) {
    int count = 0;
    for (const char *at = messages; (at = strstr(at, "error: ")); at++)
        count++;
    return count;
}

/* If it is valid in no dialect, the one with the fewest errors is the one that it was written in. */
static void compile_in_some_dialect(const Submission *source, Build *build) {
    const Build blank = *build;
    Transcript fewest = {""};
    int ending = 0;
    for (int i = 0; i < COUNT_OF(build->toolchain->dialects) && ending != STILL_RUNNING; i++) {
        const char *dialect = build->toolchain->dialects[i];
        Transcript errors = {""};
        *build = blank;
        if (compile_with_call(source, build, dialect))
            return;
        ending = compile_source(build, dialect, WARNINGS " -c", temporary_file("own.o"), &errors);
        if (ending == 0 && build->outcome == OUTCOME_RIGHT)
            refuse_function(build);
        if (ending == 0)
            return;
        if (i == 0 || count_errors(errors.text) < count_errors(fewest.text))
            fewest = errors;
    }
    build->messages = fewest;
    fail_build(
        build, OUTCOME_DOES_NOT_COMPILE,
        phrase_of(ending == STILL_RUNNING
                      ? _("The compiler had not finished after 20 seconds. Check what the file includes.")
                  : strstr(fewest.text, ": No such file") || strstr(fewest.text, "' file not found")
                      ? _("It includes a header that is not on this machine. Install that library, or copy "
                          "the function and its types to a file of their own.")
                      : _("Start with the compiler's first error: the rest often follow from it.")));
}

/* The harness is compiled once. If that fails, the fault is not the learner's. */
bool compile(const Submission *source, Build *build) {
    const Path harness = named("harness-{1}.o", build);
    if (system_path_kind(harness.text) != PATH_FILE &&
        compile_file(build, build->toolchain == toolchains ? "-w" : "-w -x c++ -std=gnu++17",
                     temporary_file(build->toolchain->harness), harness, &build->messages) != 0) {
        system_remove(harness.text);
        return false;
    }
    if (write_source(source, build))
        compile_in_some_dialect(source, build);
    return true;
}
