#include "exercises/build.h"

#include <errno.h>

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

bool write_bytes(Build *build, const char *name, const void *bytes, size_t size) {
    FILE *file = create_file(build, name);
    if (file)
        fwrite(bytes, 1, size, file);
    return file && finish_file(build, file);
}

int run_tool(const Build *build, const char *options, const char *const *arguments, Transcript *printed) {
    Deadline deadline = fair_deadline(TOOL_TIMEOUT, NULL);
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
