#include "document/scene_file.h"

#include "model/balls.h"
#include "scenes/catalog.h"

#include <stdlib.h>
#include <string.h>

static const SceneType *read_type(Node node) {
    const SceneType *type =
        scene_type_named(json_is_number(node.json)   ? format_digits(json_number_value(node.json), 6).text
                         : json_is_string(node.json) ? json_string_value(node.json)
                                                     : "");
    if (!type)
        reject_value(node, format_text(_("one of {1}"), scene_names(NULL).text));
    return type;
}

static void read_text(Node node, json_t **words, Language language) {
    const char *text = read_string(node, "");
    if (strlen(text) > MOST_WORDS_BYTES)
        reject(node, format_text(_("this is longer than the limit of {1} bytes. Shorten it."),
                                 number(MOST_WORDS_BYTES, 0).text));
    else if (text[0] && !set_words(words, language, text))
        reject(node, no_memory());
}

/* Either one string, or one for each language. */
static void read_words(Node node, json_t **words) {
    if (!json_is_object(node.json)) {
        read_text(node, words, ENGLISH);
        return;
    }
    Object object = open_object(node);
    for (Language each = 0; each < LANGUAGE_COUNT; each++)
        read_text(member(&object, languages[each].name), words, each);
    close_object(&object);
}

static void read_random(Node node, Scene *scene) {
    const char *digits = read_string(node, NULL);
    if (digits && (strlen(digits) != 16 || strspn(digits, "0123456789abcdefABCDEF") != 16))
        reject_value(node, phrase_of(_("16 hexadecimal digits")));
    else if (digits)
        scene->random = strtoull(digits, NULL, 16);
}

Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed) {
    Object object = open_object(root_node(reader, root));
    Node version = member(&object, "version");
    if (number_in(version) > FORMAT_VERSION)
        reject(
            version,
            format_text(_("this file is in format version {1}, which is newer than the version {2} that this "
                          "Carom reads. Update Carom."),
                        format_digits(number_in(version), 9).text, format_digits(FORMAT_VERSION, 9).text));
    int written_in = (int)read_whole(version, 1, 1, FORMAT_VERSION);
    const SceneType *type = read_type(required_member(&object, "scene"));
    seed = (uint64_t)read_whole(member(&object, "seed"), (double)seed, 0, LARGEST_WHOLE);
    Scene *scene = reader->failed ? NULL : scene_new(own_type(type), host, seed);
    if (!scene) {
        reject(object.node, no_memory());
        return NULL;
    }

    read_words(member(&object, "title"), &scene->title);
    read_words(member(&object, "caption"), &scene->caption);
    fields_read(&size_fields, scene, &object);
    scene->step = (uint64_t)read_whole(member(&object, "step"), 0, 0, 1e15);
    read_random(member(&object, "random"), scene);
    fields_read(type->settings, scene, &object);
    if (balls_of(scene) && !has_member(&object, "rule")) /* a lesson's may be the fault that it teaches */
        balls_of(scene)->rule = CAROM_RULE_EXACT;
    FOR_EACH_CONTENT (content, type)
        content->kind->functions->read(content_at(scene, content), scene, &object);
    Node shown = member(&object, "show");
    for (size_t i = 0, count = read_list(shown, 64); i < count; i++)
        scene->shown |= 1U << read_choice(item(&shown, i), 0, shown_names, COUNT_OF(shown_names));
    if (!reader->failed)
        upgrade_scene(scene, &object, written_in);
    close_object(&object);

    if (!reader->failed)
        return scene;
    scene_free(scene);
    return NULL;
}
