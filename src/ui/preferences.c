#include "ui/preferences.h"

#include "document/json_file.h"
#include "document/output.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

static bool find_file(char path[PATH_ROOM]) {
    char *folder = SDL_GetPrefPath("", "carom");
    bool found = folder != NULL;
    snprintf(path, PATH_ROOM, "%schoices.json", found ? folder : "");
    SDL_free(folder);
    return found;
}

void memory_load(Memory *memory) {
    char path[PATH_ROOM];
    json_t *root = find_file(path) ? load_json(path, &(Phrase){""}) : NULL;
    const char *language = json_string_value(json_object_get(root, "language"));
    memory->light = json_is_true(json_object_get(root, "light"));
    memory->large = json_is_true(json_object_get(root, "large"));
    memory->best_score = fmin(json_number_value(json_object_get(root, "best_score")), 100);
    memory->language = -1;
    for (int i = 0; language && i < LANGUAGE_COUNT; i++)
        memory->language = strcmp(language, language_codes[i]) == 0 ? i : memory->language;
    for (size_t i = 0; i < MOST_RECENT; i++) {
        const char *recent = json_string_value(json_array_get(json_object_get(root, "recent"), i));
        snprintf(memory->recent[i], PATH_ROOM, "%s", recent ? recent : "");
    }
    json_decref(root);
}

void memory_save(const Memory *memory) {
    char path[PATH_ROOM];
    Output output;
    json_t *recent = json_array();
    for (int i = 0; i < MOST_RECENT && memory->recent[i][0]; i++)
        json_array_append_new(recent, json_string(memory->recent[i]));
    json_t *root = json_pack("{sbsbss?sfso}", "light", memory->light, "large", memory->large, "language",
                             memory->language >= 0 ? language_codes[memory->language] : NULL, "best_score",
                             memory->best_score, "recent", recent);
    if (root && find_file(path) && output_open(&output, path, CLASH_REPLACE)) {
        json_dumpf(root, output.file, JSON_INDENT(1));
        output_finish(&output, true);
    }
    json_decref(root);
}

void memory_note_file(Memory *memory, const char *path) {
    char whole[PATH_ROOM];
    int index = 0;
    system_resolve(path, whole);
    while (index + 1 < MOST_RECENT && strcmp(memory->recent[index], whole) != 0)
        index++;
    memmove(memory->recent + 1, memory->recent, (size_t)index * PATH_ROOM);
    memcpy(memory->recent[0], whole, PATH_ROOM);
}
