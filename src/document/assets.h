/* The examples, translations and harnesses, which are compiled in so that the program runs from anywhere. */
#ifndef DOCUMENT_ASSETS_H
#define DOCUMENT_ASSETS_H

#include "document/json_file.h"

typedef struct Asset {
    const char *name; /* of its file, without its folder or ".json" */
    const unsigned char *bytes;
    size_t size;
    int subject; /* of an example, counting from 0 */
} Asset;

/* Each ends with an empty entry. The build generates them from assets/ and src/exercises/harness/. */
extern const Asset example_assets[], translation_assets[], harness_assets[];

/* NULL if there is none. */
const Asset *example_named(const char *name);
json_t *asset_json(const Asset *asset, Phrase *problem);

void load_translations(void);

#endif
