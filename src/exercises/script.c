/* A script needs no building. Its harness checks its syntax and writes its outline. */
#include "exercises/build.h"
#include "exercises/reading/outline.h"

#include <string.h>

/* Exit statuses: of a harness that has found a syntax error, and of a shell that cannot find or run a
 * command. */
enum { SYNTAX_ERROR = 65, CANNOT_RUN = 126 };

bool read_script(const Submission *source, Build *build) {
    const Path paths[] = {temporary_file(build->toolchain->harness), temporary_file("source")};
    if (!write_bytes(build, "source", source->text, strlen(source->text)))
        return true;
    int ending = run_tool(build, "", (const char *[]){paths[0].text, paths[1].text, source->name, NULL},
                          &build->messages);
    Outline outline = {0};
    if (ending == -SYNTAX_ERROR)
        fail_build(build, OUTCOME_DOES_NOT_COMPILE, (Phrase){""});
    else if (ending == 0 &&
             outline_read(&outline, SDL_LoadFile(temporary_file("source.outline").text, NULL), false))
        choose_function(&outline, source, build);
    else
        fail_build(build, OUTCOME_NONE,
                   phrase_of(_("Carom could not make out the file's functions. Copy the one that you mean to "
                               "a file of its own.")));
    outline_free(&outline);
    return ending > -CANNOT_RUN;
}
