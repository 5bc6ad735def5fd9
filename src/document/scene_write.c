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
    return content->kind->does->count(content_at(scene, content)) <= MAX_LISTED;
}

bool scene_saves_whole(const Scene *scene) {
    FOR_EACH_CONTENT (content, scene->type)
        if (!is_listable(scene, content))
            return false;
    return true;
}

static void put_fields(Writer *out, const Fields *fields, const Scene *scene) {
    json_t *all = fields_to_json(fields, scene, json_object());
    out->ok = out->ok && all;
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at))
        write_member(out, json_object_iter_key(at), json_incref(json_object_iter_value(at)));
    json_decref(all);
}

bool scene_in_range(const Scene *scene) {
    bool ok = fields_in_range(scene->type->settings, scene);
    FOR_EACH_CONTENT (content, scene->type)
        ok = ok && content->kind->does->in_range(content_at(scene, content));
    return ok && scene->step <= 1000000000000000U;
}

Phrase saving_caveat(const Scene *scene, const char *path) {
    if (!scene_saves_whole(scene))
        return format_text(
            _("Saved as {1}. A file lists at most {2} balls, so it holds their count and seed in "
              "their place, and opens at step 0."),
            path, number(MAX_LISTED, 0).text);
    return scene_in_range(scene)
               ? (Phrase){""}
               : format_text(_("Saved as {1}. A speed or place in it has grown beyond {2}, and "
                               "must be lowered before the file will open."),
                             path, format_digits(LARGEST, 1).text);
}

bool is_scene_file_name(const char *name) {
    return strrchr(name, '.') && same_name(strrchr(name, '.'), ".json");
}

bool scene_write(const Scene *scene, FILE *file) {
    Writer out = {file, true};
    fprintf(file, "{\"version\": %d", FORMAT_VERSION);
    write_member(&out, "scene", json_string(scene->type->name));
    put_words(&out, "title", scene->title[ENGLISH], scene->title[CHINESE]);
    put_words(&out, "caption", scene->caption[ENGLISH], scene->caption[CHINESE]);
    put_fields(&out, &size_fields, scene);
    json_t *shown = scene->shown ? json_array() : NULL;
    for (int i = 0; i < COUNT_OF(shown_names); i++)
        if (scene->shown >> i & 1)
            json_array_append_new(shown, json_string(shown_names[i].name));
    if (shown)
        write_member(&out, "show", shown);
    put_fields(&out, scene->type->settings, scene);
    write_member(&out, "seed", json_of_number((double)scene->seed));
    if (scene_saves_whole(scene)) {
        write_member(&out, "step", json_of_number((double)scene->step));
        write_member(&out, "random", json_sprintf("%016llx", (unsigned long long)scene->random));
    }
    FOR_EACH_CONTENT (content, scene->type)
        if (is_listable(scene, content))
            content->kind->does->write(content_at(scene, content), &out);
    fputs("}\n", file);
    return out.ok;
}
