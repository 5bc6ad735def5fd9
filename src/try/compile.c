#include "try/compile.h"

#include "try/functions.h"
#include "try/starter.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>

enum { MOST_WORDS = 64, COMPILER_PATIENCE = 20 };

/* The program's own loop, for runner.c to talk to. It is compiled apart and uses few names, since the
 * learner's file may have a `read` or `write` of its own. It runs before any main of theirs, which is never
 * reached. */
static const char harness[] =
    "#define _XOPEN_SOURCE 700\n"
    "#include <stdio.h>\n"
    "#include <stdlib.h>\n"
    "#include <sys/resource.h>\n"
    "void carom_call(int count, const int *size, double (*in)[MOST_NUMBERS], double *out);\n"
    "__attribute__((weak)) int main(void) { return 0; }\n"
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
    FILE *file = system_open(workshop_file(target).text, "wb");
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

/* Runs the compiler with some flags, which like CC are split at spaces, from one or two files of the workshop
 * to another. Its own temporary files go there too. Returns as child_end does. */
static int run_compiler(const Submission *source, const char *flags, const char *const files[3],
                        Transcript *messages) {
    char words[PATH_ROOM];
    char temporary[PATH_ROOM + 8];
    char include[PATH_ROOM];
    Path paths[3];
    const char *command[MOST_WORDS] = {"/usr/bin/env", temporary};
    int count = 2;
    snprintf(temporary, sizeof temporary, "TMPDIR=%s", workshop_file("").text);
    snprintf(include, sizeof include, "-I%s%.*s.", source->name[0] == '/' ? "" : "./",
             (int)(file_name(source->name) - source->name), source->name);
    /* Unoptimised, since an optimiser may delete an endless loop. The last flag lets a plain `inline` link.
     */
    snprintf(words, sizeof words,
             "%s -DMOST_ARGUMENTS=%d -DMOST_NUMBERS=%d -O0 -g -ffp-contract=off -fgnu89-inline %s",
             compiler(), MOST_ARGUMENTS, MOST_NUMBERS, flags);
    for (char *word = words; *(word += strspn(word, " \t")) && count < MOST_WORDS - 8;) {
        command[count++] = word;
        word += strcspn(word, " \t");
        if (*word)
            *word++ = '\0';
    }
    command[count++] = include;
    command[count++] = "-o";
    for (int i = 0; i < 3 && files[i]; i++) {
        paths[i] = workshop_file(files[i]);
        command[count++] = paths[i].text;
    }
    command[count] = files[2] ? "-lm" : NULL;
    if (child_start(command, messages) == 0)
        child_exchange(NULL, 0, &(char){0}, 1, COMPILER_PATIENCE);
    return child_end();
}

#define FILES(...) ((const char *const[3]){__VA_ARGS__})

static bool fail(Build *build, Outcome outcome, Phrase problem) {
    build->outcome = outcome;
    build->problem = problem;
    return false;
}

static bool fail_to_write(Build *build) {
    return fail(build, OUTCOME_NONE, say(T_BAD_WORKSHOP, workshop_file("").text, strerror(errno)));
}

/* If this fails, the fault is not the learner's. */
static bool compile_harness(Build *build) {
    if (system_path_kind(workshop_file("carom-harness.o").text) == PATH_FILE)
        return true;
    if (!write_file("carom-harness.c", "harness", harness, NULL))
        return fail_to_write(build);
    if (run_compiler(&(Submission){workshop_file("").text}, "-w -c",
                     FILES("carom-harness.o", "carom-harness.c"), &build->messages) == 0)
        return true;
    system_remove(workshop_file("carom-harness.o").text);
    return fail(build, OUTCOME_NONE, say(T_NO_COMPILER, compiler()));
}

/* Shows the signature that is expected, with its types; or for no exercise, all the signatures. */
static bool fail_to_fit(Build *build, Phrase problem) {
    transcribe(&build->messages, problem.text);
    if (build->exercise)
        transcribe(&build->messages, types_of(build->exercise).text);
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (!build->exercise || build->exercise == exercises[i])
            transcribe(&build->messages, signature_of(exercises[i]).text);
    return fail(build, OUTCOME_DOES_NOT_COMPILE, problem);
}

static Functions functions_in(const Submission *source) {
    char *code = run_compiler(source, "-w -E", FILES("carom-own.i", "carom-own.c"), NULL) == 0
                     ? SDL_LoadFile(workshop_file("carom-own.i").text, NULL)
                     : NULL;
    Functions found = find_functions(code ? code : "");
    SDL_free(code);
    return found;
}

/* Returns the names of those that it could be, and sets build->exercise if that is one. */
static Phrase choose_exercise(const Submission *source, Build *build) {
    Functions found = functions_in(source);
    Phrase names = {""};
    int count = 0;
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        bool helper = found.helpers >> i & 1 && found.defined & ~found.helpers;
        if (found.defined >> i & 1 && (source->wanted ? source->wanted == exercises[i] : !helper)) {
            add_to_list(&names, exercises[i]->listing->name);
            build->exercise = count++ ? NULL : exercises[i];
        }
    }
    return names;
}

/* The compiler's own dialect refuses a global `y1`, and plain C11 lacks much else. A file may be in either.
 * The learner's code is first compiled alone, so that all the messages are about that. */
static bool compile_own(const Submission *source, Build *build) {
    static const char *const dialects[] = {"", "-std=c11 -DM_PI=3.14159265358979323846"};
    if (!write_file("carom-own.c", source->name, source->text, NULL))
        return fail_to_write(build);
    Phrase choices = choose_exercise(source, build);
    Transcript messages[COUNT_OF(dialects)] = {{""}};
    char flags[128];
    int dialect = -1;
    int ending = -1;
    while (ending != 0 && ending != STILL_RUNNING && ++dialect < COUNT_OF(dialects)) {
        snprintf(flags, sizeof flags, "%s -Wall -Wextra -Wno-unused-function -Wno-unused-parameter -c",
                 dialects[dialect]);
        ending = run_compiler(source, flags, FILES("carom-own.o", "carom-own.c"), &messages[dialect]);
    }
    build->messages = messages[ending == 0 ? dialect : 0];
    if (ending != 0)
        return fail(build, OUTCOME_DOES_NOT_COMPILE,
                    plainly(ending == STILL_RUNNING ? T_COMPILER_HUNG : T_HINT_COMPILE));
    if (!choices.text[0])
        return fail_to_fit(build,
                           say(build->exercise ? T_LACKS_FUNCTION : T_NO_KNOWN_FUNCTION, source->name));
    if (!build->exercise)
        return fail(build, OUTCOME_NONE, say(T_SEVERAL_FUNCTIONS, source->name, choices.text));
    if (!write_file("carom-own.c", source->name, source->text, build->exercise->call))
        return fail_to_write(build);
    snprintf(flags, sizeof flags, "%s -c", dialects[dialect]);
    return run_compiler(source, flags, FILES("carom-own.o", "carom-own.c"), NULL) == 0 ||
           fail_to_fit(build, say(T_WRONG_SIGNATURE, build->exercise->function));
}

void compile(const Submission *source, Build *build) {
    *build = (Build){OUTCOME_RIGHT, source->wanted};
    if (compile_harness(build) && compile_own(source, build) &&
        run_compiler(source, "", FILES(PROGRAM_FILE, "carom-own.o", "carom-harness.o"), &build->messages) !=
            0)
        fail(build, OUTCOME_DOES_NOT_COMPILE, plainly(T_HINT_LINK));
}
