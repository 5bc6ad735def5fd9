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
        reject_value(node, say(T_ONE_OF, scene_names(NULL).text));
    return type;
}

/* Either one string, or one for each language. */
static void read_words(Node node, char *words, size_t size) {
    if (!json_is_object(node.json)) {
        copy_text(words, size, read_string(node, ""));
        return;
    }
    Object object = open_object(node);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++)
        copy_text(words + i * size, size, read_string(member(&object, languages[i].name), ""));
    close_object(&object);
}

/* Present only in a scene saved in the middle of a drag. */
static void read_drag(Node node, Scene *scene) {
    if (!node.json || node.reader->failed)
        return;
    Object object = open_object(node);
    double items = fmax((double)scene_item_count(scene), 1);
    scene->drag.item = (int)read_whole(required_member(&object, "item"), -1, 0, items - 1);
    scene->drag.offset = read_point(member(&object, "offset"), carom_xy(0, 0));
    scene->drag.pointer = read_point(member(&object, "pointer"), carom_xy(0, 0));
    scene->drag.steps = (int)read_whole(member(&object, "steps"), 0, 0, 1000);
    if (balls_of(scene) && ball_count(scene) == 0)
        scene->drag.item = -1;
    close_object(&object);
}

static void read_random(Node node, Scene *scene) {
    const char *digits = read_string(node, NULL);
    if (digits && (strlen(digits) != 16 || strspn(digits, "0123456789abcdefABCDEF") != 16))
        reject_value(node, plainly(T_HEX_DIGITS));
    else if (digits)
        scene->random = strtoull(digits, NULL, 16);
}

Scene *scene_read(Reader *reader, json_t *root, Host *host, uint64_t seed) {
    Object object = open_object(root_node(reader, root));
    Node version = member(&object, "version");
    if (number_in(version) > FORMAT_VERSION)
        reject(version, say(T_NEWER_VERSION, format_digits(number_in(version), 9).text,
                            format_digits(FORMAT_VERSION, 9).text));
    read_whole(version, 1, 1, FORMAT_VERSION);
    const SceneType *type = read_type(required_member(&object, "scene"));
    seed = (uint64_t)read_whole(member(&object, "seed"), (double)seed, 0, LARGEST_WHOLE);
    Scene *scene = reader->failed ? NULL : scene_new(type, host, seed);
    if (!scene) {
        reject(object.node, plainly(T_NO_MEMORY));
        return NULL;
    }
    scene->own = true;
    read_words(member(&object, "title"), (char *)scene->title, sizeof *scene->title);
    read_words(member(&object, "caption"), (char *)scene->caption, sizeof *scene->caption);
    scene->width = read_number(member(&object, "width"), type->width, LEAST_SIDE, LARGEST);
    scene->height = read_number(member(&object, "height"), type->height, LEAST_SIDE, LARGEST);
    scene->step = (uint64_t)read_whole(member(&object, "step"), 0, 0, 1e15);
    read_random(member(&object, "random"), scene);
    FOR_EACH_SETTING (setting, type)
        if (setting->name)
            field_read(setting, scene, &object);
    if (balls_of(scene) && !has_member(&object, "rule")) /* a scene's own may be the fault that it teaches */
        balls_of(scene)->rule = CAROM_RULE_EXACT;
    FOR_EACH_CONTENT (content, type)
        content->kind->read(content_at(scene, content), scene, &object);
    Node shown = member(&object, "show");
    for (size_t i = 0, count = read_list(shown, 64); i < count; i++)
        scene->shown |= 1U << read_choice(item(&shown, i), 0, shown_names, COUNT_OF(shown_names));
    read_drag(member(&object, "held"), scene);
    close_object(&object);
    if (!reader->failed && type->was_read)
        type->was_read(scene, &object);
    if (!reader->failed)
        return scene;
    scene_free(scene);
    return NULL;
}
