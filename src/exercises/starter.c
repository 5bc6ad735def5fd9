#include "exercises/starter.h"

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

Phrase signature_of(const Exercise *exercise) {
    Phrase signature = {""};
    for (int i = 0; i < exercise->listing->line_count; i++) {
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
        if (sscanf(lines[last], "} %31[A-Za-z]", name) != 1 || !strstr(signature_of(exercise).text, name))
            continue;
        for (int i = first; i <= last; i++) {
            size_t used = strlen(types.text);
            snprintf(types.text + used, sizeof types.text - used, i < last ? "%s\n" : "%s\n\n", lines[i]);
        }
    }
    return types;
}

/* A line ends at the first chance after 56 columns: a space, or between two Chinese characters. */
static void write_comment(const char *words, FILE *file) {
    fputs(" * ", file);
    for (int column = 0; *words;) {
        const char *start = words;
        unsigned character = next_character(&words);
        bool wide = character >= 0x4E00 && character < 0xA000;
        if (column > 56 && (character == ' ' || wide)) {
            fputs("\n * ", file);
            column = 0;
        }
        if (column > 0 || character != ' ')
            column += fprintf(file, "%.*s", (int)(words - start), start) > 2 ? 2 : 1;
    }
    fputs("\n", file);
}

void write_starter(const Exercise *exercise, FILE *file) {
    static const char *const bodies[] = {[RESULT_TRUTH] = "    return false;\n",
                                         [RESULT_COUNT] = "    return 0;\n",
                                         [RESULT_NUMBER] = "    return 0;\n",
                                         [RESULT_VELOCITIES] = ""};
    fprintf(file, "/* %s\n *\n", _(exercise->title));
    write_comment(_(exercise->task), file);
    fputs(" *\n", file);
    write_comment(_("Run \"carom try\" with this file's name, and save as you go. You may use printf, and "
                    "add functions of your own."),
                  file);
    fprintf(file,
            " */\n#include <math.h>\n#include <stdbool.h>\n#include <stdio.h>\n\n%s%s {\n    /* %s */\n%s}\n",
            types_of(exercise).text, signature_of(exercise).text, _("Your code goes here."),
            bodies[exercise->result]);
}
