#include "document/assets.h"

#include "base/keys.h"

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
    static json_t *kept[LANGUAGE_COUNT]; /* the table points into these for the rest of the program */
    for (const Asset *asset = translation_assets; asset->name; asset++) {
        Language language = (Language)language_named(asset->name, ENGLISH);
        if (!kept[language])
            kept[language] = asset_json(asset, &(Phrase){""});
        for (TextId id = T_NONE + 1; id < TEXT_COUNT; id++)
            text_translate(language, id, json_string_value(json_object_get(kept[language], text_name(id))));
    }
}
