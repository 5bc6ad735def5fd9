/* Driving a lab as a script would. */
#ifndef TESTS_LABS_H
#define TESTS_LABS_H

#include "document/assets.h"
#include "document/scene_file.h"
#include "platform/display.h"
#include "scenes/catalog.h"
#include "ui/commands.h"
#include "ui/tabs.h"
#include "ui/view.h"

#undef COUNT_OF
#include "worlds.h"

/* The view through which the tests see a lab. It lasts until close_lab. */
static inline View **view_slot(const Lab *lab) {
    enum { MOST_LABS = 64 };
    static struct {
        const Lab *lab;
        View *view;
    } slots[MOST_LABS];
    int unused = -1;
    for (int i = 0; i < MOST_LABS; i++) {
        if (slots[i].view && slots[i].lab == lab)
            return &slots[i].view;
        unused = slots[i].view ? unused : i;
    }
    assert_true(unused >= 0);
    slots[unused].lab = lab;
    return &slots[unused].view;
}

static inline View *view_of(const Lab *lab) {
    View **slot = view_slot(lab);
    if (!*slot)
        *slot = view_new();
    assert_non_null(*slot);
    return *slot;
}

static inline void close_lab(Lab *lab) {
    View **slot = view_slot(lab);
    view_free(*slot);
    *slot = NULL;
    lab_free(lab);
}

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

/* With the file's scene as the person's own. */
static inline Lab *lab_of(json_t *root, uint64_t seed) {
    Lab *lab = lab_new((carom_threads){0}, seed);
    assert_non_null(lab);
    assert_non_null(root);
    Scene *scene = lab_read(lab, "test", root, &(Phrase){""});
    if (!scene || !lab_put(lab, TAB_OWN, lab_start(lab, scene, NULL)) || lab->notice.words.text[0])
        fail_msg("%s", lab->notice.words.text);
    return lab;
}

static inline Lab *open_lab(const char *loose) {
    return lab_of(parse(loose, &(Phrase){""}), 1);
}

/* With that digit's lesson on show. */
static inline Lab *open_numbered(int digit, uint64_t seed) {
    Lab *lab = lab_new((carom_threads){0}, seed);
    assert_non_null(lab);
    lab_visit(lab, digit - 1);
    assert_non_null(lab_document(lab));
    return lab;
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
    return 0xFF000000U | view_of(lab)->canvas.pixels[(int)y * view_of(lab)->canvas.width + (int)x];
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
    view_of(lab)->drawing.visible = scene_field(lab_scene(lab));
    view_of(lab)->drawing.blend = view_of(lab)->drawing.pixel = 1;
    scene_draw(lab_scene(lab), &view_of(lab)->drawing);
    return &view_of(lab)->drawing;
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

/* Answers the open dialog. */
static inline void answer(Lab *lab, const char *words) {
    assert_true(lab_typing(lab));
    dialog_type(lab, words);
    lab_key(lab, KEY_ENTER);
}

/* Paints, and clicks the last place that has this tip and index. An index of -1 takes the first with that
 * tip, and a NULL tip stands for none. */
static inline void click_region(Lab *lab, const char *tip, int index) {
    assert_true(paint_lab(view_of(lab), lab, 1280, 720, 1));
    Rect found = {0};
    for (const Region *region = view_of(lab)->regions;
         region < view_of(lab)->regions + view_of(lab)->region_count; region++)
        if ((tip ? region->tip && strcmp(region->tip, tip) == 0 : !region->tip) &&
            (index < 0 ? found.width == 0 : region->click.index == index))
            found = region->rect;
    assert_true(found.width > 0);
    view_mouse(view_of(lab), lab, POINTER_DOWN, rect_center(found), 0);
    view_mouse(view_of(lab), lab, POINTER_UP, rect_center(found), 0);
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
