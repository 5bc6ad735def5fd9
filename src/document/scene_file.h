/* Scene files, in and out. docs/files.md describes the format. */
#ifndef DOCUMENT_SCENE_FILE_H
#define DOCUMENT_SCENE_FILE_H

#include "model/scene.h"

enum { FORMAT_VERSION = 4 };

/* A scene that is not yet started, or NULL with the reason in the reader. `seed` is used if the file has
 * none. */
Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed);

/* Whether a file could hold all of it, and be opened again. If not, `problem` says why. */
bool scene_can_be_saved(const Scene *scene, Phrase *problem);

/* Whether it ends in .json, in any letter case. */
bool is_scene_file_name(const char *name);

/* Of a scene that can be saved. False without memory. Errors of writing stay on the stream. */
bool scene_write(const Scene *scene, FILE *file);

/* For scene_read, once it has read the scene from `object`: reads the keys that only earlier formats had. */
void upgrade_scene(Scene *scene, Object *object, int version);

#endif
