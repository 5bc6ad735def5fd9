/* Scene files, in and out. docs/files.md describes the format. */
#ifndef APP_FILES_SCENE_FILE_H
#define APP_FILES_SCENE_FILE_H

#include "json/reader.h"

#include <stdio.h>

enum { FORMAT_VERSION = 1 };

#define MAX_SEED 9007199254740991.0 /* the largest whole number that any JSON reader keeps exactly */

extern const Choice border_names[4];

/* By name or digit, or NULL. */
const SceneType *scene_type_named(const char *name);

/* A scene that is not yet started, or NULL with the reason in the reader. `seed` is used if the file has
 * none. */
Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed);

/* One of a drag scene's shapes, or of a query's. */
Figure read_figure(Node node);

/* False for a scene with too many balls to list, which saves its settings and seed in their place. */
bool scene_saves_whole(const Scene *scene);

/* False if something has sped up or flown off beyond what a file may hold. */
bool scene_in_range(const Scene *scene);

/* False without memory. Errors of writing stay on the stream. */
bool scene_write(const Scene *scene, FILE *file);

/* Writes a value on one line, with no more digits than it needs, and frees it. False if it is NULL. */
bool write_json(json_t *value, FILE *file);
json_t *json_of_number(double value);
json_t *json_of_point(carom_vector point);

#endif
