#include "platform/language.h"

#include <SDL.h>
#include <stdlib.h>

/* The first in a list such as "fr:zh_CN:en" that Carom speaks, or -1. */
static int first_spoken(const char *list) {
    while (list && language_named(list, -1) < 0)
        list = SDL_strchr(list, ':') ? SDL_strchr(list, ':') + 1 : NULL;
    return language_named(list, -1);
}

/* In gettext's order, which SDL does not follow: LANGUAGE first, unless the locale is plain C. */
Language system_language(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    const char *locale = NULL;
    for (int i = 0; i < COUNT_OF(variables) && !(locale && locale[0]); i++)
        locale = getenv(variables[i]);
    bool plain = locale && (SDL_strcmp(locale, "C") == 0 || SDL_strcmp(locale, "POSIX") == 0);
    if (!plain && first_spoken(getenv("LANGUAGE")) >= 0)
        return (Language)first_spoken(getenv("LANGUAGE"));
    if (locale && locale[0])
        return (Language)language_named(locale, ENGLISH);
    SDL_Locale *locales = SDL_GetPreferredLocales();
    Language language = (Language)language_named(locales ? locales[0].language : NULL, ENGLISH);
    SDL_free(locales);
    return language;
}
