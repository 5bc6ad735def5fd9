#include "document/scene_file.h"

#include <string.h>

static void put_words(Writer *out, const char *key, const char *english, const char *chinese) {
    if (chinese[0])
        write_member(out, key,
                     json_pack("{ssss}", languages[ENGLISH].name, english, languages[CHINESE].name, chinese));
    else if (english[0])
        write_member(out, key, json_string(english));
}

static bool is_listable(const Scene *scene, const Content *content) {
    return content->kind->count(content_at(scene, content)) <= MAX_LISTED;
}

bool scene_saves_whole(const Scene *scene) {
    FOR_EACH_CONTENT (content, scene->type)
        if (!is_listable(scene, content))
            return false;
    return true;
}

static void put_settings(Writer *out, const Scene *scene) {
    FOR_EACH_SETTING (setting, scene->type) {
        /* Beside a list of balls, a setting that makes them would seem to matter. */
        bool idle = setting->generates && scene_saves_whole(scene) &&
                    (setting->implied || field_value(setting, scene) == setting->initial);
        if (setting->name && !idle)
            field_write(setting, scene, out);
    }
}

bool scene_in_range(const Scene *scene) {
    bool ok = scene->drag.item < 0 || point_in_range(scene->drag.offset);
    FOR_EACH_SETTING (setting, scene->type)
        ok = ok && (!setting->name || field_in_range(setting, scene));
    FOR_EACH_CONTENT (content, scene->type)
        ok = ok && (!content->kind->in_range || content->kind->in_range(content_at(scene, content)));
    return ok && scene->step <= 1000000000000000U;
}

Phrase saving_caveat(const Scene *scene, const char *path) {
    if (!scene_saves_whole(scene))
        return say(T_SAVED_SETTINGS, path, number(MAX_LISTED, 0).text);
    return scene_in_range(scene) ? (Phrase){""}
                                 : say(T_SAVED_OUT_OF_RANGE, path, format_digits(LARGEST, 1).text);
}

bool is_scene_file_name(const char *name) {
    return strrchr(name, '.') && same_name(strrchr(name, '.'), ".json");
}

/* The earliest that can hold it, so that as many Caroms as possible can open it. */
static int version_for(const Scene *scene) {
    double version = fmax(scene->type->version, scene->shown ? 2 : 1);
    FOR_EACH_SETTING (setting, scene->type)
        if (setting->since && field_is_changed(setting, scene))
            version = fmax(version, setting->since);
    FOR_EACH_CONTENT (content, scene->type)
        if (content->kind->version)
            version = fmax(version, content->kind->version(content_at(scene, content)));
    return (int)version;
}

bool scene_write(const Scene *scene, FILE *file) {
    Writer out = {file, true};
    fprintf(file, "{\"version\": %d", version_for(scene));
    write_member(&out, "scene", json_string(scene->type->name));
    put_words(&out, "title", scene->title[ENGLISH], scene->title[CHINESE]);
    put_words(&out, "caption", scene->caption[ENGLISH], scene->caption[CHINESE]);
    write_member(&out, "width", json_of_number(scene->width));
    write_member(&out, "height", json_of_number(scene->height));
    json_t *shown = scene->shown ? json_array() : NULL;
    for (int i = 0; i < COUNT_OF(shown_names); i++)
        if (scene->shown >> i & 1)
            json_array_append_new(shown, json_string(shown_names[i].name));
    if (shown)
        write_member(&out, "show", shown);
    put_settings(&out, scene);
    write_member(&out, "seed", json_of_number((double)scene->seed));
    if (scene_saves_whole(scene)) {
        const Drag *drag = &scene->drag;
        write_member(&out, "step", json_of_number((double)scene->step));
        write_member(&out, "random", json_sprintf("%016llx", (unsigned long long)scene->random));
        if (drag->item >= 0)
            write_member(&out, "held",
                         json_pack("{sisososi}", "item", drag->item, "offset", json_of_point(drag->offset),
                                   "pointer", json_of_point(drag->pointer), "steps", drag->steps));
    }
    FOR_EACH_CONTENT (content, scene->type)
        if (is_listable(scene, content))
            content->kind->write(content_at(scene, content), &out);
    fputs("}\n", file);
    return out.ok;
}
