/* A lab at a window, with a folder of its own to save in. */
#ifndef TESTS_FOLDER_H
#define TESTS_FOLDER_H

#include "labs.h"

#include <unistd.h> /* where macOS has mkdtemp */

static char folder[64];

static inline void remove_file(void *context, const char *path) {
    (void)context;
    if (system_path_kind(path) == PATH_FILE)
        system_remove(path);
}

static inline void remove_folder(void) {
    char data[sizeof folder + 8]; /* the user's data folder, in a test that puts it here */
    snprintf(data, sizeof data, "%s/carom", folder);
    if (!folder[0])
        return;
    system_list(data, remove_file, NULL);
    remove(data);
    system_list(folder, remove_file, NULL);
    remove(folder);
}

/* Empties the folder, and seats a person at the lab. */
static inline Lab *at_window(Lab *lab) {
    if (!folder[0])
        atexit(remove_folder);
    remove_folder();
    snprintf(folder, sizeof folder, "/tmp/carom-test-XXXXXX");
    lab->files.folder = mkdtemp(folder);
    assert_non_null(lab->files.folder);
    lab->host.windowed = lab->asks = true;
    return lab;
}

static inline Path in_folder(const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

static inline void put_file(const char *name, const char *text) {
    FILE *file = fopen(in_folder(name).text, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* It lasts until the next call. */
static inline const char *contents_of(const char *name) {
    static char text[1 << 16];
    FILE *file = fopen(in_folder(name).text, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static inline Lab *open_saved(const char *name) {
    return lab_of(load_json(in_folder(name).text, &(Phrase){""}), 999);
}

static inline uint64_t saved_hash(const char *name) {
    Lab *lab = open_saved(name);
    uint64_t hash = scene_hash(lab_scene(lab));
    close_lab(lab);
    return hash;
}

#endif
