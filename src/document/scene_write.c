#include "document/scene_file.h"

#include "document/json_file.h"
#include "model/balls.h"

#include <string.h>

static void put_words(Writer *out, const char *key, json_t *words) {
    json_t *english = json_object_get(words, languages[ENGLISH].name);
    if (json_object_size(words) > 0)
        write_member(out, key, json_incref(english && json_object_size(words) == 1 ? english : words));
}

static void put_fields(Writer *out, const Fields *fields, const Scene *scene) {
    json_t *all = fields_to_json(fields, scene, json_object());
    out->ok = out->ok && all;
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at))
        write_member(out, json_object_iter_key(at), json_incref(json_object_iter_value(at)));
    json_decref(all);
}

/* Too many balls to list are left to the count and the seed. */
static void put_scene(Writer *out, const Scene *scene) {
    write_text(out, format_text("{\"version\": {1}", number(FORMAT_VERSION, 0).text).text);
    write_member(out, "scene", json_string(scene->type->name));
    put_words(out, "title", scene->title);
    put_words(out, "caption", scene->caption);
    put_fields(out, &size_fields, scene);
    json_t *shown = scene->shown ? json_array() : NULL;
    for (int i = 0; i < COUNT_OF(shown_names); i++)
        if (scene->shown >> i & 1)
            json_array_append_new(shown, json_string(shown_names[i].name));
    if (shown)
        write_member(out, "show", shown);
    put_fields(out, scene->type->settings, scene);
    write_member(out, "seed", json_of_number((double)scene->seed));
    write_member(out, "step", json_of_number((double)scene->step));
    write_member(out, "random", json_sprintf("%016llx", (unsigned long long)scene->random));
    FOR_EACH_CONTENT (content, scene->type)
        if (content->kind != &balls_kind || ball_count(scene) <= MAX_LISTED)
            content->kind->functions->write(content_at(scene, content), out);
    write_text(out, "}\n");
}

static bool is_in_range(const Scene *scene) {
    bool ok = fields_in_range(scene->type->settings, scene);
    FOR_EACH_CONTENT (content, scene->type)
        ok = ok && content->kind->functions->in_range(content_at(scene, content));
    return ok && scene->step <= 1000000000000000U;
}

/* Whether its count and its seed would make the very balls that it has. */
static bool is_as_scattered(const Scene *scene) {
    Scene *again = scene_copy(scene);
    if (again)
        balls_kind.functions->release(balls_of(again));
    bool same = again && scene_start(again) && scene_hash(again) == scene_hash(scene);
    scene_free(again);
    return same;
}

bool scene_can_be_saved(const Scene *scene, Phrase *problem) {
    Writer measuring = {NULL, true};
    if (!is_in_range(scene)) {
        *problem = format_text(_("Not saved: a speed or a place has grown beyond {1}, which no file may "
                                 "hold. Save an earlier moment."),
                               format_digits(LARGEST, 1).text);
        return false;
    }
    if (ball_count(scene) > MAX_LISTED && !is_as_scattered(scene)) {
        *problem = format_text(_("Not saved: a file lists at most {1} balls, and holds more only as they "
                                 "were first scattered. Use fewer, or save them before they move."),
                               number(MAX_LISTED, 0).text);
        return false;
    }
    put_scene(&measuring, scene);
    if (!is_loadable(measuring.size))
        *problem =
            phrase_of(_("Not saved: the file would be too large to open again. Use fewer balls or shapes."));
    return is_loadable(measuring.size);
}

bool is_scene_file_name(const char *name) {
    return strrchr(name, '.') && same_name(strrchr(name, '.'), ".json");
}

bool scene_write(const Scene *scene, FILE *file) {
    Writer out = {file, true};
    put_scene(&out, scene);
    return out.ok;
}
