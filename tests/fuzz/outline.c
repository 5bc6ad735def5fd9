/* Reads each input as a learner's code, with types and without, and writes the call to each function that
 * fits. */
#include "exercises/reading/outline.h"
#include "exercises/build.h"
#include "exercises/report.h"
#include "exercises/runner.h"
#include "exercises/starter.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void use(const Outline *outline, const Function *function, const Exercise *exercise) {
    static FILE *nowhere;
    char call[CALL_ROOM];
    Reading reading;
    nowhere = nowhere ? nowhere : fopen("/dev/null", "w");
    if (read_function(function, outline->typed, exercise, &reading) >= NO_FIT)
        return;
    format_reading(&reading);
    put_call(call, &reading, &exercise->example);
    if (outline->typed)
        write_adapted(outline, function, &reading, nowhere);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (int typed = 0; typed < 2; typed++) {
        Outline outline;
        char *code = SDL_calloc(size + 1, 1);
        if (outline_read(&outline, code ? memcpy(code, data, size) : NULL, typed))
            for (int i = 0; i < outline.count * EXERCISE_COUNT; i++)
                use(&outline, &outline.functions[i / EXERCISE_COUNT], exercises[i % EXERCISE_COUNT]);
        outline_free(&outline);
    }
    return 0;
}
