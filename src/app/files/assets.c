#include "app/files/assets.h"

#include "text/keys.h"

#include <SDL.h>

const Asset *example_named(const char *name) {
    for (const Asset *asset = example_assets; asset->name; asset++)
        if (same_name(name, asset->name))
            return asset;
    return NULL;
}

json_t *asset_document(const Asset *asset, Phrase *problem) {
    return document_parse(asset->name, (const char *)asset->bytes, asset->size, problem);
}

static Language language_of(const char *locale) {
    return SDL_strncmp(locale, language_codes[CHINESE], 2) == 0 ? CHINESE : ENGLISH;
}

void load_translations(void) {
    static json_t *kept[LANGUAGE_COUNT]; /* the table points into these for the rest of the program */
    for (const Asset *asset = translation_assets; asset->name; asset++) {
        Language language = language_of(asset->name);
        if (!kept[language])
            kept[language] = asset_document(asset, &(Phrase){""});
        for (TextId id = T_NONE + 1; id < TEXT_COUNT; id++)
            text_translate(language, id, json_string_value(json_object_get(kept[language], text_name(id))));
    }
}

/* On Unix, SDL reads LANG but not the two variables that outrank it. */
Language system_language(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES"};
    for (int i = 0; i < 2; i++) {
        const char *locale = SDL_getenv(variables[i]);
        if (locale && locale[0])
            return language_of(locale);
    }
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Language language = locales && locales[0].language ? language_of(locales[0].language) : ENGLISH;
    SDL_free(locales);
    return language;
}
