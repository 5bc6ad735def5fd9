/* Driving a lab as a script would. */
#ifndef TESTS_LABS_H
#define TESTS_LABS_H

#include "document/assets.h"
#include "document/scene_file.h"
#include "model/controls.h"
#include "platform/display.h"
#include "scenes/catalog.h"
#include "ui/commands.h"
#include "ui/dialog.h"
#include "ui/input.h"
#include "ui/opening.h"
#include "ui/paint.h"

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
    Lab *lab = lab_new(commands, (carom_threads){0}, seed);
    assert_non_null(lab);
    assert_non_null(root);
    Scene *scene = lab_read(lab, "test", root, &(Phrase){""});
    if (!scene || !lab_show(lab, lab_start(lab, scene, SOURCE_FILE, NULL)) || lab->notice.text[0])
        fail_msg("%s", lab->notice.text);
    return lab;
}

static inline Lab *open_lab(const char *loose) {
    return lab_of(parse(loose, &(Phrase){""}), 1);
}

/* A file that names only a scene, and the rule that the built-in one has. */
static inline Lab *open_numbered(int digit, uint64_t seed) {
    const Field *rule = setting_named(scene_types[digit - 1], "rule");
    return lab_of(
        json_pack("{siss*}", "scene", digit, "rule", rule ? rule->choices[(int)rule->initial].name : NULL),
        seed);
}

static inline void advance(Lab *lab, int steps) {
    while (steps-- > 0)
        assert_true(lab_step(lab));
}

static inline void pointer(Lab *lab, PointerKind kind, double x, double y) {
    lab_point(lab, (PointerEvent){kind, {x, y}, kind == POINTER_WHEEL});
}

static inline double value_of(const Lab *lab, const char *name) {
    const Field *setting = setting_named(lab_scene(lab)->type, name);
    assert_non_null(setting);
    return field_value(setting, lab_scene(lab));
}

static inline bool outcome(const Lab *lab) {
    return lab_scene(lab)->type->outcome(lab_scene(lab));
}

/* In the last painting. */
static inline Color painted_at(const Lab *lab, double x, double y) {
    return 0xFF000000U | lab->view.canvas.pixels[(int)y * lab->view.canvas.width + (int)x];
}

static inline int count_color(const Lab *lab, Rect area, Color color) {
    int count = 0;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            count += painted_at(lab, area.x + x, area.y + y) == color;
    return count;
}

/* What the scene shows, with no window. */
static inline const DrawList *drawing_of(Lab *lab) {
    lab->drawing.visible = scene_field(lab_scene(lab));
    lab->drawing.blend = lab->drawing.pixel = 1;
    scene_draw(lab_scene(lab), &lab->drawing);
    return &lab->drawing;
}

static inline void drag(Lab *lab, double from_x, double from_y, double to_x, double to_y) {
    pointer(lab, POINTER_DOWN, from_x, from_y);
    pointer(lab, POINTER_MOVE, (from_x + to_x) / 2, (from_y + to_y) / 2);
    pointer(lab, POINTER_MOVE, to_x, to_y);
    pointer(lab, POINTER_UP, to_x, to_y);
}

static inline void press_keys(Lab *lab, const Key *keys) {
    while (*keys)
        lab_key(lab, *keys++);
}

#define PRESS(lab, ...) press_keys(lab, (const Key[]){__VA_ARGS__, KEY_NONE})
#define CTRL(key) (KEY_CONTROL | (key))

/* Answers the open dialog. */
static inline void answer(Lab *lab, const char *words) {
    assert_true(lab_typing(lab));
    dialog_type(lab, words);
    lab_key(lab, KEY_ENTER);
}

/* Paints, and clicks the last place that has this tip and index. An index of -1 takes the first with that
 * tip. */
static inline void click_region(Lab *lab, TextId tip, int index) {
    assert_true(lab_paint(lab, 1280, 720, 1));
    Rect found = {0};
    for (const Region *region = lab->view.regions; region < lab->view.regions + lab->view.region_count;
         region++)
        if (region->tip == tip && (index < 0 ? found.width == 0 : region->click.index == index))
            found = region->rect;
    assert_true(found.width > 0);
    lab_mouse(lab, POINTER_DOWN, rect_center(found), 0);
    lab_mouse(lab, POINTER_UP, rect_center(found), 0);
}

static inline json_t *scene_json(const Scene *scene) {
    FILE *file = tmpfile();
    assert_non_null(file);
    assert_true(scene_write(scene, file));
    rewind(file);
    json_t *root = json_loadf(file, JSON_DECODE_INT_AS_REAL, NULL);
    fclose(file);
    return root;
}

static inline json_t *saved(const Lab *lab) {
    return scene_json(lab_scene(lab));
}

static inline Lab *reopened(const Lab *lab) {
    return lab_of(saved(lab), 999);
}

#define assert_contains(text_, part)                                                                         \
    if (!strstr(text_, part))                                                                                \
    fail_msg("\"%s\" does not contain \"%s\"", text_, part)

#endif
