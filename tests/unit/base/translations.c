/* The translations have just the words that the program's sources mark for translating. */
#include "labs.h"

#include <ctype.h>

static const char *skip_blanks(const char *at) {
    return at + strspn(at, " \n\\"); /* a backslash continues a macro */
}

/* The string literals at `at`, joined. The few escapes that the sources use are JSON's too. */
static json_t *joined_literals(const char *at) {
    char text[2 * sizeof(Phrase)] = "\"";
    size_t used = 1;
    for (; *at == '"'; at = skip_blanks(at + 1))
        for (bool escaped = false; *++at != '"' || escaped; escaped = !escaped && *at == '\\') {
            assert_true(used + 2 < sizeof text);
            text[used++] = *at;
        }
    text[used] = '"';
    return json_loads(text, JSON_DECODE_ANY, NULL);
}

/* Adds what is inside each _( ) and N_( ) to an object, with its file. */
static void gather_from_file(json_t *found, const char *path) {
    size_t size = 0;
    char *source = load_bytes(path, MAX_FILE_BYTES, &size, &(Phrase){""});
    assert_non_null(source);
    for (const char *at = source; (at = strstr(at + 1, "_("));) {
        const char *before = at[-1] == 'N' ? at - 2 : at - 1;
        if (isalnum((unsigned char)*before) || *before == '_' || *skip_blanks(at + 2) != '"')
            continue;
        json_t *english = joined_literals(skip_blanks(at + 2));
        assert_non_null(english);
        json_object_set_new(found, json_string_value(english), json_string(path));
        json_decref(english);
    }
    free(source);
}

static void gather(void *found, const char *path) {
    const char *name = strrchr(path, '/') + 1;
    const char *ending = strrchr(name, '.');
    if (!ending && strcmp(name, "core") != 0)
        system_list(path, gather, found);
    else if (ending && (strcmp(ending, ".c") == 0 || strcmp(ending, ".h") == 0))
        gather_from_file(found, path);
}

static bool have_the_same_blanks(const char *english, const char *words) {
    for (char blank[] = "{1}"; blank[1] <= '9'; blank[1]++)
        if (!strstr(english, blank) != !strstr(words, blank))
            return false;
    return true;
}

/* Prints each. */
static int count_faults(json_t *marked, json_t *translations) {
    int faults = 0;
    for (void *at = json_object_iter(marked); at; at = json_object_iter_next(marked, at)) {
        const char *english = json_object_iter_key(at);
        const char *words = json_string_value(json_object_get(translations, english));
        if (words && words[0] && have_the_same_blanks(english, words))
            continue;
        print_error("%s: %s: %s\n", json_string_value(json_object_iter_value(at)),
                    words ? "other blanks" : "not translated", english);
        faults++;
    }
    for (void *at = json_object_iter(translations); at; at = json_object_iter_next(translations, at)) {
        if (json_object_get(marked, json_object_iter_key(at)))
            continue;
        print_error("unused: %s\n", json_object_iter_key(at));
        faults++;
    }
    return faults;
}

TEST(no_translation_is_missing_or_unused_or_has_other_blanks) {
    json_t *marked = json_object();
    system_list("../../src", gather, marked);
    for (const Asset *asset = translation_assets; asset->name; asset++) {
        json_t *translations = asset_json(asset, &(Phrase){""});
        assert_int_equal(count_faults(marked, translations), 0);
        json_decref(translations);
    }
    json_decref(marked);
}

TEST(words_are_looked_up_by_their_english_and_any_others_stay) {
    load_translations();
    set_language(CHINESE);
    assert_string_equal(_("Hit"), "撞上了");
    assert_string_equal(_("No such words"), "No such words");
    set_language(ENGLISH);
    assert_string_equal(_("Hit"), "Hit");
}
