/* Looking for things in a draw list. */
#ifndef TESTS_MARKS_H
#define TESTS_MARKS_H

#include "labs.h"

/* In field units. It is not 1, so that a length in the wrong unit shows. */
#define PIXEL 0.5

#define MARK_TOLERANCE 1e-4

/* The lab's picture, empty, with the whole field in view. */
static inline Picture *blank(Lab *lab) {
    picture_clear(&lab->picture);
    lab->picture.visible = scene_field(lab_scene(lab));
    lab->picture.blend = 1;
    lab->picture.pixel = PIXEL;
    return &lab->picture;
}

/* What the scene shows, `blend` of the way through its last step. */
static inline Picture *look_during(Lab *lab, double blend) {
    blank(lab)->blend = blend;
    scene_draw(lab_scene(lab), &lab->picture);
    return &lab->picture;
}

static inline Picture *look(Lab *lab) {
    return look_during(lab, 1);
}

static inline int count_marks(const Picture *picture, MarkKind kind) {
    int count = 0;
    for (const Mark *mark = NULL; (mark = next_mark(picture, mark));)
        count += mark->kind == kind;
    return count;
}

/* The one at `index` among those of its kind. */
static inline const Mark *nth_mark(const Picture *picture, MarkKind kind, int index) {
    const Mark *mark = NULL;
    while ((mark = next_mark(picture, mark)) && (mark->kind != kind || index-- > 0))
        continue;
    assert_non_null(mark);
    return mark;
}

/* Empty for a mark that is not words. */
static inline const char *words_of(const Mark *mark) {
    return mark->kind >= MARK_LABEL && mark->kind <= MARK_BANNER ? (const char *)(mark->points + 1) : "";
}

typedef struct Sought {
    MarkKind kind;
    const double *numbers; /* x and y of each point */
    size_t count;
    double radius;
    const char *words; /* NULL for any */
} Sought;

/* A shape's corners may come in any order, and a line's ends too. */
static inline bool is_sought(const Mark *mark, Sought sought) {
    bool any_order = mark->kind == MARK_SHAPE || mark->kind == MARK_LINE || mark->kind == MARK_DASHES;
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

static inline const Mark *find_mark(const Picture *picture, Sought sought) {
    const Mark *mark = NULL;
    while ((mark = next_mark(picture, mark)) && !is_sought(mark, sought))
        continue;
    return mark;
}

static inline const Mark *check_mark(const Picture *picture, Sought sought, const char *file, int line) {
    const Mark *found = find_mark(picture, sought);
    if (found)
        return found;
    print_error("There is no such mark. The first of its kind are:\n");
    for (int i = 0; i < count_marks(picture, sought.kind) && i < 12; i++) {
        const Mark *mark = nth_mark(picture, sought.kind, i);
        carom_vector last = mark->points[mark->count - 1];
        print_error("  (%g, %g) to (%g, %g), radius %g %s\n", mark->points->x, mark->points->y, last.x,
                    last.y, mark->radius, words_of(mark));
    }
    _fail(file, line);
    abort();
}

#define SOUGHT(kind, radius, words, ...)                                                                     \
    ((Sought){kind, (const double[]){__VA_ARGS__}, COUNT_OF(((const double[]){__VA_ARGS__})), radius, words})
#define has_line(picture, ...) (find_mark(picture, SOUGHT(MARK_LINE, 0, NULL, __VA_ARGS__)) != NULL)
#define has_circle(picture, x, y, radius) (find_mark(picture, SOUGHT(MARK_SHAPE, radius, NULL, x, y)) != NULL)

/* Each gives the first such mark. */
#define assert_mark(picture, ...) check_mark(picture, SOUGHT(__VA_ARGS__), __FILE__, __LINE__)
#define assert_line(picture, ...) assert_mark(picture, MARK_LINE, 0, NULL, __VA_ARGS__)
#define assert_dashes(picture, ...) assert_mark(picture, MARK_DASHES, 0, NULL, __VA_ARGS__)
#define assert_arrow(picture, ...) assert_mark(picture, MARK_ARROW, 0, NULL, __VA_ARGS__)
#define assert_shape(picture, radius, ...) assert_mark(picture, MARK_SHAPE, radius, NULL, __VA_ARGS__)
#define assert_circle(picture, x, y, radius) assert_shape(picture, radius, x, y)
#define assert_dot(picture, x, y) assert_circle(picture, x, y, 3.5 * PIXEL)
#define assert_label(picture, words, x, y) assert_mark(picture, MARK_LABEL, 0, words, x, y)
#define assert_box(picture, left, top, right, bottom)                                                        \
    assert_shape(picture, 0, left, top, right, top, right, bottom, left, bottom)
#define assert_dashed_box(picture, left, top, right, bottom)                                                 \
    (assert_dashes(picture, left, top, right, top), assert_dashes(picture, left, bottom, right, bottom))

/* NULL if there is none. */
static inline const Readout *find_readout(const Picture *picture, const char *label) {
    for (int i = 0; i < picture->readout_count; i++)
        if (strcmp(picture->readouts[i].label, label) == 0)
            return &picture->readouts[i];
    return NULL;
}

/* Its value, with " *" after one that is marked. Empty if there is none. */
static inline Phrase reading(const Picture *picture, TextId label) {
    const Readout *readout = find_readout(picture, text(label));
    return readout ? say(T_JOINED, readout->value.text, readout->marked ? " *" : "") : phrase_of("");
}

#define assert_reads(picture, label, value) assert_string_equal(reading(picture, label).text, value)

#endif
