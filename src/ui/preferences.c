#include "ui/preferences.h"

#include "document/json_file.h"
#include "platform/output.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

Path data_file(const char *name) {
    char *folder = SDL_GetPrefPath("", "carom");
    Path path = {""};
    if (folder)
        snprintf(path.text, PATH_ROOM, "%s%s", folder, name);
    SDL_free(folder);
    return path;
}

static bool write_choices(const void *root, FILE *file) {
    return json_dumpf(root, file, JSON_INDENT(1)) == 0;
}

void preferences_load(Preferences *preferences) {
    json_t *root = load_json(data_file("choices.json").text, &(Phrase){""});
    preferences->light = json_is_true(json_object_get(root, "light"));
    preferences->large = json_is_true(json_object_get(root, "large"));
    preferences->best_score = fmin(json_number_value(json_object_get(root, "best_score")), 100);
    preferences->language = language_named(json_string_value(json_object_get(root, "language")), -1);
    for (size_t i = 0; i < MOST_RECENT; i++) {
        const char *recent = json_string_value(json_array_get(json_object_get(root, "recent"), i));
        snprintf(preferences->recent[i], PATH_ROOM, "%s", recent ? recent : "");
    }
    json_decref(root);
}

void preferences_save(const Preferences *preferences) {
    json_t *recent = json_array();
    for (int i = 0; i < MOST_RECENT && preferences->recent[i][0]; i++)
        json_array_append_new(recent, json_string(preferences->recent[i]));
    json_t *root =
        json_pack("{sbsbss?sfso}", "light", preferences->light, "large", preferences->large, "language",
                  preferences->language >= 0 ? languages[preferences->language].name : NULL, "best_score",
                  preferences->best_score, "recent", recent);
    Path path = data_file("choices.json");
    if (root && path.text[0])
        write_file(path.text, CLASH_REPLACE, write_choices, root, &(Phrase){""});
    json_decref(root);
}

void preferences_note_file(Preferences *preferences, const char *path) {
    char whole[PATH_ROOM];
    int index = 0;
    system_resolve(path, whole);
    while (index + 1 < MOST_RECENT && strcmp(preferences->recent[index], whole) != 0)
        index++;
    memmove(preferences->recent + 1, preferences->recent, (size_t)index * PATH_ROOM);
    memcpy(preferences->recent[0], whole, PATH_ROOM);
}
