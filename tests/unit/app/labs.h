/* Driving a lab as a script would. */
#ifndef TESTS_LABS_H
#define TESTS_LABS_H

#include "app/files/assets.h"
#include "app/files/scene_file.h"
#include "app/lab/lab.h"
#include "framework/controls.h"

#undef COUNT_OF
#include "worlds.h"

/* Single quotes stand for double ones. */
static inline json_t *parse(const char *loose, Phrase *problem) {
    size_t size = strlen(loose);
    char *bytes = malloc(size + 1);
    assert_non_null(bytes);
    for (size_t i = 0; i <= size; i++)
        bytes[i] = (char)(loose[i] == '\'' ? '"' : loose[i]);
    json_t *root = parse_json("test", bytes, size, problem);
    free(bytes);
    return root;
}

static inline Lab *lab_of(json_t *root, uint64_t seed) {
    Lab *lab = lab_new((carom_threads){0}, seed);
    assert_non_null(lab);
    assert_non_null(root);
    Scene *scene = lab_read(lab, "test", root, &(Phrase){""});
    if (!scene || !lab_open(lab, scene) || lab->notice.text[0])
        fail_msg("%s", lab->notice.text);
    return lab;
}

static inline Lab *open_lab(const char *loose) {
    return lab_of(parse(loose, &(Phrase){""}), 1);
}

static inline Lab *open_numbered(int digit, uint64_t seed) {
    return lab_of(json_pack("{si}", "scene", digit), seed);
}

static inline void advance(Lab *lab, int steps) {
    while (steps-- > 0)
        assert_true(lab_step(lab));
}

static inline void pointer(Lab *lab, PointerKind kind, double x, double y) {
    lab_point(lab, (PointerEvent){kind, {x, y}, kind == POINTER_WHEEL});
}

static inline double value_of(const Lab *lab, const char *name) {
    const Setting *setting = setting_named(lab->scene->type, name);
    assert_non_null(setting);
    return setting_value(setting, lab->scene);
}

static inline bool outcome(const Lab *lab) {
    return lab->scene->type->outcome(lab->scene);
}

/* What the scene shows, with no window. */
static inline const Picture *picture_of(Lab *lab) {
    lab->picture.visible = scene_field(lab->scene);
    lab->picture.blend = lab->picture.pixel = 1;
    scene_draw(lab->scene, &lab->picture);
    return &lab->picture;
}

static inline json_t *saved(const Lab *lab) {
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_true(scene_write(lab->scene, file));
    rewind(file);
    json_t *root = json_loadf(file, JSON_DECODE_INT_AS_REAL, NULL);
    fclose(file);
    return root;
}

static inline Lab *reopened(const Lab *lab) {
    return lab_of(saved(lab), 999);
}

#define assert_contains(text_, part)                                                                         \
    if (!strstr(text_, part))                                                                                \
    fail_msg("\"%s\" does not contain \"%s\"", text_, part)

#endif
