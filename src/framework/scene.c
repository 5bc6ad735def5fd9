/* What is the same for every scene: its life, its copies and its hash. */
#include "contents/balls.h"

#include <stdlib.h>
#include <string.h>

Scene *scene_new(const SceneType *type, Host *host, uint64_t seed) {
    Scene *scene = malloc(sizeof *scene);
    if (!scene)
        return NULL;
    *scene = (Scene){.type = type,
                     .host = host,
                     .width = type->width,
                     .height = type->height,
                     .seed = seed,
                     .random = seed,
                     .grip = {.item = -1}};
    for (int i = 0; i < type->setting_count; i++)
        scene->value[i] = type->settings[i].initial;
    return scene;
}

/* A list that is absent stays absent; one that is empty stays present. */
static void *duplicate(const void *items, size_t bytes, bool *ok) {
    void *copy = items ? malloc(bytes + 1) : NULL;
    *ok = *ok && (copy || !items);
    return copy ? memcpy(copy, items, bytes) : NULL;
}

Scene *scene_copy(const Scene *scene) {
    Scene *copy = malloc(sizeof *copy);
    if (!copy)
        return NULL;
    bool ok = true;
    *copy = *scene;
    copy->colors = duplicate(scene->colors, ball_count(scene) * sizeof(Color), &ok);
    copy->pieces = duplicate(scene->pieces, scene->piece_count * sizeof(Piece), &ok);
    copy->figures = duplicate(scene->figures, scene->figure_count * sizeof(Figure), &ok);
    for (int i = 0; i < scene->flock_count; i++) {
        const Flock *from = &scene->flocks[i];
        Flock *to = &copy->flocks[i];
        *to = (Flock){.overlap_count = from->overlap_count, .deepest = from->deepest};
        to->overlaps = duplicate(from->overlaps, from->overlap_count * sizeof(Overlap), &ok);
        ok = carom_world_copy(from->world, &to->world) == CAROM_OK && ok;
    }
    if (ok)
        return copy;
    scene_free(copy);
    return NULL;
}

void scene_drop_balls(Scene *scene) {
    while (scene->flock_count > 0)
        flock_free(&scene->flocks[--scene->flock_count]);
    free(scene->colors);
    scene->colors = NULL;
}

void scene_free(Scene *scene) {
    if (!scene)
        return;
    scene_drop_balls(scene);
    free(scene->pieces);
    free(scene->figures);
    free(scene);
}

size_t scene_bytes(const Scene *scene) {
    enum { WORLD_OVERHEAD = 1024 };
    size_t bytes = sizeof *scene + ball_count(scene) * sizeof(Color) + scene->piece_count * sizeof(Piece) +
                   scene->figure_count * sizeof(Figure);
    for (int i = 0; i < scene->flock_count; i++) {
        const Flock *flock = &scene->flocks[i];
        size_t supports = 0;
        carom_world_supports(flock->world, &supports);
        bytes += WORLD_OVERHEAD + ball_count(scene) * sizeof(carom_ball) + supports * sizeof(carom_support) +
                 carom_world_report(flock->world)->collision_count * sizeof(carom_collision) +
                 flock->overlap_count * sizeof(Overlap);
    }
    return bytes;
}

static void mix(uint64_t *hash, const double *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        uint64_t bits = 0;
        memcpy(&bits, &values[i], sizeof bits);
        bits ^= *hash;
        *hash = random_next(&bits);
    }
}

#define MIX(hash, ...) mix(hash, (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double))

uint64_t scene_hash(const Scene *scene) {
    uint64_t hash = scene->random;
    MIX(&hash, scene->width, scene->height);
    for (int i = 0; i < scene->type->setting_count; i++)
        if (!scene->type->settings[i].cosmetic)
            MIX(&hash, scene->value[i]);
    for (int f = 0; f < scene->flock_count; f++) {
        const carom_ball *b = carom_world_balls(scene->flocks[f].world);
        for (size_t left = ball_count(scene); left > 0; left--, b++)
            MIX(&hash, b->position.x, b->position.y, b->velocity.x, b->velocity.y, b->radius, b->mass);
    }
    for (size_t i = 0; i < scene->piece_count; i++)
        MIX(&hash, scene->pieces[i].x, scene->pieces[i].y, scene->pieces[i].width, scene->pieces[i].height);
    for (size_t i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        MIX(&hash, figure->radius, figure->width, figure->height,
            figure->kind == FIGURE_RECT ? figure->angle : 0);
        for (int k = 0; k < figure->count; k++)
            MIX(&hash, figure->points[k].x, figure->points[k].y);
    }
    return hash;
}

static const char *in_language(const char *local, const char *english, TextId otherwise) {
    return local[0] ? local : english[0] ? english : text(otherwise);
}

const char *scene_title(const Scene *scene) {
    return in_language(scene->title[current_language()], scene->title[ENGLISH], scene->type->title);
}

const char *scene_caption(const Scene *scene) {
    return in_language(scene->caption[current_language()], scene->caption[ENGLISH], scene->type->about);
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
    if (scene->type->step && !scene->type->step(scene))
        return false;
    scene->step++;
    scene->grip.steps += scene->grip.item >= 0 && scene->grip.steps < 1000;
    return true;
}

bool scene_point(Scene *scene, PointerEvent event) {
    bool was_holding = scene->grip.item >= 0;
    event.at = carom_xy(within(event.at.x, -LARGEST, LARGEST), within(event.at.y, -LARGEST, LARGEST));
    if (event.kind == POINTER_DOWN)
        scene->grip = (Grip){.item = -1, .pointer = event.at};
    bool changed = scene->type->point && scene->type->point(scene, event);
    scene->grip.pointer = event.at;
    if (event.kind == POINTER_UP)
        scene->grip.item = -1;
    return changed || was_holding || scene->grip.item >= 0;
}

void scene_draw(const Scene *scene, Picture *picture) {
    picture_clear(picture);
    scene->type->draw(scene, picture);
}

bool scene_fail(Scene *scene, Phrase problem) {
    scene->problem = problem;
    return false;
}

Phrase status_phrase(carom_status status) {
    switch (status) {
    case CAROM_ERROR_MEMORY: return plainly(T_NO_MEMORY);
    case CAROM_ERROR_CLASSIC_TOO_BIG: return say(T_CLASSIC_TOO_BIG, number(CAROM_MAX_CLASSIC_BALLS, 0).text);
    case CAROM_ERROR_DOES_NOT_FIT: return plainly(T_BALL_DOES_NOT_FIT);
    case CAROM_ERROR_NOT_CONVEX: return plainly(T_NOT_CONVEX);
    case CAROM_ERROR_NO_POINTS: return plainly(T_NO_POINTS);
    case CAROM_ERROR_TOO_MANY: return say(T_TOO_MANY_CORNERS, number(CAROM_MAX_CORNERS, 0).text);
    default: return say(T_REFUSED, carom_status_message(status));
    }
}

bool scene_check(Scene *scene, carom_status status) {
    return status == CAROM_OK || scene_fail(scene, status_phrase(status));
}
