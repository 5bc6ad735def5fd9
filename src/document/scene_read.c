#include "document/scene_file.h"

#include "model/balls.h"
#include "scenes/catalog.h"

#include <stdlib.h>
#include <string.h>

static const SceneType *read_type(Node node) {
    const SceneType *type =
        scene_type_named(json_is_number(node.json)   ? brief(json_number_value(node.json), 6).text
                         : json_is_string(node.json) ? json_string_value(node.json)
                                                     : "");
    if (!type)
        reject_value(node, say(T_ONE_OF, scene_names(NULL).text));
    return type;
}

/* Either one string, or one for each language. */
static void read_words(Node node, char *words, size_t size) {
    if (!json_is_object(node.json)) {
        copy_text(words, size, read_string(node, ""));
        return;
    }
    Fields fields = open_fields(node);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        copy_text(words + i * size, size, read_string(field(&fields, languages[i].name), ""));
    close_fields(&fields);
}

/* Present only in a scene saved in the middle of a drag. */
static void read_grip(Node node, Scene *scene) {
    if (!node.json || node.reader->failed)
        return;
    Fields fields = open_fields(node);
    double items = fmax((double)scene_item_count(scene), 1);
    scene->grip.item = (int)read_whole(required_field(&fields, "item"), -1, 0, items - 1);
    scene->grip.offset = read_point(field(&fields, "offset"), carom_xy(0, 0));
    scene->grip.pointer = read_point(field(&fields, "pointer"), carom_xy(0, 0));
    scene->grip.steps = (int)read_whole(field(&fields, "steps"), 0, 0, 1000);
    if (balls_of(scene) && ball_count(scene) == 0)
        scene->grip.item = -1;
    close_fields(&fields);
}

static void read_random(Node node, Scene *scene) {
    const char *digits = read_string(node, NULL);
    if (digits && (strlen(digits) != 16 || strspn(digits, "0123456789abcdefABCDEF") != 16))
        reject_value(node, plainly(T_HEX_DIGITS));
    else if (digits)
        scene->random = strtoull(digits, NULL, 16);
}

Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed) {
    Fields fields = open_fields(root_node(reader, root));
    Node version = field(&fields, "version");
    if (number_in(version) > FORMAT_VERSION)
        reject(version,
               say(T_NEWER_VERSION, brief(number_in(version), 9).text, brief(FORMAT_VERSION, 9).text));
    read_whole(version, 1, 1, FORMAT_VERSION);
    const SceneType *type = read_type(required_field(&fields, "scene"));
    seed = (uint64_t)read_whole(field(&fields, "seed"), (double)seed, 0, LARGEST_WHOLE);
    Scene *scene = reader->failed ? NULL : scene_new(type, host, seed);
    if (!scene) {
        reject(fields.node, plainly(T_NO_MEMORY));
        return NULL;
    }
    scene->own = true;
    read_words(field(&fields, "title"), (char *)scene->title, sizeof *scene->title);
    read_words(field(&fields, "caption"), (char *)scene->caption, sizeof *scene->caption);
    scene->width = read_number(field(&fields, "width"), type->width, LEAST_SIDE, LARGEST);
    scene->height = read_number(field(&fields, "height"), type->height, LEAST_SIDE, LARGEST);
    scene->step = (uint64_t)read_whole(field(&fields, "step"), 0, 0, 1e15);
    read_random(field(&fields, "random"), scene);
    FOR_EACH_SETTING (setting, type)
        if (setting->name)
            setting_read(setting, scene, &fields);
    if (balls_of(scene) && !has_field(&fields, "rule")) /* a scene's own may be the fault that it teaches */
        balls_of(scene)->rule = CAROM_RULE_EXACT;
    FOR_EACH_CONTENT (content, type)
        content->kind->read(content_at(scene, content), scene, &fields);
    Node shown = field(&fields, "show");
    for (size_t i = 0, count = read_list(shown, 64); i < count; i++)
        scene->shown |= 1U << read_choice(item(&shown, i), 0, shown_names, COUNT_OF(shown_names));
    read_grip(field(&fields, "held"), scene);
    close_fields(&fields);
    if (!reader->failed && type->was_read)
        type->was_read(scene, &fields);
    if (!reader->failed)
        return scene;
    scene_free(scene);
    return NULL;
}
