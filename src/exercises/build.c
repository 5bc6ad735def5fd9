#include "exercises/build.h"

#include "document/assets.h"
#include "exercises/reading/outline.h"

#include <errno.h>
#include <string.h>

/* The exit status of a harness that has found one. */
enum { SYNTAX_ERROR = 65 };

bool fail_build(Build *build, Outcome outcome, Phrase problem) {
    build->outcome = outcome;
    build->problem = problem;
    return false;
}

FILE *create_file(Build *build, const char *name) {
    FILE *file = system_open(temporary_file(name).text, "wb");
    if (!file)
        fail_build(build, OUTCOME_NONE, cannot_work_in(temporary_file("").text, errno));
    return file;
}

bool finish_file(Build *build, FILE *file) {
    bool written = !ferror(file);
    return (fclose(file) == 0 && written) ||
           fail_build(build, OUTCOME_NONE, cannot_work_in(temporary_file("").text, errno));
}

static bool write_bytes(Build *build, const char *name, const void *bytes, size_t size) {
    FILE *file = create_file(build, name);
    if (file)
        fwrite(bytes, 1, size, file);
    return file && finish_file(build, file);
}

int run_tool(const Build *build, const char *options, const char *const *arguments, Transcript *printed) {
    Deadline deadline = fair_deadline(TOOL_PATIENCE, NULL);
    if (start_tool(build->toolchain, options, arguments, printed) == 0)
        child_read_line(&deadline);
    return child_end();
}

int start_harness(const Build *build, Transcript *printed) {
    const Reading *reading = &build->reading;
    const Path paths[] = {temporary_file(build->toolchain->harness), temporary_file("source")};
    Result result = reading->exercise->result;
    const char *first = result == RESULT_VELOCITIES ? reading->velocity[0]
                        : result == RESULT_TRUTH    ? "truth"
                                                    : "number";
    const char *arguments[] = {
        paths[0].text,        paths[1].text, build->name.text, reading->function.text, first,
        reading->velocity[1], NULL};
    return is_compiled(build->toolchain)
               ? child_start((const char *[]){temporary_file("program").text, NULL}, printed)
               : start_tool(build->toolchain, "", arguments, printed);
}

/* False if the tool does not work. */
static bool read_script(const Submission *source, Build *build) {
    const Path paths[] = {temporary_file(build->toolchain->harness), temporary_file("source")};
    if (!write_bytes(build, "source", source->text, strlen(source->text)))
        return true;
    int ending = run_tool(build, "", (const char *[]){paths[0].text, paths[1].text, source->name, NULL},
                          &build->messages);
    Outline outline = {0};
    if (ending == -SYNTAX_ERROR)
        fail_build(build, OUTCOME_DOES_NOT_COMPILE, (Phrase){""});
    else if (ending == 0 && outline_read(&outline, temporary_file("source.outline").text, false))
        choose_function(&outline, source, build);
    else
        build->outcome = OUTCOME_NONE;
    outline_free(&outline);
    return build->outcome != OUTCOME_NONE;
}

void make_build(const Submission *source, Build *build) {
    const Toolchain *toolchain = source->wanted.toolchain;
    *build = (Build){OUTCOME_RIGHT, toolchain, .reading.exercise = source->wanted.exercise};
    snprintf(build->name.text, PATH_ROOM, "%s", source->name);
    for (const Asset *harness = harness_assets; harness->name; harness++)
        if (!write_bytes(build, harness->name, harness->bytes, harness->size))
            return;
    if (!(is_compiled(toolchain) ? compile : read_script)(source, build))
        fail_build(
            build, OUTCOME_NONE,
            format_text(_("{1} is needed for this file, but is missing or does not work. Install it: on "
                          "Debian it is in the package {2}."),
                        tool_of(toolchain), toolchain->package));
}
