/* Looking for things in a draw list. */
#ifndef TESTS_MARKS_H
#define TESTS_MARKS_H

#include "labs.h"

/* In field units. It is not 1, so that a length in the wrong unit shows. */
#define PIXEL 0.5

#define MARK_TOLERANCE 1e-4

/* The lab's draw list, empty, with the whole field in view. */
static inline DrawList *blank(Lab *lab) {
    draw_list_clear(&view_of(lab)->drawing);
    view_of(lab)->drawing.visible = scene_field(lab_scene(lab));
    view_of(lab)->drawing.blend = 1;
    view_of(lab)->drawing.pixel = PIXEL;
    return &view_of(lab)->drawing;
}

/* What the scene shows, `blend` of the way through its last step. */
static inline DrawList *look_during(Lab *lab, double blend) {
    blank(lab)->blend = blend;
    scene_draw(lab_scene(lab), &view_of(lab)->drawing);
    return &view_of(lab)->drawing;
}

static inline DrawList *look(Lab *lab) {
    return look_during(lab, 1);
}

static inline int count_marks(const DrawList *drawing, DrawKind kind) {
    int count = 0;
    for (const DrawCommand *mark = NULL; (mark = next_draw_command(drawing, mark));)
        count += mark->kind == kind;
    return count;
}

/* The one at `index` among those of its kind. */
static inline const DrawCommand *nth_mark(const DrawList *drawing, DrawKind kind, int index) {
    const DrawCommand *mark = NULL;
    while ((mark = next_draw_command(drawing, mark)) && (mark->kind != kind || index-- > 0))
        continue;
    assert_non_null(mark);
    return mark;
}

/* Empty for a mark that is not words. */
static inline const char *words_of(const DrawCommand *mark) {
    return mark->kind >= DRAW_LABEL && mark->kind <= DRAW_BANNER ? (const char *)(mark->points + 1) : "";
}

typedef struct Sought {
    DrawKind kind;
    const double *numbers; /* x and y of each point */
    size_t count;
    double radius;
    const char *words; /* NULL for any */
} Sought;

/* A shape's corners may come in any order, and a line's ends too. */
static inline bool is_sought(const DrawCommand *mark, Sought sought) {
    bool any_order = mark->kind == DRAW_SHAPE || mark->kind == DRAW_LINE || mark->kind == DRAW_DASHES;
    bool same = mark->kind == sought.kind && 2 * mark->count == sought.count &&
                fabs(mark->radius - sought.radius) < MARK_TOLERANCE &&
                (!sought.words || strcmp(words_of(mark), sought.words) == 0);
    for (size_t i = 0; same && i < mark->count; i++) {
        carom_vector point = {sought.numbers[2 * i], sought.numbers[2 * i + 1]};
        same = false;
        for (size_t k = 0; k < mark->count; k++)
            same = same || ((any_order || k == i) &&
                            carom_length(carom_subtract(mark->points[k], point)) < MARK_TOLERANCE);
    }
    return same;
}

static inline const DrawCommand *find_mark(const DrawList *drawing, Sought sought) {
    const DrawCommand *mark = NULL;
    while ((mark = next_draw_command(drawing, mark)) && !is_sought(mark, sought))
        continue;
    return mark;
}

static inline const DrawCommand *check_mark(const DrawList *drawing, Sought sought, const char *file,
                                            int line) {
    const DrawCommand *found = find_mark(drawing, sought);
    if (found)
        return found;
    print_error("There is no such mark. The first of its kind are:\n");
    for (int i = 0; i < count_marks(drawing, sought.kind) && i < 12; i++) {
        const DrawCommand *mark = nth_mark(drawing, sought.kind, i);
        carom_vector last = mark->points[mark->count - 1];
        print_error("  (%g, %g) to (%g, %g), radius %g %s\n", mark->points->x, mark->points->y, last.x,
                    last.y, mark->radius, words_of(mark));
    }
    _fail(file, line);
    abort();
}

#define SOUGHT(kind, radius, words, ...)                                                                     \
    ((Sought){kind, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})), radius, words})
#define has_line(drawing, ...) (find_mark(drawing, SOUGHT(DRAW_LINE, 0, NULL, __VA_ARGS__)) != NULL)
#define has_circle(drawing, x, y, radius) (find_mark(drawing, SOUGHT(DRAW_SHAPE, radius, NULL, x, y)) != NULL)

/* Each gives the first such mark. */
#define assert_mark(drawing, ...) check_mark(drawing, SOUGHT(__VA_ARGS__), __FILE__, __LINE__)
#define assert_line(drawing, ...) assert_mark(drawing, DRAW_LINE, 0, NULL, __VA_ARGS__)
#define assert_dashes(drawing, ...) assert_mark(drawing, DRAW_DASHES, 0, NULL, __VA_ARGS__)
#define assert_arrow(drawing, ...) assert_mark(drawing, DRAW_ARROW, 0, NULL, __VA_ARGS__)
#define assert_shape(drawing, radius, ...) assert_mark(drawing, DRAW_SHAPE, radius, NULL, __VA_ARGS__)
#define assert_circle(drawing, x, y, radius) assert_shape(drawing, radius, x, y)
#define assert_dot(drawing, x, y) assert_circle(drawing, x, y, 3.5 * PIXEL)
#define assert_label(drawing, words, x, y) assert_mark(drawing, DRAW_LABEL, 0, words, x, y)
#define assert_box(drawing, left, top, right, bottom)                                                        \
    assert_shape(drawing, 0, left, top, right, top, right, bottom, left, bottom)
#define assert_dashed_box(drawing, left, top, right, bottom)                                                 \
    (assert_dashes(drawing, left, top, right, top), assert_dashes(drawing, left, bottom, right, bottom))

/* NULL if there is none. */
static inline const Readout *find_readout(const DrawList *drawing, const char *label) {
    for (int i = 0; i < drawing->readout_count; i++)
        if (strcmp(drawing->readouts[i].label, label) == 0)
            return &drawing->readouts[i];
    return NULL;
}

/* Its value, with " *" after one that is marked. Empty if there is none. */
static inline Phrase reading(const DrawList *drawing, const char *label) {
    const Readout *readout = find_readout(drawing, label);
    return readout ? format_text("{1}{2}", readout->value.text, readout->marked ? " *" : "") : phrase_of("");
}

#define assert_reads(drawing, label, value) assert_string_equal(reading(drawing, label).text, value)

/* Empty for none. */
static inline const char *remark_of(const DrawList *drawing) {
    return drawing->remark ? drawing->remark : "";
}

#define assert_remark(drawing, words) assert_string_equal(remark_of(drawing), words)

#endif
