/* What is the same for every scene: its life, its copies and its hash. */
#include "model/scene.h"

#include <stdlib.h>

const Choice shown_names[SHOW_COUNT] = {
    [SHOW_PAUSED] = {"paused"}, [SHOW_PLOTS] = {"plots"},   [SHOW_VELOCITIES] = {"velocities"},
    [SHOW_TRAILS] = {"trails"}, [SHOW_BOUNDS] = {"bounds"}, [SHOW_CONTACTS] = {"contacts"},
    [SHOW_TABLE] = {"table"}};

static const Field size_rows[] = {{"width", FIELD(Scene, width), 0, LEAST_SIDE, LARGEST, N_("Width")},
                                  {"height", FIELD(Scene, height), 0, LEAST_SIDE, LARGEST, N_("Height")}};
const Fields size_fields = FIELDS(size_rows);

Scene *scene_new(const SceneType *type, Host *host, uint64_t seed) {
    Scene *scene = calloc(1, type->size);
    if (!scene)
        return NULL;
    *scene = (Scene){.type = type,
                     .host = host,
                     .width = type->width,
                     .height = type->height,
                     .seed = seed,
                     .random = seed,
                     .drag = {.item = -1}};
    FOR_EACH_CONTENT (content, type)
        memcpy(content_at(scene, content), content->kind->empty, content->kind->size);
    fields_reset(type->settings, scene);
    return scene;
}

void *duplicate_items(const void *items, size_t bytes, bool *ok) {
    void *copy = items ? malloc(bytes + 1) : NULL;
    *ok = *ok && (copy || !items);
    return copy ? memcpy(copy, items, bytes) : NULL;
}

Scene *scene_copy(const Scene *scene) {
    bool ok = true;
    Scene *copy = duplicate_items(scene, scene->type->size, &ok);
    if (!copy)
        return NULL;
    json_incref(copy->title);
    json_incref(copy->caption);
    FOR_EACH_CONTENT (content, scene->type)
        ok = content->kind->functions->copy(content_at(copy, content)) && ok;
    if (ok)
        return copy;
    scene_free(copy);
    return NULL;
}

void scene_free(Scene *scene) {
    if (!scene)
        return;
    FOR_EACH_CONTENT (content, scene->type)
        content->kind->functions->release(content_at(scene, content));
    json_decref(scene->title);
    json_decref(scene->caption);
    free(scene);
}

void *scene_content(const Scene *scene, const ContentKind *kind) {
    FOR_EACH_CONTENT (content, scene->type)
        if (content->kind == kind)
            return content_at(scene, content);
    return NULL;
}

size_t scene_item_count(const Scene *scene) {
    size_t count = 0;
    FOR_EACH_CONTENT (content, scene->type)
        count += content->kind->functions->count(content_at(scene, content));
    return count;
}

size_t scene_bytes(const Scene *scene) {
    size_t bytes = scene->type->size;
    FOR_EACH_CONTENT (content, scene->type)
        bytes += content->kind->functions->bytes(content_at(scene, content));
    return bytes;
}

uint64_t scene_hash(const Scene *scene) {
    uint64_t hash = scene->random;
    fields_hash(&size_fields, scene, &hash);
    fields_hash(scene->type->settings, scene, &hash);
    FOR_EACH_CONTENT (content, scene->type)
        content->kind->functions->hash(content_at(scene, content), &hash);
    return hash;
}

static const char *in_language(const json_t *words, const char *otherwise) {
    const json_t *local = json_object_get(words, languages[current_language()].name);
    const json_t *found = local ? local : json_object_get(words, languages[ENGLISH].name);
    return found ? json_string_value(found) : _(otherwise);
}

bool set_words(json_t **words, Language language, const char *text) {
    json_t *changed = *words ? json_copy(*words) : json_object();
    json_object_del(changed, languages[language].name);
    put_member(&changed, text[0], languages[language].name, json_string(text));
    if (changed) {
        json_decref(*words);
        *words = changed;
    }
    return changed;
}

const char *scene_title(const Scene *scene) {
    return in_language(scene->title, scene->type->title);
}

const char *scene_caption(const Scene *scene) {
    return in_language(scene->caption, scene->type->caption);
}

void scene_fit_field(Scene *scene, double count) {
    if (scene->width == 0)
        scene->width = scene->height > 0 ? scene->height : scene->type->side_for(count);
    if (scene->height == 0)
        scene->height = scene->width;
}

bool scene_start(Scene *scene) {
    return !scene->type->start || scene->type->start(scene);
}

bool scene_step(Scene *scene) {
    scene->still = !scene->type->step;
    scene->cut_short = scene->crowded = scene->will_never_meet = false;
    if (scene->type->step && !scene->type->step(scene))
        return false;
    scene->step++;
    scene->drag.steps += scene->drag.item >= 0;
    return true;
}

bool scene_point(Scene *scene, PointerEvent event) {
    event.at = carom_xy(clamp(event.at.x, -LARGEST, LARGEST), clamp(event.at.y, -LARGEST, LARGEST));
    if (event.kind == POINTER_DOWN)
        scene->drag = (Drag){.item = -1, .pointer = event.at};
    bool changed = scene->type->point && scene->type->point(scene, event);
    scene->drag.pointer = event.at;
    if (event.kind == POINTER_UP)
        scene->drag.item = -1;
    return changed;
}

void scene_draw(const Scene *scene, DrawList *drawing) {
    draw_list_clear(drawing);
    scene->type->draw(scene, drawing);
}

bool scene_fail(Scene *scene, Phrase problem) {
    scene->problem = problem;
    return false;
}

Phrase status_phrase(carom_status status) {
    switch (status) {
    case CAROM_ERROR_MEMORY: return no_memory();
    case CAROM_ERROR_CLASSIC_TOO_BIG:
        return format_text(
            _("The reverse and offset rules test every pair at every step, so they take at most {1} balls. "
              "Use fewer, or the exact rule; or impulse, which is faster but approximate."),
            number(CAROM_MAX_CLASSIC_BALLS, 0).text);
    case CAROM_ERROR_DOES_NOT_FIT: return phrase_of(_("A ball is larger than the field. Make it smaller."));
    default: return format_text(_("The library refused: {1}."), carom_status_message(status));
    }
}

bool scene_check(Scene *scene, carom_status status) {
    return status == CAROM_OK || scene_fail(scene, status_phrase(status));
}
