/* Scene files, in and out. docs/files.md describes the format. */
#ifndef DOCUMENT_SCENE_FILE_H
#define DOCUMENT_SCENE_FILE_H

#include "model/scene.h"

enum { FORMAT_VERSION = 4 };

/* A scene that is not yet started, or NULL with the reason in the reader. `seed` is used if the file has
 * none. */
Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed);

/* False for a scene with too many balls to list, which saves its settings and seed in their place. */
bool scene_saves_whole(const Scene *scene);

/* False if something has sped up or flown off beyond what a file may hold. */
bool scene_in_range(const Scene *scene);

/* What a person should know about the scene as saved at `path`; empty if nothing. */
Phrase saving_caveat(const Scene *scene, const char *path);

/* Whether it ends in .json, in any letter case. */
bool is_scene_file_name(const char *name);

/* False without memory. Errors of writing stay on the stream. */
bool scene_write(const Scene *scene, FILE *file);

#endif
