#include "exercises/compile.h"

#include "exercises/functions.h"
#include "exercises/starter.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>

enum { COMPILER_PATIENCE = 10 };

/* The program's own loop, for runner.c to talk to. It is compiled apart and uses few names, since the
 * learner's file may have a `read` or `write` of its own. It runs before any main of theirs, which is never
 * reached. It spoils the stack before each call, so that a variable which is never set is not zero by luck.
 */
static const char harness[] =
    "#define _XOPEN_SOURCE 700\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <sys/resource.h>\n"
    "void carom_call(int count, const int *size, double (*in)[MOST_NUMBERS], double *out);\n"
    "__attribute__((weak)) int main(void) { return 0; }\n"
    "static void spoil_stack(void) {\n"
    "    volatile unsigned long long words[256];\n"
    "    for (int i = 0; i < 256; i++)\n"
    "        words[i] = 0x7F7F7F7F7F7F7F7F;\n"
    "}\n"
    "__attribute__((constructor)) static void serve(void) {\n"
    "    static double in[MOST_ARGUMENTS][MOST_NUMBERS], out[4];\n"
    "    static int count, size[MOST_ARGUMENTS];\n"
    "    static char buffers[2][4096];\n"
    "    FILE *calls = fdopen(3, \"rb\"), *answers = fdopen(3, \"wb\");\n"
    "    setvbuf(calls, buffers[0], _IOFBF, 4096);\n"
    "    setvbuf(answers, buffers[1], _IOFBF, 4096);\n"
    "    setvbuf(stdout, NULL, getc(calls) ? _IONBF : _IOFBF, 0);\n"
    "    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});\n"
    "    setrlimit(RLIMIT_FSIZE, &(struct rlimit){64 << 20, 64 << 20});\n"
    "    setrlimit(RLIMIT_AS, &(struct rlimit){256 << 20, 256 << 20});\n"
    "    while (fread(&count, sizeof count, 1, calls)) {\n"
    "        for (int i = 0; i < count && fread(&size[i], sizeof *size, 1, calls); i++)\n"
    "            fread(in[i], sizeof **in, size[i], calls);\n"
    "        spoil_stack();\n"
    "        carom_call(count, size, in, out);\n"
    "        fwrite(out, sizeof out, 1, answers);\n"
    "        fflush(answers);\n"
    "    }\n"
    "    _Exit(0);\n"
    "}\n";

/* The adapter goes at the end of the learner's own code, so that it can call a static function, and C
 * converts to `float` where that is wanted. What it would only warn of, it refuses. */
static const char adapter[] =
    "#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n"
    "#pragma GCC diagnostic error \"-Wint-conversion\"\n"
    "#ifdef CAROM_TAGS\n"
    "#define Box struct Box\n"
    "#define Circle struct Circle\n"
    "#define Ball struct Ball\n"
    "#define Polygon struct Polygon\n"
    "#endif\n"
    "#define BOX(n) (Box){.left = n[0], .top = n[1], .right = n[2], .bottom = n[3]}\n"
    "#define MIN_MAX(n) (Box){.min = {n[0], n[1]}, .max = {n[2], n[3]}}\n"
    "#define CIRCLE(n) (Circle){.x = n[0], .y = n[1], .radius = n[2]}\n"
    "#define BALL(n) (Ball){.x = n[0], .y = n[1], .vx = n[2], .vy = n[3], .radius = n[4]}\n"
    "#define REAL(call) _Generic(call, float: call, double: call, long double: call)\n"
    "void carom_call(int count, const int *size, double (*in)[MOST_NUMBERS], double *out) {\n";

/* The line mark gives the compiler's messages the person's own name for the file, whatever is in that. */
static bool write_file(const char *target, const char *name, const char *code, const char *call) {
    static const char *const reserved[] = {"double", "count", "size", "in",  "out",  "i",
                                           "a",      "b",     "p",    "all", "both", "narrow"};
    FILE *file = system_open(temporary_file(target).text, "wb");
    if (!file)
        return false;
    fputs("#line 1 \"", file);
    for (const unsigned char *c = (const unsigned char *)name; *c; c++)
        fprintf(file, *c < ' ' || strchr("\"\\?", *c) ? "\\%03o" : "%c", *c);
    fprintf(file, "\"\n%s", code);
    for (int i = 0; call && i < COUNT_OF(reserved); i++)
        fprintf(file, "\n\n#undef %s\n", reserved[i]);
    if (call)
        fprintf(file, "%s%s}\n", adapter, call);
    bool written = !ferror(file);
    return fclose(file) == 0 && written;
}

static const char *compiler(void) {
    const char *named = SDL_getenv("CC");
    return named && named[strspn(named, " \t")] ? named : "cc";
}

/* Runs the compiler from one or two files of the temporary folder to another. Returns as child_end does. The
 * script caps its memory and files, keeps its temporary ones there, and splits CC and the flags at spaces.
 * Names reach it only as arguments. */
static int run_compiler(const Submission *source, const char *flags, const char *const files[3],
                        Transcript *messages) {
    static const char script[] = "{ ulimit -v 4000000; ulimit -f 500000; } 2>/dev/null;"
                                 "set -f; export TMPDIR=\"$1\"; words=$2; shift 2; exec $words \"$@\"";
    char words[PATH_ROOM];
    char own_folder[PATH_ROOM];
    const Path paths[] = {temporary_file(""), temporary_file(files[0]), temporary_file(files[1]),
                          temporary_file(files[2] ? files[2] : "")};
    snprintf(own_folder, sizeof own_folder, "%s%.*s.", source->name[0] == '/' ? "" : "./",
             (int)(file_name(source->name) - source->name), source->name);
    /* Unoptimised, since an optimiser may delete an endless loop. The last flag lets a plain `inline` link.
     */
    snprintf(words, sizeof words,
             "%s -DMOST_ARGUMENTS=%d -DMOST_NUMBERS=%d -O0 -gdwarf-4 -ffp-contract=off -fgnu89-inline %s",
             compiler(), MOST_ARGUMENTS, MOST_NUMBERS, flags);
    const char *command[] = {"/bin/sh",     "-c",          script,        "carom",
                             paths[0].text, words,         "-iquote",     own_folder,
                             "-o",          paths[1].text, paths[2].text, files[2] ? paths[3].text : NULL,
                             "-lm",         NULL};
    if (child_start(command, messages) == 0)
        child_exchange(&(Exchange){.in = (char[1]){0}}, 1, COMPILER_PATIENCE);
    return child_end();
}

#define FILES(...) ((const char *const[3]){__VA_ARGS__})

static bool fail(Build *build, Outcome outcome, Phrase problem) {
    build->outcome = outcome;
    build->problem = problem;
    return false;
}

static bool fail_to_write(Build *build) {
    return fail(build, OUTCOME_NONE, cannot_work_in(temporary_file("").text, errno));
}

/* If this fails, the fault is not the learner's. */
static bool compile_harness(Build *build) {
    if (system_path_kind(temporary_file("carom-harness.o").text) == PATH_FILE)
        return true;
    if (!write_file("carom-harness.c", "harness", harness, NULL))
        return fail_to_write(build);
    if (run_compiler(&(Submission){temporary_file("").text}, "-w -c",
                     FILES("carom-harness.o", "carom-harness.c"), &build->messages) == 0)
        return true;
    system_remove(temporary_file("carom-harness.o").text);
    return fail(
        build, OUTCOME_NONE,
        format_text(_("There is no working C compiler called {1}. Install one, such as Debian's package "
                      "build-essential, or name another in the variable CC."),
                    compiler()));
}

/* Shows the signature that is expected, with its types; or for no exercise, all the signatures. */
static bool fail_to_fit(Build *build, Phrase problem) {
    build->messages.text[0] = '\0';
    transcribe(&build->messages, problem.text);
    if (build->exercise)
        transcribe(&build->messages, types_of(build->exercise).text);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (!build->exercise || build->exercise == exercises[i])
            transcribe(&build->messages, signature_of(exercises[i]).text);
    return fail(build, OUTCOME_DOES_NOT_COMPILE, problem);
}

/* Of several, the last in the learner's order: the others are its helpers, or earlier work. Returns the names
 * of all that it could be. */
static Phrase choose_exercise(const Submission *source, Build *build) {
    char *code = SDL_LoadFile(temporary_file("carom-own.i").text, NULL);
    Phrase names = {""};
    for (int i = 0; code && i < EXERCISE_COUNT; i++)
        if ((!source->wanted || source->wanted == exercises[i]) &&
            defines_function(code, exercises[i]->function)) {
            add_to_list(&names, exercises[i]->listing->name);
            build->exercise = exercises[i];
        }
    SDL_free(code);
    return names;
}

/* The compiler's own dialect refuses a global `y1`, and plain C11 lacks much else. A file may be in either.
 * The learner's code is first compiled alone, so that all the messages are about that. */
static bool compile_own(const Submission *source, Build *build) {
    static const char *const dialects[] = {"", "-std=c11 -DM_PI=3.14159265358979323846"};
    if (!write_file("carom-own.c", source->name, source->text, NULL))
        return fail_to_write(build);
    int ending = run_compiler(source, "-w -E", FILES("carom-own.i", "carom-own.c"), NULL);
    Phrase choices = ending == 0 ? choose_exercise(source, build) : (Phrase){""};
    Transcript messages[COUNT_OF(dialects)] = {{""}};
    char flags[128];
    int dialect = -1;
    for (bool failed = true; failed && ending != STILL_RUNNING && ++dialect < COUNT_OF(dialects);
         failed = ending != 0) {
        snprintf(flags, sizeof flags, "%s -Wall -Wextra -Wno-unused-function -Wno-unused-parameter -c",
                 dialects[dialect]);
        ending = run_compiler(source, flags, FILES("carom-own.o", "carom-own.c"), &messages[dialect]);
    }
    build->messages = messages[ending == 0 ? dialect : 0];
    if (ending != 0)
        return fail(
            build, OUTCOME_DOES_NOT_COMPILE,
            phrase_of(ending == STILL_RUNNING
                          ? _("The compiler had not finished after 10 seconds. Check what the file includes.")
                          : _("Start with the compiler's first error: the rest often follow from it.")));
    if (!choices.text[0] || !build->exercise)
        return fail_to_fit(
            build, format_text(build->exercise
                                   ? _("{1} does not define the exercise's function. It needs this:")
                                   : _("{1} defines no function that Carom knows. It needs one of these:"),
                               source->name));
    if (strchr(choices.text, ','))
        transcribe(&build->messages,
                   format_text(_("note: {1} answers several exercises: {2}. The last was tried. "
                                 "To choose another, add --exercise NAME."),
                               source->name, choices.text)
                       .text);
    if (!write_file("carom-own.c", source->name, source->text, build->exercise->call))
        return fail_to_write(build);
    for (int tags = 0; tags < 2; tags++) { /* its structs may have no typedef */
        snprintf(flags, sizeof flags, "%s %s -c", dialects[dialect], tags ? "-DCAROM_TAGS" : "");
        if (run_compiler(source, flags, FILES("carom-own.o", "carom-own.c"), NULL) == 0)
            return true;
    }
    return fail_to_fit(
        build,
        format_text(_("Carom cannot call {1} as it is written. It needs these types and this signature:"),
                    build->exercise->function));
}

void compile(const Submission *source, Build *build) {
    *build = (Build){OUTCOME_RIGHT, source->wanted};
    if (compile_harness(build) && compile_own(source, build) &&
        run_compiler(source, "", FILES(PROGRAM_FILE, "carom-own.o", "carom-harness.o"), &build->messages) !=
            0)
        fail(build, OUTCOME_DOES_NOT_COMPILE,
             phrase_of(_("It uses a function or variable that the file does not define. Only the C library "
                         "and its maths are linked.")));
}
