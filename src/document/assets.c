#include "document/assets.h"

#include "base/keys.h"

#include <stdlib.h>

const Asset *example_named(const char *name) {
    for (const Asset *asset = example_assets; asset->name; asset++)
        if (same_name(name, asset->name))
            return asset;
    return NULL;
}

json_t *asset_json(const Asset *asset, Phrase *problem) {
    return parse_json(asset->name, (const char *)asset->bytes, asset->size, problem);
}

void load_translations(void) {
    static json_t *kept[LANGUAGE_COUNT]; /* the lists point into these for the rest of the program */
    for (const Asset *asset = translation_assets; asset->name; asset++) {
        Language language = (Language)language_named(asset->name, ENGLISH);
        if (kept[language] || !(kept[language] = asset_json(asset, &(Phrase){""})))
            continue;
        Translation *list = calloc(json_object_size(kept[language]), sizeof *list);
        size_t count = 0;
        for (void *at = json_object_iter(kept[language]); list && at;
             at = json_object_iter_next(kept[language], at))
            list[count++] =
                (Translation){json_object_iter_key(at), json_string_value(json_object_iter_value(at))};
        if (list)
            set_translations(language, list, count);
    }
}
