#include "exercises/starter.h"

#include "exercises/runner.h"

#include <ctype.h>
#include <string.h>

extern const Exercise aabb_exercise, circles_exercise, circle_box_exercise, pairs_exercise, bounce_exercise,
    time_of_impact_exercise, swept_aabb_exercise, separating_axis_exercise;

const Exercise *const exercises[EXERCISE_COUNT] = {
    &aabb_exercise,   &circles_exercise,        &circle_box_exercise, &pairs_exercise,
    &bounce_exercise, &time_of_impact_exercise, &swept_aabb_exercise, &separating_axis_exercise};

const Exercise *exercise_named(const char *name) {
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (same_name(name, exercises[i]->listing->name))
            return exercises[i];
    return NULL;
}

int exercise_index(const Exercise *exercise) {
    int index = 0;
    while (index + 1 < EXERCISE_COUNT && exercises[index] != exercise)
        index++;
    return index;
}

const Exercise *exercise_for(const Listing *listing) {
    if (listing == &reverse_listing || listing == &offset_listing)
        return &bounce_exercise;
    return exercise_named(listing->name) ? exercise_named(listing->name) : &pairs_exercise;
}

static Phrase parameters_of(const Exercise *exercise) {
    Phrase names = {""};
    for (int i = 0; i < COUNT_OF(exercise->names) && exercise->names[i]; i++)
        add_to_list(&names, exercise->names[i]);
    return names;
}

Phrase signature_of(const Exercise *exercise, const Toolchain *toolchain) {
    Phrase signature = format_text("{1}({2})", exercise->function, parameters_of(exercise).text);
    for (int i = 0; is_compiled(toolchain) && i < exercise->listing->line_count; i++) {
        const char *line = exercise->listing->lines[i];
        if (islower((unsigned char)line[0]) && strstr(line, exercise->function))
            copy_text(signature.text, strcspn(line, "{"), line);
    }
    return signature;
}

Phrase types_of(const Exercise *exercise) {
    const char *const *lines = exercise->listing->lines;
    Phrase types = {""};
    for (int last = 0, first = 0; last < exercise->listing->line_count; last++) {
        char name[32];
        first = strncmp(lines[last], "typedef", 7) == 0 ? last : first;
        if (sscanf(lines[last], "} %31[A-Za-z]", name) != 1 ||
            !strstr(signature_of(exercise, toolchains).text, name))
            continue;
        for (int i = first; i <= last; i++) {
            size_t used = strlen(types.text);
            snprintf(types.text + used, sizeof types.text - used, i < last ? "%s\n" : "%s\n\n", lines[i]);
        }
    }
    return types;
}

/* A line ends at the first chance after 56 columns: a space, or between two Chinese characters. */
static void write_comment(const char *mark, const char *words, FILE *file) {
    fprintf(file, "%s ", mark);
    for (int column = 0; *words;) {
        const char *start = words;
        unsigned character = next_character(&words);
        bool wide = character >= 0x4E00 && character < 0xA000;
        if (column > 56 && (character == ' ' || wide)) {
            fprintf(file, "\n%s ", mark);
            column = 0;
        }
        if (column > 0 || character != ' ')
            column += fprintf(file, "%.*s", (int)(words - start), start) > 2 ? 2 : 1;
    }
    fprintf(file, "\n%s\n", mark);
}

/* A script has no types to show what it is given, so it is shown a call. */
void write_starter(const Exercise *exercise, const Toolchain *toolchain, FILE *file) {
    const char *answer = exercise->result == RESULT_VELOCITIES ? ""
                         : exercise->result == RESULT_TRUTH    ? toolchain->no
                                                               : " 0";
    const char *blank = _("Your code goes here.");
    const Reading reading = plain_reading(exercise);
    char call[CALL_ROOM];
    write_comment(toolchain->comment, _(exercise->title), file);
    write_comment(toolchain->comment, _(exercise->task), file);
    write_comment(toolchain->comment,
                  _("Run \"carom try\" with this file's name, and save as you go. You may print, and "
                    "add functions of your own."),
                  file);
    if (is_compiled(toolchain)) {
        fprintf(file,
                "#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n\n%s%s {\n    // %s\n    "
                "return%s;\n}\n",
                types_of(exercise).text, signature_of(exercise, toolchain).text, blank, answer);
        return;
    }
    put_call(call, &reading, &exercise->example)[-2] = '\0';
    fprintf(file, "%s %s(%s)\n\n%s", toolchain->comment, exercise->function, call + 1,
            format_text(toolchain->function, exercise->function, parameters_of(exercise).text, blank, answer)
                .text);
}
